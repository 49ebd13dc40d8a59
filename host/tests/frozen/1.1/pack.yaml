---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    oarlock.dev/installed-for: frozen
    oarlock.dev/installed-in: frozen-plugins
  name: widgets.frozen.frozen.example.com
spec:
  conversion:
    strategy: Webhook
    webhook:
      clientConfig:
        service:
          name: oarlock
          namespace: frozen-host
          path: /convert/frozen
          port: 443
      conversionReviewVersions:
      - v1
  group: frozen.frozen.example.com
  names:
    kind: Widget
    listKind: WidgetList
    plural: widgets
    singular: widget
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.word
      name: Word
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1
    schema:
      openAPIV3Schema:
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            default: {}
            properties:
              sizes:
                items:
                  enum:
                  - 1
                  - 2
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              word:
                default: none
                description: A word.
                type: string
            type: object
            x-kubernetes-preserve-unknown-fields: true
          status:
            properties:
              conditions:
                items:
                  properties:
                    lastTransitionTime:
                      format: date-time
                      type: string
                    message:
                      type: string
                    observedGeneration:
                      format: int64
                      type: integer
                    reason:
                      type: string
                    status:
                      enum:
                      - "True"
                      - "False"
                      - Unknown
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
              observedGeneration:
                description: The generation that this status is about.
                format: int64
                type: integer
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: true
    subresources:
      status: {}
  - name: v2
    schema:
      openAPIV3Schema:
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            default: {}
            type: object
            x-kubernetes-preserve-unknown-fields: true
          status:
            properties:
              conditions:
                items:
                  properties:
                    lastTransitionTime:
                      format: date-time
                      type: string
                    message:
                      type: string
                    observedGeneration:
                      format: int64
                      type: integer
                    reason:
                      type: string
                    status:
                      enum:
                      - "True"
                      - "False"
                      - Unknown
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
              observedGeneration:
                description: The generation that this status is about.
                format: int64
                type: integer
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: false
    subresources:
      status: {}
---
apiVersion: v1
automountServiceAccountToken: false
kind: ServiceAccount
metadata:
  annotations:
    oarlock.dev/allow-http: 127.0.0.1:39659
  labels:
    oarlock.dev/installed-for: frozen
    oarlock.dev/installed-in: frozen-plugins
  name: frozen
  namespace: frozen-plugins
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    oarlock.dev/installed-for: frozen
    oarlock.dev/installed-in: frozen-plugins
  name: oarlock:frozen-plugins:frozen
rules:
- apiGroups:
  - ""
  resources:
  - configmaps
  verbs:
  - create
  - delete
  - get
  - list
  - patch
  - watch
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - get
  - list
  - patch
  - watch
- apiGroups:
  - ""
  resources:
  - pods/eviction
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - pods/exec
  verbs:
  - create
  - get
- apiGroups:
  - ""
  resources:
  - pods/finalizers
  verbs:
  - update
- apiGroups:
  - ""
  resources:
  - pods/log
  verbs:
  - get
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - get
  - list
  - patch
  - watch
- apiGroups:
  - apps
  resources:
  - deployments
  verbs:
  - create
  - delete
  - get
  - list
  - patch
  - watch
- apiGroups:
  - apps
  resources:
  - deployments/scale
  verbs:
  - get
  - patch
- apiGroups:
  - authorization.k8s.io
  resources:
  - subjectaccessreviews
  verbs:
  - create
- apiGroups:
  - frozen.frozen.example.com
  resources:
  - widgets
  verbs:
  - get
  - list
  - patch
  - watch
- apiGroups:
  - frozen.frozen.example.com
  resources:
  - widgets/finalizers
  verbs:
  - update
- apiGroups:
  - frozen.frozen.example.com
  resources:
  - widgets/status
  verbs:
  - patch
- apiGroups:
  - other.example.com
  resources:
  - gadgets
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    oarlock.dev/installed-for: frozen
    oarlock.dev/installed-in: frozen-plugins
  name: oarlock:frozen-plugins:frozen
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: oarlock:frozen-plugins:frozen
subjects:
- kind: ServiceAccount
  name: frozen
  namespace: frozen-plugins
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    oarlock.dev/installed-for: frozen
    oarlock.dev/installed-in: frozen-plugins
  name: oarlock:frozen-plugins:frozen
  namespace: frozen-work
rules:
- apiGroups:
  - ""
  resourceNames:
  - login
  resources:
  - endpoints
  verbs:
  - get
  - watch
- apiGroups:
  - ""
  resources:
  - services
  verbs:
  - create
  - delete
  - get
  - list
  - patch
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    oarlock.dev/installed-for: frozen
    oarlock.dev/installed-in: frozen-plugins
  name: oarlock:frozen-plugins:frozen
  namespace: frozen-work
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: oarlock:frozen-plugins:frozen
subjects:
- kind: ServiceAccount
  name: frozen
  namespace: frozen-plugins
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    oarlock.dev/installed-for: frozen
    oarlock.dev/installed-in: frozen-plugins
  name: oarlock:frozen-plugins:frozen:host
rules:
- apiGroups:
  - admissionregistration.k8s.io
  resourceNames:
  - oarlock.frozen-plugins.frozen
  resources:
  - mutatingwebhookconfigurations
  verbs:
  - get
  - patch
  - watch
- apiGroups:
  - admissionregistration.k8s.io
  resourceNames:
  - oarlock.frozen-plugins.frozen
  resources:
  - validatingwebhookconfigurations
  verbs:
  - get
  - patch
  - watch
- apiGroups:
  - apiextensions.k8s.io
  resourceNames:
  - widgets.frozen.frozen.example.com
  resources:
  - customresourcedefinitions
  verbs:
  - get
  - patch
  - watch
- apiGroups:
  - ""
  resourceNames:
  - frozen-work
  resources:
  - namespaces
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    oarlock.dev/installed-for: frozen
    oarlock.dev/installed-in: frozen-plugins
  name: oarlock:frozen-plugins:frozen:host
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: oarlock:frozen-plugins:frozen:host
subjects:
- kind: ServiceAccount
  name: oarlock
  namespace: frozen-host
