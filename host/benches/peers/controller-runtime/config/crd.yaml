# The version of WebPage that this operator reconciles.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: webpages.data-platform.qonto.co
spec:
  group: data-platform.qonto.co
  names: {kind: WebPage, listKind: WebPageList, plural: webpages, singular: webpage}
  scope: Namespaced
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              type: object
              required: [content]
              properties:
                content: {type: string}
                extraFiles: {type: object, additionalProperties: {type: string}}
                image: {type: string}
                replicas: {type: integer, format: int32, default: 1}
                port: {type: integer, format: int32}
                domain: {type: string}
                tls: {type: boolean}
                resources: {type: object, x-kubernetes-preserve-unknown-fields: true}
            status:
              type: object
              properties:
                phase: {type: string}
                url: {type: string}
                readyReplicas: {type: integer, format: int32}
                selector: {type: string}
                observedGeneration: {type: integer, format: int64}
                conditions:
                  type: array
                  items: {type: object, x-kubernetes-preserve-unknown-fields: true}
