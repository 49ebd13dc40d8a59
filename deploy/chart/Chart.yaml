apiVersion: v2
name: oarlock
description: One Kubernetes operator process that runs many operators as WebAssembly plugins
type: application
version: 1.1.0
appVersion: "1.1.0"
# Older API servers refuse the PodDisruptionBudget's unhealthyPodEvictionPolicy.
# The `-0` admits versions with a vendor's suffix, such as v1.30.4-eks-a737599.
kubeVersion: ">=1.26.0-0"
