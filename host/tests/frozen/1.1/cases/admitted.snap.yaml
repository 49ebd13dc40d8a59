allowed: false
errors:
- field: spec
  message: frozen
object:
  apiVersion: frozen.frozen.example.com/v1
  kind: Widget
  metadata:
    name: a
  spec:
    evict: true
    mutated: true
    reconcile: []
    tlsUrl: https://example.com/
    url: http://example.com/
    word: hello
