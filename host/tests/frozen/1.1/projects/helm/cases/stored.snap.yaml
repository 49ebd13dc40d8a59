children:
- apiVersion: v1
  data:
    colour: white
  kind: ConfigMap
  metadata:
    annotations:
      meta.helm.sh/release-name: dover
      meta.helm.sh/release-namespace: frozen-work
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.sdk.operatorframework.io/chart: harbour
      oarlock.dev/plugin: helm-operator
    name: dover-beacon
    namespace: frozen-work
    ownerReferences:
    - apiVersion: charts.example.com/v1
      blockOwnerDeletion: true
      controller: true
      kind: Harbour
      name: dover
      uid: 7fb71cc1-581e-4a5e-9478-ec4cf1786372
- apiVersion: v1
  data:
    moorings: "true"
    motto: Ahoy
    notice: |
      Mind the gap
    tide: unknown
    waters: v1.34.3
  kind: ConfigMap
  metadata:
    annotations:
      meta.helm.sh/release-name: dover
      meta.helm.sh/release-namespace: frozen-work
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.sdk.operatorframework.io/chart: harbour
      oarlock.dev/plugin: helm-operator
    name: dover-office
    namespace: frozen-work
    ownerReferences:
    - apiVersion: charts.example.com/v1
      blockOwnerDeletion: true
      controller: true
      kind: Harbour
      name: dover
      uid: 7fb71cc1-581e-4a5e-9478-ec4cf1786372
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      meta.helm.sh/release-name: dover
      meta.helm.sh/release-namespace: frozen-work
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.sdk.operatorframework.io/chart: harbour
      oarlock.dev/plugin: helm-operator
    name: dover
    namespace: frozen-work
    ownerReferences:
    - apiVersion: charts.example.com/v1
      blockOwnerDeletion: true
      controller: true
      kind: Harbour
      name: dover
      uid: 7fb71cc1-581e-4a5e-9478-ec4cf1786372
  spec:
    replicas: 0
    selector:
      matchLabels:
        app.kubernetes.io/instance: dover
        app.kubernetes.io/name: harbour
    template:
      metadata:
        annotations:
          checksum/login: 863aceb09b89c75692f0ef9475e038cabafd568ca3f4a26e636c6f96c0845c60
        labels:
          app.kubernetes.io/instance: dover
          app.kubernetes.io/name: harbour
      spec:
        containers:
        - image: harbour:1
          name: watch
- apiVersion: v1
  data:
    password: SjVjSDFFcUVHYkNKcFkxaUhXejBJVUl1
    token: >-
      NjZiNTk1YzgzOGFlMjQ4NjYxNTEyOTRhNjc5MWEwNjhmNGQxM2E2NzJlYmRkOTMyMmE0MTBhMjBhMTczMTM1OQ==
  kind: Secret
  metadata:
    annotations:
      meta.helm.sh/release-name: dover
      meta.helm.sh/release-namespace: frozen-work
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.sdk.operatorframework.io/chart: harbour
      oarlock.dev/plugin: helm-operator
    name: dover-login
    namespace: frozen-work
    ownerReferences:
    - apiVersion: charts.example.com/v1
      blockOwnerDeletion: true
      controller: true
      kind: Harbour
      name: dover
      uid: 7fb71cc1-581e-4a5e-9478-ec4cf1786372
outcome: done
status:
  conditions:
  - lastTransitionTime: "2026-12-31T04:29:10Z"
    message: ""
    observedGeneration: 1
    reason: Unspecified
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-31T04:29:11Z"
    message: ""
    observedGeneration: 1
    reason: WorkloadsReady
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T04:29:11Z"
    message: |
      Welcome to dover.
    observedGeneration: 1
    reason: InstallSuccessful
    status: "True"
    type: Deployed
  deployedRelease:
    name: dover
    revision: 1
  observedGeneration: 1
