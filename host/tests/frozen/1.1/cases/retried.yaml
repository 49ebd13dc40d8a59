config:
  convert:
  - do: set
    path: /spec/converted
    value: true
  finalize:
  - apiVersion: v1
    do: delete
    kind: ConfigMap
    name: kept
  mutate:
  - do: set
    path: /spec/mutated
    value: true
  reconcile:
  - do: panic
    if: $/object/spec/panic
    message: last words
  - do: pending
    if: $/object/spec/pending
    message: not yet
    reason: Thawing
  - do: done
    if: $/object/spec/pending
  - do: abort
    if: $/object/spec/abort
    message: at once
    reason: GaveUp
  - do: delay-retry
    if: $/object/spec/retry
    ms: 30000
  - do: retry
    if: $/object/spec/retry
    message: later
    reason: Busy
  - apiVersion: v1
    as: served
    do: serves
    kind: ConfigMap
  - apiVersion: v1
    as: kept
    do: get
    kind: ConfigMap
    name: kept
  - do: create
    object:
      apiVersion: v1
      data: {}
      kind: ConfigMap
      metadata:
        name: kept
    options:
      retain: true
    unless: $/kept
  - apiVersion: v1
    do: patch
    kind: ConfigMap
    name: kept
    patch:
      data:
        patched: 'yes'
  - do: apply
    object:
      apiVersion: v1
      data:
        word: $/object/spec/word
      kind: ConfigMap
      metadata:
        labels: &id001
          app: frozen
        name: child
  - apiVersion: v1
    as: listed
    do: list
    kind: ConfigMap
    options:
      label-selector: app=frozen
  - do: apply
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: workload
      spec:
        selector:
          matchLabels: *id001
        template:
          metadata:
            labels: *id001
          spec:
            containers:
            - image: a:1
              name: a
  - apiVersion: apps/v1
    do: scale
    kind: Deployment
    name: workload
    replicas: 0
  - apiVersion: v1
    do: delete
    kind: ConfigMap
    name: absent
  - apiVersion: v1
    do: hold
    kind: Secret
    name: login
  - apiVersion: v1
    do: get
    kind: Secret
    name: login
    options:
      uncached: true
  - do: apply
    object:
      apiVersion: v1
      data: {}
      kind: ConfigMap
      metadata:
        name: recreated
    options:
      keep-nulls: true
      recreate: true
  - apiVersion: v1
    as: archive
    do: get-child
    kind: ConfigMap
    name: archive
  - do: apply
    object:
      apiVersion: v1
      data: {}
      kind: ConfigMap
      metadata:
        name: scrap
    unless: $/archive
  - apiVersion: v1
    do: delete
    kind: ConfigMap
    name: scrap
    unless: $/archive
  - do: create
    object:
      apiVersion: v1
      data: {}
      kind: ConfigMap
      metadata:
        name: archive
    options:
      keep-nulls: true
    unless: $/archive
  - apiVersion: v1
    do: retain
    kind: ConfigMap
    name: archive
    options:
      adopt: true
  - apiVersion: v1
    as: children
    do: list-children
    kind: ConfigMap
    options:
      inherited: true
  - apiVersion: v1
    do: delete
    kind: ConfigMap
    name: absent
    options:
      disposable: true
      resource-version: '1'
      uid: another
  - apiVersion: apps/v1
    do: prune
    kind: Deployment
    options:
      inherited: true
      retained: true
  - as: ran
    catch: true
    command:
    - 'true'
    do: exec
    name: member
    options:
      container: main
      public-output: true
    stdin: in
  - as: printed
    catch: true
    do: logs
    name: member
    options:
      container: main
      limit-bytes: 1000
      previous: false
      public-output: true
      since-seconds: 60
      tail-lines: 5
  - as: evicted
    catch: true
    do: evict
    name: member
    options:
      resource-version: '1'
      uid: another
  - as: evicted
    catch: true
    do: evict
    if: $/object/spec/evict
    name: member
  - as: review
    do: review
    object:
      apiVersion: authorization.k8s.io/v1
      kind: SubjectAccessReview
      metadata: {}
      spec:
        groups: []
        resourceAttributes:
          resource: secrets
          verb: list
        user: somebody
  - as: version
    do: version
  - do: api-versions
  - apiVersion: policy/v1
    as: resources
    do: api-resources
  - do: http
    method: POST
    options:
      read-only: true
    url: $/object/spec/url
  - do: http
    if: $/object/spec/tlsUrl
    options:
      client-certificate: a
      client-key: b
      server-name: c
    url: $/object/spec/tlsUrl
  - do: metric
    name: frozen_size
    value: 2
  - as: rest
    do: rest
    method: GET
    path: /api/v1/namespaces/${/object/metadata/namespace}/configmaps/child
  - do: process
  - do: sleep
    ms: 1
  - do: remove-series
    name: frozen_depth
  - do: add-to-gauge
    name: frozen_depth
    value: 2
  - do: record-event
    event:
      apiVersion: v1
      involvedObject:
        apiVersion: v1
        kind: ConfigMap
        name: child
        namespace: $/object/metadata/namespace
      kind: Event
      message: about another object
      metadata:
        namespace: $/object/metadata/namespace
      reason: Composed
      type: Normal
  - apiVersion: v1
    do: prune
    kind: ConfigMap
  - do: now
  - do: random
    length: 8
  - as: answer
    do: http
    url: $/object/spec/url
  - do: log
    message: frozen
  - do: metric
    name: frozen_calls_total
  - do: event
    message: on ice
    reason: Frozen
  - do: remove-condition
    type: Absent
  - do: condition
    message: every step ran
    reason: Done
    status: true
    type: Ready
  - do: save-status
    status:
      found: &id002
        allowed: $/review/status/allowed
        child: $/archive/metadata/name
        children: $/children/names
        evicted: $/evicted/reason
        major: $/version/major
        printed: $/printed
        ran: $/ran/stdout
        resource: $/resources/0/kind
        rest: $/rest/status
      http: $/answer/status
      listed: $/listed/names
      served: $/served
  - do: status
    status:
      found: *id002
      http: $/answer/status
      listed: $/listed/names
      served: $/served
  validate:
  - do: answer
    value:
      errors:
      - field: spec
        message: frozen
---
apiVersion: frozen.frozen.example.com/v1
kind: Widget
metadata:
  name: a
spec:
  reconcile: []
  retry: true
