# The release's namespace is the host's. One namespace holds one host, so names are fixed.

image:
  # No image is published. This is the name that `make image` gives it.
  repository: localhost/oarlock
  tag: "" # the chart's appVersion
  digest: "" # sha256:...; wins over the tag
  pullPolicy: IfNotPresent
imagePullSecrets: []

# One replica reconciles, and all serve webhooks.
replicas: 2

pluginNamespace: oarlock-plugins

# What the chart makes besides the host. Helm keeps these when the release is uninstalled.
create:
  crd: true
  pluginNamespace: true
  # Only for `helm template`: `helm install` needs the namespace to exist first.
  hostNamespace: false

# An admission policy that refuses a change to a plugin's CRD that would erase stored fields, also
# when a GitOps tool applies it. It needs Kubernetes 1.30.
crdGuard:
  enabled: true

log:
  level: info
  format: json

# The container's memory limit has to hold these and the caches: docs/limits.md has the formula.
memory:
  guests: 512Mi # all calls together
  compile: 2Gi # one compile, in a child process
resources:
  requests:
    cpu: 100m
    memory: 128Mi
  limits:
    memory: 6Gi
# Of the volume for compiled plugins.
cacheSize: 2Gi

# Registries that plugins may come from, as HOST or HOST:PORT. None turns OCI sources off.
allowedRegistries: []
# PEM public keys by name. With any, only signed plugins run.
trustedKeys: {}

# More flags for `oarlock run`, and what they need.
extraArgs: []
extraEnv: []
extraVolumes: []
extraVolumeMounts: []

podAnnotations: {}
podLabels: {}
nodeSelector: {}
tolerations: []
affinity: {}
priorityClassName: ""

podDisruptionBudget:
  enabled: true
  maxUnavailable: 1

# Without it the host issues and renews its own certificates.
certManager:
  enabled: false
  # An issuer that fills in ca.crt. By default the chart makes a private CA.
  issuerRef: {}

networkPolicy:
  enabled: false
  # NetworkPolicy peers. None allows any source, on that port only.
  webhookFrom: []
  metricsFrom: []
  # NetworkPolicy egress rules. None leaves egress open. They must allow the API server.
  egress: []

# These two need the Prometheus Operator's CRDs.
serviceMonitor:
  enabled: false
  interval: 30s
  labels: {}
alerts:
  enabled: false
  # Adds BestieImageFailureAlert.
  bestie: false
  labels: {}

# A ConfigMap for Grafana's sidecar.
dashboard:
  enabled: false
  labels:
    grafana_dashboard: "1"
