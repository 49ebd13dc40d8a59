convert:
  to: v1beta1
  object:
    apiVersion: example.com/v1alpha1
    kind: Greeting
    metadata: {name: sample, namespace: default}
    spec: {message: Hello}