---
apiVersion: v1
binaryData:
  plugin.wasm: >-
    H4sIAAAAAAACA+y9DZheVXk2utfae7/vfv9mdpJJZph3AnvvBBxqIoHGmRzk1OwckxCjB79ennNxfafXBRFGyDshPzNDwK8pM8GoaU3bqAiDYr9YseQTsIhRwdI2UmsRYw+2WNFSGwsoKlW+gl9TS+U89/OstX/mj2hta68jmnn3z9rr51nPev7Xs5xt49e0HOVUv6vUhi61S4+Pq92O51R37Z7YvmvnuOsoNe45Xmd8107XcdWY612x68qRX62MjWyjR+PVa0bGx7ddNUJlqm/etn3HtWMjruOr0XE15jW27d6+eu/I2Dgq8ka377xyvLZzG32we9sVI1WPLz2nvutNnZErJlaPjbzZdQI1puf4zHNaYyPju64du2JkNR64Tl3t8bwrd+0ccfBqz7Uj146s3vbmiZExdZ3jj41MjL1FVZyA7q/ZvnPbDrrGkK6duGLXNdS/Zv0s5fTv2ja2Y9cVoxfu3nHtVdt3njfxlt0j4+vPf8X5r1jjO5Vf8l1nVqOFIZa7XQCXgKp6r1YbBrSrlZrddwfPdRFgGk/cGbDw8NArTkUFT/xsNgK1u8aQ1v72iZFrxuvezpHrJxr0fjfNCA1TjdZUR3UpV63XlYltY1eNTPi2tqrTTe3Rk9XSpgqpaIuLMsxVXnCR5zR3bB+3JcfVYio6iaJKijpLPKcyPjK2d2Rc9XhODbVecfX2HVdypfU5K11KcOFKueDYyE61rH6mcs6YMSuEZleaSanIpMwL+MLkGADNgHz1dldtWAEYVmeAmmckKIKaZ6RWnCOejnoGfJ6LxuzJDWjEVeUD4tJCNa+Uvva37d694y34sHIFjW1iRDXUetdMjvJ3b5u44uoZX/Az1WSY+/lMqrxUi2q7cmTHCNXWpTpOqVQwNrJ7x/Yrto2/BRPuj1+xbccITcvucapvEZfkmanltS1Gm2PX7hxRS+ZsjfpEq39i2/adqkeNVqmepfP0axlB6+pdhAa9hCqV8YltE9cavBsnDJF71ec5jfFte0ey+7kW53VjhOEGD5qVpirMfHU/zeoydY3rvmVkXO/cVb125+jOXdftpFFMjF07cTUVVdd4/pUjb7r2Km/7zjfv8q7bNrbTHxkb2zVGZXaM7B3ZYea7VcQAT633hEaZnqtZNE8RVWlhKFfs2nnldnynKlgU/BVehmMj1+yioeXvqzTbVXRg+86rJues0KcO7aR5o4Kmc9nrypu3j+y4ctxHMXfHrqtUjQqZPu7Y9qaRHeO+v3fbDiKGKFG5hsjg9ito/a1XzWu276DVNoKOjF+Htw1CmG1vWS2ksoHpm6sz1d0j1POdVxH6rVelN/Ud22jxXrdr7Mpx1apHymnPWrm7d41NmDnrqtRURhtfqzbUAO7ubDE5aj39w5rYtfPN269SGvfX0SBpIol67P414M+OkZ1XTVz9FscD/m3beeWua5Rfj5UzMKNhqmOC6KBpOaz06rnpRPU9xPKa6Mii4rw7hglqNDvmmsn/1erVRImIKbnem3Zd+RbqAy2s8d30BfgdKllcJBZYFRXMoY9ZuHrXlePutWM7xmdUYhtVDlEab5xArepzEcGrJyZ2m+EsqZztng4RrD5Bg1uCfvXMReuWzqJ1y0q0Lhv7lcQ0K/il9VKpjVy/Hch+5ch/ozmgN7uvncBYmZgEIAKeu3sXUXlis9fQDNV8+nD7zkqJdngj149cQRgHAIFsyBdZiSaVINQmpMoI3owSXbxGthPL6p4LWFTYsvHeylnu3IwhIx6ftmDqK46fYXRGhp4MoP4ycegQXqqcyrv2HckOTB/3bh+5DqvdwX3ViDMEJIZVDZ86gEazKOwQVHa79LqJ16okB4HGt/DAsptx1TXXqmMuPGbG31YnPttwSMJTDqH1+/TKy93JyUk1ebnmv2rSwZVzeXVS/nMu982vo264XN3gXO7JbWMy/8+5vDlZug0nZ/zncDPO5V0zH3Pt+6h2h9qmDnDt9FuxBegp2qU/Qf6Vk5egK99e6Bt4DDfQH2qO+qr32TpvkKZuwPio1K9dXvk1+erX+H7f5ZV9cr+Pyt1A/zn6QD1ZiICVqbzjLUjsmIA7/oJ0CZTNqSxUTZFAO9WFSloi7QQLNmmIpuMuVNcsjuW4C1cqFNvRC1Va4BWOOz9xYwro1BZY0Lzsnfr8JZi4OI0FCoC2OPWFlk1pSc4eWLFoeUU6zYXKWhrg6AWEGyPGze5gEZxg/Y6/QC0sdDn1hYQoFiqd1kJFWFR0agv1xIgYTtf8YrvRCxx//iIFLWT23ObFSjqI481fsKxXLFQy11QWhFZBXHWaC5QryrELFhQtYME5FBHc8RZCFtEgFqzGSOoLY7xhV47vvle/R3cr1XSU0wxdHWj819R04TUXua7rLw6a3dpvOm7gK991m07TX+I2g8Bv6qZLHLHp9ri1Jl3qZtAMFvu+G+A/ktgDP3CXBl3NwHUDx1/WbC52FdXoKO0vI3VY60XuskX0n16Ex90oR5eaekJ6Sm+glO5rhqT+Em88o1svJs2amtFNamLx4mVonrhm4KDlftUeCDRV0mz6GAoVo64tX+6eeeaZ1AvnrMiJE1+jwzSEoEndduj/fjd9Qv2g5qlxtOviv0WLnBWer3arCy7wXeUsqpzhTqp0auq405h00t+d/hP+vQe/1QP+IloS1+wae4t2XnHFtjdtv2z3rvGJy2YTUAK9WUIrzJ1zi1oz7xdXjoxfMbb9TWZOV9hbZ3qBb94Mw8f2/2a/sbfOrWrlafXnfeqc0+zFbbNKztf2B1Qyo+Q119JqseXkxvkdNThrxVKvrti+wxbM7p3/PqttUoC2X5nXaW+dI+oshhWtmR1U/rLrtk9c9ibSfK8a2XnZmsuG1ly2xvmYbhaLOPfqC+YF7/xdulWtmveruYa70MTPN5hbVP2yy+hq22XEMl3VuOwy0ix2X/ambaSO6No25aSqcf4fq5fdr+5T131ePaw+ox5Uf6Leq2/R55+z8la94oKb9O+re9TH1L3qo+pP1dPqE+rj6rvq2+o76hl1s57WR/X/0B/Rd+q79N36o/qD+nf1h/Tt+jb9AX2HvlfX7/1e9T1aO43EidSgdtLHP/nglJP6uPEGdXPRFP3n8J/Gh7WqTEbOoA5irdfr9RGtHnVJi7oYu03VkAchHmh+kLqph0dT3pZ27DYiHXtUxkUNTqRHX99yIvqN3PDDqF4q9hr49SKvg8KmjS1UUqWv3pNOTY7F1LW0sjeu5M1FXuRf6Cj6qaTH1diFjtPUDXrZ3BtX6ZH5Tj548UV3q/1C4wv5sJqezD7kd6680/xOapCSKl28N93NZRXKKrqiPtOwdGdIBymBiQjb5AoGWRqOJu5KvsRgqAc6Up1ERRpQchhKEUGpwzBJtIydXqdqgu7oYms70WlADwJchZ/aD0i5VCpVm1sKV82YHwSAMME2vBOtUZf4mQKEhzQArYaoajcNO9Kfxn+lXmad4inBBCSumRcaT3FeuKd6Y0v+OtJRt4MuvlCfCYEeak1K4NvwKLf3oUA1uEHTDuHF1HG1hyqTXvArfjrFTyPnPNWVeC1FcCLOBfTSaQhUAGBU6nbSfXsSfzSpdJJq6u6JqeW4Rv+AZCryNzGECZpx3V1PE1Vf5TjpH0++lhArqqeqE9cJN2gyKi2ngcoDtOnTbL/w4osvVvfQe9RHn9YKn9bsp0E62UkCfEpfaEJHKgacpfI+sG5jy2ds5D9b2kkDPWzyGBupnkha6bPVPUmd+1gDbKtRvRP7uIuq3ON62uwAKail8bS6l1qs7B1L9994INhD74IF3nnzv5vvRa1D//Howk5Sj/zNPLJK1BilkVWjFnUtqqXB3vTF/S9Uqbj8dtL9U96ONNzLQ4+aBMFG1KThxQF91EhfUHvoJockN++b5v1S89y2J5DdJ5B9yQabXoNnmBDSxTQTganNN9U1zFet5dA3DSCtwJowiRr24gDTjHFvagllQw0JffM6wgmuoSYErpZefgk/0vIInU5derxra5ueNIAso6hdFzCEGgpAKoJRkDcPiN1M6lxP5I3GVXoPCFWyNbB8L2FLl0cikyZ6VI0rjCDpj15096SKcA00g5DU2RPzCqP+8wKOfb2eEYeI3B5CPPxcQutH5WjroxuDOly0PyPrLZL9qI8o5AMyeF8k+0RlCJ9Huba4gr66DCHTyhagcHfjpRrRaETIjBJ6M4O7MPAae4kogS5awpQ6F4M+RJoXimJOA04SfgTfJC6PjgmftoQPpbGU3Zw26Vg1hBA2QaeISFl66KQu6Pffn6ODSXVDRoac9AdgOnx14sVffb2MkW4aRLzT6/fE1LFBfeqWP0EfNrZ0ehZmIv0BEQ4COHX7HCJQwd6rEmd0b6r20Cs1MZr+EnAWaJT/D9U8z9X4acj1p6dclG9sAeF39yZqb0KdFIKIlUO1gWil7gQ9f+a99Cn4iZM+z5fMRUBeq5t43hSGTBc0ZLA27vYLaO/1rUpEs5IPw9mIJ1fTek0fv8lWVQWjuX4PMWviJNXY55mnh2HiUH/ooocv/EHdJ+yaXtNNk4QJkBBa4z00LJ/LtaVGpufMZ33uZ+TIrHAXaZrokw79CYkltuMKoXMFxITGSo8dfozaqvSOblF71VZME00sgJgdrTEajHQGrQzkg8KInE08s4R/IXMJrMgh3QNwNGsNuaO5aKlmALLsMPukCoFC3pDukzGGSZXnBB0PpVhfQ4ZaZVDiRY950ayIWCOwpEHz3GzBMMChieu0icA6cZWXIuB2Q1S5bs+Q4EYDCyZ1x4CwdNVJhP2mSp4QL+huCNpGaiIlmgbUoDKjY3uuJmpPmKIsplCrBUxhRlwBCCrobRMLXabB9CEo9IHWj+kDXXUSphU0FNMLarqDOhzBacaxRG3EwhnUB6bpTmTGHOGJ+YKL751Igj0oRn0IxkxrERZZht1C//AoGwjNfmEgWN4VLO8AncJANAaCH1oAAY9mSHqR8rxw9wimgFzqZIuARgx0waD53ixVaorlDj+DgA8IAJYy+CoGTy05+dBJAFD50J3y0IMUcgGG7snQg8jLhl4pDJ1wH0PHI4KXGXpA9/nQCbMC4Bg9tUspkJ+KXVHM7xIn6/sMDJLpruYAUgZAWIxBB5RB0XpNHSYDGY30yqTCZwpd5cWNCkkIIuqSnkHl1N5R+nvWpvYE8w+HqYif+LIgEpJuAd0A6EQTCL4IEQrCayBkn+75GUg/rzDQ7yCChEWs0tvTwXL0N7fxtB0DhIqainwj2dHgxkzvSJ7PFkfk7sHY3JlULwayQ9J119tFS9hOnSOcIyDTsqVGGAe2xLzO0Wggcm0IODCJin3IGaREYIlTEVxUZSAiNbLgmyOMI1BggX30EsjZ1SJVrQpVrYKqVoXuFaiqn1PVKta0b1HBNzhQBfmszqCq/kyq6udU1bcV51QVc55J6zSkapmy+mXKWp1BWb0SZcVEZpRVFSgrMxdfKKuP0r6hrDxceqHkRY95wbhWXMDVWQvYLt9qtnyrvB6y5evY5SsqJc8DPQt//0YSKFjzKDNqS7cqsngJDQt065QqEC5fCBc9yymXP5Ny+bJ8VWHOmiKfyNSVl2915vLF5GKVtmZLFhlmXWJxbWraPNkqYlX6+1Me1Kdw73oi1+nkZiPNETIBbBOAeFUAfAifUltTU6R2OenuDrrKK2lTO0EHhqQIHqH8YW4K06W2tofkNu/awemMQTz+XiaRstocSAQ0NtLqWBoXZZGEDEKZbCKmp43Ewljy+pYyFJ6fAx9ePGtI32Y6Q9Tw5Hvlkoo8LpcyGYQl5vZ5uZ26ufT2efP2Bbk9eHOp8Avm7YGb+fbwzaXCB8ztIXk7fXOp8CFze5PcHikXvsnc3ia3R8uFbzO3t8vtPeXCt5tbunzadPAueXNf+bu7bi69PWZuj8nt8fLtA+b2Abl9qHz7WXP7Wbl9pHx7wtyekNvHyrePmttH5fZk+fZxc/u43D5dvn3S3D4pt8+Wb5+xkym3p+zsye3ULaW3z9vZk9uDt5QKv2Bn7xaZ6ltKhQ+Y20PydvqWUuFD5vYmuT1SLnyTub1Nbo+WC99mbm+X23vKhW83t3fJ7X3lwneZ22Nye7xc+Ji5fUBuHyoXfsDcflZuHykX/qy5PSG3j5ULnzC3j8rtyXLhR83t43L7dLnw4+b2Sbl9tlz4yVuyZXxwulTwGfMmSC9lQsRkDoTVUHjIPOkgXdEnsC8R3FECAj4JF5cwc1BbhXM3SSQwPMXQGXwe+VvahsDQbdAhWcLQLaFplnpVIta8MqqlRettgsvlX7jGDAZqx+1CRADZI1q8paUbYnNzrDaQjffHHSDqTS/vQKK8nrkGiHqHVMtK2ubC5wpBJN29Qi9w/yTuhzWEKBD1qDas56Wi4FhPvrdMb+i7gY5Q87TKDD71UA+Ny4GUrja1SMuIKuBfN+wZYnMnPR1N7FBYjBXVe8qKRIYVBzNYMSkfUIyIFfvCiknAylixU2TFUK0gZjArtnozyWMFvRliHyvMxjhg9OamMOagWW0IbwYU2bYZdIwqYDhzJe22kFaiITijsDBl7G4TzFSZUrCpxYZK8DqYL2HPlfkicbMa3s6G3qqYkugp1QlDT7XBRQRw0MhUppGxnZd5upVgtAFbZQbYSO5BpwlsVQEbVZmBTRfBpmPFdl8Gm7Zgw9c52GBqFwlGWwlGyQ8UsqYPDIZMmyiDtrK2DlpJhFDe4HdULYhkmbJJaBhjDLk2pYyyy+pn99aWQb8D0xkmin6nMq1ZzavzvGAoB8tYVklkM7DKvmS9lq3yrghcihXHiFXWjiy6fESCBTAT5SNjEKjRTAKjzxLVwQLz7Vom1C2Io3MRK7chK+5gDkT5lHqubTUZTsgIi2Ax8qApblTg2SgkWp/IgLnISKN/vcGVf9VUAmyNAV7eG42Y/Xv72W4X3iG/b1LupFg1lfUVsD1PxS4RFRcWRFdM3Ck1Ed7NPgr4NcKPmsvBTuxSo5M0zlZudUyDdFBKs5Uxd9B4uYOGdBOHZV8vbXbE5+FlZsMd/JywURwtsto81svQP4+9GtxT9sN8nJuiLzKPy42KhpbbGFc7Thec4NqFwklDCo9xse5G7jvJh9htmIIBSrMElPATZuh9s4fu8dD7wk9y5b/IXh/hPSqFgfb617Wsu6YAUCcDaAOuQUeupdt9KduMHGrNFlnmZC6kQi2ND+Yjlibxpwt2bRkNFABlO6kEZEynVzte6m4WCyyXA5nUqEEgzFiw6MbcNwnChzKF13gQ2GlQaTP17A1UXHuzW2njlUr3scrrYvV6Kc00wdPdk7htWo9iDObK0dWXdbYylw4/uJ+nJj04hdXwivQ+/IYHBZPTh8zTU8Wnhz1VmWSrBk+wY1x/bZ44Z7M16TsiVaBVNJrCJ+aCYaAPGlpkrJkkwHC4saVdBsC0G8NWONkpqkzGXGN8bVKDQ5q+hpIXa3GjVFgv14306D8+SJ39I+nsHLWyP8No1lTHeerd7iXSJbZtyxcHtejq9Pqwi6bSh9x0mpZFOzVTAtGlw2YdTdX4qGaL8RLMLpye+qdCp+xKZf8dV6HEzlWBtym9zSWeKd0Ajk/jNu89d55mdpJWSqrYjlNJmzs6wK5Dmto+rDPawkuGC/Tt6MgaY2ekmJVkmFj7aMz02c8H6KN3NDmJKdgqji0v1/iJ6cInf4p04T+IJF5Jzc5FOXgobFDLn8kAVyaKfcTXb7Jka7BAcHDfhz8DhYffcd3qpLqhIuvcBxSqoBE9MFvUIkZfDngIk/po3MDVQNzETxC3InWu68Rdbu6j7iJBp9Y533EOblBvfYOMLoj8ThLALFVpMYxaUVP+bW1HlXbSTQ3Qv63tOISHrRMvirrjmlUdqNIwqrHthT6ptOPFUQuuTHq+OKptyVuoUQtYdhwPQeAegBBSE5E1gMSg4lqz2TDeTmg2flSDsLEEo0RMQ61D6EVdWILfTRDJVVRHCe58A4rAxlYFwm5AZZMefKejRfDQLuHPqW81dohGi1HTEltNT9QaxfMAFbgk9kXUZvrY81i399uQBIKBgDyqEVzc9OnSa+pw+lDxScpeQYURDkS1uAkBXb7fwlis4MvrkVIMB6dxmUboscHkKIu+gDcQOOuKpOoy53Pu3hC9PUFQRNC5+8Cw2xcBQi7hOe7C9OSNDxrRgkTpz0iXfqAU8AjfiJCNAu5e4hpH1I4EgRx0P613JH6Hlt+n2bOJ6VORh2CJwlO4QTWe6uJTYYwebM2sGZhgCUZGdDXytrTDj0OsZ5NzRbhezXC7xKcL35agSuhulBCKJpO+HI2CduKOs0+VgyiqCFpgd23+DcfGjBLtjbhkm63hjRNaVSdzqGpLH6SXUGt+pcNSlnRTkdLJ5uNS1RWputJOJ18rPThXN4ddc9Uz7AZyNUDAxxUt9iFazSo9NskOH2gbVaNsV4gMnCDRXKUrSYhOB+HohRYM5VuRkhxj7CwHoDfeHL0JpDdBm+EBCeEErLNiseXLBtcu0r9PI4KNGle/0gHe4epKjuUhAjEsCsK5bjAsTqhz3XBYh7gigsQGbJ1Glur9tqvqTPZWZRR9TaLtVGtCbzvHEJpPOekjTBD34c8b8WdKwcQ/qC8lmBJ7ysZUxd1oVMWYkkqb2Q99TFVEuKtAuQb5jtzRyCNcgEP5rL3pINif+Eo9RmDzjDvnS6+cWQhIrTFSSWvVNuv0jI+44pHM/iZDRHwDdJQmfVDFNlWVeBxYhA9rwj/qiKnIAMIGGzhd2mbOFYn7vG5N7EWDa3by148QlqAPhUenHKy6CnrBjxpPKuVZ9J4q4rfxHxx/X1P+bmkD2SGs7h2VkW0FGL/lgBiQ5rEDMRgsbX38myfOeL24ryR0BA6yIPY46gvuDxPC4LU0PVY8rix2S7TNb6Kvn3G2hH9k5WKdGkXbE1+wa0K7eICFskSv7hJ+qGk8Fu2+1HBJ+L9hsR3pI6TJ+fJuw5T57zjVdndSmaLJrdxQePrLd0t8CrWyP0LMBwNh7Kr0rHG4MxFNpPYQF5kAq9rbQZgKx8dYWAXpcVivjjtb2qDWVPs+9jVdioARJ32M1htiSJoEnlbK/Jb+dtOTkKO5WluTRaIvtgjISUhsSHpDXIeYW22L+KWiJSl8HdGSuKcQaBEtppWWLMWPhz9rCAsXA7WWEV1clqFmL+5Go9520sckIdVxDyrc1AJyUZPL8IRozzKjKZwRLY2W4QJf0r+spqW4G42WMmlxqTxppMuiXuKNZ8RLiS/2IO6sZ7OYB1EpjbNbmtI/cVNEU/UCTRG7JKiATxOwdNSH8gqv9ybd7IKrkwzSg2XfiZcS7M/gGUBg1GIWIEB8l1GFS3HXS3dAvd5oGX4CmPhIvUYz0WJ0YXG0FFO7NDoD7Z8RdUsPqLkJwpo4lCXhYapo2WIC2/DZ4jm1tySN8I8WG3DdhZUh/GPG68BWAFNiCLxr0ZPO3TdA2AKi3R217t5HqPu2t9wRm6iIrpTtYXVBHZK9+iAtdTBCIuG/pTtUgsSlHpaMure0VCEe0UdsZg/UCgB/GaAVcEPJkk7SFXEs6bKoOcbKFfsxW1HXKKAYE2zkKbyyXRhdE1eYQBoTRkKrh0bzS+N2dAAJ1b2nBcAGqIQgg7JL5i67BCsikFinJVQt/duSLGsnS7bkNbCUsAQD59Ka0WdZO1piIqNIEIyX8FCXsRK3jIBCBahYgNWyjA2dWCuLcR1gFUVLM+xr4m40araTpYRPyWJLYnuBA6hmMfMRwhtgdkBIYTgLoadB/6gvXsYcnQrBuL1YbNyEu0akCMzvEiNT0CjNlYw478sSrATqS4C+NG1fUKG0GgN7m6b9XkgKy4CkwGot+BlQpwkGkF2XEc3ayHAkYAiwugzyNUGpgqgn7gJCbzXj6EKQn+BT0Im6L4Q8AuwJgD1RU3QjJmIB5OQug74dUjFCQg3VKEy/BMm5hsSWJ55qfURbkv57LdWy5HzNaFKZwbfiS1gXrArvuJSxwSgcXt4MKUrCYXzmPBBna5Bh2UBO0j5JtkSlLSt0RO6tQ3o0QmuDbTaQBJuI8fSSlogLNdwFtE5qUVfGwbsjcPEmHPVeQmqPRCyQhhEtKswl3WEuSWGgb0ej7nZSM4JrFSuZaFUXaSVdhW8auAP/j2oiuDagaU4iBhSujKhh8IF6Sgt0JxgLFvhGiV8jEp8JOzVcIzSN+pZVDzGkOhrVmdAiajtSW1oQ1hQW12LS6DjmBa6UMG4xiGuGXXWS5iViJIgWAbdprCKRSps1E8xbl2a7aHwZtEhxrJvx1zGoqMpkoWbGUifMjqqYJ3oCxai5xcS8tOBocWx75a9Qlrqp4pbBOry2/JX6KNhO6sFo3M08lmM5iGfiK6oTLLsbLDqqF+q8VGJ4B/GWCWpXFueCKsB08C3NqGZ5DZNiqHoVITJpvKXlNS1ktYVsSyBbjxyjEaML4ZxQNdDMQMtTaIDbRXhThGpVoApKQZJrvQxVgLQ+C6ShgFTPKG2gaWJf0RVS7hWzsgbHydIguixsuyxs65AqAiz/Gu5Gkyp95URdcFUBsl0zIduFZgjDAdlFLab/9B1H35KUX4IgeDnkrvtuhi593OjSt+EuXZIe5aeszjYcjl5ncY7IkIbXg8QB9JgUfdapO2KlQIyJdSo9wHNGi0SuUo/xiGMU7QozfWcFniYaYT8prYVR6DPChhHsDlDCLlWJuiVUshthpnBExiECshEvD0QmlCE6YZlwrS2x0xqtcEcXIeQbwPHR3zqsCx0buW+6REsu/APut8FQM2s5onIAc1OMpA0iFgx0zUsD2NXFcirND88OWm8IvmlDO0DCWN9pUmPNDNNauBuNWu2kBVxTlithlTN5JIzFn7ohgrNrCKWGsJ3Q3L/Wfi+rA5bNBgHU8DeoQIvSs66lkril+oEv43yDRXkpgORg5CToYOTdEmY/yLOM2d9jERXzWUOAajandH+JaUXAQo2zGZQtV1GDIUtMtRE+aLSYSrrG8qkv6hl2Ga/EqSQgife7tFRum4H6GqnXt7SEjkFjZysO2yyMmabP3AXGaHMfG21gYoxca7TJP2fDpVew/sxf0S1vnbMi9WNX9MhpVBT9eJ9vzq21M21codi4mmDrr1IDMAzBiOKyXQvLzE17OuGnxZLe56Sf/RjIwq0qPXxvRhecxvqSOViZBlR6ox1v5KB3QXrngQf5RdBJb5ouVPDb9eKEP6syTZO9i2AA4Z9aBEj/5UfoQ4VfhZ8TtTh95DiPu01SOaLEZpeRPWY33YLntdJzyEgEg33yM1EIiqtarZvN06kz6BzB90PY74W7D8gdelkd0g/A1kCq9n1K7o/h97jqSGN/JsNZ7RxXcIgpgqz02ZXwUP9c9xE17B5Wcv0QXR8018fpeiqv7HkHf4/x9ZTqhA8Z41pWtyNFjbeN69ATw/qAEqPNviF9CLX5Fzpc6zrelwU84uo+n9nyqew6CTRAFc4bhp3z5GrLsDsoV2lSGXYjlLwIo1jtrCcK7eDNecNOD1+5g8NOC97vYQcL1L3Q8SSA0xE3zEvUjCoNfK7OwXN5Dp1LBThUv/uYeTQ47J6US3TjWyrbH1LhqIlBx0n//jtfemdlnI1959Ht8w+r8THWyRgJblfye5u4inD5gHl0jEBs95NsbMEA7Jzn7H+RZvJVDt8NOox8ghaVIY3xuEN6pdxFAnABdYYT6zBtvnT+4mFCBLlcP0x4IJfrhgkN7Lcy91HHzHMBAdbZ+V9Xnv5japgGI/P/gMIAG4IB08pYoF5Ue8y3kXehs05afUwNO/+bXJ6ky1Rg+i26vJg+n7Y4ZifSPUqYerFcHqHL9XI5TZfrDBgJGmwnCocZFM+/90GOEaOubThCjyvDWkZMoxvS+YgxzId5axBHVw3qQRP9eq6OhjlYgL08Yme1YzdQtnDAKrTPn1WG12AvEq1za0pjAH0WAQsqfYxFoJdLLelDfHc7Vnz4BSMkARVKX16EPhc+PJ59+EDpwyn4LdJhKvF9KnGIS9z3fKHE/9TKtST1pFMg2oDhGiHTq4SED8rDlZFrATvAGyP1q9RaJuQDnfCd++2adolAyjzTK5idab74KsB08ZVDsyVlxdDswh7mQYiiq0Fs6+F4JVR0HTY49W5taRj4JtL3TE15JBOAlmhYclhPBvWmPvMW0wH8iQreUsd0IpSrAFZ9x3SCA9R5pDTgdNmQfqMZDv151OmEhzAo2aZagf7sYuI/IZM9Z1upI8W8sfBeU4yAa4WObyhVNbvJIo3B8Z4kdpgw/Ye4xoP30kMcZ+XBC53AHRxX08mCslyFszmWLVS8G5ZrwVbNdALaVyCeLw0XKdScGjs8VW7IT/jJaFSDtdh5LSb44lGsULpV7D9zN7YyMzGcunBTxryTTgTfaTcW2R5P+naIy7XxDS/HqkecGYbrzIql4FKuOEq7ns8+ZYCNtf0U25chZK126EohSl+4efjbmAsJMLC78RQcu57dkufJDmaSmzmcXwlcPENJVb4zzyvszPOsM9gTRchDEeYdNuRdNujZnXmAuMM0PfzN/UUj+KD8RDBwC53okS544jlqpo74plR7SL9OLOYXy36g18invBc7dTYn1NxFUmCdFFgrBdaIgX0Ve24ABHbzk/Ci01Wd8K0coKezIBaNndge86SejnU5MSjpNzy8X4DiyGsvfJc8wKRjGipmGhj5xd+PGntyZ7cyvqQc/RkWvEeEiyKgBPQf0rsGESUOTNfnOquGHfY1gsQ6w/LsF4edICo50r28YoD4kWwVfVIVJbk1mehOX7BLU4dfyGgRnDdS6Wbj/ufNIMDXBG4y1vkMLQCtZ+cfEQn73FALn12BREbsc0NP6DlbiD1wSm7eDU/sF0pQ4X34Xq5y3FJSOe4pSqDGuuaF78HHiAKx0pHD9jyY2BxhyOka41kUPn445+MHcz7OQhd9YYXU8P8VaQIjrvAWZVcolW8Gc1TJJY33iJF0phXHxxneZFpFpTlDZjY5AF84s8meYS3ymG4OW9bpgXWi3+E9Jh7COi3vsfyx8RtaaUszjqiMZtgVDBRH5KF6oeHIQjioZF145W362LsGvKJ5YPkTpQ8Rd34yQ22z5fRChwQVvUEP65vg1nr8UywhHFZzffx9s1B4ndMDLhF+QzAMVPyQojXhbRLyfYjXxGEV/vN+E+XlbZZgIBX+YL+oLFmoFygVaj1iIRGpxs6SIlVAEBNUzbADFWiCQ4I8+elbMx3IzwIH/PRA/lT0tjtYM+KdrJ7Vis4Gph6CnpRWqYui6iijNqh2+EWeoL9SpV7NoulCzz3lONrJfYJWVnA4OpdBHNJTI4P1ANgSzQwuZUQvSPYgYUJ3iWrAkc00Vyp1skoF/4AiTF3Dr1lCEeVil5WBdHrWnCLQTTc0l05qxOHc4NLKrGPH9STyvql9Fh3dXDDCxGPPIRi3t6nNkdRnwJqrEM1Ek5I+RCvOG4OnPz2lEU1LnFgu6SmCPI7QZR/sIHIZsHGIL6lAw1y6nRjK8kMcjxu3zKUai7vMJZXtpsuDdEnsPTSXfbA7uemzDj9dzGEiKLqE1nuPFRxornrA8XqipcDYnnhZk7cV6oQeu5yAoAccpJeNTj3gV8uiXmbv8MHRRCxDQz0bVNxH2usPpyU3yzKDOb0Gc3rbSS/ABOks6iWyssH5ZbkKk7430FrawP48pD+RGgyB6jXSc290Bghs7wYHhLc31SJVrQF5XxY+kunpB27F15pf2S6wj4QaT/rBBftFu+wleQgdelHcYvTp228V9b34ad77flQgVUlek/68Aja2p08SnA/N0XxWh6wdSIhXx71l+ackC1GBHUk73dfp8h3la5ekoF6oj09+/f47SZn0OMDPPvyHh7/0nuo4dcrj3vyTMz7Wcg0C3D57RNr0Rhd6c1jFPfg9pGJtMM4SgMKXy8yXy+yXcPzxd7drQgn6ParDL9k6j8DRWwh+HmQSnT9JNUd12jH86Z08BreD2x88/OU7K6wZszfyXMfZ8PzDn//uzV/863ueIaxR/wlG53I+GGrgrtkIUejkX+ABEecUMa6MRFisJ9heVC9+02++6bfdW5z+FZfyFixFpEadXn0CmNOoU2SnuJ8WzNeMXatQesCUHmgnA0BHlyMG4+WM1wMQzvutcN7PJv0z6W0/hPMBsPaBqN8I52eycL486o/PbETLozMzlbcfS/DMiEqKeL4ofWJ2p/NumOERSTyXZg2sJ5TJ5Bi7qJ8tZm505pC+R8n9XfilIlOaBQBop/qUGMbc9AEC57dumYU9BSD95Wzl5mflf1E7/bVOV5evlVNN3FdXGvVXvzp+tVmDzz38+Y8bOpL0wzr11DfZOnW+vH7iyffCdNVfsFudZ6jSwx+7c8ab1Rlpyr759uP85hdMY0+/7UNV8+YHaKcVGFx97pYFiHARVzFFL6ikLVMVPpovzWS5VRoGDVpXQRrjszCTx3Qcodg9Ou6HXeJ2Hffi+VEdx5F7nvNhHQ8Q4iUoc0oRxPJVPhCdlYYTY/GKKN4QHbyDkDW+I25Hy+OzmlsMEL9x8jNPVCwQLTnOIPXsg196P+CBF087BUA997m3PWFfPMUvXm6+ePLLzxVftLQdPAgF+nicE2x9VoVftgC4i0YgKB63hX5hhGXA0DSkwV4ayQyI8MgxoIvNgJ75iy9+qLqpdYHcPf31j32IGJCfdYLIcKkTfyWdsOCcu/GX2cYtGGdOC8Ca9WSz4QDfevhL37330NeOPeO8Dd8TfM+np086bzvwhtYaKfLE1+//0M2/+TfHvk9F+O338HZj61ULY1ViRAECF6QEdIgltL+8dRZdmYuXT7lEpoCMPFRG4jk402yCC7QVPHtBARfn40wrzJcr7Je9RA8JRzcTcsJ+qjaPRf1RYlhV27CqqQKrapdZ1SmWXUpPNIQa+6T5GjP5Tz3z3gz7ngf2VdMTt87q3xyA7BdAtucHx5yANIhL4OidHxzLzZfL7Zc0uk00IAbFpj0EnQEDin4Div0FUPTPAkVx4P8HDRwk6VtExiBjmkWMsXMqqY3ANBR45uvKwOVb+btXy7vvZe/+0b5rkQAR3ii8/jHV/CWD0s89+NU7/+qp2z79DUZpl1rD06e+duJDtxz6m08/x6gdS1Eisu+8+fffef9TQG08+MY/fOJdXzn0gfv/SVB83VyCRgHILGiErBY2UzO9zz58/4cq46ZlpuR/cf8fkNzV6vux563/peetbb5s52jcPwNnDyyIs8WJWm8x9Nn3vr+yqXWhIVZf/8D7q5tbPc0Lzeu/F9lYGNDnmAFdZFnTV79gWdNT31NGZsagrRPvdBnQgICgRAa/kpPBhHnEPJRw+Zz0V4Zb2B0yk16CLK43OAQC/ZWnpo99m3HINzj0xCMffuJzJx6/lwkgsUEu+o2TH/7u7370q/d/3+LQU9/8wzvv+N5j9z4nOLR2fnFxQQisMCz4sdMh/mcsMOQV8w8547SvbuSD+buP3nr/c4YdvJKeffvr97+/ykP5Relg+NUfhyme8VJM8Zcyuvjh9xfp4sYWTLX86n89+DFoMgVO7phv/u7L77TfPANaujj92PRM/kJtfcLoz4WHbRKRabFkDERU0YEoX1EJPNCbiTxjBQ50VaqwoleqhWQr6T/dMrPemap5V2U9m9/XwyDeyzbAx5RcBuwd5EsH3kFgX8uUCeQqgJ3UhVpOr2mSunlWYF/ulSSRYo7BThQu8ktSxOuEf22ee/z8f8+eP26e+/z8IqsqPshEixfu97/GS3qtXdKfyeTQbzzNbypGKnv8i39gycBTT2Kxn39a8KgGtXoD+4wI4CQK0p9Nca9sRaT5oDEnUdSmn19uWfdDdEcXkkxDTSHg4GX4X+gTf8Y96b39L8c9/dlG966pEvoRzSv9bCZJrx+WrDb+DIiHZiMV1XMUVTLvbNyAFtXPXxGiD8BBM+CSrhW1w7+xxhBNz53N0K1guKFX+LGFo+UmVrQftus2JuLrjIW90E4V5gKIcKHzedV8ZcNQjKPTpycp5YyCFML0rukFpkA41h1JwloilsAABt5cTT27O0ruviGJQBpaK/A0gz4pfka7HODvVvI30C6NWrnSAiteiTjnlZlaOSADRH4T2N1XDhGJwECHwIyE2i2n//V3wr+1w7nd0JKjoCUJwtJIN305O+PYTkTiZAd/RE/tRXg1lrGUW8XbSNnmfoSNOXbN3aOzNXdUZ2vuCBtL6tmaq5fX3BHss40aC625I2yQaMxac0fY8NCYteaOIM3wuU430UH6CYii048Tny1egXs0rHF8eVSjQz4Evl55Qno2OhadPeyeArbEwy4YZBQNO+/Q0PcBIfEHd1F5ejjsdPMllYPXhy9J50aYdtwP2PQzEVht5LPnHlYF8isiFjGR9LBLQsvp4GKqhvRDWuKPPqtl3h/QguD34fe8IWIB8vwucw88wHRPuwlhxXGDHfeY36Pm7U1u0gbulDXv0yI3mfOTseJUCSsOuhlWTLkZVpxirKhmWFEtY8UpxopgIaw4xVgRzMKKU4wVwSysOMVZq0s+JBb6EC/FHPekCQvB9igO+weBMFIhh+mJwx9PpSynSxDLrJEIPVsvL5HcAEw4cdBlIzBjisuGYMYUwTdA7SEWwQ67Rfmxucrwjqef/tJbqwh54bvnn3zbWzkRjqjgJz/8HKm2sbteWhV9/f4vWJ79BHh2lCm+NIsnckEo/BMbqipCwMOffz/4Ddf7F3/4HNsyfculfvNO++4HT34Rds7WmZG7wQm/kekHK4yM8w8Pf+Kfv/nRr978hJFx8Oz7j7/rC5/76Nc+JZLd2c3lVh567GP//Mm7pj/9lPPLrQED71/npeAuSGDTnonw70xoHsk9t+vhjOBhYmFuB+sXxo4yr0QZ9PKcRvrp6QXVauFFvfA6G9UaqHKSGMbx2fpBwWT3lwayz1DJP5s9hlnGPTd9lEb78PRLmwFl+vrTP5/mPqbupqS3TbhCC4pJ+bMqOQe/zzMaPWlk26dV8jL8PqaTQfw+Xpb2n7By731GaDzGfO5cCJ1xxiCEYZwrQmcLG49PoivEtMIn8yib5w3ReUZnAV/tja2l1EXnPOcfbzEBX20EfD1n4wBdhHhNgyoQ5bnJlfvDuAeL3EDU8a3CVjCZoFPCMbKl+QxjNNFOg8w2sstd7ZwyoX2yXiWmKfXyji2jrvzd19/1har0w5vRD0/6YXWFJ3XyCwxPHf4PGfJq6gda6JUgIHCVg1quwVamzDUYCjiJWXzFDp9SpQ5LdXZZmiCsgKeULb4B5uUZtgMbekbfxXckLwetennat4PEot60h+Qh15pMJzrJALzuXfAatdPdHOGdWHvTV068/9Or30bsv8LL8/mv3XPnN//+1k8/zctTGQde1JY9cpDLnPApa5rX2UIQimdrhy3cMf6vAUP+BnKuO5Bz3YGM3TasGLc8vbqTLOd9Da4lmY+JGZtp5iPmGkTzISWU+iTp4HmgRTv6hWK6gt7o5eE3uQ/ngh2kfUZDY9VspkHlUR0Nlp88o6JzCk9WRC8ztaFd6HxZjc2z8+2QMaHtiy/+7Ue+/BH/0sIxBKzInWPWVAKhkMtGBxOS/ZbT9CX9vIV1Fb16GZifdSesIrkPkQP98SrAZVUm9y2PX4agn+gNNPD4DrhXWdaMVsX94FSzZ49DgsGo7HT059PRn0s/mWzd5EmBOk94tNnMy8CQfhTzsGpI83y8bEifUFYHipLonPBbhuklBJ9myQ5S0JKbK3OIDaRf/siXf+H1GbCMDBzEq43svILlYIaRAcrqDCir0anVuTCcNnckCWF+2tyJsLEV0WqMJV5OIGlGywedYIikNLoilIeQ1s+BUOwRhTxHEOC7gO/uMHcMj+WAx/IIdUO0B6eFkpEPMVphQLMaoGn2mRUUPl0wqUQFk4ogcFGNz2wH0dzm5UydX9kQ7zkhPBc1U9tbkh2SvFA8X6HZFptm3PhX+jO+nctR5cH9O3k0kkZRoCp/14wWenlWw6zPfqvesLhfGADAGd8xA54lQpJTb67OLjZLx7DaLB07wnSseWZjXqfEd376qHPW6aDO8tNYnK+Yd3G+IlucrwAEXrHA4nzFv/vifAUvzkUlmKffYV4WLChuht+dy0/XL3haxG2Dl8aGOo+jyGJ7yWE0MD8mPGOljtnmv82trmbLLtrvLaStlRetbWMeS/Dfz2MJnnNl/6S24PZPRqPOaPwUTd7f+/cYaP9PNtC+n+ZAv//vMdAzfrKB9jaK7uHw2fnRfVOr9hOuudJaKzdYgtP/LFJdU9dpUt/5qC63ZkKpWX8RCBl1N/wHkaGjgUx4KhCv5tL5ycJzczkuFujfaYFm2U+XDS49PTbYM/+EPG9HWSahP/aoS6Nc2pjtXYmiYTGe9hemyQ70tOZqyfxz9YN/i7nq+enO1ZLTm6vFDUsQ/jVa05yesnNpUFT9d98HercoPcD7gP7X7A1EdO3lp7EJOIeIqmS7iYRuym6iR6cLgbLWCWCdAkjp9lMgKE2jHeXaULNuo2B/xFyZhZI8Eu92neRUYyFRAfhBArNtjaqFEIYcG5CDe0eT/oLN3sSWyUe9RY2tbTS2XtNHtyAFLy+Q4mojfXIh65jIQ+jgBjbvE200OPS2XEKKExsPSsNcIVlUEswPFeVixkvBs2QW2ylt7Tin8vCOAipLyMqQNrYVfYptK9TKCt7lA0cGNNYV8AYtt14bNtq2YZbKW4aFR4wxRSsPzDJ5y7Q4B/KgVpqeXhuAwkf4iQWqP+o1x/iZ1qDq9/K+SPajMC+O+juYJjMv+KaT9A8Z5nxElxhqW4awHNvHxRLSbQP6Alyyb0HixdnYhom1UeQn+KHM6goAI5vRSmO+uLrUnvW1HN1dnv6vv3NehdhH89REHTurna8ioAInNvbDnPeVW9mcZyMqB+aOqEwMyiTtJClEVK5goCbsBiz6vBxW9s6DOpHA/ppkrq/z2PW1IhqIz2vQ0M7LFQr0+ryISgp0a3NFVObdsHISL1Mg0XniS8E9+1Jc8Z2A/LPVEYEva4bFQ7JcMDbVBlthuP0x4inBJTZnLnUJ/lCF4I9NLbdRdDmI1VZstuE/WXHohUwOS3rzvUu0Fg7peA0H8xrOOMUU5Dz1IwW+ttr5F8XQXR71xudHSdzbrDVSj/W3JP3awpFRvEVgc8tjczhQwjNrtZeD63Mnab5YPehlOxI26LXTvp3ZUmqnl+aqJGG+i39bgfU0TaQcts2MX0Az7pEK2Y4vwJq5IJvxCywRCHDJNECzm1U8Y2zDvcCs8IRX9wUIzQWB8BH7D9fA8vQNHYZGO20StC4ARrLFDMAvjOewa4GdgRpDiJLNTABgxYXvuQ+6LIsAP7Rf3uTG8IRIcyuIACTL82W83ITlchZlHnqbO94PHbafKiSg0R/ZCyq9aJhKB5DwXcW9iEuOfpFmOKFHlfnx5p+tyDFlGAoCnYSiEQYlRZEj3AtPB/jRwEx8YrxJ4vMRTyAzH92R9BvzgfUAGJs2Ee8XTKMu9TwSt2O8tixzpK5EI6hUF/i5m107cds0lX7j1tNRaPPhD0RtCWk0wT1uCSD/YgFy2Mhgh8x6OaDjsw0R7zWAOscCaiM75JebcMMVJStU20iBRIIK5oYyOM+hJXc2gSKO14C4za6GSfnTxn9yMvefrMX5WWtBcL9zq/GfrIX/5Ju3Fv0ncLxEa4f0s1rumdNhOnqjs/P5OSXS6E1uslbmJHdkiKvEM0Z3bVy24tIWn63wHfdU7nk5WXBnnHppz4uA8rBbFHOX02ByY31x0L4Meup9xUG/cHqDhlR2+oOu/AcPOsgHXY3Wbnjq2Q9/6FNPv//ep9j85aaBoWhrjVcqMN4xEhXfYfxN8YZXHxR3E/vNVSZHnZzf1XQqczWdyl1NNNyThko8rWnBnlMMW4zOnuUymQf3U5+kTqZPUfyLjWgtB0GwAzIxa/CbBY9LUtAGBhAIGyM4jA9DbRtZ8FOm3yyhtNNgIhoYK9g5IyuDn08i8po4Ejl8jVFf+o3sGw2zzEvfh/Q9VTJGo6PmxkgAgJxeSk3gCgEYAkMraBPaahPP3DpfUoMf98sg/7LsrkZwhCgwc8SjzhOg1J4Ryfq5BUO5/9Iqr+WQ42Qg/JFxEw3kM8Xhx/lMzY5q1ba7c8hfLxEwbePHjy8YsvuX9stiGORrHP7v2VfHr5w7UCWPuE6W2y18RhJZTsKLjXhbfq4bfjp+JUaBy/vpkqST5S93w/iVDUCC4fTK8EULsxJkemdBprBMmtaRerox+bcbTeOoDt9eaqTg1zQeDF5YD6mCFnlClQxWkO6wrh9Tsq4fVWY1HlcikHxW5SN5AFpgYSSwX8jiw9vd+DNR1vT38UyqYg55CPZy9OJv3brQbEAfsDqHQsRgUtiSyGksImS24QW8kn7O4txKxDRp+duFi7RLA7wnuH33gWGclhhrs0Oxaau4VKp448xvLy5/+zoRbXD0kyu/tIC9XDUCaJ74+rvurGTBAlNGJXhByT1Hi71U0AJbhAx5ziSWImE+mHGRg3nQQiXvh6Z+EGM8aqWB5WCMt5cYY6ljFaNxQzAqjJ8mvx1O7S/FMbi54We6YPg5XDD8HMzjGIpjOPjScQxZZqheaA+96PVvT5vMUHx3aDobQ9WModeMoVoYA8eczOi4/2/Z8aiS6xuVTN+QAIyLo7OKdpNooLTuK7zQriwxUSdawvnKkWJgybk6lBQDdBVIioElvEXck8OdZI+wscvVS/au2TwHtq+DRdvXwcz2ddMMnlP9yb6U0WB5Fdd7+pGF9m6I7ujK0VvQFlmFnLU92uWkVCY47g1ZbNzFSGnD5PMhJ5dSMphEZ2xQ+5Izor7/0lIIfOPTPPiEJZpA16Zj+LardZ6nopQaSHbsc06gIDsbxOYu81mvliNV3fTtYje6iC7fIZeSKijsIK0JS2Z0tSZ9xwE502BNJ53+x0K+tsgxZ4Xwzv+m/HgmowikJW/+I9m94pHsHltC+LTXWUeyezOOZOcBXirphN4o43yD7Dt3OLkHp7/IsotkGYzyDCNsZLuI8yPhau0w57cj1rNGEolS6Ys5nxLerkf2Mb5aJ2c90NWaBDlFzDeRf4etWjgXb1Ee4O34Bn8+kXNMZAjhsyEkYHG/YTlvwJ9L5ZtSOqJIN/75bLdGU52dpHBPnu7gJTaXap547DB1+VwYe6iPlQ9MSh8+lExn+VJ0llFFm/xLXSiqJdnMrHLw0XJ6I09Ot2kmWlJne4gLvv3rzqYWM6F1HU4H9VFefPv3Z6i6jxMaMHO6XsJ/p5QF0bpOeKMFUU/KP2HitRNfUqT7SDjFuVKqiMzlxpHmyGQfDQoufm3y3kgufTgTauztr6dIRNxEEudGVDPYWG+RBoOJ0PTIUhVt8gQhdrImmZy0YN+vIHcokk60S3ipBS8dZBKSU5pwEsvFUuA1UmC9FLgINfCSAxrzuN+6P4s2WSOn89DVWk4Kc1RLgpNBztoRlAKIHxPN8FciTzIwCLN4TA0j6wlfn1ScUYWvn5Z0cIzUB0knfMhYoA/T9SPmGlnbHjOh1EcU9HgjUXslr+pdGgkxWFjTWWOkCmWNkYpUbuxgobHDhcamC40d0bIwkEQsnSQI0w+wCAcoIFO5mWldODhBSzBHjW8CmkcfB3baqfVb1dlTy3MABVSOLkDfXDA6e9pChakTf+QXqBNnga4gB1LktSNfSJQfM7aLSLSuQwuek/LQE835QVoygTZVyFHJMNJtLr0xThXymGQNWcTWu8Dy9BtzmiZnXTQMWjQZjQO29jWQpF6gUo+CUZql6laBS5Z9q0ZipEmKLOnb/sXZzKagGkhyMWcbZ+L1bCKEf0GKMi88YFekJ3IpDtJBZZLEA+cUJZozm3GyLM662yg2JJh/CLOMHg7pm3DZIHbNv3w44mEtEOPTylDsEk55xROFYgAWU8oNhMEc8F+XbQGo5yiOHtIsfQRy5YhR0h+Cp87FGfeP45dEsMeUBBnLUJ5Rkr4tMsHGEmocvm2/zf45g8B6ILC1rorn804BeDU8E/jPVwj8xwBCzszK58oUA/4hzoeckkoC/QFmc/+4EQuirnOd7mHnDlcukfrJXBJlnpYQTGwDwbpx5bJmynBP8KX0krONYpMYrftpF3YYvjziYntHiyOPXGz6IEp0oXPQTLmDy4ahOTwjuUZHK76WY+M9RBBwHKXxIoEO+YQsmRfpcRVXxFUqp+V47E3yZAn5HWCW9SQRHXhMJU0zIqqlk3hm5uj3CCfmi5p3JNXIM61Nu8xc8tamXWT1IRqC/HdYuC2ey9vcuCLJ4cxx6RXJYVQt5I6rNWxJET8qOG0psBIIkz7geib8ejht1TfAEalWMn97qxyV/vHk6+T4PJCJDh+mZtBJz0Yn4dcFdHINu2UFQPjtYc6bJ+KsN2bpP6dnKuFVoUQRvcqPMyyj2SfS62yWy3cpmwTS+XXk7BQs04xl6+SqJiW4e/SZkTQExRxkDjU5HdchjRxfrR92anzlbB52Qj4YV8SPiqE59O8eFg7evt+m0mxyYjKTjMwYNDmpFqzwGnIbX05rCHO+mBRYsYbP5ICWJc9aV2C0rowuDxqy/DSobocTP4Hq0qVO1xI9VUBupr+Dlv6+1RK+QdACRqhVHFV60JXEcrLAywwZqInFoqKG4cicm+6oi4OetFmBfDqPrEvt2BUw7D5tuCKxbPdZc/20Md0K2RoyjoCDbtIo+81cYsdEi1kbC+UqkHaCjB6aZo4Wmrmn0Mx9hWaOs8gkpi1xE72gOvLgqAK/8Ig9e20+LvWHBWuYj2ms4/X1HUwnADTRAZXGyhGd1l6SqsvJrenyPo1e85FOx00mapwfBwHqgDbZ2Js2oJ66ZM3cg/QahYiZ1yTWn+ZGTjUiXraY/oUmap0ApIVrbeIFWkuXbpH88OEf2sWCVPEkQgzGHh8YgHPXTD546iby/HsmehwTEAfhO4RPpM6r1Ls5NbThaZJ0vpM0OH0wI+N9StjgMfOLVDciAUg2sXUiAIiSGCt5YtKWyQqOq3IQK3UQx2N4MjrG2P0SkHUwO5OGROH9VlbTSEAaE0s1MnHUEJVQ88EF3CPQBiqhzUHNOtNvolrMOxY1n4UBgZ+uN8l5CkKFZh6xq/MjdtEA0qUiBsCzcLuPl9E9hXN2zWL7fb7uhm1oMX3VHdfdjExywlVmHXXERNQjU6uPpKdJA9Q7CaRQ6l9CSgKRkFG2vsspHdO0Wvi12kpj4rMCR5MqT1qQ+ub3kMZZPTWc8hkv4tTIzR1JBY3iBJGKsIOACkBpa3GBvh3SqxbwQwrgqATUUJEjMYDDS0YThbq4KNWUThNvLRRHfXzIN+rjgzCAbX2dqGoZpJcl7PWyhL2eJOxlbPP5aFJvkCQryzfh+WTfQSW9iY8qJf6I0zRolEwODiFZb9XIYqjBJN+cyXzk0mHbkxYC7xqSdrEcwMekngSgRYhZ1lb74DLg/mC4LbiCheCp7COoAYYMQjugucXcB3ISq16f9vFhDok3mtTkTCI+BLHGMLE5YnECwRI+zpUlAnuahGfPdSUh41UKtAFL8KAkkmSUZAKGrOA4/TY99HEYf85Ij+I3O5f3Pn76svRk8SmWEXrqMjWqEEKuFMaCRS3pkwnlIF5LSEkgvJRPCanzYqthMgz74XNITA11nHhWXAtMNw7i/EVhVVyM13auhw3q9UldUqxtlvuLEl9SrUV12bLOYPILS1SZ9Vkzcn60CBghXGERuIYwhUVgJcITFrG177jOLCm3uTJgFtha/DkTvhZ/fthcApe0yM28+nTa2GJVE9ckgj2oQRtohFEnWhx1h79ueW6ULI6ZH6xMuiWTGysZJv1yWt8KimIocM1Q4JpQYKMigtCzSqhAS/h4WyBC3kRfzPxsADmZ+WSWpM7BCnxmnjByCHn80W9IIt+WMipTuUDqSAFkbfRMD7N8zNmJurypX9QtYRiQ4nbwSaWQXHkx1lgrds0C1bIsrWvXLLzDOls509j/1MAhUZxzcpAQTDSbgzh7ir0hcYNR1YlCEYG7RQRenBvuRIHmvcJ1+jrgU1FEdFKZXeEll69GlIhmyhV75mzZliyYhliC0XpdWm9I696Foo7f4xaycWtk4/ZLhkScPG2MiaRO8GmJBWOiz+o6Sx6zjIl+2ZiYHXNdSE8tFiU+btErGQAqWOCz8lJX5spL3SO6RSh5qZsy3kD0Dk9SNrPR9FWqr/EZ7SHlsDupCyed5Idn9HQiR5SuDTCUKeCpmyd1JXwllUG7DpYupHAn/b86Xa5W2jzgg6sj9kClL9+U+J2YB0qaGpG8RbQAqdpKdrhXhTVuaSmqbHA21Dc44bEbuSsmRahmg3L6BvDb2lbcyoHa5tgsnHyMI0Xv3pdUoup/tWi+kRvSrjVIm+9fL48leyxXozfUb8DXZVFBsV21SLWyHLKRbjxRU7UsObEuJCfG+CHasMWYf5CmW3F+bk63nbLTY1ObE3fzgZJYZWs7FuHs0eRrcPKu5PeWxN24vlh+1knycAc5wV8n6b8vkkc4qN1twxyoTV5x2ATZ2skZxF8jKZLXy0drOTFu5Ge2Pw2yJ+m/peekcLBbkVO6091KiTfTMJHpTdytPiQOztKM92VpxgeAm5zGeFaa8a8Z8ewu6EZGv+ds4Lcrw+fp+i45lIQzgh9DRBrXekQlbsZ+wGlTbvZ626U2iTqTkoP8jYR6CfKR+1vauF+L1yCyXAIF+czdre0EB6ebE1EVm3BhwPJI3sXxx3xAfAUXZm1WOaSOXQf5UahVOeS0CmGFyJH25JKIFC3GKp9Or7BKGRcOYFhwz5mM1fsMnJCx3drvNNvvPDkQnSQoztt/gk+05sKcJjgdiHGYtm82KmvWjfSm7DxXziXtlnLsd2lHcX7psEMMujDxIWZO0rmLzYJxALpWjCgKKXREGaPbIM2VxdDbVSSfmuNK+PcuZZG0wudpaJCne1SOppU2QkYKePpZLgRErbC6wqA5Zr48KgR3UJ9QFvEC4ntz57evNAR88yBeEFUypHNZdnhWZEvIDqeUCI4h6/GaBYRKhnGaj6AY1PsYCOkLnH6d239GZb0r4OBDKqkKElYFCXl+CljIgQI/tIn0pxSMuVUYoFS6r4OBmwObn1XZ2c2IeAykesRBhiJdEXFjxBL212S+QCUOqCxp9j7EO3PmoszNV8iefRwqOi/Y7NTG31Bznt8khzEGnfD9U4XDPYJM4tSShNs9TzWJ20Qs6QwkWniUy5JcmPNjOFoSw6sE7F4j99tmhwI/5uUEt5DcH1Q69vETytHbAakZQKiY9frUmwi/yBjisdkYshEhCA5k8KCieMNuH7ovWUqICLB3hgRThTTUkO47SZNwyBgwgEZRk1ZOdh9CVa5HDQJ60jCHc+LUYJzxxqn7f6dwfBjMoua8gQQaU6zM4a0fIZrjiDOBz6jE+QSiwDEdqvFzHBeFc6UNFaqRlunh8Eg8yg9kJtHPE6h7fC6DQN1jwIYiBzTlQTMxqOFxZnUrJMjBBQ4YlgcX0SDOrB7SK437gX2pQdwkighZsyELDOe74ccVwyPxCT5YIV3ZCT9nwT8I9aIWNUnIldmtA8Ndubq+I89AkbE20HwTBokmNRHgMDeaZJaNcbSWO2GT5Tek/6vMqM7VK8uH8jREyO8TX3RfJ/xzycBfOIDhQVd3zXVwBGTAVA5GqIrcs7JwEAUscYxpg1SCZT9GxUBQsSaoWBdU5HcRDQWyU9xii90M3AziLsHNHoG4x0fORyXc7Ia5JerKcDPsJItm4OaiWbjZTaI54WYouNng4/wCHOVAWNqKmkizxP0J312Ksfd4QeOn2TJB27ESQ7aXrWsP6zrHsL6ZGNZTwLCwgGG6Yd5y3JD3Sh0eiBej6sXDXFwNzTWHkcxhNNccflKrSoE6lM5w83JA49jUuCInJvXIAVl+BmgTr9C3g/k+8QhzNqML/1I9BzSO6iSMDfP7EEwZp+sQoAMBNHMtPtmMQPvB/GCzIp2soRtNaskH862LZEWdzOCLYzQgtPXINcMXZQmvMIAkwIrK5H1zOkJdAF2Tg3x9Aze/ADc/h9tHXBUU4Fam8M1O+FsF6uUCFwy9hmkqNpp1kXrZDB0hpCnWljxeQKK0Ql7I9BtQLz53RxeoF/GMMOMZUYFnDMzkGX0FntEzlIX6ZPt5VonXbVAc5ivN/EL1T8EifFlFhnrxqnX4cEnm/SvF4JxRLz5+ipWxKqhXkFGvWka9+JlrPJlovgrqVeVlGePgezmSCicmlqmXm1Evdzb1Yve8PUPZVfXCXOX6Gs3TbxaPU5Z5UsxXMU+u0WML8yRnj2CeYPdzeZ6Y2LGQBZtvptlinlA4cgvzpLJ5AmWzOKqyeTIoCdUxcWWeVDZPrpknJfOkoKIOQvmTedIbzYlNmCcPmiIJhXaeKnaeXCbIHBCVzxOTY1bDF54n3rHYSdzCPOGYXzjgItdaYGbMk8rmSc0xTyqfpzeS0GRtB6zci8aUH92nxDDg5oaBTFl3c0zG+XD52vihq+slJlU8DSdh9lA89qYchmLMDEFuuGC2VMmsDT7nmeBwg6K1wRWhng9u1jiAJGCFyGXC6OGYYVXyJpIARmCHSaDRVRGPIoJkhFgiEUU339T4xrU2L75xJIldVjLgm0Bu2KOtaZr50SBPZbMkz0NPRcYLHMdEkyMHcpkvsqR2cxVTxWKPW0UU587V+dQuLgjPcB99VJdvm8PiK8Rgo8aFfL41lDdYqfmm1hHrNd+EuIFH3ZETYVRumaLlHStDwWeaanSOUJsZoXimW04mtOOHkEReiHOXT8RVnDxvvxx188AxWI7/SCzHH9OunGNjYjM4Ss9lk4VEY+ji+SOFGXSQ+hRHr23qbnDslIO8p2x4KeQ99bK8pw7ynCrkOe2eeYOMpwoZT21NkEN5LXO6U8cc3BMQtZF0p3OV49gYPomOP4jNmVBY1ZOkL/PBx8rkOtUbW2L9wCG9gH82DVIYB9mxvYhD+VSe6xQI1HiyIFeczM+tM4f18eHxHjfO6uAGkgcunWmokSMS+adnbrONg0dMAzVQoI+dSz+mGYe/8MWoJEfcG5OTjy/kBDp8MYDXrDPC5FTJj4oLjbcZ9GrWcXEQZnJN20kcegUYCPXxGRCbpbRn9C/uROQbDwAYYFVmhPFeF+IN3cYVSmcUM1IkhjBIDHg54IL9tWyL+ws5R41D48SbqDgEgGkVt8mnvbmWsNJ3HVovja+4qqtwVHBpIoVpnk01GLboiTsMYpkvY6xsFVMu0LC6pSVm0iTAd31JrUOohMVU5403cOP6W+ImE8kqu+rYbFAdTbpsbBQOrO/iq5aNjWpF3ahEfDc49J6IXlfUDUbVbUKjWiT9dwvNggxKn3SZ4Ciep24JGWxZI3NLbDVw4HR3UE91iI1RNZxbTywPptTmRpkcOCS7EXZSM1OmRVvpwufAGw+HirukT3SNUh+g73BIC+cthhcpffKThWPcMdxLRBJGboCzLZBXmi5BH6qaFgzQo0QeJF08oaa9KrfXELeBlR4YXw11vDw/Ja54BHTEHIalL5FT2Zg8+cts/ZV5jpwNap9NuRlwgch5W8zc3FYfOY1R8QeYWqzdXmXHSrIpGavGauY6D94rauY67z++F95KdPWFhsgXwNL3VXJ6c5zoTcP0AoeUZ1oMa9pNOdidTRl0lZky2F/M9swW9a8rIqwgPOym+egiLTDXYrqBQWGuxXRDi+kGRkGL6crUxRnNtrJm12TNDiLyT3zjMKNysy3TbO30mvVLzZpjD0k7hZaKWDHis+GvT5leNDF4sfQ0zlNeFvLdEPNKk3VlftIsCEJdIgh1s6wb8ANaYE3qa7eZt4Bl3S5edYV5a4rUVxUeTXewuIboQQ/1vAEhmlG4IXG1DYiY6+iniwgz+iDiLEIguk28RLdIL8SRukWeIVGs24i4RAXwU6cvuY21fGg9EevwITsL6+KA4wAQLdDCauiCy8aXq9AYDbuoDfuMQG7KEW2s40ocdkmIDtfk7DkzE82ITQUE9yZNfVEAbnDgOlC4wecNN8sgwNiY4OI0d16tUA+6RDPoFrUgFNynDwY38rAGrVIqT/vkaW6madAqsAv9Wa+k45d2HwSi5nnixnXBxe8sx65GEv0A5S6WQKqNLVUS0/2imA6jPyhuRbTJHgnsCs1eB6tpRVqiAZvw6qjwqFUWm+ICxbmgrpjTQW84/lCJT7CC8EFlwytYcIYhxXDAVG819UbYzJ3Vm1WojPypkVHiO9jdm1SRU0JjU9PTfB+8ioMCFE720DIClw/e7DNRZgyoPgMoAVElCzLzcsitTPhZM9KjdrRM2Wb3Ss8apu5gbHaYOlKmLxLZaqstDFfPOVzNnlXY0XmUKjKD03ZwxsEstgA5yBmnjfLBwAUtym4EaeSH+HpD82vce5WaLJwrPMeWErfoBXbzs4RneYHdGVtKclPGUNHkhXjQxv9p+YO73ghCs4KcHKEg9BvOemNkXNIxFKhpY+3pVVf+6HeU8ifncg7jyOXMnKVKZn+WjkQoDBNP1hObCpqZqWAAcq4xFbA5S2wQYqxw42KgrFucHzEO5x7Yl3RN3Pbv6Jr4QEG0/P+t+fhIBnCvCHB2BjSpXZiAk0V2AmbYkHXZhoyy8SKxEYel1RLKZCzKFeWXtg1/S+WeoxxVTP+8hTxIYNv0j31Cc09hQ6aQg3eLnp96xG8GeOYsTt6U75AMRFufgYdqJh6qAh56s/DQm4GH7/45HnbCwzPwMBInBmnBFzpe5shQ/zpHRuO0ke+D5TmpZHPCPoZUbJlzzElN5gShY1UzJ3WZE3OEfVPmpCVz0iVz0s1mTNL5szmpoGxIYKqYOaGrbE588QzQnCxCrHIUmjnxosWdZMmMOVkya04WRYsxJ4tlTjALmBcI7DWoiSzE43wQ9Cl8TzYvlTJ9qIA+LMZPmCwRnZ66nU1NhcONTHyTmRqUjZfwkJLFQh88mavFMk1LSvShYqaoUpiiyn8W39F//5n1Hf1sw+0DP7Nwu2POY9PFaGYPLg8l/AxmnvDmbCTaUjQ9D0XT2TB0gaLpmRRNFyiaLlO0wknp/2lDLm79ecjFz3jIxTsXqWYWPaky1Mq3pRXsNp7YbUTn0gKnqyPPbpzVl4tzqG9HUtw8G8yMz7PfwTpyJdx7Q/pyMQ/60Mhgq01PcTSXnPPg5+c8VLDV4SAHHvPlFAce8+X1iDuuQOUCjJqoLFeiBN8vx3fcXh8i6iaY0lXMMHHAhQvlt5q+QJcwDjMS8VbWqhiOCOXq7M4Cwcv2iyMEUTzSM1VNUNt6NirfJhJKP/A+Sc1eMdklGia7RKM96wHQIhuVN3NUgOSg/ERZ+ssM+MJpndXO29/HiS6x58MZdG58n8lL4qU+fBk8Ea+Tu4sN7D14IX5TkHe1cz1v7mMgMvR3yyWgf7VcEvQvzz6N8Ochvjzp5OlIbEWOFLRpVArd1dLd20rdnS51d610d43crTJt6vC3SjkfaOKuz3M+0N0+octMAKfYXcMYQd2WfRo8XXW4CADVZxwsPa4avtaWDEe2bdcxl7OyLUh0ZfncMA9bHC/mLY4wvF+Mnq926GoLbPYCIRbIfht9l1MHu63/FhTKt1YOX6LeIYFiiVUMHy8EwSpYbiGfdpewkMVKJsh2gzpvuPThzuItP4XZd9FZN++YZxAgI4kT8rMj8iyBuVy64qMS6nDKcqGXIJx0Wkk7Nylp4bCSrw/xPTxh3byhhQsdMIWmTKF9dEuvr2fzmCdSDDDmrZlyI/YxVmh9jnw5afo8yOtFQkwP7xca5Jj3fviu/QbTFK+eipkVAKAZHpsytV+eR5kqEJdBfWU5+RWeYNRUlOaBxG1zygNdmVMeurAZ+/rsanLYqQJj0V4ewcrUHBV/Uog5LZCLOW2RodvrE258nXCTdZ3w3YZ8D+qL2LHQSXwsPiSVifiKE83w1aVC6whnOkNawmsSFRkmzbh/0bA7pWRFrGOQYwfG9QZUZhGvspAvrOHL7Ro+6cw6g6qClH+V9HsPf+NDVVmyXgnHPM6BwU5Wuzy1Ze/Uj9eJkeIiyVcAADACa4k8MelmMmqITX8ynEH27pIAmkESzPz6LAGQrGRJAHTwfcXUQY6RQjilQkX2l7hsYqiwJVrZSBxX/Kk2b5XiNceuqzxrERNcuPjMBkEeNuO2EtzGPXC7MQvQQi1fGtLC8Aczhh8NZzt3YOsg3uLZNEYZC5oNO7sJSWAXkuiewY4lsgxB2ejrFdO0eQh4FxkBYTFpga0znSWiUAD7yXnAXviumAPq5/GfbDh533/m+M93+7o21xz+7Csr0z9XVv5NlRUL2GZucjIQLONfax61JmpJbjnF4Pl5XPmPTVdu+c9MV16bm2rCostZfM2IpAIMD+Apt+nefYCEofROk70OkVU2c907VClQxZp94JHjPYMkAXBWg7SrExEDuwEz2b0nPYGoGsQFcYIThKxx3sy99C5xWxyrotLfvVdyB9qPJ0mDiJzR8JMYUFwMl4mcxp8r5c4RCaWKezxTtSdTvuUNnu1NvOxpFjvqsr9XS1SilghWLb4JnR56Pzr2D3zSKnFzdAehY8f48V+hRHcnvZ3vDt1W4tV5IKoYqYJsGxNjYSEA6OduD1plv/Gz5fb4v0vrpmQadmx4T/hnZu+hz3F+eb4Qj2202fT7+VT/3NNKU33oZ9bT+kHFgZxsl8hnQKJzTZiDjFmCenMrBiLYjdXBNZs0VCFQXWfbEVQeWufODFRntDKhJhJJUIqtYPmh8WdejkEIsAsyFPqxPL2MQk1BoZagUJf0tVtQKBQUWgQtByjkWhQKUHYxzWxgUChAeqQyCpHkt4Rt/zSpi7GDnbeO78sRptmJZQMsgWYJsp4sEckSbVVzdOW2erK21mVtrYF1ka00QNelbFjtMehaQaDNSzv/lvLOb0na12B3H5BUPN+LojBazBF8ftTDThpC23dOmS4NGLE2sIQKYcnUhSV42UdVBxwyhZ8QySCA1UsFmQNGZhw4YgpXpLCWwksNgeqTXAi52GaReqlhIoIQSwSp6dM1rLQiP2oWjRYYVA8KqB4UotH+UOXeryjXNzxJI1qkGCGbqjzeGxMIxegZdp0SxWDaReJ7QFMALlrtJLV8Cnhea/kUBJgCWKCrmIIqT0GqmLKS7hy+yyrztAx5teZLNZqn+zmFLnffF72JnXfcfXbezep+2XmnfxLnncOoB7bw3qmMLXD3/dyHFv0HR2Yd812XRPrKZL5NgncSIaRDJZ6kw/A3JxWzeYGDjRk47voNnIerc77jvD2qHogxelJkglTSXuqUl8vmdhykk7FHsPTpt9bkIMS6yTmCaADPZIjwAGSadcRwe+nkODJv1lJNChGnFrsBeW6UPESZrLtNmxw+QfLUGoet1xDQTouXze1xvVlp8Hw2eFO5yICOdLdG0+tvSprUTU5A22xHXgeuFh9x3aDYDVLLdHrb70KYu99wcOpXelfxCULZy2MqjUjNGJGMx7Xj0Ze0vIXHs7U4npbsef8JxkN4+dLzp2T+iH9oDlSmf1vbozw2BAoHnMkYcbaMUesEv9YKYq0Rp/GgBDCslHeR7O0ZEPdyn0TEFdK7VDlVMtJIEB89HWh/zs83DuYCf75bcMvGfO+mkpS/CvlH/MzJkOW/odJdLc5y0rR2FFcQ0tADnhNvC68rj+CP5JZEkzqraJLWX9wKGlJgU8v45ulVEqzibKHIW0mdxw4K4D34g0pfvYdks1p61p5YMr5etpUjhCsTUX1MitVxQ2U1lR3juOlauvsSdqw00ubEjFIuStGLxRPE35916IsaMqDhrAQ4OlJOx0o1TCksIM1oMRXimqgirqe8LW1MKuEi+g51h3OjINXa5DhVdKHTlAqVbH3o4u0B8MoQggK1tASr8E8gSX44w4UneyKDjoRQXiQi6ro8QmiSk+lxxnGY2yEfpk54n/UPzHij5I3J2+Fl+y7WQ+bl/SJDPAG1jtnwE9VGLcFxc8SQTsF/ZNHl4qyq1wimrJccY3ggu6HWJ4HZwhGMioS9BjmCOSVFbc5dHN0zAIhBQNy951OF9JzPaeVPFp1fUaLzVNuKDcxYPix+ImmNLeclIiDKXiaW1rTpcSBj5STiEiIruVzdorlaYWMXMm6wcqt46UnqGZIzRRJHKN+7XaCdy4GvUtFBDV+CaxOHUZnDSMflx0zszReNhg1C57RwVM6XgHHsFUZmudtc2dTGLowKp6crdI87gdEDqZSo4byXlvOYcm4/Rgok+kLyvUw0Lmw0PfjDwjbBdLp4d2cJ6Ai4TvftoWnWoqnpUQYDHMRYuOwtZHnV571MfBqWZ9KTmI21bno9rfmtLZPw93rZVuo1pIp0/40Hgh3IaJNO0RVn3Usq7JEfT6qjUXVMnlu3Gz2tjEaVsT3pFH15vfnZzDyE+Amh4OsFxIbs4GcU+1kjTrxa6LokXso7Dp+KdHwT9RV4gMTARNjhEOVlUm3kmzar0C7+pOL6JB94k7NPScgcvhgr77lMz0MveXvBeklDf5FJ4icP18qxqmvo5zzZz655P7tsKHSFVbiyqY+L9Nkk9n2d8KTNiBqKkIacnn6e3LtYIgDmoyOPwqfNMfnpCQQCpOeFXxIpkFOiJ/zuV9I/53c/csxLevZGILj1KIpZ7DWznNWcgmtfB+mHNHu2Xifpmd+AjJNWPoEzO9HpGqF0L9/Ugp+1alIOcZqxiq5oUGySWZRdgzSuKhCSpvbuDfUbkgAn97QqrMqYxF8KicMqdiES8b4DuKFo+ZG005AmWEywFc781uOEynVkykRjWcJyYDQ2p15id6/KknPgbTeD5O2YNd6HSsMl3HPMrh8kBazJmoxqnKCwwVZ/kvwcw1ORi6sRy3bm7DgAD6onqX2kK9kUZlAJEf2G7X3oIHEpkUETfjJKkg3SxL6WE8+NsrzkcX5CTpRGfUVGSZvctAaRxSQPrDVN3tTXxXIQC3zJ2WQbJ2X5mW5wDQyG2a8jB35wa0XkhV88fcJrLHEKNqLjQoUS3gJNpM8I9JBIkKgz/D2TFNNpLOXPUjWRqrHc6vr/0Ifhl9kBz0tlmk8l4uSHrs3VaGaTWQTeHXaF1B/U5V17RCgfOlUgjX+gzE7/SOJjgKSOZHlNG5e0lPSH6Ac3x3r7DqJlxpp5E6ZL21SovCt5B7zlrhyBEfEVH4vBV+YIDE44C8lhmlkId9aLeCDUvVM4KiVdkx49VUwj+hA/jdL7ik//drluTrrZcS5qllzIOzLMXo5LWsbqIDtgxbtL4g9WazW9DmJw71ZIUFEwkb6HZKQ9wPY8y0IPyP5ms/OXw3/ArXFqyiG2UCNbYMVk8BZBaOFzRpgoPOW8li0YCU4uqqarwWqq6V87oKq8Xf0MsMjgQucMkoZwGhaWf99LNx42uPrnTPXfdEBYqun3TMUuBzf0EDyOQzhJ3fD/Y+9d4OS4rjrhend1V/dMjyQ7CmNwTa9/y2hjWQqfIwk5v41riGwriiMlMcG8Nh5LbUs9oxlpZiTLRNaMLFkRSQCTOGDYEExIIu8SgVgSMMHZCBzAC0nw920WvGDAkAS8EFglJBtDbOs7//+59erp0cOP3bB0JfJU36q6j3PPvffcc8/5ny8fNnrwyqKc5LuvWlxKkm/I3xAJ2zpc52qbWaHaogrFdvMrPSs2EOXFUyH/SHcFrMVfOMlh5xobcY+6Pv4dfuwt/XGDgKf4tlr4VgH/ZJw0/0Edj1e5K8fcNzYAiYxHza8e1tDXuSySf4lYNMJCzT9KfZZvGiEowzaZjGT+5v3NxiNbJVaN6BOrejAmjd0sgo+TRvApxjstvx4UXrcXvZ4qMTwI86nqMFTn5ox36bzJ8w1g0mV2h0CQBhA0GqUnkHprz4zU4b6tE3i2T+UY8gmDzOVKB09wsYPHWcy/QTZcZJr9UwtLZ4MbGiZcqR7gWWZZZXrWwivVwruIIRwAwMNJKr2euJE5pG5gwvuoPTKAjj4lWx+QGpXW9f2S3o0zjGM336lss9raJrUNDODATdxAEXeWWze1P6G8bOxPIO6MuEXYDZZeNEBJAqmfTV98RHqQ3WTL3Wh9GKtQfQ0CDVxjf5DH/YAaHVjvPmp+hK1BBpt04PYKVE75aqP8GTAwloMKYYlaehr+BCVra0/ZxrbK1L5GnT9XATcON9LB0dNzRmeNveEai1DYq62NGy1XQbGP2wBKcQ3OpNUk7Lti1gurUkftGg87Ag2okTxnRrsj8+Kiib6SManXbW5IIAUwS5jUX0e96B0dRF0KDHZvcrmmNqAGCqArjTEvh+RIoGpfeZ2eE15KCzz0MoCmzRTM+aLAay7QAxw3L9W/oIFSIYtSC1WYdtAbN+seG3ga1Y3WNoAjqAM+Zzyz/65HBHxxb1GMYYcGbaHebQNGDfYARW7t0RBv6Ta6UY/KpqN68fuRnqbuXLIBxfrrsSsHzsfSqHmlxslo+JrK68mK1DiCIaw0JAbvRjGx2zqxQyxa5Y6OuW9SjwPZw6siFHkivpHDD8x070ZdSy5ZQpa5TdnsY8BPYYRGJJI5M6wdWSE7zf9V8NbGAM9QRm+iXip/8sZsWcDTuZarq4yrAbuKCw39id3iWkM9xzasNG4Kl3qzMJXRHYe0vfOoCRNyhIvXjTzIbKioGTJOsWrU0wPw1+qfV2OK3GhtAFlCRcG1FPRV7UwdKPYIbevRNpXdh/kCIcuUHl8/XHD62ECgeCpEcik7mxcVhZSswxwyYz7SMdCtVMYYkb4Jq27DMLit6Ob3wjqECrW0K9yL74Zq1g1WagqfdkbXMSDUCSH3GBlEA2GxsUrD0ifsXsjhepYt5EFUatHXs9WjsHZUkUvRHNaBhurVOnbYgTojYNJ/3DaTQjbpY15oNbkcVGSQOk0grUBVVImbGoFA1rttOaTxzSmiMd0C7jfgxjvXOQ8YJiBobgi0Wx22XHQ8AtmfNreyJXjI3Mo+4ZTdxQUfJBecSgNy9mYCrgSOYsJab9ZaHLXXWd9vGJfPrG3rre/Uu+9Zb12riFpSiJosK/8F+jKAjJ7f0rLUsuL1WlY8s6wgWMazF7SscFpbcqIurhHSlRvQydv0/lqdcR3aOd8CsJ4TlNoDjTgG3tEZtzAdZgEpHBOQQnPFwlFZcup3l5r6TdHd1ckqiaWhUK/rzrkaUO1crnTPBUFdac6/RwoiM1WGZpVK9dnKvkTPI7I+wjQZotG/bYmtjXu+gJBEazdfhEZXzjzjfFUirFRqJxy9tae5FYGToK/Bf5qKNIX5qkW9VexuHm7+6WGDJABtDvTkzT/rZUb1I67tzffE4/OonsUuiTBauZcIPfFyDxH10iusqrbppVhBnWV4rhQqpGBBtgH540S9EnPq76YjfCVdZTIYb1ZdhZQws99HS4ySweeuTe335S5W+30s98q/NkdFMxWcPQRP8TYZJagiu5f7T+Gn/BKOuN9LBi+4EZG8fi6Cs0cZj0EZPVxvDZMBrJWI6OWop6L1rzTtcpF8oyJIXlu6W0mU2ZUUnMjs3IlMFmQmOOXj4VDt6gtgpAZnL1WVQ+kf/aXtInKCfXCR/2bJKScDwhuz9LDOhDK1yddN5eZCWstVvnfHXnMcAU5RlVe41PZBPAMLeJ8YO5te1pH0/utnre9WY6/vRAZjTqE4dn4WCNYyfd7MBlqYDTSOnOxs/b0mAMZLcLiumHlWMZCnAsUVV+BuMEw9bYl+N0UvLFjvFI0oyZOpaSd1AFkZACx0vJa3XrEYiIJHYVdHUCrjjGYT1ZUjDGF0okvcIk6KfHpZR2XfR43pkK3R6CzOwqm6e8B3XddWSHVvxiyaqsbleAm7MqdPUxrQ1tURRMiWLODxSrX9lBHkpiPIK44glJQZqMT2YJScYQChVyTvIwzk/9K++d6SbV4R2SVWSiY28/yvZhvAWczKzfP0IC0bJzlWWnRPNbcsPW1nViVL6fASKezx+x6Rl8HKFewVmvcZE9EIDx/Dw4YI6Dhx+xx+xP4YY075kHPfnhsVimCxoRXgz6tbFeO2WTFa55PmtbiTnKILZJB8iH+jzCXSNR6QgfGADIbPn4BDKelDHlkk7nWtynDqjlYZNjVw6ZpHz7xAWvS1Y2jr/7CSj7z9kUJEax9DfEOdsLWuibPlG+XvtXqHNtdpleBA4OrxHq3/NWIbz3R4jGPgUX2sxRvAe9kbOSiqjymX8RZLD58wDyENwnDo2edIORNxPDABnITiRujh3bXqF+ur0NOlP4AbfsFPsdhqnzPTDXrX1Fb7bJe2utcLpESx1TBVoov+kq0Gp2AoLtXw9Hl323/1py+67fK1LI/b1CvO9JSX9WgaOc0mPmdowr2PMOx48jBL8zKedA3HuYYFeZqrX8ZpoHjHvIN40AfBFNk3CHGNw1/97Q1j3+1jO8SzT4+UROQRn1vPmGeqzc8uGNsvBlvxrqeJEWKiJnUDROkKXQny6CPAEx0vaRn2UY3ZwvuPaCwX3iOuywIX+FjLStYyyIkxBLBAtwVbHS58DaBS11sEUDFYDPfzqJPN/sVs6Ge3pzPJr25h8ngU88Wm6Ift3viQRjlNdS72ao6Cxv6Ezj+yknwV3bBeXhzsJO+iN9lDXy1YqCtiuMp7LY1p0jyuE7U5DU2jBmXT4wMeVzB3sdRoxAZjCjuRRFuM2qRuAsyqpYJuIuqddQoS4dEAJbFWWU9iQlnP6KLWqPUUfsEzVE8kWwxxAlmWczgdFWCrJhnBWwFLosdzYfyCj3ruzuCY1CbFqa++F1Q4dfdvpVEWT+rRQUN/GhxbrudYw4KhI8hI2+qNYD2rqFapOfZ3Hz/5q5+553Nf+7x1j54gPH33T33ivX//O7/96/P3HN2WZujHxTz0y/d+6iv/8bc//N+O3GQ+/K9nPvYj97/jmf/3jnuOIlSUrQ7rCLlN/rQ62k0Vat5LdPYnYGtGo8nEKdJZTcRlae0kH18BoDm+wfgqYbq6az4aexg8bpUyoMBFvwjLGJ4gN1mRLJWF+AVhaQsibOxG/07Wz+ywnLIq3PxhKJGskNtmBoRswG4RxM/OHJ1QKzRX5W+hlwl9k74h5RJIWuGBTRalF64zL2BJk024pS83s5frhZfxe2X2ZEUxmy9VKCXnZhBFiAf42v/c/VjYreYHVICCVpBJmG3vt+kjYJZQz4QU4t+P2urOfMo2Xp6nOVdWzFce1R7/ZaHLJ/8WSpneqHVgnfU9tL+19mILzbtdLR+zs7fGPgg89DX2IYDOr7Z2jqipLqPMXZuDEGzIQQjWaq7fs876I4NSsI1qIelqaoRYKTM9wUg++TSBGGpmHammQRBVzq1yw6y/YEftpMbCWFkM9MGGDPlgLZUSVJCoty4ODE6Zajxqr7d+2dw/Jve/rg7XUs111mmC/V5j/w4dg6+xP2UXPX0NWgHLPG1nhT5kZ6WeSr3/HrANBodMnnC719mB2BpjwIIL1hNtg0SAzz47x5T1ewspJrT0wE/ZmHVYwQekgpeD+vfbcMVkd/5iCudbcIZ3ovN3KDphZdYtcdZX3669W826HF71Yamz3PIEXiw6D31pA3fgGvtz73kk5eDHcKvlDK+zHjJe7ivXWR/DbXWjBfaF8uKU6Y9vV0ASD7tZAlk0Ux7+90TitlR4cB7XjBWRAPQrPA7XO0/isdAkW7K85M/t3msWi718nWW4SDbW4wljYqd1l1rewl7rKkbWD7YUnZ+pWBJ+Fe2xvfkMhd4sYTeaWU/NlanNtWkG76SzhLIaDnPc5gcOaxACKylGmSC+tFcwVkOG2IQ/6ZUA/azMhcM+3+yCDSKBWHBzeoHArlayAqYzFsMeYiLDvNb8QrqvNKEPcXtZy+xpYbBD6xynxYCBzpU8oZp/nbFq9ZJDksiT1dOtCuxe4QR/+d7sqFbeuCt/I0zfGNQ35OlBfZpU9tJulaatQHvBr0rpl89fPnE3oDv1NyvylIlVpoasqQiehPtlB0OVKqEsguRSaPDlLVhPEOUDX+LBWkh98uBJmD+oFH3W3rvaegbCRYKDHXtRqrNXQXOdVLOLuMMlvGybZ+vnwsm2aS8JxQFPVlStYDwcaG3JTmqV4QKKWAHqT6JahJX6awUtrtjFGVNbHDtPke+tTPmRMCH6SEA7f7u4mb3gBeyMmtEVF7D7MhwS7ntrOcgw+spaYx1fkGF6jQWFmIhzC/i1nkgWNZ1pMRTeZ+tvzraxLpILKVhOXADLWZvP2KM8IeBtvN590E6RH97FuVgXzQftEv5DnOI/xBn8A31W3iWC+EfMpHafnS/GJtPkcbOXVgJotu/R6plK3Z8DfzxAb7VY4UyuGCGW0ihW3jX2qzkbn5b555Qh4BnrAmbm4k5zwMM2ExsVzG1nOD8Spr6y3n06n7DPpBOnTOvX2OkDxzzQusqSZNz8GHoW60jF0IFBCdNp+UG7e1p+Js0EhCxPpUexNTFeCHnB7sUWvLJHwSuzgnU1ibsXE5YNNs32SwlLJa5GrYyrcQXDP+bAGlKWAdZ4tAis8Rkn1yjB4vWCR8oVneSjlIkYd6f5qQvpY9arEACULHON/XDerQ/lRLyS2FLqzK9SHLnvZk1bS6FByXja6ibj6SIZH7O66fjoex7J5CWejZtMZcRtU757qLhsP7Zo2X44W09TlV3yUH/yeZ6Tz1Pcmla/+SafB+8rTj6n7su4VB+kk0/6wDEPXujk89H7lpx8Hi5NPmnB7sUWvMTkYwpeYvJ5ePHkw1IvbvJ5/L0v0uTzpFmyXujkc1/erffe96JMPvffd87J54H7zjf5mHosNfncd9+iyYdfRH8ViDQvzT4AU2RLsRBbTnJgb8vqZIHkAA4BqyUIgancb2mUbzt2KPSNOkdB6Os15IKXuHsT93pummQmeuYnHyGt+eTQXjrVgNQzOarGoB7GffBwiuFS0iW7VLpB3lSVl3MchV2nkZ5M0TATQHdK1U0+1JpanVZakpTZUQiPYoWLdRyk9LmoitmH3FHAWgFJzV+6W7lM8nof8uJZ5zq9F/kXuILOF977CM3XneTs5fRwTyihsv766QJfRzXXmfusYI0/k5M24Rkla6q3R9Ntjrx0H+5bzo0NPyMQ4jb5WRmyd1klVU+eQJUUX9BEp4qtLQpPzi1XZ3MjML5SjBusNT6a11i7U2us9z1IRZd/jblo03GBp0oKYHL2cv5ny/CIbXInzQaj9JToq8i1BQdQman2z7UcopOgb6SQr2rxydP23uRLaItUxOD6Ik26W1N5QPhV3lInGKnzTJhCXtiqerFR3TAvO+0xS3vMvvh2YJ/LY+hkfp12SxQ9XLFzL+Kynww2f56i1QnvBokMYhxm7MUJk93R2FPf3lGEUIJtxnCmMk5kCX15MaH9/OF0j2XgFmRsfPrs27Y0aglO9qOO5I6/m4fpRnKgk2KOSvbg6SqM3GAeZd+ofyZk4gtvbIR1It0HNBrToH9baSifD0ObBvT5QKT61ZP2SL9hyyjNkhxhhyCbU4SaqeoAVU+KCdkyw+My9hQqCrvNmQQ9Dfsum1FAEpfcJYRBLj5PkA2/VZofoklijZiTizPQmPDZF9KanIelThXUqaYuBqiL7Mq3KCaJ5ALvszSfSjkfA0BiAD9tvt5V68DUkd9WNExPhaTRGaY8svCctarT1E2rcmOjsnTuShOTY0qOwJCjEuWTizZzS8OvG39cnHbbm4dVrwxnFGNDRzZ00V8VsqELNnSVDRmAD5Zuwn2uZJQcX0C9r0oewt/c+cSkPl1KvYh3e7fX196xU+IT7NAQzjfzqZppyjQwmBsQ2oz6Iw05mBzQ5jnSpmGuEx14uMVOSgc7pwO1FFbz54wlTfQNOEWaKIp28pmzb0MgFvzbMtyyJrbSlaIpT3SQ2RhkLbeDQK1ZLTDMDqSxybhUSDu5rproZJgGfPX4lDzkIWIMWRN7uTQnxkdqAkXCeAmr7gRtzIUP9m4yIfPUtMJQDio0HOIRPc7wB04S/fIIYZCe0ktQz3zocG6nwHiMWWCWGPpdK8rOFUzxNhdeeiTemC4mpaq4YFoHOiLXcC5OLFqO8VY27OtqyRE1OBqT8d0uRRRGWSogVmHOKmrsGEqJAoiVrEDvMJjLsB6Q0HeQgds4fxvvWdolh7pyQBvI2J3DPCX14PokvLJCYyUaCPVhWuggdzvNWI+2NZKQ8WtUs4rLEmcueeI+rk9YZq9T0Ugqhr0T3TlXxE7DGCYS7M7Z1PBQRz5sykOo3LRdhEwyLri59d1gpCsyl8TkEII/7b9jr1kiB42p3srSqY6jECkscWWkVMofrDAPBqM066dN1mgRsubv6Fc9mF/h/CnlaHpdq6ToGknRUuECyyaJIl1vlSRFpywp2qk4YXhCxTAeWKV8aVDfYMxYFhX5RctVEdEpiYhOSUQEiwqnmu+VTzvpvMIWKS6+1SUi2rmIiCy665Z9GBWZUwYShcRuyYZxACnZuCrZSJaZZGMXJRvbeK5TsrFTycbh6Wwq2aipkvpeWQbx30QuNjxCh8FukVNhFY34mTek3O5eAmea4yKRUHM04uFi0gxGkU6zzf+oU/3LrORvuSX7V8kzVDAZE5mftXvB8GmsNM4iW1UWzjaQMGFRdtNgqDSssOdwPBE7Mkc72PQlIe6a/8FIHm4GkpDbz2T5aXhZE/rJSkPNZSf7h23FozGnHYn1BoPj65n4y1nAR1AhPfFQD1izMo145mRAv1SAD2Pm6ql8IUJlCDFO45c5HQXZM5aJhpKn7maNf8KzK/Mp+IFjzqAtWj4asBVIr37qm9bJzioIwuGPLO2CCXunLwFdJDnUoZljA/OT30n+CLtymJFuHibYxxsaADN3OpJXrecrQAxKHpBcBmy3cDnu0m/fK2/7nrzkw7MiuWVv8sD89Y2q+hv97PzrGvDdo/B5uTpZ1jdTND20N5m6XoSVENWifx/vKgw6DQMPvOvAQZzpAeaUEKofPli7tcET/TD5MSkC/spsWGtxoz8pz10+dpd+7NH3gl2/VD5SB4eZ0O9ED842G5gkrwCgQTOgCbNSCs2MLU3sTRgII+laDnkTLjp6Wwn6MTeG6RouOlh6DBK7iCQSdhkC0kYlHyQGLCMbJF/17LBQeCnmQ2yWCh6J+VydfZ3YMbna+1nS0EJmC6ImFuqLnKhLJV37w6Im7jRP5PSIqgVIFyy01eQ0vVY8HcSeKgCyM2u4sMjuYk5lL4Ui9IYOZwVvotOpLxzHJSw0ucNSJa9dQ/cZMva9iG/7+jbDFUonr7FElOj+wuexIgMWyhdkTBuB1xWrJGH9CG/jJ+pW5SR+h+6zFnwHNZQUH+vueCQynwrfEmEgXCOjyICN+ImnsmaofhwOc8IL1fSFcC8dKRflUNGjxuZePQuNkrNnsWTPdRCKNdKHsXlYLT2sQpavXmMDQDG6xpbpAYFzwnJXcEI6dw9osE43pVCUcg0t0xjkIDPT96OWTn3JE8BRTei/7pV5qWAWY2X2LF7RnuX7jJ9/KnqZ0NTuRCrZOiZmJcNSU/XgKCpqlpvbyS2h9QgZ4D9W9CEEUdLv0gDDC9hP08jaNsJDcyuxiJBAGCLbwBDBCFv9nbVWjqkQtv+FCnlRGhjbLFC2ngrHgFdKFuZniIES7FeEJy0OdN9oadiE0/YMvBMIY1TfDzz69Dv9wIQw4RewJQv0w0ryZPYhn7n6zOEzzUHftJNl+5M9M8YFQn5v7CbTCghgBJOlWpCGZ9FlhrZp0Hi1EGh+lA9/qWJHi2cbcA7VJC3K3q2gwFjZMbk5qsa8ouoexmmTTWAtthTUOq51RuoKN8rVNMKOvgEuHEgOz+uq8XNCYjseADwB/jxBMb9GnlXIPoAlduhMp8G6r+TnXIAbYOxIvgIwDYMLNzIwrIEUDGugDIY1IF/JKI0ytKtGERNroIyJhZfdrpcXQ2PhLWGaiCoazEWe5HN4wWs+fDg7sWm0GkSabdUAzYaG27kRvMxeakUWKjRYGJPvQkB1G3zSsKMr4+sb5PaKvljRFysM7q4LQaXwInUUwLqMwwlKaq2wMKA3pZ8Ao6uSfPQ/FTCkTFz0w7aqyTxG7igygaOW/jI1dQCjVZyjbaW6GZ8I2xLqfmwgHaJpGkfpgI5STbPzhaCYSRqVOsuBCcXPNR51BYCJ9TiaQOQfYshXt3CVrCwiro01AwTmPAS4+yKRWd9q0Semqp9VSeq4krZJUjqpzGKZZODeK+0rmM4qSvsSiTi0igTNwsCizsmnin1RnqhXUIBNx3PzQU697/KdcN4+lLxCiPEpM+0ylIkNdegIuveS/dg8DWO9rRoQhAX4hmfIYIlG01bdlpDD5RiWkWiaB8Qbs9ZG0MNEFLRq4HhoOpPVkvsIQz4D1maNLcy2NeNwFqZLJfDTGmlkx+zxt+6XHe2A51i2JQRs6ILbSJ7Dumjvpxsr3B+svapLllVSvVlQxwqXTzhSy5+tlDzyqgq1qjKFlVdGYTAQ21oldBo4gbqdvXNvgrNMqF1CZsB1LjLamrjO1eI30CMNlyikaAhLJJynqUO1u/hkLf06u4r3aKYDDNhqKWcnVm1stYtfAJkYmtIsFeScrEwLsHs8Gzxvs92sXOq0FnGlBe/cMMuMJKgoCaJSRS3iJ/kMM1+UNwHOEP1h2Za8AD99rn2fDjYAsHV0MHgJzxs8Bh9j4ALKPXq8WN+URYDQDaNf2DD6xQ2jmUv8HhtGv2vD6JsNo59vGAuDLxt6up6aoXdZah6cGnQXSB5tcOw8tEFhJyGMZxFfy9KjFGc9JSmv0/xZ3Zhu5rado/k6I6ssZqPEHoxSH/BBFQS87k6N/qJeQrB1z+1rlCsKB0Yd21yub9ue3eOq4j8Vnulg3ab47hixW+Qdf0uD+DYxTi/ktzBqDacicPezYUr4xJMWcHMqxaSnCKUTFJO+wCS/mPQEk7xi0kNMomfugkNUlvzZZ1kOJLPmJ9RzgUegG60BhbmqU+26Yv9qi3EENlqDTGD4gCxtOdPCUtoyptVLaUNMa5bSmmmUenvm9sTZ33LgJfINBiuAaWTyNd6a0O6wiuwIRY3j6Cq7rj4Lz0rKJcy8kPMKjY+84horVDdu+ohxUQTUWkaCT4EEAGBVla4XFXXCC57KuTJHbyYg53OYamVr+4s/EwGexE6eRELy5Gdq+Okk7z9T0/R7H5zrJHu28H7hXrn/00nzY0F+/Myc/jj132c7yQ+ZB89d30n+8a9u0l9njmyAF7sfGYhBIa8CJCq8HLdcFWz6Vlvv/YXfwmmsHsDJ7/v424nVpzsOtsDhXTKpyMiqJJ+2FGjXNFI2mhSpkvc5FMI30WzzSWTR0c2bz4fJA6ew9J7WzbrLgiyFPryuUUmB8WjO6imYeKlEMFmvphh35Lwxf/fBcmO+9MHuxjiFrJ9gY5xFjfmcXWjMox8qN+Zz9gtoDEqkK4QuOr7xY3dSDYIeajpXWu87gYorOgi+VWmpkjztXscqgm1CgJj8zAkToWMGe2julCF1nDpVgIpDvSc0tB7qZc/y4OBpNyWsDecvYgYvrsgzJ3tX5INOV0WePXlRFbHzinwwhTJUw940zoOIySPYK+pJCeeVlTqvXNo9r7y8x7zyrT3mlct6zCvDPeaVb5FyLr2AeeXSnvPKpfm8cnn3vPJtOq98m8wrUVJTxG/ZcDawFhGjN/eE/hNzzAe9N473fuFnRCDHCVUSzvCPMzfqnD5FX9K5GP9pQbsMaEFvhn9KL6TPnHM8A0LERT8rJRGblQrDjvqHOVDl8SljnaZvXrJ/ROZUP9NZX75FATo8PPFiDetioqGmEioj5gB6drajR4z2BPEB5jscRHRXlsfve59hRMIqEM+7hJiJpTRabiW/+QE17srOej/p2JUeoWlqI67xGzdxF5+qQDREskdUUycJ2NgAEaP8FpQF937WmhI+lz+TMCigHuoLkiQy8Nwa+4EfewQmjzC6P8RtpDybVDm0/NyVHGk4cvYjf+ltycB6/YQY4/5IioMCnBthQxdOa35emrVEvkbXTyKa+DnMYp5ZiAA0t9r6Oby70TIhfnDmZJqZ1GI3je3jFkEp3OhI3XFzwewxq4Dsr3j2PgEtzfJ4GEplESoM9i0MA9ItH+wJpDKBKtUCutJBpPOJQp74sE+QjSM2YUHyMPtRNoTD1JioRNs0n6QxRCP9dqX8qRCHrkswc2LO+W5MAHgHfOPwBBRPtjb0eDitnhdfSKWVHQsf2QU2xKG++g9n/o4tqHNX0OMRTtYhQ/ri11q5y3wn6WGI1NHkowtU2wNLwCv4c198hqHJ8PMXnuG1pQw3FDPkW2FaEN9Ka/yOngWgYy5T3ohp0gNZAjeqWQhURRAUtDFBiuhudjlObDQquWbHKSpsAuDzpqfhgcwLVxJ3kNquQMUJfmXUXK76yyiEIdVcDrRU7oy+5uKHleq3XL5F/RaGA/RbpbdUseUUFFuBafMVS9D2hhJtMdyPFzrrsoziP1xIveKcnHLv4R5015gXIhBkGhGXAjz4nVY4GetiE3d+fjcvuIUXUtQhw/FuobNd4EcHnJ+X6mq31NXGxszVV9xMx5SXCP0Sskzh/f9FdXU6hv+iV1d7mQCWBzpJO/3FnjB+zesV4K0IUIN4S3DdVOsMuYv3Klxx85OHs0MuRWUiYldSJZgPwZNcxqbziiKVopJQEvAYI84ItKXIdPqpiG7VbPVKFbXnLOOD/+kFlaFaWx4BPWDeW3wEpGdKnoEgSg2dbY1LlhLKywjlpoQaUfOc50ej89fdnBI/P/JcSPZRUXrwokftHNKqOzKgmgZ7yberTYFPA6LS6Yk5GxOpIj0f0B1gQ5hN9e3EvREuK2l7FE+IZ0QOXq+3ABoYWxOMAreok1zVoH17KRfFWCzIQb+3pCCZQRBJJpfva1mzMYSkXKL8FyBNMrpOcvn+C5Qpv2T7xLySf858gmBbGiDEGnuqcpMQzaRorDts0xC1FVa5Y0KuhZaLP4fuOiHk/MboZLJ8v9CvRBSPREveNz8pq0X5kQN6OZIT6PWWNI7DWO0mDfemG7/YPYG9oeYdMB+vK5/g5IgqTGIL4BLutkYWMEQzSNbOKIBc5FwYQJKX1LP4hRcOkPTrZUOmoGwCoeaP7tY8Gg+CXKQ2+QSRoDXEXItma9z5MYYx94de7DcfMzUKMjONgGaS+BPqKOOdo8bullr3mdCLI24UlQHvpfys6hdGlJXPgyi/C6KofVI2N2uIuNwmXoOkFuCDnOSvFb9c5oF8ioAxXvLF5xQUYtGDLymG0eIHX1nqwdPPGaOB7gfP9vgi05ir+UDXefSfO3ZtvgARZ2ytCzEd1DaB2Poug0JUNKgMoDEnR6rJPI6xeD5SpWVGDd1ZQQb84zFO1hwOCmvQH+HIpK5qOVhaYH6NCkEh5BeDQkQIChFlQSEiExQi2gRDpwDiKGRMQK5KtmlQCJdIgLQpKkQMXRSllbr7mvrbq6892Oq8X5iYfTV9JyiCwWUAb7qS+AXcuHc13QZjsxkuPWPnAXs18k/v8wAsZP6mRi4fMS6PTCQRpVx4SKEnRMIaCRNPg4ivbFXhaO/GVfldTd7WGXBch+oS6bdWLX2lPtkZ0WmHsNz1OIB9RpTFw4zSeJiq0pOsJloN+ao1sIln9XXkIG8NqN1Ijw/jRrJyshXRlVNeXzmJFYMY4nGkH5mfrSiD14wyeM0ohdeEiCw1ZJwKwoYPAuq6mtwJbgI0ECnwEAyskoASNy0iup74I4GJjNlovp3eJwMaYiMeABPNKmWFDixHGreVcD1CMnmM0BjRKuHipkYKx5Et2t8aQuMG+FaEY4ShtF0BI4xEfE+IwIOzAUZaj+vZOxrpAwdfo/JngMDobtwAIkkGWRyRlvfaehsSz4S38LRjOEqrtYw9ixGGTg0UT2iQfbtMI7fEXMODrI+CcudG6NwKGoTjeuYT1+ESAP8drW6PbxmgU42SlpmODNDAQOERoizVzrrXzrrXzrp3GWPfkRa11H1R+g0gxTswsEmO2FU/20m9vU9u5/T2fXJ7UP31PggHFVujMx53WnVzyl4xQVww49TixibgJyZXKnOckQG0XB2m9gLcwUcUrJY/MoSeM1FvzFg7JXy0wohE/lbGtueRJ19mKoaaY3PTJMw5JN88iG+EK33lyjzJH/EjE/olMCFfAsOPiBEv/FhXfrQNk9QlFbRUqj1uK7K+kPJJcyv0fQqHSMK4GG3giEuwQ+M3ZF16R4QMG2WcQ6TDL6WXFjkYUVMxpi9l7/GFtH8Ru8fhyDVdW481cEwFGH+P2+QG3D5pK8K03D5lA3M6MDFnNLQRahcIu/kTwM2AsRYChukJJlTBmzgF1TWSDGKLpWZpNDpq6Gk2bZp8ne9xeqOBZghJLeTzoaAgsltsb6YbF2NsgYREtyHTjNIRnLdriSbE2w2ERiIrXbvOeQy36lG8AvP5kHJRvDweaP6hghPjzcdsDXXlEtvIXam3p22wO28fssHvGTZPFR+dAuCM/H0Q4SZqipPoWHrXBAV5txIErOG9mAG00iEhw/AWHqs3IH8qr29qhAz1V19cT7pXjVTNtOcbNqPbvacO9Fys2J++GdzvctRUQWMB+YW5OB3AfjqoJe9BFiFcFyX3/mPh8Cs5hV/Jq5Kn/rEY8weiWfebDBOVPFBKexwxgZLRZKH4NVc7M6BHidNHD5Qf0Bn0Zp1Ab9JpdZt6UfmquKK/ndf84TQymEXbZbrr2kVSUC/FMjZ0ZNJ2mu9QL59laqrg6dJf1aV/UCVSfknHpJD4xHBHO2NnAQSTh75eOOfaojadCJ+Fo2KHLhc58owBSMu9IrDvL4XEA1b1h1O3BDUxTI2TLGMX+v7QbmTShtVlgmDwb4F4YENm0s2G1/yD3N0gNnhCkKEZG+yKlHBq0+ZrnDeGaAtUM2tjqKsVAqICipCb3EfbXUZ4w3JcNbfezAjZenSEmm7hoDoFy1d3ZJzwUIcLm4Jldqviy7I2D/5uYEAzw5A3Z1PjNr0Txr0BVgtVbh35O+SPsGO42gW2wQ1QKdWYTHtVWS6yOsC5EG84+kYGUOoCp/MGGipq8hMm2ZdkVO4LMhArNBVW4qLVk4i/o1TeodKU3O2UQcQ1YjAXTzgijZiCFdhXEpGGwpiDypgIqg1qA3cbdtBY5sK4EUcdNdSsq3jH3oGdPsQHkTioGpUuMBLsKideT3+l5CMfLbBq78qkkcjzDteOpiQ00iBnob89vZPuHjT9zNiTcFR7Xv0cF/t5bdbPo1k/x3VPkbuyfvYW9XOMfh48Vz/H6OfBRf0co58HF/UzZGAuchUEVnNhEJnKMw1scyZBfdeEqK6D0isw1w9QfIKzq0sIErOAjqLSvFtLvPNSpzJIcJR3Jfow0gnC0gliQJ37INdkc08aYu2prxem0R92iodx+X6fgWY9tRGM/ZOxe/JQq8qQhTLlnWgZ4OrYm9hi1OhqQgYHmNSELNApUtbgSaanlmShsSRLzQ/VnkzvwhbCrbswQNCgGtJmBsNS2zIaeALL0zO3xswsjGIN0+5l5mWhmpdVYF4WmoixasubwrlWurQHP1HJp8oni6eSiZ4qpkiCnkYg5/lf87AGn0T38AQxtcROI2sR8pekqSm+8LdhG7TaukxGpI/otHX8uVYGi89QSIsDFdf1IKNuAhU3FgUqrqcnGXjUGsBJxqCeZAzyJAMTSjxgTjKaknj5Xsq1g3qSMYRjieaMvtbEj4H0JKPJt3iS0ZT3cJJRektPMoYKJxmyN47SQMVQfg8whzRQ8QDus0DFg0XjYcSLpeDiQz5bAevGNNLuZZolHaw3Wt+miG400+D50IrYHamb735A/9ycMFKVj03DTZTNERqSlL5BKkG6DyrdXe2iqzVwsc/4otAjDEqd6sXIxd2PCqGL5fubVJMldz+ANqc9fzN2Y7Lo0mahNRiHdH7AiVscGkS4/y+NYe9plWAMDaWyGuFqgPBIDYMrYF47rnZSl28/i++MgOqDDNihuQ/yNL6Qe5YtXFLg6cEgBr6evIXg7wGa+WdRjPJ6n7PW5eo656wusJIdbz0HHyrOs/4c3WUQzA1jwHo5pPJbSlq9fFRSq5fG4EyB4H09DzmcQ/f7RZWenw/3R150PWeYEIHhumH10c80np976TSe/ek7I4UJv/poOfzqo8Xwq59XRyZuin0NdaqhnTQGasVERkU05jjIFH9pBFSjJAmB6QDVSKumKi2u7fJWLdWQLPqQ+o9WoAI9l/s0lmoc6EehbozTCKtBFk01yCKsBlnUVUvDaxNZ18HLNj00b1SvlQnsoKvq26aRWOGrhr9VE3TK/DSeuQ5EFLqzBFtpq2erzO7MxZbG9Q5FWAsN44NONjfarkZ0lQ9gSAk3GBpORV+qOdWcJZe2enbTw0tzWEdIlizgkr/V+ANL8zwTw7UFz/gKrZ3xN4aNbUAv4RY2FUDVgOFgLXmaZrgTdLmsQvO8iR+E6hTADUi0SrKsj33gU8d/HP9a94ydffYbX/+ff/7Js4cOxvWxJz959jn8fuvBo/LriYe+/Je//c6f/MUnrOJreDJ/z5ExBPM+fu8Dpxfmj7Tq23iqKbJgMBHXf+hE4u4XvgJgg0uz/+RLn8TM9usZfGwNwBmhoqU3Hz+cRefRXbeaKnkwTJJp1oT73poHjYePRKXTqmqAzCdorh6oN5dN8VN3oE3Va9sUuZv/PYWeQQRmmi5JEcIdzT83gGIVE58xNP4k2hfgmo5RRsqkzi7ZaDXUssHjOkwray3kj9Mt5GqrnnmsN6U98LNebTXoorlE0Fzo+CvJ31mvUzer5C/yILroxjUaRPcJgr4uh4fl++fhcr1s2TJ/GX6+W36G/tDQUDBUCYciBVoIZXhD80UMh+ZHDEpKRiTGKal0kpYsi3SqCy/uOxp28sPKxX24Jv0uuLjvwvQ7/+K+q6ffeRf3XS39zr247xrpd87FfVdNvzMhj/6EK0iFg9mW3klzU0ljaUbWbZFt5jrKHx7Qisw36nMeM48JhaPIvmJ2WJEqGYt3DaKA4zJ5pjSoPaZ95HRBhWXS3tUj7X2lNBlCCmjCQp5I22wlTrboMRZ5Zv77ZgW2NggxdBZytjbSaEMuLaE4Vj2dFjzj5Olh+syif9saFc3M4D/QC8lCVUDZiaEGk9AwZE4BjULDkNl5jbthKF6czG0Tl6or8werJX8bZ/HKY0BfDDiNgZ2GBDmRuAZQjrTQ7oZSgNbC0hl/rnqb1FeQwUY02oKeqAK2CJssHOp/6dd+S1FHLf35G/Jz5jdhAe9hb2XPXWXS8NvV3/hkRrqJJvSOOsYwZO+AGlzUe1YoQtzdOg5EPdwNwBboaXdvsvCQqxhn8huqNtpjyJPNKW8EzCS2mk+mISdXmFxWW5fQIdPXccAp+AkTT7bHFz4DT2jYDPk0+ZoCKsaVzY0Uu6NyYcQ1fmFJYIoNsLa5ZZq6PWjqdtHU7aKp20VT94JpykaBqiIwn+6iohD2sTSpNgcTtZTOM0T+Vk/2QiwPy1AB/OsVdlFc6CkMwK4ri5tCw3QPXudn6KIOWEEo/eCUbhJAq/1ZAgGv4LaQJsDZiIHRpWk6eTn5rELINk4o6JCX9XgO0IKeD4J0k+ilyO3lyDBuGhlmUSvdKI0JM0ICNrdyKpJGXDszEiQOATUywwzmShyPdJng0C+SiNvYxNTW0qyy5is1bkHOxr2Q4QBxKOSaGd6HuZm8lxGVefkMwC4NOHq2ODn3JqNuqBe/DJCvFI2sOVIKXydbkW2labA78mMBNOBCQz1+2jVxWfId7BYTg9g1UdL1uM9l/7g0h76xERgDIwyr2vXqnCu7qIW7j4a0bBpl1IB33PfgY9bsROzPJJB2D+zVP9edOx+av7oih0PNUJXlxs0g/m+ATT/KsIF16CQHOooilxYUdBdEKcDAlQCdUTajhUqe+1t1vVVr3IdLy61mmbbB7W6DE0XpM6frGWPTyl7LBvwNUP+JKyss11GVgZN6fSDerHxynZ57Eo7TR06AAjFOYFEBj4ZSiBeN6WZ2RRa+EFPGimwra8DWXLVR0dVMRXPL7DjdF2uhvcbutdDu6BW4tGC5y9wVY9B4PLFMhtGVkamzrznMslWV/sdm6s0L2ctwmYj6S9pZ5lTfSQ7bW7NZp+VqfCCP51MJg4MtssmUResvD6uKScN3DupJ44KdPPQPBYb4RThPm8B/1TIOorXaOvVPNGMN8WuV9eA/KQZ5Us8P7NCUqpGlNMJsFS5q9TwrNGRU8zj6awxG46VIelIKDKfH3KM8CpS5s5rqrWjKZzq/eP+qMpvYXWxi41SRaLHq4kwp2I7efqnrzdsH3R5RKs/nmlwWpUpHM2l/sMNaVnJkvqMrAbEI7eZfpFJDE9HaAtOxRE181traIBBcJ/n7v/nlzwfrLBCFL3BFPGrLPo+d4iU+jfJb7rAUsWAXi/SopuxZmslMI6RbUP54AI/1yUlVNEXBND0EGk8+T6u9P1N5YziPh8U8GBOLFeL5U/PzZhlYbqKt2bmcGZoQq6z5CkTzaGpMsk9pTLKJrAmF2m8o1X7DkrWPTO2jrtorAWBS27PaK1jtDVm1VzCcLyOjoTVfTCOgq/ksAQrPWck0+DtxHks5XxL1qnbNVLvWXW13iQovYwNf4TZbwTmiy6bKSKXvX2kr5PZCSQwv7QU6dfWoc8PUudGT1EvSOWXNNPIcJ6kes9NyVkknqITruiFod18tj9IZ9gIGmN09wOrnHmDLuvh5WWTyTaGkiGba/OtiLZuo5VD5u6FIYU8riuvkF81JLe0GofT1WTy+RdW2sg6gdMmQCLJMYq5+9B9KElZ3sdiRheiaPzFrDrPC/tZDE3EsZ/wEKhnHvCSVWQbwG6nHn1IphDhheV1MTYgMlsXK9lLEXwDMlanlnquCg6aCgCMkXE+Djk7JlRstr6vMiCGy6QJL857mF7SyNJLk+aVP5pbKR+zfKirTzDvPXtx555pmTXXslA45w2l90GMlojUN47hFjvEXF+ovKtR/Xp3UjHik1aqghuq17WtWRv2JG0jPRt1avZBKVCO+B810lQa156nEYNfvAYWxold4sT6GaxQlDUABhNBQZYY1vM5ZCxCWdc6VCqo6ir0uDHMwrVnXt+hFxxcu0xdW6gsrFGy3adTx3H1wAj2SLgMh4PhtDZ1eJb6x2ktZOpVxMHkFRK3e43xDiXM54XrloaWc6y3BuTplU4AUyv/1udedZnSuKadHVS5ulG8oMSyqvHFxlWUn6wGtSgdZy2oMalAC7nrPwsS08cIGVl0H1rO9BtZAF081uupdJ/oSBJ1F7fMYjO3FTVyqLEULOM/44Drcuy8uMj2xRrqCj1vR6xy4DEEAGnvN21vuPbF7l5D+U+p3Bg4bm/9uXe5pF9dJVivonwhz3KbFKgrA1ubzQxURxQ/hn8e/BQt/J3NEWc116RMtN5VeKkcYUdkde83xE510sUx38GNXHx87O3ikFSBorHDONu5C13Zib8w/1vLGrLHfevzJL//ZkXd+4+CY1fzo3Sr0IHyRPPrYL33jS584feLXf8cqPAMo+Cp3FPALq9y1B3G2dtNJcsfBVmVs47E4GAuOH2XWtfSz5OG7INRKkjXmMJ4tu0hqdWzBXPMH4+CmkwdNsE1cp603DksD7CNjP/4TDz3x9Sf/8v2vuQen4W8BjoY3Nn/PW1rhcFyR0uLw5MGx2qGDpMlPffhvfunz9lsaWijtseexY3blDXlhYeGn+cKbzf7blSr99K/81ad/Sv69PG/mKjeUJuw/FLvI1XoT7A1PjNR4lJbWMDwKjMgTyWfuEJkhuecDyydVcgft3tTQvWEn+UWHYDoHOsmKfS3pSQMketlUq5p4c63aKvepdwIbuz6Gw4Jqclnq+ebOrXIX3oFHQYH899qdWL55kt9IzeL8oZ2890++UpnkfztJc38col4VNYp24+BQi7Ztx+2DCIusnXa/zfa9GerWMfuYVP01x4/CvRI/6vINf9OBEobAKLASRyePleqksag+CGWGNM/dnzwjbGnvHXUe+1FAYkf7RQw4eVeprg6C9aACB5SRbikw0s6lGUkHH+M4W3E4cfK4VN4+3gruKr2UsgcGcnATUWJWuTfjP9vyYSMbgIOgwsETrSoe3YD/CIu+CSk1gFZuGYZzEfgrOnlQfVSl2mmXnrs3GxfWm08We9MrUciVJgjzj9TP3a9e1q+PF/v1qXP1a6PUr4hX27tfT9vPo18RZd2BAbt27Cm70LMP2efo2rRL4/rBVt6DGPDSgwmnjQfp6oFo7aWJg73YNXOUuo7GEbME5h1b+K0/WrMgtQAHyMTojv3Gl3/16kNjo8fHzvyypJgR/43RQ2PLZeqU3M4MHhl731nXPPhr69BY7fjYjy08vHDm8OnKkbH/ZZsnG44JGReec4+MjR47ituFZ+TxSqYuLDwtuYTHjuJBeNwkyP3K4/oe0qUK+FzuNhw/evQoXLCkvtmM1go7ySBmMk9ahlYcuotTU8NOfgddYB8bs4/eeWJCOmpkYOzUk6cPHzn2rvvXjpiopmuh3feTU0/QU9QHLCq90r95CSD8kbXi4IiLVnrFVsIKY4DmRLBkrcmqBpw2adF6Cz5fQeFr6NiG4oG4OsyXsSKENNnxO8klm9Wc0oY5ZXIVlP5+HKnsHMK62N6CPSEcYi7f1/JnYx+O1NXXoVA/9cetsnSbZrWS+nmLj6vJQ4cmcQg210nopNtZY5P8YfLFP7SSL/4xJu351w0jKcIJmJ2iKUZwFrYJUg/9bpXvqf0i48Ho4A/VyaVqPKtS9H0foJXPRFbWHuF/7e30G5/ZFj4DYncEy5eqPhZeWxtXNQ+EZJH/X6UkidJammNffb+aevPw7cKrmGEy74XYjt4dErG/6JdYkFytTGxlbPZeYivxt6hVUUsLo43tkmDda4EUstheSFfClsfzxTRuidut31lcjQZf6lLuwHceyp0gDqjcCVL4VVQOsoWxWSxVEF9Rl8AQwXTRp34nVsT8HsodJ1U9m9rAZkVBzOCh5+DUuILj+XC19WkY3LMPIygEKpl+wjQvWKJ5Sty8eQFt9+DiGWxu+DK20Dw/db734wDN88paK6MEqphWBdoqj0aPPVoVdLUK8Q0qKbFyvV9Bv7K42pVu5nDi8/AFzC1QpUUifwCPwQvdH5hKmj29nlaHOQoGrey9FDQOhtwp+ZN75juJv6VnY7wC7ZNvWICCAqGFxZyNlg+vWWzUguSJv/nNw+46+SYwcbazzAHJbffO3C1mfjbLXGofziVPWDMyA8mGMzBY88qM87MK4lDi3kDJKMLzIIgWJEGnFzEDmc0umJ6XFhzKC57O38ajn1XOg1/DKYm6JqxyHtBfBit9VN2ln/4qz0GsqGqlISDk/x90ePrD8ySCRBh7NJBstWVMTp2uCcjpopyjb+SsuFURtWnO5KXkMW8ZLlNs+oJv/N+Xhq+tMCA9aZHVyF6yRrapEePjLNBFEQFijIqsZ4UQ14grWI8Sn7XNqa+6cmF2xbFjYY6+gAmkssQEUsEEAnsoTCB2aQJxl5hAnOIE4i49gdiLJhCG0giksKUGrDmAVXcXTYp+5BKeZPkv4CTrf+sp1tA32ynW0GI1+j+HU6xlXSqtZS/ZKdbyF+cUq/nP8xRr2YWfYg0tdYrV3VdDL+UpVnOxkv/CTrEGF+nlLRMqCKpvOAsQSJrF1Tkx1/83nWxh8lfPTis92+pWNyvCuhZLscpq/l2h7OsaA4uyBIrACLD2rXS1kMUb/IMwRMMtL5uVtGV+Pist1S46h1Ds9MFstYzZFPMJplZS/ftgJJW8F//Fhs5LPYOswioCexAQO+85EL1gsPL3pcbZi/sc4Gf/M1W9i/S/EsKQDavRJns9THZ24KoSLaZZiSsGFp3O6BHV+djBU6IV2cFbRDYvI5thB93YnYcdBgw7UNuuB1eeepznpw/m2EoL1iHcPFOmWa8jgmbhiOCb57Cplh02hQVGTQ+dWpXiEuqVmHVDieobuqmOmdEFswJPGcxaT2dGrwezVrIl1BDbzJHKrBsKZ1RLMeuGnFk3FLsz/zKMa+c73RqIuqecbOPQ83DLLc462DuYQ6uPn7auKcwjjralWhg3jXTAOCNeXYG3eXJVW8xWpTHTxUpRV4Nr3xynT36vLaNPRUGPfY9zYedJ/8L2LM8+vz3LabuEe5haJjKqq6dRXwHI4W8ZHgmMLUmm/3HUpBVGt7JFuY4eDHQA89WSex77X5zoj4Q0vIRtgyJwQvlajUNJI3aYC8s8elTC9vDpApJl4i9+EBVsH2Mv+jeWisaEc7LYUsu8ajOSr6foG7Ed/bHr+gQm7BEaNF0vVqgPnDR7qzltlAYFxJ/mZEITBfXhWHu98VgI1CtLtmh4kmzTeF61zQYYP3bGrOY/0qielW+oW6nbfBdrKXQdc+lKSOgy9enxkq2aS1WBjrJvnl7iG/liW+fk2Fn7yEiYVcm9tlCplmfiGtZ0AxmO/VR6XAd4xMLPNzW8uArtCiMLBykF5JXaodhjIQcBWhQH1xvAAzBhaNromH47V30Zy1I/+qcM+tMlKKCyPRBg5MUxV32ZJeEVbvidbjhGB1WprWRWZITov9muLbvPoq9jDxxbq7B/im3JsuUutQX4Hg3DIzUwB1a0NsVK2fwYS3DkoaOhVd3vdAFA58E1lMEBNMjwGNEuLABccKtP59GmgsYW0lreev187DXH5YOicXqU5JEEodkZcKT6aQxqEyK5EHlwkCjJxlb9G7Thjf7J7YVsWiIKzHbB927G9y4DZbrXxrnDJ89mX7YFaAJxOJe8ByGzFMPHM1ZdAArwUsB+1wxctScmp6s/MV1YnoWmjz7OtElOI3pgmvDoXnjl9cR5DYvZZ76oJZ1KXsO6eibe0Ukc4XD1qaskt3QGXA99LvcNBHBG6dcBd9pJhnpXktpTW302QnW9uKT3m360VPv93h+4DA+oIqvH+rUoVixVFSetSp0VDnu+BZt3HRWc/PNB8ad27oLV7KGNKfS+rb3vZb3vEzBe/dUC9H4l7f1KqfdTn7UVCLlU6v1iLXnUIVPJRoq7SbD4ORoa5J5kZorgEkYcyOY7F9mkn9tvo87li0vZhfpt/J7nYYHwSi7T3tI6LF0wfF0wAuMljSXCJ9nC5Co0N0x+m17SYfJFw3hCuTF7hGp6nkTJRg2trMHr21UXLsCNBRMjxCSkZ0M9BVrTMInwlUEZDczsRElv1bDkWGb/6WHJYJ/I7YqcVzSYGB2OGkk8I1W6vuHzNcJxNZ8x6GS0ebk/XRFu5vF3YYFwRGSTBQIqRsADrFBX9ZDGIXFglghFyIN/BdHkIw3Cmpf1bLommqTE0uKJEMa4VUQHo3cQl496EI3xGGBMqnNXa2DM+t6GJZNwNR4YcTkYP/6J7PB6Yf6oJHrFAp9LPdu8xD8XdSJTA2txDSC8yZw94qIinPt10q9yQfLymfsjiAVjuGhtxkXqOhGy3JCqWywo1N7BROCyjvrLLsFerkmsGwarFGQNTH2/bekE90Xz9ypIsLZxHlxh1mluhM4a0qdOImG3fxcLVfDSFdihGT711SM2LHp+Ia6mnlMGmwvyAAVvq7lwd+ZNmJV++G4OZRGhUmqNm5C6bI17fWq+6LU0ynQakDx2hu7O8XNTD9LCY136fsWE6U3qqfQXRb9fXgf9DJsj0E3CilbFwK+sUGAJEL2qQTcDJyN8SGnqu2VRkTXFMbFO1B+f3+aRqaoqQIZEsygIkDWTh3adTBLsPB/j1SOZM1G3kjtLV3TxgEHqVvhuIRxlMZcIUp2T4gWk8VKk8N+XAWu9nsdqGLsInxVHSWVLg1Gaa5M4WwbyWkWDhKXd5G6Lg+bxu4085+tyds7KmfP2gFv2ENCll+9TZJNZIpxbr8Ne4IZZE/IFbLP4nRuyd7KKxBUdtiW8mM8UgOfX5jg0LpFojNFgYMYaNeUyh0q9JrZmErs3kRDoC2xzozoVgXZlF0kDdhLSzz2NNpsyfbI2rvBcn1FjMRx0lMhwCDr8SydWXVoy3hdpRQcfjAvS5jxaC1R4debtu3pF41kqNuFqa6UiU22Tir3WMtdIUDfA50acHXwL34Jo5X5cntZ1i3FpJ1mt3rP/WpF1m2rA5CXuXPLgGcRkWuXmJov+KnclzWRw1zSWP5q78N3HX/vu/3Zj8AdnFl77AZbAklgMESOC5Mmv0Q9b8p54hWv9vL6En69w9VHwAVZcMb4Qh8YFjJyGqpCJ5J67CU8DM+y12EquckcRfJSHYtJ3d56IK9uGW+HJY3R/roIHwyTqyIbns3cwEtpYdJxYEsJoP3LHjY0QplrJgJpKhcmP3nGdsJ28y3U5pel3kZ41BYQgPSsFWn5MnlSUljVj/+IlyxTqNCPk8S/3IGSYEdJSQlZIxI991z86l2y7j9ky+5yAteSUIaAzN/FvHOu9+hJ+/htHH9XuY02XIuDdz4eAoyDg3x5SAo4eJ+aEUOs/HrqxQVu35BUpAX/hEAn4t4eEgA5nquYxlhgoxEO1eYQ/azqPVWCxZB9poVMMO1fj6AR2GT8530lWylAdmx9bKRnfP9852YruOoaV/cA9ceUI0PhNx0iVEeyQNcTfp2Sus+XZwjzLkd+Ew4mOtSrE8Jc2HBt7zdvlzZcBJ23hcQ95H4Fhj+RxHcxgpTPcI0dP/GcaqZpiorj2cHJWA0rKf79RYY8oaV3+MSdwGPQIUIvpxGsevTsNBfsbQgXT7Fct1eyPHugkr9Jmv0qq87EDebNx7UmbXhjnafPB4fj7+xVpvnl+Zp5lSlo3CSJDgl8JOyfHrj6Wtv+zd6TtV2voo5+kXUShOJHgz3FiRpTkcxPk7coQZqn4qaym4xS1gjj46dgZlm1+YhRAfjIApTb9xJHn00ZOS2zdeHuKk/tYqveLfr8cx8PL8dzDokW3LviBLvIVjQ7kbwa4UrrOU2sirF8UsEJ44bgqWqvomG9f8tWQuxfOF35voaqiQlXAbVtJwZJvBoxo5XdgrCKsNgK7FYQc4RpNTbmtUux5KuLCeI5y/nWZOoqSdpdc5uZCWbbKfr0RhPMOFqVDsiwdXLTedm+FQmBlaTQoVwSATSrBhbC9qSb2dQCYBdSc4pRy6YprIuXjheRQZ6RG6tdaoAdEm7WKoOQg5j3NbeY1SIH8qXPrDDeXGN5tAWOc1/RVEVZr2HVdQK7uhefqqNN6kHz614oK6QrgDiMZiOFIRXYEjS5QrYYCEKrcIGPwOorpDLYQEL5RUfxVGVLR+sjTQUBUyhtA2DHKu6YKeH48ULT1BZOZxcSKB6UaNUAAYlEZipsnD7Ya8dD3sRXVeHBCBnkNYlBtmCi0CvokW7QKsAk45AmDU9eANfhp/m4eblVgPlWBgBbkQlwKXIc8en40oR+9LvvIrE2jaMd6N5ZfMUK52GZtInzhqDRDmhCDmHAOlH2q/JPVqSGrU0VWp4bCkUjmWJ0qZnVqYHVqKAnT1akhq1OA1SnQ1amB1QnoR7DcNsvRMtkFJY9+uRjytCGZ6eI0cDztUiHMwAmUVlqcKro4DWSLU6OwOC2TGnMbpotTpbg4LTOLU0UKGzjWanBmbpjFqVJcnAaOEJaWi1MjX5yWZYvTsihetnhxWhYrOFg9W4bw3m+MLOfa/L+bayFZ9mDclYsYt/nPjXHv6cW4wrb2udg2AiOpVNqAVGrYFlKpsu1AyraUShuQSsG2i/g0MCLWcmQAtn3VUmxbEi4qKlwMlISLRpdwsTxlXxUuKt3CxXIjXHSxcGRYOBUuDP9SuGiUhIvlJeFieRQvP5dwsbzA0CpGGBfs5d1ixPJ4eS5GVDIxIjZiRFwSIypRCl9Z2I897PaSIhIECDC6gqCwq6+oGBGqrsDPdQWVRboCXw9UHP02yvooTFH9ug6bquVdfkXlkLIAkp2wpOt+YNb9ANlCV1AtHUxBT6i6giAvjitfpiuo5LqCmtEVVKArqMHyJcSxj+oKFBbRhCHi1FEBECe+mserAU79Qp0dpDZcezMVQ21T7OcqhrIs07tNdkEpgB3LROwPqxxTElt+xXfcef/QokM+M8zt5M8QdQzKvxtgXFPbPVIAu1R4Kjv5TUvDENvSbrgpIFRl4gGoZBgGHbBtowcSHEDmEAHk6d+VoZlPb9guZiuzRVUYMUNbgUwJgUwJ/sQI44rIzMCIlPA1Ah5O7lEDwknLzfsOfYri463qoVZN/oqkLj9kW3XoIA750o+CQy08OBin2cQ1c3MQPXcIzzjow4O41VPdMHYmiE866jz0m9it4iSdAdEBnEWq8+GZ38Y20+mgWlq6TX+sJ3+TEcfTOmQ1jEO8FUoN8/rF4TlqKKtKdw0zgsF5E/Ui0Bt3CzZIst7FqLNkgZdGJNjuPnJI+tVhD0JYh/lI7A3H9txJBUaTJ9frce3Y/D0307F1TLjqpDRg/uAxjLm7ZJacj8Nj8pxWBTJ1BVL170P94srB75tRqCke8LF0Pac5O6iK4lwDnT7mHFRLHvyHIjahWzx6eLvr2vOuyNk4EYstabOlnT5SOKuTFkrDROixjdBjQegRZtS58vIjWnQTugRX2NSkv8akr32Thtp1KCA5EIbsMRhl/C1od7LlH4cDHESlFrjcuZZk8JUMw7F1pGUJoXxSyb+Z0MFAY2Y+MCqDRsOT9ecEYwq6Y/ZBtXr0jDTlHi81xj2BhpTkKVvlKS+Tp6yCPBUgGB88BtF2/M3lqUEKUzRAONbCW+gcFabsojDlHeGQpjBl5cIUdheDWkr02Zd5ISMXuukMsmB3IVIXIyIYhaKnshAPDFVnaGQp12h719LeSbXBIY9DPD3aDmOPB+14EX6FslkG0rJKKMTQrRa0pFXVpFZjX8SSFg9Xqvj1huE0nhGjwCC91un6sgYpSL9ElBWNsO3JcFZNz1ewwf2KtXl4QmNUyCTbgdNkzPARAZxTmz98t1oYVUVqHEgsRczQ7lQr1sZ1DYWxHBkUDmyqrOjGdQy4qsJQw9N8hBFq5A2YsWCRUEXXMoPHPZeal6Wo1gcYcY1z7YgnZQ/haB7H0xDDZK/cablUsAnX3PsbH//Dk2caBR/WQGSy1rJ46GBrCCYI8nM0HoqX3XTy4MgQ2SEUPkSXSFlD2/QEDYXuaSk+OFv+DmaGuhHWJNasskORA6YrFz+IEekGz0Ldlg0cbC3DtGCxIQMiqIukK/0MJzwZXIoTSoMlxL6yYSEgo87U3da3UEvZEhOqfM8Iu91HD+CUeAzhi7T+1zOQdlf1CfBNSnYgyqZ1lZqmVcKedxuGZm1rQ0+3ZSoZwMGeLSQbSL4MJhuUajSFXxmorippevTrbVLvpmTF1rQr/bQLa5oiFcapXA19WaWKdJX7OOTakeU0uJDeZc8C2SPv2Xh5uUeb5R5dmfdotWeP1s7Voz5rk/VdzShhDmhs+t7PRH7BsPXT7bbpV+3PgPp/IREDyBZ61D5Xj4aR9l7N9J7P08tkRXK8tG6ENB+7v2QA9/RXChsD7sPsnp3v5w0ayBskzVE09YoM9q0XMgaLPVUagLVyN1nlbgpf4MDzi13RNfZ6PysNv4zqQ5DLXsRBd4EDbswuDTj6dwlh13FnGKxy9qx3N3QtMBHcVS198VpEz8KL7gbEIS9MyZJqPSyyrD2XPEc9gDCCLDUagvqZyt6WPTxzcr27U7+R/z7F/+L7d/J7L3nZfio6/8ehTvI3MtKH83FLT0x2AGJFSTOSA+quimmfvf6mhgknHfIFgObs6XCCDg3T4z/mDXwi/W8DN9JGT7yRM0cAg+QCSW7JSHKz1PRxC0JnNNF8l56gyK1MUBYj1ifWGxqI7vgo37Enmj/CTYUfZVQ7kFFtj6FAZDJKf/ETMLTpMnYuW2/nIEgDbkBDopBirzCLtBKNGTDOrwc6nArubC3D0dGYRSUNOP4YlB/xsruOH5UClo295sjIsoi7SZn+j4F8HnMccWkMP1IlNzYBAFyFvtRj3hAOJP9tBs/TLCdDdx4bGQIHhnlNQo2udKE1SWsxom5foHVsGyK6umslUBWXeNN2sAB9CVClO08A9ErWZKnNCRknsqsSuXWoqBxGkBp3Irm2k3xynjAeC/Hm4diTvVlRnB2CODsgf8pi6xsbdpp2+ZHWUEHIHRhZJryQprwRJklqN1oScIcg4Loi4C4/3hqQhxBw3eGRZUbAXU4B1x2Oh5C5LSsNBNzlb6F/3VC8/I17G5bKuPIDpi/LIOPquF/GiDmQdKFekyeZ3nAok3MHlpRzl2Vy7lBBzrUw1bhGznVLci73HSrqojNbQ1S6DPUSdZcdkfoYUXcoF3WtTG9o6UwGbklC9RSljRbC5oTppL+tZePPLa0UR3gzB7LhVSC/KufyrdcjoarRJDjg8R9ZjpUZifTLFeEtMBxTjk5ngXjZ95mzDcgb/1ktifcOjxhrHUky9b25WF8k3KAlZ2kRnZLzjVVfG/AvURvwo3dAG4Bd9yN3/DPWBhw8vzYgwuSiumQLumRqAwZl6gwLWgBoBlZmu3/omR3olHX3/9k7irv/H73jInf/yOfcu/9XLb37L6mlbVVLeyW1tLXozNtoAdBm/C2rpQepk+7SBERmekx10kYNQJ20VT7wpiYgKy367/9StQGHoa89HPS1AX1twLm1AQvBYm3AQtDXBvS1AX1twP9BbcAnWgOA+HrOmGgeGbPHDuua2pTRa5bXp8/K6tqyh4+eQzWQfOYO+eDq4ydEoNmbfPqODnQD3mLdgH+BugH/pdYNeH3dwP81uoGCcDsE4Za6AQqzRicwSH1AWNIFhAU9QEnUHYKoW9ADQNS9WD0Apd0L0AO8aik9QC+Jd1lJ4h3qkngzfYAaYnRLvKoToNBb0gl0C71GIUChd6gk9FolQ4wXRy/gdesF/C69gJ/pBbwL0gtYJO8n8d8j24xigCnPVzHwsF2Km9Jl06ihURnqBvYertp4eFsVBSV1jnRLDr9qVcEovq66F7kmco1aoHjGAsUrWaAwoG1uvJ/eLGQmLIy16qqJSmbkYKKNPGAXwo2E+PkLGVKTpTtjW5G9VsCv6XtLHnN25pPE8L0W/W9JsDSCr8Z+yiP4qoNbVoad12cii3jEWDwydt396kGuCg8DBEFIPxahbhYKaqHhiu08XDHdWnUJtwsRi4lJEkZ/HDhhviEr4UzFuvbg5vbk8lmpxgCteyWrUecjcGkw0eag1BCehZSL2ZZGosKSe3Xp8pIBNbQZSB78cimeIPQ7wlf0jtDZH0oFE8nNU5tuLSIE/7HIFvyiZBt2NWyjAyhCmj+aWt8ytULbpkBTIyVapcDNROR4tXans8q5WuPfajHEmaxirIWmCtQsjYjoNcK5mfgesFYjzKKKz7lchri4siGqx9HBVgR5BJjUMLOCXBYxxrTIZa468KlUVmUF6adtBBstF11UNY5hjDcd0SdOqDo7QpWHPYedpu4g7NSUWUh8f5HEXBGGM4KqSbb2GdcUtLRSaluzo6G3tW1jP/Njpx/75Fe+/J/+2io3sllu5Mq8kZUejfR6NzKMDMgBGgm3H9NIO2ljcv+WLQ3LILV4UZxXODSqsaceBdvUDMHQArSEoanO0T1WuebhubvHO0f3eFn3eBxcWvkCcEb0ZxXPJ2a63WN8Ya3eTxgvxK+nnCePZbiPeFqIn7M/HcFOsqtC9f3VHd5JGIydJHuKHKzA4qDkcQp/Mmpqx44W5OwqpIkqpUC81Aq1kUHvRmpgOdNIn2V2FCsgRRRNXefpNaUjzU6h+EDM8sxkZ/Mog0gV4XWIrDN2HHQROX6lAdQB1sN6N0zDeMfqjtz8sXy4r2RE6ea9mWJYhnbcMjFD5f6KVpU4RfAUoNM0xjbZpyV0do3HP5BswQojoXlT11ZEuggVZ4FaZiVEVcMsp/jtoKhLvCW0qRnpSl0FiIoRyCAZEMamquGbt+i4xxLDICUUeapZbG87YcxEeT1bGUinVyudNmhBV+tcl9MDNd8ARKNR52qF+JdJTnFwAxEy703fieGhHgJcHNRhXGWLp4ygSXWCjn4UNQAaEVc7xBmxUmGjSuU8aOIyqFrquaoChiEN8I1GwDlCmkBVF9iz56KDA/Pe/GBAfl7GqIJUcMFVmXVztbpVrppqJImnbo+nDAvNxYSVZNRtNqsTm52UhiNnyN0LfA+hbdi60o/y+H6kXlw7z/RyMZS5YWSz4twk9v4WcSdp/XxD7KuYaq9n5EAgyNu0I5X6VTqt0Bwm6xOMmQD6Sqv54yZZ8ripkMfrJenTAMOndrHlZJ8jkYi3MM7OPx9FcUG+UkqSMJQ/6ry2xZgvN+A/2wB6NurclL3yOOtSxRTb9dkPAHIKQmzYfHfpwZVApB511kqV3m2s1UMhBjbT1t4W0Th98CoMa1uIYir/tgzLXSWuy98KD1CEY/CMk4uffEFqIbO4WdY/px6go84OE7UV9zsB4+XDGHk00tZK4oYWxnRQpIGLypgEZrLWxM9c5Ywi3KAPYdgtiA+SgMFXSnh9XCsnYNznAr/D1cuBe7P22y2FfrtZJYyGIa7NqIHY9Na0B8EcICsheeo674PcXPECKBWBLaFgb0LAUBe9XEkbqifAILRo1EvBVUB2ooNY9AZADix6gdEVDWxjMSmGb53tv75hut6sDlo8lvp6ru7y47qxgL4lMqHuHWHDONjCLZ8j6XpW8zj5MZhovudu43fuqZuQq+voSJ3rMNuHDXolJY8QbrJAuB2GEey4lvK6dPuIgmfL7SRw8MypgWxnsJtKVetE4yBEddBNrkCVjiVyhTm5FGOASN2yY9Llk06gO65POTMn0k5EwHQA9smcFNWBg2HHiJdRIjSKXsOEXom5KiitQiU/vZDJCgGVhTrkgqKSALTM9ESBYkbhBUTO2tNhux2d+xCXK33Do0JDGnZAtdFGT+TH7EsdFbdko+JmlZf1OGQxM2ur0Pfav2RO7SbC23AqcjYPt4LSnAJq6UQwKQL9j6cU3FGS3AOc41C4J5+4Oql5yrnfHJQBg59J1wfE4pT/PfpocdODlrKd6fL+TttxcSpW8PxzCls91whUruGLgkDFza6jJ4Q4SlK5URcybPtRe58HZT6X7ITHYBnacAqf4WWb4jCa0qjrtpbtmFo0Na54HbO1wSDETiSvD3FBOiMa6k3WL0qHRKd1VI3F9Q9/s/0nArxG73cdXxZQs9PVjUnsTmzhgaifHnE5BHpVCHHfrMjcwJo5xGx8oy79rq/+k6iqO9Ei54HvCF2PqlUMpaBxDxGrjv0t6xAId7BVE5oZLR+C18W1uHqTTiae7Clss4VAqmwWZjCwMTWMeKmwDR5iacQYdAmC+fijRX9HE/SADWQk3orRd2pNUEaNZZgwScxekYSIEwQcnK5XTRVq2xqKhe4b0d7R8xb9AfIt2s342W4m16dHJ1wnkP4px5Yn0fxMP1EgLA9qY5fUNKdySs1W7S6Sy/jGkJ7VuHaTehTJHmxs/iCqL2k3ozo8PQjLlATHVlB3jlBESuZwVV23l4/lCj1nbFXNgnIIH84gwuEmAgepchxjusKdsxNlC9aNDR1o6IS0AWnVFGRAXpoYsU0FTRwnDX/b9b5pQnWbUVphADxUUn+ITHwdu/W8LbALLbAXtyCKovsULl0Hrpk5HDNzOMWRqmNFYc88bWmud0+czTxjnlc+c8eswryhocLMVqfDCZLytLFQ4KulsM9hdKJmZ7F4HyvsfFFHwkUpyiqXj+Z67AGTx/+BmPlrJfUBSQ3WQ9qizkUEuosJ4luGQgfc28tXKhZ6UAmrtajeGBhsDi1bvuKSS1+2MiqCpnsDHl5kQzX+9KvzeNWbGpfB43vU+vTbH5GKWk38WmV9Cr8Q4YW/HtZflgZWv0G3s6/VX1CyvAN5ISSy3L+6c/LoeiKPv7OQKjI/kkO2XImSfPi9v2UQuZon6dJlIMCvVWWO3L0WolQK2OM2vrU+zDastmCAhI3fU/ei0qgKtm/3vpu/UKOj5yn7F46Wy25cVv8W7IWu7JhVirD4AOh8EDk1husvjwpP+CIey1oydDgDHWp8S32lIvQlv4yg08nK5k9gWmq8vP4yk/5fmD5s0lfWLzXpX2D6t5j0lyEoL9OfY/rLTfqlDAOM9J/8BtLrJv0SRjlG+s8zfblJX6HRYSX9V0vpy4knz/owfcCkL1Mcbkn/o1L6EONfIv2LpXKbCosr6V8uvT9IoGKkny2lDwDWhek/8kyxPg2izyL9gWeKdKgDhZbpH2f6vzXpUb1q0p9m+gqTXqsbhMTkXc8i/WqTXlWgPkk/zfQrTXoI7ACmf4npV5j0Cg4BmX7vc8X6B3XPpL//uWL9iV2m/c70y0y6p8h8kv6Z5wr8sEl3/9S8ct4iMJV+QhEbGgUdaM4qJ15PTSbZzGA1y/ZI4ZpN4gom1jtUMiXv0sQ6J5rTVgrGpeBEya91DzsONY681+ZxQTR2XDq/Mcj5iizI+QICgSTr5Z0/sDrJGY6oh5DW/H19Y4UV24WWcQxF/y6Hq1xKIMwhlroFQifT/LuUvVOxC8LGOphMRpdZeYkFgN2PUp77D44dzJu1wqwNxOs1Ryya0ESCo4ZrbuLxuFEkAYiTDnVQRieYL0Rud409sxDBGDIrRxeh1+xNFuZnaBMb7Cf6kSkS6iTEj0IMjtP2jAEItZP6fnjJpt8FRvnGMzV+QSWIflhJnsw+5DNXnzl8pjnom3aybH+yh+9S8rM3dtOREV84S4LOyiPRTzr5eVicA6TJ/0adx+9jwD3KW7yHCpbGsc61iUzWn0YaZClgVfKHfvcob/GV3knSYyar+dfj9MUoax/TPPH8c7hV0xKeSuH4behINv9Cht5ofStk0I3WZbpLX6l2N+F6GRpQKzTfq0DYpjCs+wHgOwJTUELQUVaTZ5HNf393ijnN8lYWyousyLWK4XDSYDpnzhaD6Tx11gTTGTBEeOD+R5BlBAX1A5r9T9u5aJGfvpmlvsWtB4JOm4URwY94mLhf/aIdIuomp86aMywdBS0hfojlstr86bvTQzna+CkAL+cIO/n0+b5qGfw9BphI7BvSkZhBy0bRzWlVNf/rUsy90oj0yqEoBqN8mHI7ZsDS9SvDeIcdx8mPG9aWTvOy4q434JrcDVoEvE9lsCsk5YpOcj/b6BpEU7O0s4Rv0en2yhQOXybcKwC6uxIENmiM3AjbGmYixWhcJZ0gJEjLsTIdP5F+hV3rhcNXT3592AAzUJHf1JwdMiaY5ksUv/QUeB0ljAxw4EN2kQTxhZHgspwEgNtecQEkuKxlGiAkWNEiXnEXCXpVM8O0/Fnb7gmeTfEaxxdbOQdY2TEAcLsNext+wgowhy02NaayRGGZwl3zw0Z16DJ41fWKQxsSjDbPj4cyKqunEEdFFOjDqKBaonJfb72B87+deJT8c9tUbDAAT/2BAti4diax3o0Nr53CKRnsAQ8n9sCqTUKE9lJjeKejMFRKrmx+WFh4pDA/PJ3OD9933hWy+aG7n9/q+KGXaAEsVuj/lsVPR0q++F2RT2bpzLdoMotez4gCUD84GplJdjOySS3OAWFxDtCJm5YbspksDyutRndiXTHBHexMo0cc25tPLkdn6qSuKCHJv8bmeP/tsllG3FgOqJnk386OGMhxYB6jbJkeZAuVPIFljhtmLIhP/yQX5Fj2Vt5eag4s5V0Xy6il6wX/hLqC84PYm1mnd4MpZolrQnx4yYG9xH2OPbO5lu9ejkrtn5D/Xn7d8ByP6TFMv3V/4u3ttHxo5xyiR8MkwAXjUfOWZhVFGoHEjY2Iq5YsiaV1dLSOmLYGFRU0bYS3qBGRCbL2fl3mbip4IGSBK6WaVdW6uc2f53zgEMTezAdOESRN5wsnG5SDIh80rezxL/N84HWyzidmr0tFrquRzRBaAH98BuqB3sFKoyGohjPVvAmLT2BEutGUHRxCW1OHGRldRd8eeQCXGoQuDqBjU4+ggy1ftsVGvYbjlOohKIBv4mZZHh0/ehD4sYwSHiPobOwcOngQ0PPRI+9xbSw3p63oofe4b2vtHp/adVt7du4t7ZnZXdNTrY3xK6+MW1Pju9ty27ptZvqH2lMtSdmfPW+9Er8ndk3tmJVf3/+21u0z0/v25G9fZf60D4zv3jPZvmr79O70A7z0Pbt23N6eQ8qeyX0z45NIu4Nps0ic3T69h0W/Qaowu2d8e3tHoXhTYlq9/azK7J72dvn1ttbcnfrp9K2d9nYtYkZym5nb1Z7lC3dMz+wovvn9rdm5mV1Tt+PVqX2Tk60flJsd7dntM7v2zJnWJjG+uqrFJ7eN75ucQ+rU9FS7dRcK3/VDJvO09PGZmfE78fquufZufdSe2rcbxQlpv+MH77oL3x1YPbHv1vbMVHuuPbt6z0x7tj2zv71639TE1PQdU6tv29WeJHnnZva1Wczc+Ny+2SVaedF5Tc+M3942KZKwfXpy3+5u2n4PaCUP0+JySnVmp6e2jc/tROpVIP5VpOtdPyiZF/rmO87TN98UFLhtfHK2fdcPkghTOY/zRZM6NzM9OSlPlDzje3blQ2Vpjl+z/5UvnOkXj0JpTc96lEv7rump23bdfuP4nnKB25m8e3zPkmWyA8s5j+/ZM9vVmNe290xO37m7PdXVoB1Z+tIFgKa37Zoan5RhkzOgdML0dSaV7WsVSdken5nc1Z7h4BROm9C+eGWPypbruW16R7mCe6Z3nIvck+O3tiff3J4Unpqe4SBvC0fwSXt8f3v2zSkHpsNm567JHVkWeUetRiUvvLfeLLy6S74vVXVWE89BSJJSJrfdu2YLM6MUdD2mY6UiOo9kkxExvW9muyFuoaPWzG4fn2zzHWnrrfo8ZdXxue07+ehcvFIorkdRs+3tM2DyngVM7pp90QpC365pH5DZplyUFD8+134xMp+cvr1HM16MWktPc7V5oTUf3ze3c3pm1w+NI7erJjbMXrVrulef7OO8Ob5dEmZnpPT2HbMXUPZ3Te6bnZPxcGEta0/t2DO9a6pn1//g0mMwzYSp/EDIvktJM7XUUONQuKN9687p6Yn/g9P0fpm/doBshVWzmHbb+C7Jtb1tenLX9jvxcPPtU9MzfLQbI0Cm7R275hZLOVittKT2AaxtaatGZtp794nodtWOmTvftG8qXYD/TzR99765robnKedo9kx719T+6e3k18Lz297Qbu/QAnaOT+2QxRfJa0yWL/q8nzZC1scpI09cZPdByBzPeq71XVvf8IZN33WT8vm+W7sGRjpHqfRSWG/epmzweixDKuiM79i9ay5fiSg5drd9em5ne+YcHXv9+OKOvX38QjtWl4eLp8iMLDG7to/PluXENFVH7O62iJTbu5hdGfWtUuzk7FvnpuekwoXSt0/vm8rmoK5PIIkX3719fN/tuqq2Z7aqpJgKdnfF/at/9a/+1b/6V//qX/2rf/Wv/tW/+lf/6l/9q3/1r/7Vv/pX/+pf/at/9a/+1b/6V//qX/2rf/Wv/tW/+lf/6l/9q3/1r/7Vv/pX/+pf/at/9a/+1b/6V//qX/2rf/Wv/tW/+lf/6l/9q3/1r/7Vv/pX/+pf/at/9a/+1b/6V//qX/2rf/Wv/tW/+lf/6l/9q3/1r/7Vv/pX/+pf/at/9a/+1b/6V//qX/2rf/Wv/tW/+lf/6l/9q39dwJWHN2/c2r5911T8b+P21I549LQrd6ebq+I7dran4tnJXdt3Td0e33LavuW0NTQ7Nz4zF99651w73jW1o30gPn1pvGs2nt43F0/fFt86vW9qxyzu9PVBZHihL/fI+1/j9anpuXg83r5zfEY/GZ+585p41xwe7Zqa3bWjHZ8O41F8NhufDlado/QXlt1peyP+b10KkqR5ss6z8fhcfLoR3yoNa6NN+GmZN0qt3RjP7WzHk0JXKe70Mn6BFH0VadaymfGp29uacVrxVpqLPrtteibWSkiSZHb73E75sKkP0eiL+WzZ9vEp0oQhoeOJ9p3x6arkEL/uzVvfIM9POxvlv2tm9s3ObV/zqu/csHb9uleua7/ytvHveNXVa9d/x9W33nbr+PZXXr1j/XeuX7djffvq8f9nw7q1ayZ33TojlF0zPjk5vX3N7Mz2NdvBaox1Pbvm1rmZdnvN7vE9a9rCg3deNTNrXfW8rzWz7Zkd7bd2ZqenVr/yqrVXvfJV61ng/vHJfe01JAUKeL4t2D4902Z+JN2a2emZuTWzwj3tHWtmdyNSrSS86PnPjd862V6zd9+u7RMvNP+8B27bzYz2TO6T0T675rZdB+b2zbRn1+zZt2dPe07rMNfeM/tSdoc8fGmyn2wf2LV9fHLNrTu3T+/e8+IQrCfLvjh9PTezZs/43Fx7ZuqlJcfu8bmdLw4xpMqyDryQvGbndjCnPeNTwtcvMLNz9dLU+P5dt4/PtV9a0u4Zn5ltvyjcsE/oMb2jvWaPUJgj/yUjjJTy0hBlx4tUZ06CLwpRZbZbs3t6x0s5mZnsX3irZ8bveOv+9vaXrr4pz24f376z/RKVMdMez8khDLFnds2Oyd1s5Oq1V33HVa98pXKKSTvfUiRUwiuno3h0ejZuz8yI9HLaXmUFm3A7ejq8Mp7cNdUW4aR2pciyk/t2T23kC0fe0bRalmW9Xv6tkX8zbZF0t++abMt9Q/7V5Z8n/wbk36D8a1r5Zcu/Ifm3e9cOEYJFRpL7rUea1lvl743y7/LC7+vl38vk3zKTH/4tl38IX9/eEd/ypvbsvsm5jRv3Td0xM75ndNUt8fRUPD4V3yINuCUmB1lvPt60XiffRI5lfYf8nZ7coeHqZ9p797Vn59K2vEb+vRL12jcn85qVtfFa+bdK/o3v2fWW9sysDHWZV3dMje9uz+4Z397GzfQezgCy2mzfKXLF3L5ZFv3dUxNT03dMvVkW/N27bpX3Z8dvb1tPS9uukPx+XP6tlH/y1c659oG57SK9zk22b5M14Padc7vbczund+yU/pYy981M3jq9487rN90k76ff3yX/UD+VMmfae2RYj88+ElvWLmnp3C4pj4LZrtv2TU1K2Tumt6N+2fcb///2vgOuqeVp9LR0SkKVHhQRBUISQgBBASEoFsSC2GMgARFIMAkKVkTUa++94rX3XhE79t6w916vvfN2zzmhWLjg/33vfe/3vvgb9mybbTOzs7NFALbk2KkAmakMGQaP/qa4AgBtIG5VoibdkJyqSVcb+qr0WjChGHMyNXE6NdAAMlRA2zaqAXEZ1UAJNuU9T9MACAUUlWrUZBjKyrwDgAGA7D3QRJVaZVSRurGK6kGSNgEtJaemGDI1SeCrj0ZvLBuLtgBEAJJTtar01H4a0M2pAIXm5e5dSSowGqnGHKEO5EhO1/WNGclH4kBaZ7pMmwp0CdttR9NWRbqE46GCSjyY041wSWbUq+C6JSMzXZMB9GiylkK9BnCSFtAfoDSKachlHFxkgAWIRp+eA7OCyVyjyhCqAZmD9iHIWtAHzQD+8RjFF0gmwkJ8URTFwD+0GU9sy0c1LIyJYShRB3V16sJryOGgtQiUg+IowxsP4TSohQoDQQaCTaA4i4u5oA1hdoINknAxRxTDglECIzAMx1FXDEd50M8ACVAbzI6JwtQANxtl4VzMFQ0Bec1ATi+AHmDFGThKsDAeiRXUAcVpvzMWjJWX4oI2QwkUIEfZaBsUY5mxE1GMw2PFYE4o/AVaoKBEBg/14KDJBMoEqDAHjMD5hDn4ZKKWKIIjhDPugrli4RjKYqMYj4P6AnxZWG20D05gHJSJXwUVALVlQYwYm8nFULEIM7MhxFwC9+SYYUICYwahZDUYQWwMm4Gj5igLFodjxeEIut8dwceiPYQIE/ACgXKFWByGgHYSqAPGQKdjjlbmqCfbgYeiPrgYhV2GoR5oJOh7DDMDLfND/UEHYBgDtLwBxkZfwI5DAYnw+XwEYLqDTmUgOGgn4YUT6GJQRgQDwVoxo3kSoj8qt6wP2srFJQAvC22EezBQdmPUDJNxQK8RGKrEMQJ0DDoXxdm2ZO9SI2HBwhmRKOgkSBA4ARpngcWzYSPtYV9T4YBanoIaM4HrBGNBSC+ylzQkLaAMhINi71AuQaATQPkEKuR6McnRY2K4CAxCMcCNokdYoLPQtnagggBTPyYOMYP+bgaLQxEw7jIGA7cHbWZaImY4jjBCWAgaRrQBVAV6QITZIwycyWZjLFdiCo4EElI2aoHaMVBLhIUKSKwMNboA5GlEIMR37A1ED/oeYWWwkB65rxAkZBgfaQ3YYCqT4keTfxrt7wLmwW4mQd+alLA/Cnphj1idVkMLevT/8g/5j39YlT/8hx8BfxWzM+HAEhiDxcLYbA7GZfAwC4IPBsOKYe1sg9pi9piDuTPDhe0GaL0XkYZpsbX4eqwQO4Wdwc6bXeBcxC5hV9BbjNvYA/Qh8Qh7IXxFfMQ+M76gZvVCGse2Hj9v3vz+oydPW7hhx/D1TBZH3qhxhzenzxA2teSBHRIGr1izdlfALasRI8fNI8wtBFb1JbKGiuiY5rGt1ZpRY8aO37J3/4HiYxe7btnq5Mxic3k29vLghsuWl1zmBE6YuIzFDWmcnDp+kkCn3P3iZefE7Tvefi1t137WbJFfPa/4uQsK/l60dNnqHYUHmDwzW5eGYYo2S5YeP7GA5eBYu27jsJsPn70sPVhMCOvU9fTyD2rYrHnLuHbxHTp27tq9R5ImOc2QPXDwqEUr1q7bc3rNWq3u0PUbk7vX7s/ACV88GUf9RLl5LrjE0pnw4LgyvBlRhEWD3BVMD8KD8GLLeLG4zGxIIMeOy64VogjGk9gcsR3DHXdiOHkGES0YfgSXxWGFC+sRZhw53pDhyCLMWHExgf7m/iwRm8v0xF3YWO7ptnwmm+MuYjewc/R0trHnxILCoswdWFxmM3Y9ThavSeMGzBAGl9mGiTL4OIPXiY25JLo2Y3Nzl3SvreBxmebWDZlcpo2zD2Gfuz1U3c6sGYcbrXBqxm5nHsPidmB3rG3BZUZzXfCmMYG4BSg4GOD2Ibi57x1YIbhLPGopNR86OzmLl3tgVMsk83wx3447fjYjr+ms7Q2HF+cFsxoQXZme3GiuF8N6yLqGucVdGDKfFkQwSxDO4LE4cy7WF6oMBd+G+FuiLkwLgj1kzEgijWGOc1j88T1yv+FDNjHtLQWWTTnG0Nz3XAM70za6n42ZjVkCxyF3xJCm+LAmlrb5cW5MZu4Fb0ZjdzTTF3cksCHhboKGDHTI6Qa5F70JNHePHHTWrdwP9VsSXAIbKohq2Sh3XygTJeIZTjJsiIUPoTbrwM1dE+Ri7kNwWJgFM3fW0Mu4ADfHc68wzQjU0owIAo33YvsQmAWn3pCObBech4cQrmCYcr/kM8A8wGAwmRiLyWZxBFxnnoOZgznfwsyS4ONWVtYcO9SeqIU64I4cJ9QZc7MT4t6YL0+EigkJJkWXYyuIlezP2BfGd7yUszo7Z/TYheKEjqPHTHC+bmHZouWXryK/sK7dlHfyx46bOGn5+h07DxYfOXrj3v1ShCBZIrBhSKOY5t3yx4HITTt2Fh89eerefaSMYUIgx3RXa/Inzp575OQpc0F9EBST0KW7Uq0ZO3E5yHHwyM1791+ZCxQxak1u/obCot0XLr36Z+iw0YuWFO0+eOjUlavNZuw6UXzyVExs64RO3ZUjx41fv2Xr7r3Fhy4J7Oy7dH3/4XtpbkbvGzct3LQ6ZxflwEFr1t642WpnoZ29q1t009jWkGkGDd588PyFa6/+eac3jDdmeYr8lq7duvvQqUs3ZyHh02eIx7udLI1t3bkLi23Jr+f34qVWF9gorImiXUrW4SOnz5Rcfvi9FBEqa+fdJPKi2E4EUzBklUXuSoaQNcQZd2CjhB8hI1g4ymKyBNw4SytWPAsnnLkcnI2zcCjpzAgGzmOiFraMWJYTKwHMHLXM4ohIHCgKhIBpadaQcKmrFGYQvermHmbkrcMdmXnf8E4sO04tDiS5XoBRHJmdWN6MaK4PAYgCl/B8CEcmD89dBaJa2uS+ZYfilnhjoD14M/JKBbXYfgJfvLaFu2XuGCJvlh3P9q8pDD8w52EWtTi5RbWNZrkXHYfwGbm3Oa/n4YGcIV1tcrexc6/bhOJcZhA7mm3GNPJc8c5EJ07u0FrOXDtOSyJ3FHPlIjN7QlJADLniyTJjMPI2ChswQcRYIrcId8ItzWNG8JF4ILq5ALwBmPyOAORQpuNgHUIIkYmMHkg36wWIlb3QzUzYw+2lTw/vBuJb3rolC3ywZUJf1y9CEfK9h3xe6QL5N9Q9EOWqAj3M3YNWWhQE+9Vyb/jG1b1FuKygnavqdvtXvVTxrXW34+cWqjogp1QJmjMFCcgV947IrYJOa+64d3l273bX049U3YTIi+6v0MHKLLAW9c3U6/qkqsFMDC1/Kn0qWDEIwbqCtHwI1ToNZfNP0unBStCYnlOuMYNJ2gi0+3ShDixo9S/zqHVdV5zSyUUicbZYIvWXBcgDg4IjmkRGKaLngfVaCxA3iIcgnsA1+UfwqH5x+ENQGUBDyPomq8BKVd2Q3CNoLBSDuPmg37vAtSGYxTm/TAtWjUq4OFOSmRoJydVaWT6MSa95NPpUcmGiJFUSIa2+JGrAkkIjLI9N0+QgLvl8pDvIswKl1ry3gL8zXDuh1FrU5Jei1Joni/4lGrVZyfqsn37UavDPfl2R//6/cjpRJSapNcmkjaKC3ngC9FMgzTumdZ7TD35nOsw4m4+4ANeVtjfAb2EFXKkgMVyvZqWn67M0qnSDBkG+gLFOgGOMU3FCQBsgwggSaEE6pPS/+AdXqBhcPAHOYYKlIxtQauUUXIQHWmoOVpeWf1Sb/zT///z+a8efD2hUjIQjcUgPJBPJRSb8MEoLkHXIHuQ0cgt59Ufj95/m///7930kH+kE5MJJlJI5Jr8TRtksTX4P4G9cwS8Efv8K/gYYZZsz+fcCfAo4H0oGif9FRObS7gLaPUy7nyknfA7lxu2nXI+3VK5pM0hXWFhEul5pL/aC9hwAcAjAUQAnAZwBcB5ACYCrAG4AcLDTWl4y77qgz+7GCwffXrMj+/qwFomP2l0+HZTXdPo25NvfgzpKRnSJmny0eNYh+++ZK13G4FnmQ6ceOlK763iP1R0f9YytfSerdeMRm48sWT1+Ve+58m5WNs8/x2y9eFt66oSyx4U954vHOHukfGw9o1mQ7sm0CU93tdo8nN1u2dceu/qumPB2/9EXfQ29GrndCwkrPnvz/OH87dnvxjS+PmXW5AWGq5Nvvd24YOnfX9uEDD7j+c/+G5M/3nkzfs70gytfvhv7fdtz1+9TIhcHjz01+8sQ9Z5dg+pnevT9dNMv23DY43j3vMUOnLQdPQ5OD3y0KudZs7Xrtkgkmvi6604M+LBncYezhpfFdwp3hEhUoyVfbbp/UDZZ+MRRMEnNvl9YdOH5rpPfH1ytNB6fsKkIkrjq4NPs1TdiU4gTR14f+Vb3vuO41g5PLU94vPHuU/KXovYse896refL7wW/2HIxa/uXD1dGjO/38JKy4cnmMdkdv3R86LTEJ7XVpBsvlsoa57VZ4dKmAA24GF3s8iz9cgP+uQf7Ds7uMml4l+GXsjfn65enzllh/2Cwd4HdltdZdr5+kz6f6zJ/xt/6WcXv+XM7OOZkLRqffsZqZ1Fx0NLvV7tNHvlp5b6GYrfp1zYvuNPq3kThSO8nQzX2uy++WTJx5sc6E452cTm0wSc/YQn/pdvpU9dehy5Fm7/eMCgpXnaXNbbuO+npN0bRIp/rq/Dwe+675V9KSxMAZAOYCWAngGsAvgFw/VpaGg5ABSAPwN8ADgB4AID1rbTUC0AMgDQAYwCsBnASwEsAgu+lpVIA7QAYAUwDsBVACYBPABwBLYYC6AZgEID5ACAN3wGAI9R8DXkoBcBfAJYDOArgKa1viQC0BpAJYBKAjQDOA3gHwA7wYxCATgD6AZgNYBeAGwBKAQhBAREAkgDkA1iMU7ZkhNbr4U9Nu49wyuXXoxl1OJUyvIllJVZEbr9jkO7RWSHQGQ30EhVwF2KULmjyt8UoWWMqj0G7DrQ7kHZ7Y5QbYEa5nEaU6ytBKxWnOeFSTrLgd93iMZmzTfOxpMl6qmEfNGEjjyOOp8GcY2O+ObKgjNK9Hl4HuAdFhQvXA/fy41W+2aCtjSb2uNdRgCCSi3eyCjuA/hRpW61ZjyJHnngOTclmI8+n7hvP6NwAKXh+/KTTvnNI3UUId/TR2sR2GS7d+na1zVwW//PkQ5qUH9tlao+p3qbyh7xcNaxLRIbvC9owhrr12q1+HqR9Pn3plbefwh7jrWtR4Y2nijgzb+Lfgmwt/e4Z6zx7d+oc+xpx4Mq6E4UOg/2X4J5uj2NBGegA0YwuI84V6edfLhnhZ2tVHHcjLVPb/JRlydQL2t4bPNclF6/2kNu6dD7XJNSifWnSHkP8cfuXnzSvvQrjPxy6lnvtufbtyZfXlB/aUfVEP6Z/TdG/7nsteup43fRp3aaParjtsqPrfmvGgeimCQ+m7O0z8nDO5qyoEMNHr90FLivczzXOfHKqrmttP8cNoi9tCru1vj1t1fO/d69JmCNt1/vrw6nMr/s9HJYP656k/HRr3IQN91avnNzAkGzdtW/MFIsuRamr1kYahhTOXBftslTRbHrqQtywboy1G2/U9FErx1wOOrv3vK0sCerE6CuH+nrvLu+6uA/QDp+/z3VErPPMvxwP2gYc5No4ug5s6VDic9wi6ozFC1nyyC/ptwe6vY90HTj05Pw53i51DsU3rnOpxzXNaPc2b2VnujoP75R0ZP5O70mSKY+WshrMn985tSjxQBP+OGO/LsRdlyLHxbVLRgkOyHYwNtuUbLwRttvO8eD4wmnb1j97kfHuW9oXSQvN2y12ckf+l6lZad+bOl4bmXs5d/HiXbl5XsJZyZZPJRPcxn/l+/eaPqh/rzuj5D1vbltwN/RkYpNxC9v8nXVky7r0oVmdosI0myWj7nbYv2Tl54AFXyagbZ8fmO8UU/hXc0G4XURuF6R7nTdvY6LHujJvLJPHtDtoaLDrwVKz6Uv2Tsms1fRlzNWzXcLSJ53nJK6JCY70Lf77rWxKN/F5huPFy3Vp/kVv+VtrenLuhrUauOHU2Dsx7k1Fz9rfHfEiP4u5Zeeo0fKJBfcXx2dcEBn65n1rcibuyYaxW9vM85HNKLwSd/ifi9rhVj4yhxExOZP2pX4821w0MXn8t0O9ffOXJjxtG1/n+PPBX245D39ze44wKGaT9XQZuld2o336mDley5ZGJu/0faM+dhctNeY+Fo28O2XwXv4k3T/LLrp6Ldu4s9+0cBvbzs+/tJ0Z5brJej/nwVq7RYUL3fIE/2xSW30xHtkxceXFQxcDSpuNi9zlEKXpsOQAP757T3nLeP/pw2NWfnffZe4S8z00eZHvjKUtnxzrbyaYNyrtYE7TBQeVIouS/Ki3yx1DhZaGlesTei350PZS4rWlI0oViik9iORwv0V7+3YLXHXk5aXkR6+mRhuHjWkyZFra14L+AyZecgh91T/iqX+XiR9sE5Rr0sd/Y7OujltVd/3WB12zuwwp7nD1SbTuRdGL2JL4dg6hN6IW7hlpmLvLsU87h9MzT7XYN+9G8Mk+5kPWF2W+eBYvyunx8UKLuRnvvgz/68vQzi+tD0aOD1800j8sMufc565vj3eM/uj7sfHgrhG1HtnWf9u10eh6yqhe/TZf/ZiJjD/6DC8ZJRvwaINi0ng8fdT1ols3jhzqMHCVhc3ncw3C2TduDUjJ+nCBu+sf19pFk7a7fR6xiJh7crlu/1mPTF1Y4lqvdS/isydcjGlccu3g59iVjrYP08ac6DswJIu7if2JW0c+Y0w9seX93vVqT7l4h+3ywOvxhyVdX7wO3a5y8p72VOC8odm0gmPeJ9v3/iATFxX1d/jb8/6q+nfHnDU2v3Gh3bXNGx9xKLrak9JgbKz+/MN+38dNcJ310T6C/bJ9m1vt2+xcb13/UVqcfn39L7EJM+9Hq668OmeRnlt0v9e2yd1tFfucO+2RDXAddKVOswEnW7q5PCoYPTvr5u6L/KKIu9lrbu7bkJKGOg6uY3liZVEjY91eay892Hg010JkU2/iVJWgWR0fdDoyIu9Ti2P5c+w+jvFj/HX+wfWeKnvrQgaHVxoxZ2V7jw3WfWLFzo797b6HNPV1jprzJL31ENWr7G3zNU8j1hwSW5gPmnLp6NOCDlMHXm4VJ3Y/xhnqyLqw6nWDQ+PCGgbmfStssmyqtJWl155RqjdEa8chmxbvz3DqN+3cjMPbbMcHfb+2YEOsgrM9aMS0xwf4guOXvc1OTJeKnyk16+uy1jyy4Lx94TAQf64bE5z2elZI3KIpRyLtZZs3TF+StXd73KpJXY6FMhJvlaqmS5c1afvk5tWjQ59+WD33YeoLYah9T65rv+3umZ+NYmOfpen270d96ft0dsGzG//smGS1NWnt6MMBN8aMf7ro8YXA2wvUm8IfnTgzYlfIpCalieNPvJngKbK71p3jNP9wp27flrk1ygpqU9+bG1zLzza37uUS38Yl+Z+MohH91rrN2+vbvtXz05s/Pct6kjjlJjf0oKxgjVnw+YWBo0SfDw+SDnGvt62/Vsj28L3FL4rbdn5yx+3ekpW163i71Q3jRd0YlLh75KEr+qnb2FsaDMrOfrXxxvCV/V7o3hom7+z/7lm9QZtLPszvtfDr2UdEo2PWN4/0ytNLBoydd+JWyddl06fs33A5oo94b/AR51MH2J67D53ZMqiXtNEDh7UvlHesx3mLk15Mz/ju29Flet0DoS73BiTmcmdtHrvycOCTeX2/cB+fcjg6wSfg7ry4w9byvIvZ3+O047MJDrPLojNOW2Wbn4WZKXw2JgTtF1459XjJybfB2IjeMc2mXp1VMOr5pE3Llqyaejn9RKu4Ok6nGqx/9GVM3xTH4w2fBg3923f/+l5WX5aFhy2IftfluUfTk4+/GZu3LBEXGHwtpl3ee/Hpwqe6lVMGhNTR5fawijHM6j9u4oQxLWZ+mnF2s/xRQOmNjOWS2YJphZfN08aGHS/+klzX62HeNn3I/D4XG8mMS2bHfUVG9t19LayX58VvEdPWOLUfGcuSTRXg5uHtOl8yH6fw33x/tcN4fuHI0fz2RxZFJHmH3BrcqH/kuOerpmcmXzy2jx3vk1pooXklat119/vWE24uHDZz3vXV84PPlnSXduxYd7vz/bvn/3lrOct3TwfiY+wY61EL9h5Gv1n37nP2wVvZvqXH+6BzXze6dHrk59GtTvBbt99wy957YFfu1pjvw79FhAXe3Dk1yv1bwqP8C9bnkKKv04iopjsW5R05+kg7b9+aoMxnIxwWI5kh/i/W+NxLLq2b9m1UyPtN+LWJObsOXd7WObbneVG6o7GZ+RTm2pika34nBjVap5tpfPwpJXuV+4hnbZvPvV6I+F4fx7yREPCx06GI7ec7BL/mtF9aUBJqtdKSv+WOe//GIYljRQvnTp3UV/l34WLcTJiw6WvAveItTl7bYz+053Vr5O5yfISOUMeEN1lTK2tDz5Jpm86OfpsU7/yuRLYv83HPj6Vutp8W3uu/5oW/oF7ty5Y7pTF16+6Zz12iPtGCr0DrixOhnMo9pfZsK5t/PylG3S5ubP/6K17F+B1WbM9+axm5LS1kMtf3o/I8elBt/GenYePtvfPwR19CRjLRx+PMgz/kjn0ZVtfa5U1alMFnUr+j73LuOjgXvebWmzPX912z595Pb+t3N9xXeqA5O+DUoLxZaO3O/ToFhfbvVaQtbTMrMP/swrlFXLMnxfMGlI6YcWjm4TYdTwvVkUMuPHk5uP1m/eaz62d+LOnH6rL7etfnjMiQQ47D735785dvUWRaoxVCaTDDI+j+VOFF52lmBarbZxaM6LZ46tEH/kd63sm7NW/nyNy+j+c1iThfsuWLeVz9g73bn/KsX7S9Z/j6Ixc7JxWx2tayzc9zT9gcgBuGbkLqPJX4Sq7Pvn6RMWfx2GZ1W2UHhot8rnyeNLaX8FJCr1URvKnS4f1eJb6KP9Hr9FHRw5t/P1g3+ohs/MA+c9a7M7acWdsgq8hu4COvS7fnmo0edV8chBY77F3o12Fi69DD4bPbjP/aMc4pM3tl0zkHV7dfjB3UeW20bPmqabKWtWnu4amLuq//bJwz2vLVptB+A0YWb5p0Ohxv7LXM7Y30OHvrizuNtqSMDu3f2nuP98u7u22u7ImafKBoWOGKeQ8ObFky6qTIjl+Q1GrHKYfL93rpm/COWLIe9nrRfN2EJgdXzmplwfL+coIZ84bb4p0bZ/rRtrd3N+Fl2kba9RFbztipiU9r3nLM0z6hD+b0PnRve7uWCxt9TsZ0yaEWm3Na3+0zrcVOtPGpZjM9CoosrVYXDb8W+7nAeYLrmU/9t+/HLQy9xy02C7Sdvr7ZnRT1X9ONda56DNKHnj1u5669lDLu1BrDp3PPd8me5V6UMFY2WbdgmkVf+9CuX421dCtPxgq3LX4T2fG5WXqEn+C6YCiaPbWkxaH11sMtBoUoiqfxv85f2qaP7QbulYtfl8p6DV11/HQjeWet5HlMj5gNhbXxgcsLbnRe8fpEu7EJwZLlji5HNAz8+bEZZ+pxY6WjGm/rJqsb6fWozu4Je2Tru265wr3eJm4eckW1+uOlJfJBCd0P5a94ULpL1O7CZoueY61XXc/fVWBUNj+DlB7/PKZd/JjRU9YJcts2E31U3L3Uj5hXmvlQ+6qo75NU+V7LlLp2fqs8pwxP72nDVL8Na5j3PKlJ09kdN/brLExY7RHmnnZAtya28a1GYdbel2d37Cxpvi/G6ZhTkCFob4Rd3SlH+l/h9iycVXhqcf4M0bRM82nc91Zjv7Z8Wet5z8Oreth0ezJLLhZYDzrc9NC6xTN9N86WN+woT0MC2owSPFgSdm9C7ymbuu9pVLCtkeFSZu9d5mdSvux/eGmQIKbBpTvzHiv3hF8NmtZlYe/LPc8HN+k01dYxtDZ32CSDYG/J1bO19yj7d3i66eCkfkibPTOR4wJhQsAX8yGsVNWQ/OC3smHdX887o0o+8EgUuo47qs9a2T6bxbNGBCw0Tk+4cr/TxuQDszvvCn6Tga2MSvm2eSemn+79+sgwOXLtPj4voH3mulPBbdluBbMTs+p8HDG87pzr/M1/j999qO2p064bc24ppOc+zi89FPRiR2L8wH+2b8Q+JA1rebxbvaPHzlxm3Fp11f4Rd1IxI+7uycQ9T1wst8fccjDO79TJrt/CDZ1dJr4yf3VyYPJ1XN6mdnxgQOCQ6VdqL1DaTck335dQ9HLS/QXiaZNUCU2PtzsSGWcQrPYMWHarRdSe0OiPm+VtSu0kydwGPgmBr66oiXMrxu5e/6FWwuBB8xpbPjy16L6Hp27fvc6zxwx7++jm3bzP7zm2zYufNN+wSrjBQ7ynwbrr17+fuG48KCvZP7xl0MxbxOXei5tdVy6IUxi7buzbW/loSMa1pyvWr5tt2X7PifPDbr7tt3Z4Qv6IoPv3j05scFOQt/j9gb9HdrBd8X5MwxmMpW39ds9/9f2hT2LzR8007UKaN3X0+qhnjzr//lqd/MZzJr2KiWtOOLGePZYfv2HvZHZXaO31VdHLoYn/p61rowPvosnBUVniM1Ny/7GKGH3ujHmESp6WU1LSauBlXuHjphPb5OZeuZNvuzfo3ol/PLpNLeg0LXx9HMdJmcTpXPR9vWa7vr2Ku6db25Rb7KTzd0aGL2I8PM+Z9DXSc/Re6efFTaPaCeqtvXbUXn721YFWwzeKUl/aFfQqnNhJw7sWwZw+Nbq9elp88SPLOUZH82stXIPOLVU1qH/wmnJL7L6WTZsY1he/fnHkpsPMAgfuXdHJorF9RxcPWIGveDX86uGis+3X3EIbbB//9u6N5Xvq9GjrteZ9SB//hfOORSy6fj1aunXT6Ib7//4cdfj1OLHdMOdvsrrDzz58WjdEp/NPVPTyN3vgM47X+5+UR68LXgie6YPb4jE3e3p03BO3teXLNstetzpme/tzmN9Rx83KpDONi51LL87f05l78fK4G7pDjbjXS/Z1u+EyM3DDqi6frLWrc18wxHZLDn08n3umrpRt2WdRK6RUOcLRe3afYU8eJvNOd22b3/SZeUk3r2APgbBgIxp5eP6I0jFbjn3e9r7X2vybg9f/c5m9r8/UZm8fL5kywmf48dUt7w+1WDTMbnLuQXRlSP1w18/5l44Ovunilt9jWNqG2g9Pjp4c7Lwptq7x7dPjh2Zl7Nu+/SY7zeNkY9GzeJsZfOL9Te/Y3MLRf+tumbWXbW4bel//csNNrPOexRsWL8Tigvwl00vbDegU/9bloqPnfdlB0arglWaFxcFZo4P2+BnCiENPkMvuXya5Th+5B19cuml82Kd+W9rd1ddxkixbeyQ57+i0ey7r7K5ebcP7fPHl4okzR4o77LIsGmN3t6A9RzGpf7s600+3862X4rV9TPxwz1dDefxuhz+3qd/h49Sr3VwP95SvntT/bLMHW8VHZo7a7HDXeONv++Unlr8I0B7TnmnV78Lj3JZhrPxWy7osN+45VTrn6bD8s/qkHNsTj+0Tbi573jc2tOnK25rtqzulri7t1GFPl9ygi9p6mMcX3jAb4c3ryjOTFJe+DXwTtDlPNK6hLthg8/H54vfujvdCHQMOmKnzYrMM3bevmOaUdyjprd/bFZ+b7NOsQq5beA5iv5t8xt4LLzI/ktQ8f5rlmU/XJ64Y9qzePzt2XtnCXfxg2MnWZ9852vXa/NChc/qJ+ZfOJHh5f+326myrZwXq77V6uevH9hXWVrKb/6MXzF5XsjLoVUiU26niAd08Dzxct/6Kz9jg6J7XTg08x3i45cGZtc2HCnzkLEFmydYZq94PaiVY7TFFfbHNZu6Be8Vnrlvi0oLD+WePNEh2u/oiNTyvxYSEiNUbow8fHZJ/zn6MB9dtaPThp0rjo2V1KXtCs8V80oYXR7sdabcH7fak3czF8PghguQCF5oiZgAXWpb2ABfaGvlL+ORewzLgwr3zkqXU3rl4BR+BFr2SNXykAVpuP5yGUudgTf71KGUrNfnDgN8HuA+G85FE+ox0Q+R/v30TucdrT5r0HvVpRp7J5S8+/4hEoI+tBZfG4f34b+BmeG7xokFj8QoWv1HdshVJoBD10o1bbpkDBCOJOodGDcjnI0n0WeEGAEz+hvT+r8l/jN77nTWS8kcg1P7/k7+ovfmvsO8q+N/RNsiKe8ru9DnsX51xVwmjUg2Z6aqcfz9CnKXVZGdqkowadXoO8nwYNW5qHnVW2LQvfZ9BnWOu6Hev4L9M+9UaQ5I+lTwz6VUf3nlUazL1miQVwB4izDJoTNV6rRvRaVJplDzh2ZDkZTk9loIOBkMsBN1wuAmC9ItCwp2jkbj9TREPY0zutFothIVFLb3StLGfMNu48ta+CqP3k8IptxPlho+n3L/2U26vj6Sbmy+C3Yyctkoi3fxL0yMo2/MJ6AqVC7AmFCUEQnfhFMcM4IbfnyNeCNwJrgcKLwJX5vkuzSwSyb0VmLM/IhJZUDIsQdYnEjkcm5Kxd2UkZXi+HRk+ZnO2y1rbqLiXdy7ec2wRNelCK+apV7lR4/L4SA94jpy+WzB8OHUupRgAJF1fOn4Bffbi5/MgqepsYagwMiIuIjKmfSfTOZB52O/Oj2jUKRpRTw082i9s1Eho0KQnm7y+Qokp/xY6v8m/4wf/K/qOxM/4DfokUboGjjbArjYYKY8pX3sWtTdg8p8GhFungt+aQfF99epNXnEqr3wFPDhB1dfUnx0xin9MfriX4lfBX0DvzSRnGCk2ULSOFvbtCYoWwqtf8Bi9SpieajD+Ilwr1JHXOH6VhbpI96sY8lyOidOEPRr2KP/26SEEfNij289BA8uDUtWAh8t8P2Cr3SNVS15JEAL+U2VqTD5tVkaiRk/9rXRf2JSAvp0mJP9k6lK1RvrmOHmJWgWw64VeXbPE4OcLHUl0fWEyvO38m5bDG8YZWQajMFFTFmYqi6wzGFhTrWFao45KSVcxVSvsnaUzagzJ6TqVUVgRW3KqNtWoEXql6IzCWFUs7B5vP99UbXL9dJ0WXrtWqcnLD1lgNOH9QIirpyab7hB4nSIdxpPXR8p9pkYayqUgecka9FN5ZiDAssj7N4AiMlIBwWQnaTRqjTpRpwPFaqm6U21V6fWqHIo8yvbRR2KU7Ob6cCvdBalD0yA9FSNsOtyTlgVe9P2fBrSMJ+izenBe9KXnmIxuxy76xD1Nyo5YktDbafR224Vd42XxrPPtslcPafPq7w8/81WmIbWfBh4kI11vYUaqVglvrsAbP4BvRvHJ8tYTv5MnVP7Q8vyq7F/k30pQ59IAzcKrMfCMHkk2oDMzUg1kXwJ6TtWoAblpqXuMYGpKBjNE5RADvI0ECCBLq9eowGglAumiMfbV6dMqBlXIokrU6cEgUocCyVCNWqVW6+H1d0ARoACTj7wX3we0qiJSta6vNlGvS9NohZmpmRq6+qp0eP8tBww8kAgGHWgENZn21WWlq4WJ6bqkNOrlAXUqPIao0+eAma+Cr+yDLFSTkWnMgQh9ddr0HEDY6RpDjsGoyYA0bQDJVCkaYYZGnZqVUSEuXafLhAlStRS2cnL00ohSREJDTgYg6TQyXX2DUQWY09QoiEXYU6VVp5fxfao2E0gDwL2qDA0gf1MwvBUFL3CpobDoC+9QCftp9Dqtrqxe5NUzg0aTBu9BZGnhF+w/sgzIuqoy7iBLNep0wnSVPgXwkEGXpU/SCBOzDDmabMBRxrJ8ZJgadAjsyCS9zmDwVWv6wLcMyBaBRuvJ224QWYZKm0MGG0x1hhhgLCglizz4CcU2VbBOm1I+WEC2AUmflQkIAtQ7KzOTJJSf+R7io0VlhiYDjiWgBSBTINHojD2BlCInjCwt1GpSdHrABmoqiH5sIUOnTk3OIW9lkbehhT11OjAIel0GoImy+9FCeHUOsgwSDOYkeJ9xAq0DllfZkEW+25CclV5RPviRd/cgGqjGGYUVZYq48m2Of7n1QTk1vSxSrVToH0X9b/lJ/gvOJVU8nBC+NXJHxaVCg4f58Epl7lvhg82wLMly5V04HLuPOI0rP5oQ3qdhGu+GaZ1gOpeD5Paz3+p5qQSZsEorzR4+AtmUwA2z67ncdDBhQb5NuKpNp/zDix0mbF+sW9zQUvi23vhjJ3VO47z47cetvdLqXvc1r56xmn+Z/3ZGvaj1c/tG3DwlODGT9XLmMF7Y9w22KzZde7DUbXhSUWcmb3HhphXt0rL6sZ5bsnf71I9XD94SeWG9fcvDIY5fQl6m7hsRva3J0hfhrdt0a/T0+r24aEerHdb3gHhs9WbSk7VeW1563tk5Rh7P/TCSGGnZ4xjj8bYtu9yP7N054jHSfppyVn721fG7Zad36Ym2M27UGzVpKjIrY++UPHvLUMbWrMr9DHTCuy3lVg6BBymfV/rFFblzX76qfej9oO1bzzZs1aTl4d4XMiZbH3kS5HrCoWEh7hy/Es014xwr9mGd2/1uddeCCWzrwJ74Cf6YfvtHLLsqF71kWe3bgJ0qfIt3v5fyacqhYZdStR+ZZ9ruKEIvyf1vD1jgLFum4J9rs4BjJWh2w1XSIXvY5yWuF5IXNx5c29gg3v+fozss60svTQtf3TTHfsByIzvo0PqS5pcLa2evGdI2sFaYPJYbXotacIYjQg+6GWa51ofz3G617G75XnzJiQ78WvrhRAmapz0TdiIcrau+ag4nQg/CJjyod7tNLtkC8kwxUKXEUrG/WCYOEMvFgeIgcbBELJFIpBJ/iUwSIJFLAiVBkmCpWCqRSqX+Upk0QCqXBkqDpMH+Yn+Jv9Tf31/mH+Av9w/0D/IPlollEplU5i+TyQJkclmgLEgWHCAOkARIA/wDZAEBAfKAwICggGC5WC6RS+X+cpk8QC6XB8qD5MGB4kBJoDTQP1AWGBAoDwwMDAoMDhIHSYKkQf5BsqCAIHlQYFBQUHAwqGIwKD4YoA4G2YJBEJ9eb1rROgqfvidtRd/FtaDvvEL5xKO/bem72RZ0WqjvBNHrW3s6LYde4/PpMAsazOn7tGx6PW1Bp7Gj8fLob3P6m0eX8dcePjIDwHIAOwEcA3AVwAsAyF4+Yg7ACYAYQCiApgC6AugNIBfAOAAFAA4BKAVQax8f8QMQAiAKQCyA7gCyAAwFMBHAPAAbAOwAcAHAXQBvAHD28xFXAPUBhAFoCSABQCIA5K43AScz9Kq3Bmmp7BwrkehUejgvKg3qtKBEOPtrUwyBdKCcumQv12vgbCbxB+qSEqg96lQ4fUgkfVONSrD+B1H+CjSyhtgCNH3AbFoRiVSBNakukkC4jtBkG/21ur4VcYgVePOaNkui1qSrcpR6oMXnVMZFKGqIKzBTQ0ZXbhZDUdNmycEqSq3LqIhGomC2rmnLgJsBlOdfj5lEwap5vagr7JXRsGNqWi9xuspgVALlUW2ojIoTUV1Usp5GY6bMALpbIq2AQargVpuGZJk6tSEAaoLGSjgkCl5EjXDIoMJZCYVMYVZDFOm6FMMPtTBvUe1+BasosEaSSFWZqco+1GMOP/SsRcuaIvOHyEx6taEyRVsqaogtkK5V5Urxo6qLJoBcLcgBp4L1xA/9JIioIf35g86uWJEAhVWTmlVE1lOXrv6hGtaRNcMRQD6r8QP12tSwIgGGJLAUq9iYQIVtVA37Qw7WPvrUpMpdYld9PoILDWqcK5GJTGHfrEY4JOIUMMFQ5o0fOrdWTM0wSeEqjUZVqVJBCofmNUPlT6JK6pmaDhb22sq4HKNrhCsYto/E9EPznJrVbNglYjgVU0+yVOZM55gaYpIYVGCG+BUql5rSoiozM73SDCpXuNYURyZY+Woqd7JbDRlLngT62qipXBFhTUUNUAdUqdofxsk9qoZyD6Dpk6rpW7kutQVKZV+VIUMJr1EqoeXG4O+jbBvbJ9KQ3DI5R66IkQSktlQGKpVK8nkoiYz+Uqo15PtHUQJQDTn1qEyASp2RalQo7CsEkU/xBZCPjCmiIUEEBCg9Wrb3MBj1HllSsYfKQDrljzGJRKT1VCSinjwUxUDHo2l7D4mYDFGmao06RYxVeRlyldbQV6NXtAz8sVz/tllaf1WSURqk9MgKTPQg/ySl6wxZeg34VnuQfxSt7H7MKIMahiLW4dcI09MVcY6/ipIlp4K4Nj9lC4QmRVCmom2tH6PklE1V0e5XnZaqNyjah/w5PyriA/6E5hUdZH8wBykSAv+MIhUdw/4zhUDRqfF/pJ4oVD+PGGUJ1yiS/GuuBip6Bv2hTqJIDf0PZKail/yPJIsiLeBPpnpFuvyPdCZFRsCfqCcKrfyPhK9CF/Ank4ciM+BPtA5F70b/yZyu0P9MijAB3GozBP3hDK8whv4HKosiq+Efq06KvlAmyCiR79E22qN9RaEPHzkUieB7rqKWOiDBm1GC3h+EKHJkf7B2UvT3r/lSRzHQv+ZLLMUg2R9o+orBgX+mDysmo9bldAGW9nr4gJpiKir5OfRfJrvpqChJlZiqzNTBIabKbEiV6Ue/BRcuEUlE4jq0bwYq/m0G6hBEoobOYfLOrCKL6V05OovJOwv1qE5l5qCe1avC3J8S/qbgeWjtHxJSrxPSySjPfNTrh0RlzzHS6cr8C34q2PSCHp3S5F2IVk/R0lOK1go0qIrkUrkpOZlYSe7SKKmdMP0OVFRVSYFkPvLxdGWWti+gxwOoGNCVfxDJtllyWUWmTTXqVCJRvNaQmqLVqMv49SD6e31UJlYq4UaWMgkUpMtQGqhNPSU9ViAJrY8aFCdQIYkG6qgwe4pGKwULyUi4+5yV6a8F2sJJtBUkejlZuQrpRCI9ECR0yp/FjC7TIBKp9bpMkSgK/IUVl0Gv4jaaj5JlBlNSCiqnP2ujHaDzG+FFn/SBKOmQBDiP6KOpRw41lTVdoxrotjo6DcwTkJyeZeipuI9CFVAG+1feJCs5GehH1CuJigdoTLkUTa48HP0yUnuJRJn61D7wpWBRO0As1KhIxeRkpjTqlDCNMpFEqZiN1auKFsQkLZB7busxN5KJafpTVuhqpVgpFyvFGzCziik2YswMTUZSRuYmjK1UZmSlG1P9kf6cTL1OnZUE9BuMna7SpmSpUjQo0RYUg5iBKLjrp1H7JubgDLIGLhJRcIBILPQqe4dWKBVL5b5ima9EVt8cVMIXvo+j02q0RpZYJA2QiaR8GEpXzRdiYYpFcrFIjExBLY1wS9aoTAaaAHyale3NS8xKT/Ol9ju9LSt4fHWZRm87uA7yNe08+8Ltfri36s0lm0PSgrdlBrWj65uSrktUpRu8rbXwJAnQGgAl+yZnGuHhEm9LvQb0t0abpPGF73kavNmQY3zBugK9xUbAkgtuDqLTUcserMHUD+nBoF2CcrCysAG0BwXAG1z+Q3qYDa7k5Q/+4Yf0wCuhtvgxujK6srrg7kIEha9cEgwmi81hM7lMHpttZs7l8ix4bB7bwoJNMNBMVChkLUTdUTFoiwRBUSmCof4IjsoQAg1AGKgcYaKBCAsNQthoMMLBJGKEi0kkCA+TSBEzTOKPmGMSGWKBSQIQS0wiR/iYJBARYJIgxAqTBCPWmFSM2GBSCWKLSaWIHSb1R+wxqQyphUkDEAdMKkccMWkg4oRJgxBnTBqMuGD+YsQV85cgbmwPWqygCHcnQ2iLCBEhKsSEuJAQMoTMCLifwxNUCI1ABSjCsywLicAEGMLjkf4IXICXfRPwu1JOBsxZKYQpIMrSswQMhMcB3xFsARPhufxQEyFLyBZyhNwIjoCF8Nx+EyvkRXAFbIRX77fxQjOhudBCaBnBE3CqxGMG8ZD1MYf1MadTRlgIuHS4JQyv1B6+gFclTgHEWUW8FYyvU2XdI6wFZlX0jo3AvEJdbWFdy3x20Fepvvawvj+NeS2BxQ/pHP6lXY6w3pVyOP1LDmeY46eSXWDJP4W6wtAqcLlBXIhfuRRFK0lN9NcSET2A//cXMVgx6o5AyUGKDgTKDgQKDwRID/AnAIbJEQIBAoSBAAnCRIAIYSFQhrARKEQ4CJQi8NsfREI5wkWgIIHfctBrUJTA2CDybzBihkBpYo5AcQJSAnkC//rDlECiWCBQpMBvOUwPhAr8JvMCsQJigVyBfyUgpFyyQAnI8USRCIRHCkxKXHJ5ZuYWlnyBlbWNrZ19LQdHJ2cXV7caDyNGPojLbMjEEYSA6ghwWbosI0iogZ+0WQkeNCElMOhIFMF55CaiL7mJyGaQr6Yy3RgI1cXwrz/5V0b+DSD/yrFEFGWbGzSwEvQGHYIwyH1RBK2IEMFY9MYigvOpPb0KWQgu3E7zJbfTEAYOljwIk0ktYRAWkw3qQuBaXV+yVqBh5hhZeiD5Nwg+b4zDaITNpDYdEQ6T2uVDuEwWSqYKxrjweWZoZkF4TDvyIRBIEaQjoRwp5gAfWyaXhIgZAddriDkB13qIBdOFoBL5U46McgIoR44FAORmqsxUX5NxCLE0h94yYxPCZ9FRiIBJGbAQK2ZTLoUgkHKCKCeYdKRU7aRU7aRSyqHKl1LlS6nypXKsB4pymZSdBLEmoF0NsWGQ9g/ElkGaXRA7LhwnyuSD2POgAcjkq8UgbReIA4M05CGOTMoGgjgxKVMP4sz0YFBlUVWVUlWVUlX1p6rqL8EmYxjKYFI2DcSFC3QoX/qwp6sZtA7QPgPiZk56TQYMRMiBaUkvPCfPcvpp4QQZh1oLWaHOPy/6oOmVjsYcfoiGJjY6Dv8xDq7N6Tjix0IpKxsdy3D8IZZUlOlIpsNP9VWp6TgWM4QA+g2bSSmMQN2pIAgQ/Ef2QdmV1GM2JH8MAxTLBCSM4BR3kaE4GWoGv0zcRYYTZLgtDP+J18gEDDKBJUxQgfPIKCYZRWKHfEiGscgwHgyjuZIMZpcFEzTjsTnAwwHBRG06nOJDNqw5F4fhCBOmYZCcSAbz6GD4zaSYjww3q5CcSTIjGWxeKRgyJxlsQQcLYHUrMSIZbUlHW8HoyoxJxvPpeNiXLBOjkjECOgY2h0UzLhlhVSECo1mPjLCuUEOMZEUy2KZCOzGKNclw20rhJKuS4XZ0OBwlrALrkpH2dCSffBC8AiuTsbUqoSRZmwx3qFwFyOpkuGOlplCsT0Y4VYqgRAEZ4VwhAqXZnYxwqVBrtAL7k5GuFQYJrSQOyGi3CoOEVhYPZLyQjreA8eXigoxzp+KwFSiGulfgLjC/1QFqggeYwuqCCcwTTF/1wOTlBTSE+mACaQD0A2+gHvjAucAXzgQiqBv4QTkvhlJeAmW8FOoF/lBKy6CMDoASWg7lcyCUzkFQNgdDydwQyuUQKJVDoTbQCArLxlBUhkFBGQ7FZARUBJoAaYBYcVgMNBwBklUFpzN2NQ1UMGmNDWtsHpgFI3H4tGuUGzEEhUqeOQIZGzVwfTCET/UXueL0pRUGRPBjoBhoV1SdMa4DIGg6Hj4262sqCcV5XJRWOgB+MjXB4wNhUZYCyD8GowmoEP5rDLV/ro3zL+rizKsDyK3K9jPYCMsBDce45f/Zn4FJUZwz4sLUkP1ebQsdTCz9bc//NhsbvmKmIEjyZEQLifNYpd63Q3/Z+yxHVI8T8NJJfyb134AYWPR/U2KAnW9dMQ+tz+FAyRKjvQlCDbRBBDEn/xeVLI2vKtmo0aN9EQapiaE4wjbCSwZaVTr45jbDKyMr0xOJX1NA2bhXTA0iGL/raibC4joCOVdxsMt6B2Xz7LAyeinXUhm/HTkOwuWBRTOnHAUgKB5jOCmJflNInV+Q1C970PWXXeHyK/L7dTe48DyAnKuaNhjcKsny1+LgN2boqsXBbzKRJNmUJslm7sTZ/x9J8kcJZuqcP6NIKOHKMJAEOYycM39dhMf/QXr8hZSsTBYMM4TljPVCnVHXcIzVV5MIb2MYWPT/weSM1P4NRf5mf6JqivxNJpIiY2iKbF6HGP2fU+SPRFROkdUhIjo1iMDJziFQxi86hwC61I90ZGoSyqpMR6bycaq32SjnFwjZNCmVISFJSQfV/l8XUrfalPSvNFPWZNdf0UzlgWNYVE0zHsxOJM1UY48MJvP5Lb38IgNJKy1oWmlZlxjx/w6t2AO1r+IwUg36Y0qxAEsgGgVJJxlA82L8qgDP/xIqcQcLhCqGi8FHWG4mGjHNb7xKNhJPZjeSTKq1hwsT1nAPmiSVVjSpxNYjxv93IhU3E6nQfUNU7hsmt1b5nEoOJt2oKsjFzUQuNEp2ZZRcniVouQkNSTJasBZn/LKUev8lNFMbrB2rGjmGFYIckViUmTR9ybse85wQpDUiLd9f+71tyLeSNQVtUK08pEkFq2ivxH2qlZG2uhAB1Ur9oy2G4VetbOUWGqZX9TLoUlje1UpJW3Og9ZTz2xZXMq75UpYebjVTU/YfXr3fpS63zPlCi5DZbxtYbqbzJW1E5vWqkzJbk2RRnYTQjmQp+V3CimZA34ocxZdWO0uZvUngU608dBFW3tVKTdmlrH9L7RVMlb6UqcrGqzppofXKtn51UpIGLbtqJSVtXPaiaiUtM3vV8qtW+nJLmEO16kIaxxyr10JoL3OqVhdTJjTnaqWlrGou9X/PryZDsi9lZ3P1rUbScsubm181kle0xQnF1c1gss65+1SzRmSG2izasl3nDwS6Rw0Eet0ayXDPP5Ph9Woqw72qLcPr10SGN6iR+Paukfj2qa749q22+BZVV3z7VVd8i2suviV/IL6lNRLf/jUR37IaiO+AaotvefXFd2D1xXdQDcV3cE3Fd8Pqi++Q6ovv0BqI70Y1EN+Nqy++w2omvsNrKr4jaiy+m9RIfEdWc6Miqsa7FIpqm+Kj/8AO37SaFtVmNTanxlTTMta8xmaxFtWwn7SskfGkVbWW2rE1XGejlnBTm2vomZohJM84ojy4xUVveKPBiAAswTMAn6AOlQ6s+MIcvhk6dVa6BrOuHJWcmp2ViX5HESse4vSLXPA/N1dpkzRoVScFsCoPCuC/PydA/P6YAKOqUwLMKg4JsH5/RoBN9g6HSzbaV6VPMXAZVAcsZTBskB+RkidDqZzo75FiVdQFr6rXiCp7jfH7XmP+vtdYVfUa27tKCVF5wDlVb/pxfaqWCJWR8f5lr8bMu0oZUBmZedWGdgvvKrm+Mi7Lqg2w/PpV8HplTIKqjHRWDari78qIrKu03KDfMdQLqWhDQaFZAat8vIU+vkKYzqswfjqgwqxwIoVFHkGhz5xw6EMmXPpQCY88Q2JGHRkxJ0+IWJAHQiwrnf/gVz7uITCd7rCiD3NY02c3bMijGrbUyQw76iCGfYVzF7UqHrNwoE5VOFKHKJzoMxPO9BEJF/pEhGuFAxBulc47CCsfb3AvP81Qu2yjvE75FqdH2d5S3bKtAU/a9FuvzKB3GsfdEBdjjm8V0sLc1BG+aWDSx8qMh1yqYqCfkgmWjnye1MAgbYxM558xlssYVoWMbFNGjgktl8TAq1yo2S+qWEEymZuwWLj+quByKWVJIue7/ZyqkrgSmPBZmWpl/YsWlcswmwotsjXltTPltf9F3nIhV8uUzIGsm6Mpu9MvmlJR/jmTyV1Me42uJjToFIxgIj7VEI5lkyPqWx3xV5Yc86mGfCtLjftUQ4KVpSYa/KuMKkvL8P53OVTexv+ZFP9nUvx/YlKs8dHt/wUVYO+IEyADAA==
