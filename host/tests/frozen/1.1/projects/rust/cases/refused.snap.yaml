events:
- message: "spec.message: must not be empty"
  reason: InvalidSpec
  type: Warning
outcome: "terminal: InvalidSpec: spec.message: must not be empty"
status:
  conditions:
  - lastTransitionTime: "2030-01-01T00:00:00Z"
    message: "spec.message: must not be empty"
    observedGeneration: 1
    reason: InvalidSpec
    status: "False"
    type: Ready
  - lastTransitionTime: "2030-01-01T00:00:00Z"
    message: "spec.message: must not be empty"
    observedGeneration: 1
    reason: InvalidSpec
    status: "True"
    type: Stalled
  observedGeneration: 1
