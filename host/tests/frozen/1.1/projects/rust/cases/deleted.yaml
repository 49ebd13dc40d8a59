apiVersion: example.com/v1alpha1
kind: Greeting
metadata: {name: sample, namespace: default, deletionTimestamp: "2026-01-01T00:00:00Z"}
spec: {message: Hello}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: lock, namespace: default}
