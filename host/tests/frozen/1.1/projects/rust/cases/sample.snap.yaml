children:
- apiVersion: v1
  data:
    seen: always
  kind: ConfigMap
  metadata:
    annotations:
      oarlock.dev/owner: Greeting.example.com/default/sample/
      oarlock.dev/retain: always
    labels:
      oarlock.dev/plugin: frozen-rust
    name: archive
    namespace: default
- apiVersion: v1
  data:
    message.txt: Hello
  kind: ConfigMap
  metadata:
    labels:
      oarlock.dev/plugin: frozen-rust
    name: sample-message
    namespace: default
    ownerReferences:
    - apiVersion: example.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Greeting
      name: sample
      uid: uid-of-sample
events:
- message: a budget keeps a Pod
  reason: Kept
  type: Warning
- message: the ConfigMap holds the message
  reason: Written
  type: Normal
exec:
- "hall-0: wall"
- "hall-0: wall"
http:
- POST https://hall.example/search {"text":"Hello"}
outcome: requeue after 1m
status:
  conditions:
  - lastTransitionTime: "2030-01-01T00:00:00Z"
    message: the ConfigMap holds the message
    observedGeneration: 1
    reason: Written
    status: "True"
    type: Ready
  found:
  - 2 children
  - told everyone
  - listening
  - 7 facts
  observedGeneration: 1
