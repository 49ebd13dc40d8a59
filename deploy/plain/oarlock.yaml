# Rendered from deploy/chart by deploy/render.sh. Do not edit.
---
apiVersion: v1
kind: Namespace
metadata:
  name: "oarlock-system"
  labels:
    app.kubernetes.io/name: oarlock
    app.kubernetes.io/version: "1.1.0"
    pod-security.kubernetes.io/enforce: restricted
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
---
apiVersion: v1
kind: Namespace
metadata:
  name: "oarlock-plugins"
  labels:
    app.kubernetes.io/name: oarlock
    app.kubernetes.io/version: "1.1.0"
    pod-security.kubernetes.io/enforce: restricted
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: oarlock
  namespace: "oarlock-system"
  labels:
    app.kubernetes.io/name: oarlock
    app.kubernetes.io/version: "1.1.0"
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: oarlock
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: oarlock
  namespace: "oarlock-system"
  labels:
    app.kubernetes.io/name: oarlock
    app.kubernetes.io/version: "1.1.0"
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  name: plugins.oarlock.dev
spec:
  group: oarlock.dev
  names:
    kind: Plugin
    listKind: PluginList
    plural: plugins
    singular: plugin
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="UpToDate")].status
      name: Up-to-date
      type: string
    - jsonPath: .status.active.version
      name: Version
      type: string
    - jsonPath: .status.active.revision
      name: Revision
      type: string
    - jsonPath: .status.rollout.phase
      name: Rollout
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1
    schema:
      openAPIV3Schema:
        description: The state of the plugin in the ConfigMap of the same name. The
          host writes it.
        properties:
          status:
            properties:
              active:
                description: The revision that runs.
                properties:
                  digest:
                    description: The SHA-256 of the uncompressed component.
                    type: string
                  revision:
                    description: Names the component together with its config.
                    type: string
                  stored:
                    description: Whether the host keeps a copy of the component.
                    type: boolean
                  version:
                    description: The version in the plugin's manifest.
                    type: string
                type: object
                x-kubernetes-preserve-unknown-fields: true
              conditions:
                description: Ready, UpToDate and WebhooksReady.
                items:
                  properties:
                    lastTransitionTime:
                      format: date-time
                      type: string
                    message:
                      type: string
                    reason:
                      type: string
                    status:
                      type: string
                    type:
                      type: string
                  required:
                  - type
                  - status
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              history:
                description: Earlier revisions, newest first.
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              kept:
                description: The first objects that the host leaves alone out of doubt,
                  each with a command.
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              keptCount:
                description: How many such objects there are.
                type: integer
              notReady:
                additionalProperties:
                  type: integer
                description: How many of the plugin's objects are not ready, by reason.
                type: object
              observed:
                description: A fingerprint of the ConfigMap that the conditions are
                  about.
                type: string
              rollout:
                description: The latest rollout.
                properties:
                  canary:
                    description: The step, and how many objects the candidate has
                      and has passed.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  coverage:
                    description: How many objects the gate tried in full, and why
                      it could not try the others.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  phase:
                    description: Gate, Canary, Refused, Settling, Probation, Complete
                      or RolledBack.
                    type: string
                  revision:
                    type: string
                type: object
                x-kubernetes-preserve-unknown-fields: true
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: true
    subresources:
      status: {}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: oarlock-host
  namespace: "oarlock-system"
  labels:
    app.kubernetes.io/name: oarlock
    app.kubernetes.io/version: "1.1.0"
