{{- if .Values.warehouse }}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ .Release.Name }}-warehouse
  annotations:
    helm.sh/resource-policy: keep
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
{{- end }}
{{- if .Values.priority }}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: {{ .Release.Namespace }}-{{ .Release.Name }}
value: 1
{{- end }}
{{- if .Values.ferry }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}-ferry
spec:
  ports: [{port: 80}]
{{- end }}
