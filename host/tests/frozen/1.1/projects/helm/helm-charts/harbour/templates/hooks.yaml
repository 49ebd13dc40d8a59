{{- if .Values.dredge }}
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ .Release.Name }}-dredge
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
spec: {{- include "harbour.job" . | nindent 2 }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-survey
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    helm.sh/hook-weight: "-1"
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
---
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ .Release.Name }}-evacuate
  annotations:
    helm.sh/hook: pre-delete
spec: {{- include "harbour.job" . | nindent 2 }}
{{- end }}
