outcome: "pending: NoLogin: the Secret login is missing"
status:
  conditions:
  - lastTransitionTime: "2030-01-01T00:00:00Z"
    message: the Secret login is missing
    observedGeneration: 1
    reason: NoLogin
    status: "False"
    type: Ready
  - lastTransitionTime: "2030-01-01T00:00:00Z"
    message: the Secret login is missing
    observedGeneration: 1
    reason: NoLogin
    status: "True"
    type: Reconciling
  observedGeneration: 1
