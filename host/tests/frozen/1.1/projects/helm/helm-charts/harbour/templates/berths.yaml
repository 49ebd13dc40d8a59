{{- range $number := until (int .Values.berths) }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $.Release.Name }}-berth-{{ $number }}
  labels: {{- include "harbour.labels" $ | nindent 4 }}
data:
  {{- range $side := list "bow" "stern" "port" "starboard" }}
  {{ $side }}.yaml: |
    {{- tpl (toYaml (merge (dict "number" $number "side" $side) $.Values.berth)) $ | nindent 4 }}
  {{- end }}
{{- end }}