rules:
  # Leader election. RBAC cannot narrow `create` by name.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [oarlock]
    verbs: [get, list, watch, update]
  # Stored revisions.
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [get, list, create, delete]
  # The webhook certificates.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [create]
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [oarlock-webhook-tls]
    verbs: [get, watch, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: oarlock-plugins
  namespace: "oarlock-plugins"
  labels:
    app.kubernetes.io/name: oarlock
    app.kubernetes.io/version: "1.1.0"
rules:
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [get, list, watch]
  # Every request for a plugin is made as its ServiceAccount.
  - apiGroups: [""]
    resources: [serviceaccounts]
    verbs: [get, impersonate]
  - apiGroups: [oarlock.dev]
    resources: [plugins]
    verbs: [get, list, watch, create, patch, delete]
  - apiGroups: [oarlock.dev]
    resources: [plugins/status]
    verbs: [patch]
  - apiGroups: [""]
    resources: [events]
    verbs: [create]
  # Pull Secrets.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: oarlock-host
  namespace: "oarlock-system"
  labels:
    app.kubernetes.io/name: oarlock
    app.kubernetes.io/version: "1.1.0"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: oarlock-host
subjects:
  - kind: ServiceAccount
    name: oarlock
    namespace: "oarlock-system"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: oarlock-plugins
  namespace: "oarlock-plugins"
  labels:
    app.kubernetes.io/name: oarlock
    app.kubernetes.io/version: "1.1.0"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: oarlock-plugins
subjects:
  - kind: ServiceAccount
    name: oarlock
    namespace: "oarlock-system"
---
apiVersion: v1
kind: Service
metadata:
  name: oarlock
  namespace: "oarlock-system"
  labels:
    app.kubernetes.io/name: oarlock
    app.kubernetes.io/version: "1.1.0"
spec:
  selector:
    app.kubernetes.io/name: oarlock
  ports:
    - name: webhook
      port: 443
      targetPort: webhook
---
apiVersion: v1
kind: Service
metadata:
  name: oarlock-metrics
  namespace: "oarlock-system"
  labels:
    app.kubernetes.io/name: oarlock
    app.kubernetes.io/version: "1.1.0"
    app.kubernetes.io/component: metrics
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector:
    app.kubernetes.io/name: oarlock
  ports:
    - name: metrics
      port: 9090
      targetPort: metrics
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: oarlock
  namespace: "oarlock-system"
  labels:
    app.kubernetes.io/name: oarlock
    app.kubernetes.io/version: "1.1.0"
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: oarlock
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  template:
    metadata:
      labels:
        app.kubernetes.io/name: oarlock
        app.kubernetes.io/version: "1.1.0"
    spec:
      serviceAccountName: oarlock
      # The Services' variables would be named OARLOCK_*, like the host's own.
      enableServiceLinks: false
      # Longer than the host's --shutdown-delay and --shutdown-timeout together.
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: oarlock
          image: "localhost/oarlock:1.1.0"
          imagePullPolicy: IfNotPresent
          args:
            - run
            - --namespace=oarlock-system
            - --plugin-namespace=oarlock-plugins
            - --cache-dir=/var/cache/oarlock
            - --log-level=info
            - --log-format=json
            - --total-memory=512Mi
            - --compile-memory=2Gi
          ports:
            - name: metrics
              containerPort: 9090
            - name: webhook
              containerPort: 9443
          startupProbe:
            httpGet: { path: /livez, port: metrics }
            periodSeconds: 1
            timeoutSeconds: 5
            failureThreshold: 120
          livenessProbe:
            httpGet: { path: /livez, port: metrics }
            periodSeconds: 20
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: metrics }
            periodSeconds: 3
            timeoutSeconds: 3
          resources:
            limits:
              memory: 6Gi
            requests:
              cpu: 100m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - name: cache
              mountPath: /var/cache/oarlock
      volumes:
        - name: cache
          emptyDir:
            sizeLimit: 2Gi
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: oarlock
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: oarlock.oarlock-plugins.crd-guard
  labels:
    app.kubernetes.io/name: oarlock
    app.kubernetes.io/version: "1.1.0"
