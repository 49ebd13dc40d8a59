# The permissions of this operator as a plugin. Natively it runs with the benchmark's own role.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: manager-role
rules:
  - apiGroups: &groups
      - data-platform.qonto.co
      # In a crowd, each copy has one of these.
      - 000a-platform.qonto.co
      - 001a-platform.qonto.co
      - 002a-platform.qonto.co
      - 003a-platform.qonto.co
      - 004a-platform.qonto.co
      - 005a-platform.qonto.co
      - 006a-platform.qonto.co
      - 007a-platform.qonto.co
      - 008a-platform.qonto.co
      - 009a-platform.qonto.co
      - 010a-platform.qonto.co
      - 011a-platform.qonto.co
      - 012a-platform.qonto.co
      - 013a-platform.qonto.co
      - 014a-platform.qonto.co
      - 015a-platform.qonto.co
      - 016a-platform.qonto.co
      - 017a-platform.qonto.co
      - 018a-platform.qonto.co
      - 019a-platform.qonto.co
    resources: [webpages]
    verbs: [get, list, watch]
  - apiGroups: *groups
    resources: [webpages/finalizers, webpages/status]
    verbs: [update]
  - apiGroups: [""]
    resources: [configmaps, services]
    verbs: [create, get, list, update, watch]
  - apiGroups: [apps]
    resources: [deployments]
    verbs: [create, get, list, update, watch]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses]
    verbs: [create, delete, get, list, update, watch]
