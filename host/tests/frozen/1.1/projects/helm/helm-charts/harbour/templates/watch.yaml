apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels: {{- include "harbour.labels" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "harbour.labels" . | nindent 8 }}
      annotations:
        checksum/login: {{ include (print .Template.BasePath "/login.yaml") . | sha256sum | quote }}
    spec:
      containers:
        - name: watch
          image: {{ .Values.image }}
