children:
- apiVersion: v1
  data:
    message.txt: Hello
  kind: ConfigMap
  metadata:
    name: sample-message
    namespace: default
    ownerReferences:
    - apiVersion: example.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Greeting
      name: sample
      uid: uid-of-sample
outcome: done
status:
  conditions:
  - lastTransitionTime: "2030-01-01T00:00:00Z"
    message: the ConfigMap holds the message
    observedGeneration: 1
    reason: Written
    status: "True"
    type: Ready
