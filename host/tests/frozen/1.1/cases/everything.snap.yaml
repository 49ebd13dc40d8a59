children:
- apiVersion: v1
  data: {}
  kind: ConfigMap
  metadata:
    annotations:
      oarlock.dev/owner: Widget.frozen.frozen.example.com/default/a/
      oarlock.dev/retain: always
    labels:
      oarlock.dev/plugin: frozen
    name: archive
    namespace: default
- apiVersion: v1
  data:
    word: hello
  kind: ConfigMap
  metadata:
    labels:
      app: frozen
      oarlock.dev/plugin: frozen
    name: child
    namespace: default
    ownerReferences:
    - apiVersion: frozen.frozen.example.com/v1
      blockOwnerDeletion: true
      controller: true
      kind: Widget
      name: a
      uid: uid-of-a
- apiVersion: v1
  data:
    patched: "yes"
  kind: ConfigMap
  metadata:
    annotations:
      oarlock.dev/owner: Widget.frozen.frozen.example.com/default/a/
      oarlock.dev/retain: "true"
    labels:
      oarlock.dev/plugin: frozen
    name: kept
    namespace: default
- apiVersion: v1
  data: {}
  kind: ConfigMap
  metadata:
    labels:
      oarlock.dev/plugin: frozen
    name: recreated
    namespace: default
    ownerReferences:
    - apiVersion: frozen.frozen.example.com/v1
      blockOwnerDeletion: true
      controller: true
      kind: Widget
      name: a
      uid: uid-of-a
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    labels:
      oarlock.dev/plugin: frozen
    name: workload
    namespace: default
    ownerReferences:
    - apiVersion: frozen.frozen.example.com/v1
      blockOwnerDeletion: true
      controller: true
      kind: Widget
      name: a
      uid: uid-of-a
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: frozen
    template:
      metadata:
        labels:
          app: frozen
      spec:
        containers:
        - image: a:1
          name: a
deleted:
- ConfigMap default/scrap
events:
- message: about another object
  reason: Composed
  type: Normal
- message: on ice
  reason: Frozen
  type: Normal
exec:
- "member: true"
- "member: true"
- "member: true"
http:
- POST http://example.com/
- GET https://example.com/
- GET http://example.com/
- GET http://example.com/
outcome: done
status:
  conditions:
  - lastTransitionTime: "2030-01-01T00:00:00Z"
    message: every step ran
    observedGeneration: 1
    reason: Done
    status: "True"
    type: Ready
  found:
    allowed: true
    child: archive
    children:
    - archive
    - child
    - kept
    - recreated
    evicted: DisruptionBudget
    major: "1"
    printed: a line
    ran: out
    resource: PodDisruptionBudget
    rest: 404
  http: 200
  listed:
  - child
  observedGeneration: 1
  served: true
