outcome: done
status:
  conditions:
  - ansibleResult:
      changed: 0
      completion: "2026-12-31T05:04:22"
      failures: 0
      ok: 1
      skipped: 4
    lastTransitionTime: "2026-12-31T05:04:19Z"
    message: No run is under way
    reason: Successful
    status: "True"
    type: Running
  - lastTransitionTime: "2026-12-31T05:04:22Z"
    message: the last run has succeeded
    observedGeneration: 1
    reason: RunSucceeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T05:04:22Z"
    message: The last run has succeeded
    reason: Successful
    status: "True"
    type: Successful
  - lastTransitionTime: "2026-12-31T05:04:22Z"
    message: ""
    reason: ""
    status: "False"
    type: Failure
  observedGeneration: 1
