events:
- message: later
  reason: Busy
  type: Warning
outcome: "retry: Busy: later"
status:
  conditions:
  - lastTransitionTime: "2030-01-01T00:00:00Z"
    message: later
    observedGeneration: 1
    reason: Busy
    status: "False"
    type: Ready
  - lastTransitionTime: "2030-01-01T00:00:00Z"
    message: later
    observedGeneration: 1
    reason: Busy
    status: "True"
    type: Reconciling
  observedGeneration: 1
