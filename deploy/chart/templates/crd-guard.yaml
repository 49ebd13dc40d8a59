{{- /*
Refuses an update of a plugin's CRD that would make the API server erase stored fields.
`oarlock install` checks that itself, but nothing else does when a GitOps tool applies a CRD.

CEL has no recursion, so the walk over the two schemas is repeated once for each level. Each level
takes a list of nodes `n`, where n[0] is the old schema, n[1] is the new one (null if the new CRD
drops the field) and n[2] is the path. It skips the nodes that did not change, and gives a line for
each lost path. Nodes are lists because a map costs three times as much of the CEL budget.

It uses nothing that Kubernetes 1.30 lacks, such as flatten() or comprehensions of two variables.
*/}}
{{- /* Only the defaults of 1.0 lack this value, and their memory limit is too low for this host. */}}
{{- if not .Values.crdGuard }}
{{- fail "--reuse-values keeps the defaults of 1.0, such as its memory limit; pass --reset-then-reuse-values instead" }}
{{- end }}
{{- if .Values.crdGuard.enabled }}
{{- if semverCompare "<1.30.0-0" .Capabilities.KubeVersion.Version }}
{{- fail (printf "the guard on CRDs needs Kubernetes 1.30, and this is %s: upgrade the cluster, or pass --set crdGuard.enabled=false" .Capabilities.KubeVersion.Version) }}
{{- end }}
{{- $name := printf "oarlock.%s.crd-guard" .Values.pluginNamespace }}
{{- /*
A schema with a whole pod template has 13 levels. The API server's time to compile the policy, which
it spends at each start, grows with the square of the depth, and at 32 can pass its request timeout.
*/}}
{{- $depth := 16 }}
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}
  labels:
    {{- include "oarlock.labels" . | nindent 4 }}
spec:
  # A CRD that is too large for the CEL budget must not become impossible to update.
  failurePolicy: Ignore
  # The defaults are spelled out, or a server-side apply would see a change in this atomic field.
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector:
      matchLabels:
        oarlock.dev/installed-in: {{ quote .Values.pluginNamespace }}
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
        {{- range until $depth }}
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
        {{- end }}
        .map(n, n[1] == null ? string(n[2]) + '\n' : ''){{ repeat $depth ".join())" }}.join()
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
  name: {{ $name }}
  labels:
    {{- include "oarlock.labels" . | nindent 4 }}
spec:
  policyName: {{ $name }}
  validationActions: [Deny]
{{- end }}
