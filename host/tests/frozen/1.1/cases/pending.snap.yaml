outcome: "pending: Thawing: not yet"
status:
  conditions:
  - lastTransitionTime: "2030-01-01T00:00:00Z"
    message: not yet
    observedGeneration: 1
    reason: Thawing
    status: "False"
    type: Ready
  - lastTransitionTime: "2030-01-01T00:00:00Z"
    message: not yet
    observedGeneration: 1
    reason: Thawing
    status: "True"
    type: Reconciling
  observedGeneration: 1
