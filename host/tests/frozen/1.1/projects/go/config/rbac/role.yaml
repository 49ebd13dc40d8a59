apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: manager-role
rules:
- apiGroups: [""]
  resources: [configmaps]
  verbs: [create, get, list, update, watch]
- apiGroups: [example.com]
  resources: ["greetings"]
  verbs: [get, list, watch]
- apiGroups: [example.com]
  resources: [greetings/finalizers, greetings/status]
  verbs: [update]