data:
  config.yaml: |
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
  settings.yaml: |
    namespaces: []
    labelSelector: "!ignored"
    fieldSelector: metadata.name!=ignored
    workers: 2
    suspend: false
    resync: 1h
    pageSize: 100
    publicSecretKeys: [host]
    http: {requestsPerSecond: 20, burst: 40}
    retry: {base: 10ms, cap: 1m, maxAttempts: 100}
    limits:
      memory: 32Mi
      cpu: 4s
      timeout: 50s
      admissionTimeout: 2s
      hostCalls: 1000
      hostCallBytes: 1Mi
      cacheMemory: 64Mi
      logBytes: 16Ki
      metricSeries: 100
    rollout:
      gate: true
      sample: 10
      gateTimeout: 30s
      maxDeletes: 5
      onIncomplete: canary
      canary: {steps: [1, "50%"], interval: 0s}
      progressDeadline: 5m
      probation: 0s
      maxFailingPercent: 50
kind: ConfigMap
metadata:
  labels:
    oarlock.dev/installed-for: frozen
  name: frozen
  namespace: frozen-plugins
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  labels:
    oarlock.dev/installed-for: frozen
    oarlock.dev/installed-in: frozen-plugins
  name: oarlock.frozen-plugins.frozen
webhooks:
- admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: oarlock
      namespace: frozen-host
      path: /mutate/frozen/mutate
      port: 443
  failurePolicy: Ignore
  matchPolicy: Equivalent
  name: mutate.frozen.oarlock.dev
  namespaceSelector:
    matchExpressions:
    - key: kubernetes.io/metadata.name
      operator: NotIn
      values:
      - frozen-host
      - frozen-plugins
  reinvocationPolicy: IfNeeded
  rules:
  - apiGroups:
    - frozen.frozen.example.com
    apiVersions:
    - v1
    operations:
    - CREATE
    - UPDATE
    resources:
    - widgets
    scope: Namespaced
  sideEffects: None
  timeoutSeconds: 10
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  labels:
    oarlock.dev/installed-for: frozen
    oarlock.dev/installed-in: frozen-plugins
  name: oarlock.frozen-plugins.frozen
