- group: charts.example.com
  version: v1
  kind: Harbour
  chart: helm-charts/harbour
  selector:
    matchExpressions:
      - {key: charts.example.com/ignored, operator: DoesNotExist}
  overrideValues:
    image: $HARBOUR_IMAGE
