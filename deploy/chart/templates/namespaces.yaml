{{- $names := list }}
{{- if .Values.create.hostNamespace }}
{{- $names = append $names .Release.Namespace }}
{{- end }}
{{- if and .Values.create.pluginNamespace (ne .Values.pluginNamespace .Release.Namespace) }}
{{- $names = append $names .Values.pluginNamespace }}
{{- end }}
{{- range $names }}
---
apiVersion: v1
kind: Namespace
metadata:
  name: {{ quote . }}
  labels:
    {{- include "oarlock.labels" $ | nindent 4 }}
    pod-security.kubernetes.io/enforce: restricted
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
{{- end }}
