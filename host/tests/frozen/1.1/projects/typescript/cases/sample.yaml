config: {service: "https://hall.example/search"}
http:
  - {method: POST, url: "https://hall.example/search", status: 200, body: ""}
exec:
  - {pod: hall-0, command: [wall], stdout: told everyone}
logs:
  - {pod: hall-0, text: listening}
reviews:
  - {kind: SubjectAccessReview, status: {allowed: true}}
unevictable: [hall-0]
server:
  version: v1.33.2
  resources:
    apps/v1: [{name: deployments, kind: Deployment, namespaced: true, verbs: [get]}]
---
apiVersion: example.com/v1alpha1
kind: Greeting
metadata: {name: sample, namespace: default}
spec: {message: Hello}
---
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: default}
stringData: {token: not-a-real-one}
---
apiVersion: v1
kind: Pod
metadata: {name: hall-0, namespace: default, labels: {app: hall}}
spec: {containers: [{name: hall, image: hall}]}
