apiVersion: apps/v1
kind: Deployment
metadata:
  name: controller-manager
  namespace: system
spec:
  selector:
    matchLabels: {control-plane: controller-manager}
  template:
    metadata:
      labels: {control-plane: controller-manager}
    spec:
      serviceAccountName: controller-manager
      containers:
        - name: manager
          image: controller:latest
          args: [--leader-elect, --health-probe-bind-address=:6789]
          env:
            - {name: ANSIBLE_GATHERING, value: explicit}
            - {name: HARBOUR, value: default}
          livenessProbe:
            httpGet: {path: /healthz, port: 6789}
          resources:
            limits: {memory: 768Mi}
