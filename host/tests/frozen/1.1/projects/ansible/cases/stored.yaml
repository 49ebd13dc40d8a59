config:
  env:
    HARBOUR: roles-harbour
  maxRuns: 1
---
apiVersion: buoys.example.com/v1
kind: Buoy
metadata:
  annotations:
    ansible.sdk.operatorframework.io/reconcile-period: 0s
  creationTimestamp: '2026-12-31T05:04:19Z'
  finalizers:
  - roles-plugins.oarlock.dev/buoys
  - children.roles-plugins.oarlock.dev/buoys
  - buoys.example.com/sink
  generation: 1
  managedFields:
  - apiVersion: buoys.example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          v:"oarlock.dev/witness": {}
          v:"orphan": {}
    manager: oarlock/buoys/children
    operation: Apply
  - apiVersion: buoys.example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:conditions: {}
        f:observedGeneration: {}
    manager: oarlock/buoys
    operation: Apply
    subresource: status
    time: '2026-12-31T05:04:22Z'
  - apiVersion: buoys.example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"buoys.example.com/sink": {}
          v:"children.roles-plugins.oarlock.dev/buoys": {}
          v:"roles-plugins.oarlock.dev/buoys": {}
    manager: oarlock/buoys
    operation: Update
    time: '2026-12-31T05:04:19Z'
  - apiVersion: buoys.example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:ansible.sdk.operatorframework.io/reconcile-period: {}
      f:spec:
        .: {}
        f:lightColour: {}
    manager: tests
    operation: Update
    time: '2026-12-31T05:04:19Z'
  - apiVersion: buoys.example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status: {}
    manager: oarlock/buoys
    operation: Update
    subresource: status
    time: '2026-12-31T05:04:22Z'
  name: north
  namespace: roles-work
  resourceVersion: '598'
  uid: c35f8795-2ddb-40a2-a155-5ee4d3b7ce53
spec:
  lightColour: green
status:
  conditions:
  - ansibleResult:
      changed: 0
      completion: '2026-12-31T05:04:22'
      failures: 0
      ok: 1
      skipped: 4
    lastTransitionTime: '2026-12-31T05:04:19Z'
    message: No run is under way
    reason: Successful
    status: 'True'
    type: Running
  - lastTransitionTime: '2026-12-31T05:04:22Z'
    message: the last run has succeeded
    observedGeneration: 1
    reason: RunSucceeded
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-31T05:04:22Z'
    message: The last run has succeeded
    reason: Successful
    status: 'True'
    type: Successful
  - lastTransitionTime: '2026-12-31T05:04:22Z'
    message: ''
    reason: ''
    status: 'False'
    type: Failure
  observedGeneration: 1
---
apiVersion: v1
data:
  claim: buoy-north-4e675058e4
  report: '{"id":"buoy-north-4e675058e4","counts":{"ok":1,"changed":0,"skipped":4,"failures":0},"failure":null,"requeueAfter":null,"dependents":[{"apiVersion":"v1","kind":"ConfigMap","plural":"configmaps","namespace":"roles-work","name":"north","mark":"5b225a113569e303"}]}'
  state: '{"current":null,"last":{"run":{"id":"buoy-north-4e675058e4","input":"589440613f376822","cause":"Change","isFinalizer":false,"repairs":0,"keptJobs":20},"at":1798693462151,"counts":{"ok":1,"changed":0,"skipped":4,"failures":0},"failure":null,"failures":0,"requeueAfter":null},"dependents":[{"apiVersion":"v1","kind":"ConfigMap","plural":"configmaps","namespace":"roles-work","name":"north","mark":"5b225a113569e303"}]}'
kind: ConfigMap
metadata:
  annotations:
    oarlock.dev/applied-as: Buoy/north/buoys-system/buoy-north-c35f8795-2ddb-40a2-a155-5ee4d3b7ce53
    oarlock.dev/owner: Buoy.buoys.example.com/roles-work/north/c35f8795-2ddb-40a2-a155-5ee4d3b7ce53
  creationTimestamp: '2026-12-31T05:04:19Z'
  labels:
    ansible.oarlock.dev/object: c35f8795-2ddb-40a2-a155-5ee4d3b7ce53
    oarlock.dev/plugin: buoys
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:state: {}
      f:metadata:
        f:annotations:
          f:oarlock.dev/applied-as: {}
          f:oarlock.dev/owner: {}
        f:labels:
          f:ansible.oarlock.dev/object: {}
          f:oarlock.dev/plugin: {}
    manager: oarlock/buoys
    operation: Apply
    time: '2026-12-31T05:04:22Z'
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:claim: {}
        f:report: {}
    manager: unknown
    operation: Update
    time: '2026-12-31T05:04:22Z'
  name: buoy-north-c35f8795-2ddb-40a2-a155-5ee4d3b7ce53
  namespace: buoys-system
  resourceVersion: '595'
  uid: 2bb5a964-a705-43fa-a2aa-80e8c9b5ea99
---
apiVersion: v1
data:
  runs: '[{"uid":"c35f8795-2ddb-40a2-a155-5ee4d3b7ce53","kind":"Buoy","job":"buoy-north-4e675058e4","at":1798693459450}]'
kind: ConfigMap
metadata:
  annotations:
    oarlock.dev/owner: Buoy.buoys.example.com/roles-work/north/
    oarlock.dev/retain: 'true'
  creationTimestamp: '2026-12-31T05:04:19Z'
  labels:
    ansible.oarlock.dev/object: all
    oarlock.dev/plugin: buoys
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:runs: {}
      f:metadata:
        f:annotations:
          .: {}
          f:oarlock.dev/owner: {}
          f:oarlock.dev/retain: {}
        f:labels:
          .: {}
          f:ansible.oarlock.dev/object: {}
          f:oarlock.dev/plugin: {}
    manager: oarlock/buoys
    operation: Update
    time: '2026-12-31T05:04:19Z'
  name: buoys-runs
  namespace: buoys-system
  resourceVersion: '498'
  uid: cf3c4c4a-651b-481f-94f2-60429c61f44e
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: '2026-12-31T05:04:15Z'
  name: ansible-runner
  namespace: buoys-system
  resourceVersion: '459'
  uid: e5acf7e1-05b8-4557-b74d-329c81b38a05
---
apiVersion: v1
data:
  colour: green
kind: ConfigMap
metadata:
  creationTimestamp: '2026-12-31T05:04:21Z'
  generation: 0
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:colour: {}
      f:metadata:
        f:ownerReferences:
          k:{"uid":"c35f8795-2ddb-40a2-a155-5ee4d3b7ce53"}: {}
    manager: buoy
    operation: Apply
    time: '2026-12-31T05:04:21Z'
  name: north
  namespace: roles-work
  ownerReferences:
  - apiVersion: buoys.example.com/v1
    kind: Buoy
    name: north
    uid: c35f8795-2ddb-40a2-a155-5ee4d3b7ce53
  resourceVersion: '576'
  uid: 23f0b1ed-44c5-4bbd-a8f1-f34a60571715
