apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: manager-role
rules:
  - apiGroups: [""]
    resources: [configmaps, secrets]
    verbs: [create, delete, get, list, patch, update, watch]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create, get, list, update, watch]
  - apiGroups: [buoys.example.com]
    resources: [buoys, buoys/status, buoys/finalizers]
    verbs: [get, list, patch, update, watch]