spec:
  # A CRD that is too large for the CEL budget must not become impossible to update.
  failurePolicy: Ignore
  # The defaults are spelled out, or a server-side apply would see a change in this atomic field.
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector:
      matchLabels:
        oarlock.dev/installed-in: "oarlock-plugins"
    resourceRules:
      - apiGroups: [apiextensions.k8s.io]
        apiVersions: [v1]
        resources: [customresourcedefinitions]
        operations: [UPDATE]
        scope: "*"
  variables:
    - name: open
      expression: "'x-kubernetes-preserve-unknown-fields'"
    - name: embedded
      expression: "'x-kubernetes-embedded-resource'"
    # The API server keeps these in every object, whatever its schema says.
    - name: header
      expression: "['apiVersion', 'kind', 'metadata']"
    - name: roots
      expression: |-
        oldObject.spec.versions.map(old, object.spec.versions.exists(new, new.name == old.name), [
          dyn(old.schema.openAPIV3Schema),
          dyn(object.spec.versions.filter(new, new.name == old.name)[0].schema.openAPIV3Schema),
          dyn('')])
    - name: lost
      expression: |-
        variables.roots
        .map(n, n[0] != n[1], n[1] == null ? string(n[2]) + '\n' :
          (n[0][?variables.open].orValue(false) && !n[1][?variables.open].orValue(false) ? string(n[2]) + '\n' : '') +
          ((has(n[0].properties) ? n[0].properties.map(k, [n[0].properties[k],
              n[1].?properties[?k].orValue(n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ||
                k in variables.header && n[1][?variables.embedded].orValue(n[2] == '') ? n[0].properties[k] : null)),
              dyn(n[2] + '.' + k)]) : []) +
            (n[0][?variables.open].orValue(false) && n[1][?variables.open].orValue(false) && has(n[1].properties) ? n[1].properties.map(k,
              !n[0].?properties[?k].hasValue() && n[1].properties[k].?type.orValue('') in ['object', 'array'] &&
                !(k in variables.header && n[1][?variables.embedded].orValue(n[2] == '')),
              [dyn({variables.open: true}), n[1].properties[k], dyn(n[2] + '.' + k)]) : []) +
            (has(n[0].additionalProperties) ? [[n[0].additionalProperties,
              n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ? n[0].additionalProperties : null), n[2]]] :
            has(n[0].items) && !n[1][?variables.open].orValue(false) ? [[n[0].items, n[1].?items.orValue({}), n[2]]] : []))
        .map(n, n[0] != n[1], n[1] == null ? string(n[2]) + '\n' :
          (n[0][?variables.open].orValue(false) && !n[1][?variables.open].orValue(false) ? string(n[2]) + '\n' : '') +
          ((has(n[0].properties) ? n[0].properties.map(k, [n[0].properties[k],
              n[1].?properties[?k].orValue(n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ||
                k in variables.header && n[1][?variables.embedded].orValue(n[2] == '') ? n[0].properties[k] : null)),
              dyn(n[2] + '.' + k)]) : []) +
            (n[0][?variables.open].orValue(false) && n[1][?variables.open].orValue(false) && has(n[1].properties) ? n[1].properties.map(k,
              !n[0].?properties[?k].hasValue() && n[1].properties[k].?type.orValue('') in ['object', 'array'] &&
                !(k in variables.header && n[1][?variables.embedded].orValue(n[2] == '')),
              [dyn({variables.open: true}), n[1].properties[k], dyn(n[2] + '.' + k)]) : []) +
            (has(n[0].additionalProperties) ? [[n[0].additionalProperties,
              n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ? n[0].additionalProperties : null), n[2]]] :
            has(n[0].items) && !n[1][?variables.open].orValue(false) ? [[n[0].items, n[1].?items.orValue({}), n[2]]] : []))
        .map(n, n[0] != n[1], n[1] == null ? string(n[2]) + '\n' :
          (n[0][?variables.open].orValue(false) && !n[1][?variables.open].orValue(false) ? string(n[2]) + '\n' : '') +
          ((has(n[0].properties) ? n[0].properties.map(k, [n[0].properties[k],
              n[1].?properties[?k].orValue(n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ||
                k in variables.header && n[1][?variables.embedded].orValue(n[2] == '') ? n[0].properties[k] : null)),
              dyn(n[2] + '.' + k)]) : []) +
            (n[0][?variables.open].orValue(false) && n[1][?variables.open].orValue(false) && has(n[1].properties) ? n[1].properties.map(k,
              !n[0].?properties[?k].hasValue() && n[1].properties[k].?type.orValue('') in ['object', 'array'] &&
                !(k in variables.header && n[1][?variables.embedded].orValue(n[2] == '')),
              [dyn({variables.open: true}), n[1].properties[k], dyn(n[2] + '.' + k)]) : []) +
            (has(n[0].additionalProperties) ? [[n[0].additionalProperties,
              n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ? n[0].additionalProperties : null), n[2]]] :
            has(n[0].items) && !n[1][?variables.open].orValue(false) ? [[n[0].items, n[1].?items.orValue({}), n[2]]] : []))
        .map(n, n[0] != n[1], n[1] == null ? string(n[2]) + '\n' :
          (n[0][?variables.open].orValue(false) && !n[1][?variables.open].orValue(false) ? string(n[2]) + '\n' : '') +
          ((has(n[0].properties) ? n[0].properties.map(k, [n[0].properties[k],
              n[1].?properties[?k].orValue(n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ||
                k in variables.header && n[1][?variables.embedded].orValue(n[2] == '') ? n[0].properties[k] : null)),
              dyn(n[2] + '.' + k)]) : []) +
            (n[0][?variables.open].orValue(false) && n[1][?variables.open].orValue(false) && has(n[1].properties) ? n[1].properties.map(k,
              !n[0].?properties[?k].hasValue() && n[1].properties[k].?type.orValue('') in ['object', 'array'] &&
                !(k in variables.header && n[1][?variables.embedded].orValue(n[2] == '')),
              [dyn({variables.open: true}), n[1].properties[k], dyn(n[2] + '.' + k)]) : []) +
            (has(n[0].additionalProperties) ? [[n[0].additionalProperties,
              n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ? n[0].additionalProperties : null), n[2]]] :
            has(n[0].items) && !n[1][?variables.open].orValue(false) ? [[n[0].items, n[1].?items.orValue({}), n[2]]] : []))
        .map(n, n[0] != n[1], n[1] == null ? string(n[2]) + '\n' :
          (n[0][?variables.open].orValue(false) && !n[1][?variables.open].orValue(false) ? string(n[2]) + '\n' : '') +
          ((has(n[0].properties) ? n[0].properties.map(k, [n[0].properties[k],
              n[1].?properties[?k].orValue(n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ||
                k in variables.header && n[1][?variables.embedded].orValue(n[2] == '') ? n[0].properties[k] : null)),
              dyn(n[2] + '.' + k)]) : []) +
            (n[0][?variables.open].orValue(false) && n[1][?variables.open].orValue(false) && has(n[1].properties) ? n[1].properties.map(k,
              !n[0].?properties[?k].hasValue() && n[1].properties[k].?type.orValue('') in ['object', 'array'] &&
                !(k in variables.header && n[1][?variables.embedded].orValue(n[2] == '')),
              [dyn({variables.open: true}), n[1].properties[k], dyn(n[2] + '.' + k)]) : []) +
            (has(n[0].additionalProperties) ? [[n[0].additionalProperties,
              n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ? n[0].additionalProperties : null), n[2]]] :
            has(n[0].items) && !n[1][?variables.open].orValue(false) ? [[n[0].items, n[1].?items.orValue({}), n[2]]] : []))
        .map(n, n[0] != n[1], n[1] == null ? string(n[2]) + '\n' :
          (n[0][?variables.open].orValue(false) && !n[1][?variables.open].orValue(false) ? string(n[2]) + '\n' : '') +
          ((has(n[0].properties) ? n[0].properties.map(k, [n[0].properties[k],
              n[1].?properties[?k].orValue(n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ||
                k in variables.header && n[1][?variables.embedded].orValue(n[2] == '') ? n[0].properties[k] : null)),
              dyn(n[2] + '.' + k)]) : []) +
            (n[0][?variables.open].orValue(false) && n[1][?variables.open].orValue(false) && has(n[1].properties) ? n[1].properties.map(k,
              !n[0].?properties[?k].hasValue() && n[1].properties[k].?type.orValue('') in ['object', 'array'] &&
                !(k in variables.header && n[1][?variables.embedded].orValue(n[2] == '')),
              [dyn({variables.open: true}), n[1].properties[k], dyn(n[2] + '.' + k)]) : []) +
            (has(n[0].additionalProperties) ? [[n[0].additionalProperties,
              n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ? n[0].additionalProperties : null), n[2]]] :
            has(n[0].items) && !n[1][?variables.open].orValue(false) ? [[n[0].items, n[1].?items.orValue({}), n[2]]] : []))
        .map(n, n[0] != n[1], n[1] == null ? string(n[2]) + '\n' :
          (n[0][?variables.open].orValue(false) && !n[1][?variables.open].orValue(false) ? string(n[2]) + '\n' : '') +
          ((has(n[0].properties) ? n[0].properties.map(k, [n[0].properties[k],
              n[1].?properties[?k].orValue(n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ||
                k in variables.header && n[1][?variables.embedded].orValue(n[2] == '') ? n[0].properties[k] : null)),
              dyn(n[2] + '.' + k)]) : []) +
            (n[0][?variables.open].orValue(false) && n[1][?variables.open].orValue(false) && has(n[1].properties) ? n[1].properties.map(k,
              !n[0].?properties[?k].hasValue() && n[1].properties[k].?type.orValue('') in ['object', 'array'] &&
                !(k in variables.header && n[1][?variables.embedded].orValue(n[2] == '')),
              [dyn({variables.open: true}), n[1].properties[k], dyn(n[2] + '.' + k)]) : []) +
            (has(n[0].additionalProperties) ? [[n[0].additionalProperties,
              n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ? n[0].additionalProperties : null), n[2]]] :
            has(n[0].items) && !n[1][?variables.open].orValue(false) ? [[n[0].items, n[1].?items.orValue({}), n[2]]] : []))
        .map(n, n[0] != n[1], n[1] == null ? string(n[2]) + '\n' :
          (n[0][?variables.open].orValue(false) && !n[1][?variables.open].orValue(false) ? string(n[2]) + '\n' : '') +
          ((has(n[0].properties) ? n[0].properties.map(k, [n[0].properties[k],
              n[1].?properties[?k].orValue(n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ||
                k in variables.header && n[1][?variables.embedded].orValue(n[2] == '') ? n[0].properties[k] : null)),
              dyn(n[2] + '.' + k)]) : []) +
            (n[0][?variables.open].orValue(false) && n[1][?variables.open].orValue(false) && has(n[1].properties) ? n[1].properties.map(k,
              !n[0].?properties[?k].hasValue() && n[1].properties[k].?type.orValue('') in ['object', 'array'] &&
                !(k in variables.header && n[1][?variables.embedded].orValue(n[2] == '')),
              [dyn({variables.open: true}), n[1].properties[k], dyn(n[2] + '.' + k)]) : []) +
            (has(n[0].additionalProperties) ? [[n[0].additionalProperties,
              n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ? n[0].additionalProperties : null), n[2]]] :
            has(n[0].items) && !n[1][?variables.open].orValue(false) ? [[n[0].items, n[1].?items.orValue({}), n[2]]] : []))
        .map(n, n[0] != n[1], n[1] == null ? string(n[2]) + '\n' :
          (n[0][?variables.open].orValue(false) && !n[1][?variables.open].orValue(false) ? string(n[2]) + '\n' : '') +
          ((has(n[0].properties) ? n[0].properties.map(k, [n[0].properties[k],
              n[1].?properties[?k].orValue(n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ||
                k in variables.header && n[1][?variables.embedded].orValue(n[2] == '') ? n[0].properties[k] : null)),
              dyn(n[2] + '.' + k)]) : []) +
            (n[0][?variables.open].orValue(false) && n[1][?variables.open].orValue(false) && has(n[1].properties) ? n[1].properties.map(k,
              !n[0].?properties[?k].hasValue() && n[1].properties[k].?type.orValue('') in ['object', 'array'] &&
                !(k in variables.header && n[1][?variables.embedded].orValue(n[2] == '')),
              [dyn({variables.open: true}), n[1].properties[k], dyn(n[2] + '.' + k)]) : []) +
            (has(n[0].additionalProperties) ? [[n[0].additionalProperties,
              n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ? n[0].additionalProperties : null), n[2]]] :
            has(n[0].items) && !n[1][?variables.open].orValue(false) ? [[n[0].items, n[1].?items.orValue({}), n[2]]] : []))
        .map(n, n[0] != n[1], n[1] == null ? string(n[2]) + '\n' :
          (n[0][?variables.open].orValue(false) && !n[1][?variables.open].orValue(false) ? string(n[2]) + '\n' : '') +
          ((has(n[0].properties) ? n[0].properties.map(k, [n[0].properties[k],
              n[1].?properties[?k].orValue(n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ||
                k in variables.header && n[1][?variables.embedded].orValue(n[2] == '') ? n[0].properties[k] : null)),
              dyn(n[2] + '.' + k)]) : []) +
            (n[0][?variables.open].orValue(false) && n[1][?variables.open].orValue(false) && has(n[1].properties) ? n[1].properties.map(k,
              !n[0].?properties[?k].hasValue() && n[1].properties[k].?type.orValue('') in ['object', 'array'] &&
                !(k in variables.header && n[1][?variables.embedded].orValue(n[2] == '')),
              [dyn({variables.open: true}), n[1].properties[k], dyn(n[2] + '.' + k)]) : []) +
            (has(n[0].additionalProperties) ? [[n[0].additionalProperties,
              n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ? n[0].additionalProperties : null), n[2]]] :
            has(n[0].items) && !n[1][?variables.open].orValue(false) ? [[n[0].items, n[1].?items.orValue({}), n[2]]] : []))
        .map(n, n[0] != n[1], n[1] == null ? string(n[2]) + '\n' :
          (n[0][?variables.open].orValue(false) && !n[1][?variables.open].orValue(false) ? string(n[2]) + '\n' : '') +
          ((has(n[0].properties) ? n[0].properties.map(k, [n[0].properties[k],
              n[1].?properties[?k].orValue(n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ||
                k in variables.header && n[1][?variables.embedded].orValue(n[2] == '') ? n[0].properties[k] : null)),
              dyn(n[2] + '.' + k)]) : []) +
            (n[0][?variables.open].orValue(false) && n[1][?variables.open].orValue(false) && has(n[1].properties) ? n[1].properties.map(k,
              !n[0].?properties[?k].hasValue() && n[1].properties[k].?type.orValue('') in ['object', 'array'] &&
                !(k in variables.header && n[1][?variables.embedded].orValue(n[2] == '')),
              [dyn({variables.open: true}), n[1].properties[k], dyn(n[2] + '.' + k)]) : []) +
            (has(n[0].additionalProperties) ? [[n[0].additionalProperties,
              n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ? n[0].additionalProperties : null), n[2]]] :
            has(n[0].items) && !n[1][?variables.open].orValue(false) ? [[n[0].items, n[1].?items.orValue({}), n[2]]] : []))
        .map(n, n[0] != n[1], n[1] == null ? string(n[2]) + '\n' :
          (n[0][?variables.open].orValue(false) && !n[1][?variables.open].orValue(false) ? string(n[2]) + '\n' : '') +
          ((has(n[0].properties) ? n[0].properties.map(k, [n[0].properties[k],
              n[1].?properties[?k].orValue(n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ||
                k in variables.header && n[1][?variables.embedded].orValue(n[2] == '') ? n[0].properties[k] : null)),
              dyn(n[2] + '.' + k)]) : []) +
            (n[0][?variables.open].orValue(false) && n[1][?variables.open].orValue(false) && has(n[1].properties) ? n[1].properties.map(k,
              !n[0].?properties[?k].hasValue() && n[1].properties[k].?type.orValue('') in ['object', 'array'] &&
                !(k in variables.header && n[1][?variables.embedded].orValue(n[2] == '')),
              [dyn({variables.open: true}), n[1].properties[k], dyn(n[2] + '.' + k)]) : []) +
            (has(n[0].additionalProperties) ? [[n[0].additionalProperties,
              n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ? n[0].additionalProperties : null), n[2]]] :
            has(n[0].items) && !n[1][?variables.open].orValue(false) ? [[n[0].items, n[1].?items.orValue({}), n[2]]] : []))
        .map(n, n[0] != n[1], n[1] == null ? string(n[2]) + '\n' :
          (n[0][?variables.open].orValue(false) && !n[1][?variables.open].orValue(false) ? string(n[2]) + '\n' : '') +
          ((has(n[0].properties) ? n[0].properties.map(k, [n[0].properties[k],
              n[1].?properties[?k].orValue(n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ||
                k in variables.header && n[1][?variables.embedded].orValue(n[2] == '') ? n[0].properties[k] : null)),
              dyn(n[2] + '.' + k)]) : []) +
            (n[0][?variables.open].orValue(false) && n[1][?variables.open].orValue(false) && has(n[1].properties) ? n[1].properties.map(k,
              !n[0].?properties[?k].hasValue() && n[1].properties[k].?type.orValue('') in ['object', 'array'] &&
                !(k in variables.header && n[1][?variables.embedded].orValue(n[2] == '')),
              [dyn({variables.open: true}), n[1].properties[k], dyn(n[2] + '.' + k)]) : []) +
            (has(n[0].additionalProperties) ? [[n[0].additionalProperties,
              n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ? n[0].additionalProperties : null), n[2]]] :
            has(n[0].items) && !n[1][?variables.open].orValue(false) ? [[n[0].items, n[1].?items.orValue({}), n[2]]] : []))
        .map(n, n[0] != n[1], n[1] == null ? string(n[2]) + '\n' :
          (n[0][?variables.open].orValue(false) && !n[1][?variables.open].orValue(false) ? string(n[2]) + '\n' : '') +
          ((has(n[0].properties) ? n[0].properties.map(k, [n[0].properties[k],
              n[1].?properties[?k].orValue(n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ||
                k in variables.header && n[1][?variables.embedded].orValue(n[2] == '') ? n[0].properties[k] : null)),
              dyn(n[2] + '.' + k)]) : []) +
            (n[0][?variables.open].orValue(false) && n[1][?variables.open].orValue(false) && has(n[1].properties) ? n[1].properties.map(k,
              !n[0].?properties[?k].hasValue() && n[1].properties[k].?type.orValue('') in ['object', 'array'] &&
                !(k in variables.header && n[1][?variables.embedded].orValue(n[2] == '')),
              [dyn({variables.open: true}), n[1].properties[k], dyn(n[2] + '.' + k)]) : []) +
            (has(n[0].additionalProperties) ? [[n[0].additionalProperties,
              n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ? n[0].additionalProperties : null), n[2]]] :
            has(n[0].items) && !n[1][?variables.open].orValue(false) ? [[n[0].items, n[1].?items.orValue({}), n[2]]] : []))
        .map(n, n[0] != n[1], n[1] == null ? string(n[2]) + '\n' :
          (n[0][?variables.open].orValue(false) && !n[1][?variables.open].orValue(false) ? string(n[2]) + '\n' : '') +
          ((has(n[0].properties) ? n[0].properties.map(k, [n[0].properties[k],
              n[1].?properties[?k].orValue(n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ||
                k in variables.header && n[1][?variables.embedded].orValue(n[2] == '') ? n[0].properties[k] : null)),
              dyn(n[2] + '.' + k)]) : []) +
            (n[0][?variables.open].orValue(false) && n[1][?variables.open].orValue(false) && has(n[1].properties) ? n[1].properties.map(k,
              !n[0].?properties[?k].hasValue() && n[1].properties[k].?type.orValue('') in ['object', 'array'] &&
                !(k in variables.header && n[1][?variables.embedded].orValue(n[2] == '')),
              [dyn({variables.open: true}), n[1].properties[k], dyn(n[2] + '.' + k)]) : []) +
            (has(n[0].additionalProperties) ? [[n[0].additionalProperties,
              n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ? n[0].additionalProperties : null), n[2]]] :
            has(n[0].items) && !n[1][?variables.open].orValue(false) ? [[n[0].items, n[1].?items.orValue({}), n[2]]] : []))
        .map(n, n[0] != n[1], n[1] == null ? string(n[2]) + '\n' :
          (n[0][?variables.open].orValue(false) && !n[1][?variables.open].orValue(false) ? string(n[2]) + '\n' : '') +
          ((has(n[0].properties) ? n[0].properties.map(k, [n[0].properties[k],
              n[1].?properties[?k].orValue(n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ||
                k in variables.header && n[1][?variables.embedded].orValue(n[2] == '') ? n[0].properties[k] : null)),
              dyn(n[2] + '.' + k)]) : []) +
            (n[0][?variables.open].orValue(false) && n[1][?variables.open].orValue(false) && has(n[1].properties) ? n[1].properties.map(k,
              !n[0].?properties[?k].hasValue() && n[1].properties[k].?type.orValue('') in ['object', 'array'] &&
                !(k in variables.header && n[1][?variables.embedded].orValue(n[2] == '')),
              [dyn({variables.open: true}), n[1].properties[k], dyn(n[2] + '.' + k)]) : []) +
            (has(n[0].additionalProperties) ? [[n[0].additionalProperties,
              n[1].?additionalProperties.orValue(n[1][?variables.open].orValue(false) ? n[0].additionalProperties : null), n[2]]] :
            has(n[0].items) && !n[1][?variables.open].orValue(false) ? [[n[0].items, n[1].?items.orValue({}), n[2]]] : []))
        .map(n, n[1] == null ? string(n[2]) + '\n' : '').join()).join()).join()).join()).join()).join()).join()).join()).join()).join()).join()).join()).join()).join()).join()).join()).join()
    - name: accepted
      expression: |-
        object.metadata.?annotations[?'oarlock.dev/dropped-fields'].orValue('').split(',').map(path, path.trim())
    # The root has no name of its own, so it is written as a dot.
    - name: refused
      expression: |-
        variables.lost.replace('\n', ',\n').split('\n').map(line, line != '',
          line == ',' ? '.' : line.substring(1, size(line) - 1)
        ).filter(path, !(path in variables.accepted) && !variables.accepted.exists(above, above != '' && path.startsWith(above + '.')))
  validations:
    - expression: size(variables.refused) == 0
      message: >-
        this change erases fields of stored objects; `oarlock plan` names the objects that have them,
        and `oarlock pack --drop-field PATH` accepts the loss
      # The first ten, and each only once though several versions lose it.
      messageExpression: |-
        'this change erases ' + [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map(i,
          i < size(variables.refused) && variables.refused.indexOf(variables.refused[i]) == i, variables.refused[i]
        ).join(', ') + (size(variables.refused) > 10 ? ' and more' : '') +
        ' from stored objects; `oarlock plan` names the objects that have a field, and `oarlock pack --drop-field ' +
        variables.refused[0] + '` accepts its loss'
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: oarlock.oarlock-plugins.crd-guard
  labels:
    app.kubernetes.io/name: oarlock
    app.kubernetes.io/version: "1.1.0"
spec:
  policyName: oarlock.oarlock-plugins.crd-guard
  validationActions: [Deny]
