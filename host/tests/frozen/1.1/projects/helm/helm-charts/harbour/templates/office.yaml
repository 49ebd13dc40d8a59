{{- if .Values.storm }}
{{- fail (print "closed, and the login was " (include (print .Template.BasePath "/login.yaml") .)) }}
{{- end }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-office
data:
  motto: {{ .Values.motto | quote }}
  tide: {{ lookup "v1" "ConfigMap" .Release.Namespace "tides" | dig "data" "height" "unknown" | quote }}
  waters: {{ .Capabilities.KubeVersion.Version }}
  moorings: {{ .Capabilities.APIVersions.Has "harbour.example.com/v1/Mooring" | quote }}
  {{- range $name, $text := .Values.signs }}
  {{ $name }}: {{ tpl $text $ | quote }}
  {{- end }}
  notice: |
    Mind the gap
