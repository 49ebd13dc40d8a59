object:
  apiVersion: example.com/v1beta1
  kind: Greeting
  metadata:
    name: sample
    namespace: default
  spec:
    text: Hello
