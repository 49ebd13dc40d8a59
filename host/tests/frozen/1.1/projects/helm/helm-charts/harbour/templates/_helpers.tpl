{{- define "harbour.labels" -}}
app.kubernetes.io/name: {{ .Chart.Name }}
app.kubernetes.io/instance: {{ .Release.Name }}
{{- end }}

{{- define "harbour.job" -}}
backoffLimit: 0
template:
  spec:
    restartPolicy: Never
    containers:
      - {name: work, image: "{{ .Values.image }}"}
{{- end }}