webhooks:
- admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: oarlock
      namespace: frozen-host
      path: /validate/frozen/validate
      port: 443
  failurePolicy: Ignore
  matchConditions:
  - expression: "!request.dryRun"
    name: stored
  matchPolicy: Equivalent
  name: validate.frozen.oarlock.dev
  namespaceSelector:
    matchExpressions:
    - key: kubernetes.io/metadata.name
      operator: NotIn
      values:
      - frozen-host
      - frozen-plugins
  rules:
  - apiGroups:
    - frozen.frozen.example.com
    apiVersions:
    - v1
    operations:
    - CREATE
    - UPDATE
    resources:
    - widgets
    scope: Namespaced
  sideEffects: None
  timeoutSeconds: 10
- admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: oarlock
      namespace: frozen-host
      path: /validate/frozen/connect
      port: 443
  failurePolicy: Ignore
  matchPolicy: Equivalent
  name: connect.frozen.oarlock.dev
  namespaceSelector:
    matchExpressions:
    - key: kubernetes.io/metadata.name
      operator: NotIn
      values:
      - frozen-host
      - frozen-plugins
  objectSelector:
    matchLabels:
      admit: never
  rules:
  - apiGroups:
    - ""
    apiVersions:
    - v1
    operations:
    - CONNECT
    resources:
    - pods/exec
    scope: Namespaced
  sideEffects: None
  timeoutSeconds: 10
- admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: oarlock
      namespace: frozen-host
      path: /validate/frozen/scale
      port: 443
  failurePolicy: Ignore
  matchPolicy: Equivalent
  name: scale.frozen.oarlock.dev
  namespaceSelector:
    matchExpressions:
    - key: kubernetes.io/metadata.name
      operator: NotIn
      values:
      - frozen-host
      - frozen-plugins
  rules:
  - apiGroups:
    - other.example.com
    apiVersions:
    - v1
    operations:
    - CREATE
    - UPDATE
    resources:
    - gadgets
    scope: Namespaced
  sideEffects: None
  timeoutSeconds: 10
- admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: oarlock
      namespace: frozen-host
      path: /validate/frozen/scale
      port: 443
  failurePolicy: Ignore
  matchPolicy: Equivalent
  name: scale.scale.frozen.oarlock.dev
  namespaceSelector:
    matchExpressions:
    - key: kubernetes.io/metadata.name
      operator: NotIn
      values:
      - frozen-host
      - frozen-plugins
  rules:
  - apiGroups:
    - other.example.com
    apiVersions:
    - v1
    operations:
    - UPDATE
    resources:
    - gadgets/scale
    scope: Namespaced
  sideEffects: None
  timeoutSeconds: 10
