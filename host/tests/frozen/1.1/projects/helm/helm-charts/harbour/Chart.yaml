apiVersion: v2
name: harbour
version: 1.0.0
dependencies:
  - name: beacon
    version: 1.0.0
    condition: beacon.enabled
