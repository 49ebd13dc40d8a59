apiVersion: v2
name: oarlock
description: One Kubernetes operator process that runs many operators as WebAssembly plugins
type: application
version: 1.1.0
appVersion: "1.1.0"
