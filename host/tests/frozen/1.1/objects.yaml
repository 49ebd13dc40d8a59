apiVersion: etcd.oarlock.dev/v1
kind: EtcdCluster
metadata: {name: founded}
spec:
  size: 3
  version: "3.6.15"
  image: example.com/etcd
  storage: {size: 2Gi, className: fast}
  resources: {limits: {cpu: "1"}, requests: {memory: 128Mi}}
  replaceAfter: 600
  certificateLifetime: 86400
  deletionPolicy: Delete
---
apiVersion: etcd.oarlock.dev/v1
kind: EtcdSnapshot
metadata: {name: nightly}
spec:
  cluster: founded
  storage: {size: 1Gi, className: slow}
  deletionPolicy: Retain
---
apiVersion: etcd.oarlock.dev/v1
kind: EtcdCluster
metadata: {name: restored}
spec: {size: 1, version: "3.6.15", restoreFrom: nightly}
