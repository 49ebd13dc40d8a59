apiVersion: apps/v1
kind: Deployment
metadata:
  name: controller-manager
spec:
  template:
    spec:
      containers:
        - name: manager
          image: controller:latest
          args: [--leader-elect]
          env:
            - name: HARBOUR_IMAGE
              value: harbour:1
