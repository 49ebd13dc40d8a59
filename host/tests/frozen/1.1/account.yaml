apiVersion: v1
automountServiceAccountToken: false
kind: ServiceAccount
metadata:
  annotations:
    oarlock.dev/allow-http: 127.0.0.1:36457
    oarlock.dev/installs: '[{"allowHttp":"127.0.0.1:36457","endpoint":"service","hasConfig":true,"revision":"e78d3d85fbe2","settings":"namespaces:
      []\nlabelSelector: \"!ignored\"\nfieldSelector: metadata.name!=ignored\nworkers:
      2\nsuspend: false\nresync: 1h\npageSize: 100\npublicSecretKeys: [host]\nhttp:
      {requestsPerSecond: 20, burst: 40}\nretry: {base: 10ms, cap: 1m, maxAttempts:
      100}\nlimits:\n  memory: 32Mi\n  cpu: 4s\n  timeout: 50s\n  admissionTimeout:
      2s\n  hostCalls: 1000\n  hostCallBytes: 1Mi\n  cacheMemory: 64Mi\n  logBytes:
      16Ki\n  metricSeries: 100\nrollout:\n  gate: true\n  sample: 10\n  gateTimeout:
      30s\n  maxDeletes: 5\n  onIncomplete: canary\n  canary: {steps: [1, \"50%\"],
      interval: 0s}\n  progressDeadline: 5m\n  probation: 0s\n  maxFailingPercent:
      50\n"},{"allowHttp":"127.0.0.1:36457","endpoint":"service","hasConfig":true,"revision":"0f5ad707512f","settings":null}]'
  labels:
    oarlock.dev/installed-for: frozen
    oarlock.dev/installed-in: frozen-plugins
  name: frozen
  namespace: frozen-plugins
