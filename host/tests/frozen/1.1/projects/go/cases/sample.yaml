# `oarlock test` reconciles this object, and compares all that results with sample.snap.yaml.
apiVersion: example.com/v1alpha1
kind: Greeting
metadata:
  name: sample
  namespace: default
spec:
  message: Hello
