object:
  apiVersion: frozen.frozen.example.com/v2
  kind: Widget
  metadata:
    name: a
  spec:
    converted: true
    evict: true
    reconcile: []
    tlsUrl: https://example.com/
    url: http://example.com/
    word: hello
