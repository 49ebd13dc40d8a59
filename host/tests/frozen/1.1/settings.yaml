namespaces: []
labelSelector: "!ignored"
fieldSelector: metadata.name!=ignored
workers: 2
suspend: false
resync: 1h
pageSize: 100
publicSecretKeys: [host]
http: {requestsPerSecond: 20, burst: 40}
retry: {base: 10ms, cap: 1m, maxAttempts: 100}
limits:
  memory: 32Mi
  cpu: 4s
  timeout: 50s
  admissionTimeout: 2s
  hostCalls: 1000
  hostCallBytes: 1Mi
  cacheMemory: 64Mi
  logBytes: 16Ki
  metricSeries: 100
rollout:
  gate: true
  sample: 10
  gateTimeout: 30s
  maxDeletes: 5
  onIncomplete: canary
  canary: {steps: [1, "50%"], interval: 0s}
  progressDeadline: 5m
  probation: 0s
  maxFailingPercent: 50
