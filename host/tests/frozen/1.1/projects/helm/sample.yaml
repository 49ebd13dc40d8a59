apiVersion: charts.example.com/v1
kind: Harbour
metadata:
  name: sample
# Any of the values in helm-charts/harbour/values.yaml.
spec: {}
