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
      uid: 8ec3b746-392f-4ffc-95ff-45398505e785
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
      uid: 8ec3b746-392f-4ffc-95ff-45398505e785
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
      uid: 8ec3b746-392f-4ffc-95ff-45398505e785
  spec:
    replicas: 0
    selector:
      matchLabels:
        app.kubernetes.io/instance: dover
        app.kubernetes.io/name: harbour
    template:
      metadata:
        annotations:
          checksum/login: 303ea90b19afd6b244011c4ed4ebb880fdf4a861aa441821f21fe7689f6e762f
        labels:
          app.kubernetes.io/instance: dover
          app.kubernetes.io/name: harbour
      spec:
        containers:
        - image: harbour:1
          name: watch
- apiVersion: v1
  data:
    password: VHloaUo2NmRmRmhhTk1tQlRkVG1NSko2
    token: >-
      YjQxOTQ1OGU0NzZhYzk3YjllMWI2OWZiMGE3Y2Q2ZjcxZDhjOWRmOWQwMDM4NjUyM2JiZjUzODZlYmY5OGRlYQ==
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
      uid: 8ec3b746-392f-4ffc-95ff-45398505e785
outcome: done
status:
  conditions:
  - lastTransitionTime: "2026-12-31T05:04:08Z"
    message: ""
    observedGeneration: 1
    reason: Unspecified
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-31T05:04:08Z"
    message: ""
    observedGeneration: 1
    reason: WorkloadsReady
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T05:04:08Z"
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
