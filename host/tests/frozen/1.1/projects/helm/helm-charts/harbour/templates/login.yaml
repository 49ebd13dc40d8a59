apiVersion: v1
kind: Secret
metadata:
  name: {{ .Release.Name }}-login
data:
  password: {{ randAlphaNum 24 | b64enc }}
  token: {{ uuidv4 | sha256sum | b64enc }}
  {{- if .Values.tls }}
  {{- $ca := genCA "harbour" 365 }}
  {{- $own := genSignedCert .Release.Name nil (list .Release.Name) 365 $ca }}
  ca.crt: {{ $ca.Cert | b64enc }}
  tls.crt: {{ $own.Cert | b64enc }}
  tls.key: {{ $own.Key | b64enc }}
  {{- end }}
