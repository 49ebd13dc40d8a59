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
  creationTimestamp: '2026-12-31T04:29:23Z'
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
    time: '2026-12-31T04:29:30Z'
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
    time: '2026-12-31T04:29:23Z'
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
    time: '2026-12-31T04:29:24Z'
  - apiVersion: buoys.example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status: {}
    manager: oarlock/buoys
    operation: Update
    subresource: status
    time: '2026-12-31T04:29:30Z'
  name: north
  namespace: roles-work
  resourceVersion: '602'
  uid: 2bdc9e16-2c61-4f5f-9b5a-3380a5652323
spec:
  lightColour: green
status:
  conditions:
  - ansibleResult:
      changed: 0
      completion: '2026-12-31T04:29:30'
      failures: 0
      ok: 1
      skipped: 4
    lastTransitionTime: '2026-12-31T04:29:23Z'
    message: No run is under way
    reason: Successful
    status: 'True'
    type: Running
  - lastTransitionTime: '2026-12-31T04:29:30Z'
    message: the last run has succeeded
    observedGeneration: 1
    reason: RunSucceeded
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-31T04:29:30Z'
    message: The last run has succeeded
    reason: Successful
    status: 'True'
    type: Successful
  - lastTransitionTime: '2026-12-31T04:29:30Z'
    message: ''
    reason: ''
    status: 'False'
    type: Failure
  observedGeneration: 1
---
apiVersion: v1
data:
  claim: buoy-north-acdfcc9b40
  report: '{"id":"buoy-north-acdfcc9b40","counts":{"ok":1,"changed":0,"skipped":4,"failures":0},"failure":null,"requeueAfter":null,"dependents":[{"apiVersion":"v1","kind":"ConfigMap","plural":"configmaps","namespace":"roles-work","name":"north","mark":"0e318d4cb201f5b4"}]}'
  state: '{"current":null,"last":{"run":{"id":"buoy-north-acdfcc9b40","input":"589440613f376822","cause":"Change","isFinalizer":false,"repairs":0,"keptJobs":20},"at":1798691370525,"counts":{"ok":1,"changed":0,"skipped":4,"failures":0},"failure":null,"failures":0,"requeueAfter":null},"dependents":[{"apiVersion":"v1","kind":"ConfigMap","plural":"configmaps","namespace":"roles-work","name":"north","mark":"0e318d4cb201f5b4"}]}'
kind: ConfigMap
metadata:
  annotations:
    oarlock.dev/applied-as: Buoy/north/buoys-system/buoy-north-2bdc9e16-2c61-4f5f-9b5a-3380a5652323
    oarlock.dev/owner: Buoy.buoys.example.com/roles-work/north/2bdc9e16-2c61-4f5f-9b5a-3380a5652323
  creationTimestamp: '2026-12-31T04:29:24Z'
  labels:
    ansible.oarlock.dev/object: 2bdc9e16-2c61-4f5f-9b5a-3380a5652323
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
    time: '2026-12-31T04:29:30Z'
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:claim: {}
        f:report: {}
    manager: unknown
    operation: Update
    time: '2026-12-31T04:29:30Z'
  name: buoy-north-2bdc9e16-2c61-4f5f-9b5a-3380a5652323
  namespace: buoys-system
  resourceVersion: '599'
  uid: f98760e6-18af-4c9a-a832-480450c56aab
---
apiVersion: v1
data:
  runs: '[{"uid":"2bdc9e16-2c61-4f5f-9b5a-3380a5652323","kind":"Buoy","job":"buoy-north-acdfcc9b40","at":1798691363921}]'
kind: ConfigMap
metadata:
  annotations:
    oarlock.dev/owner: Buoy.buoys.example.com/roles-work/north/
    oarlock.dev/retain: 'true'
  creationTimestamp: '2026-12-31T04:29:24Z'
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
    time: '2026-12-31T04:29:24Z'
  name: buoys-runs
  namespace: buoys-system
  resourceVersion: '515'
  uid: 20c4d08e-f7d5-46f8-b934-c05905e67ea0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: '2026-12-31T04:29:19Z'
  name: ansible-runner
  namespace: buoys-system
  resourceVersion: '460'
  uid: b0168f71-750a-44d5-a103-249d27f4093d
---
apiVersion: v1
data:
  colour: green
kind: ConfigMap
metadata:
  creationTimestamp: '2026-12-31T04:29:29Z'
  generation: 0
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:colour: {}
      f:metadata:
        f:ownerReferences:
          k:{"uid":"2bdc9e16-2c61-4f5f-9b5a-3380a5652323"}: {}
    manager: buoy
    operation: Apply
    time: '2026-12-31T04:29:29Z'
  name: north
  namespace: roles-work
  ownerReferences:
  - apiVersion: buoys.example.com/v1
    kind: Buoy
    name: north
    uid: 2bdc9e16-2c61-4f5f-9b5a-3380a5652323
  resourceVersion: '597'
  uid: ce2a07bc-4ea5-460a-b3bd-c7e91fe89e80
