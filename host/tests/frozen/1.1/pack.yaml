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
    oarlock.dev/allow-http: 127.0.0.1:36457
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
    H4sIAAAAAAACA+y9C5hfVXkvvNfae/8v87/MTjIZZvIfk703ASaSQFSYichps/OUhBg9cPz8zsd3nj4PRDJC/hNymRliPE2ZBKOmNW3RIgwXT2MByZFgo6YVENtIqaUYe9APbbSUEwU0VdQcQUsrLd/7e9+19mVuBPS09jmimf++rL0u7/uu977WctaPXtNwlFP+nlKrmmqLHh1VWx3PKW/ZOrZxy+ZR11Fq1HO89uiWza7jqhHXu3LLhqHfKI0MradHo+VrhkZH1181RGXK71y/cdO1I0Ou46vhUTXi1dZv3bhs+9DIKCryhjdu3jBa3byePti6/sqhsseXntOx5R3toSvHlo0MvdN1KmpET/OZ5zRGhka3XDty5dAyPHCdDrXN8zZs2Tzk4NW2a4euHVq2/p1jQyPqXY4/MjQ28m5Vcip0f83Gzes30TWGdO3YlVuuof7VOxYpZ8GW9SObtlw5fMHWTddetXHzuWPv3jo0uvJ157zunOW+U/oV33WmNJobYrHbOXAJqMqf0mpVn3a1UlP77uC5zgNM44k7CRYeHnp5VJTwxE+xUVFbqwxp7W8cG7pmtMPbPLRjrEbvtxJGaJhquKraqqlctVKXxtaPXDU05tvayk4ntUdPlkmbKqCiDS7KMFdZwTmeU9+0cdSWHFVzqeg4iiop6szznNLo0Mj2oVHV5TlV1Hrl1Rs3beBKO6atdD7BhSvlgiNDm1V3x0Ll9E7CCpHZBoOUkiBlRsDnkGMANAny5Ttdtep0wLA8CdSMkUoe1IyRah5HjI6OFPiMi9pU5FZoxGXlA+LSQjmrlL7212/duund+LB0JY1tbEjV1ErXIEf5W9ePXXn1pC/4maozzP0Mkyor1aDaNgxtGqLamqrtFEpVRoa2btp45frRdwPh/uiV6zcNEVq2jlJ9c7gkY6aa1TYXbY5cu3lIzZu2NeoTzf6x9Rs3qy41XKZ65s/Qr26C1tVbiAxOI1IpjY6tH7vW0N0oUYjcqx7PqY2u3z6U3k83Od81QhRu6KBeqqsc5su7Cavd6hrXfffQqN68pXzt5uHNW961mUYxNnLt2NVUVF3j+RuG3nHtVd7Gze/c4r1r/chmf2hkZMsIldk0tH1ok8F3I08BnlrpCY8yPVdTeJ4irtLAUK7csnnDRnynSpgU/BVeBiND12yhoWXvy4TtMjqwcfNV49NW6FOHNhPeqKDpXPq69M6NQ5s2jPoo5m7acpWqUiHTx03r3zG0adT3t6/fRMwQJUrXEBvceCXNv5Wqfs3GTTTbhtCR0XfhbY0IZv27lwmrrAF903WmvHWIer75KiK/larwpmPTepq879oysmFUNTpC5bSmzNytW0bGDM6apapKeeOb1aoqwN2ZTiZHraR/mBNbNr9z41VK4/5dNEhCJHGPrb8J+tk0tPmqsavf7Xigv/WbN2y5RvkdkXL6JjVMdYwRHzQtB6XT9PR8ovz7JPLq6MicPN4dIwQ1mh1xDfJ/o3w1cSISSq73ji0b3k19oIk1upW+gLxDJXPzzAKzogQc+sDC1Vs2jLrXjmwanVSJbVQ5xGm8UQK16piOCV49NrbVDGde6Qz3VJhg+Ska3Dz0q2s6Xjd/Cq/rLvC6dOwbSGiW8EvzpVQd2rERxL5h6L8SDujN1mvHMFZmJhUwAc/duoW4PInZawhDVZ8+3Li5VOAd3tCOoSuJ4gAgsA35Ii1RpxJE2kRUKcObVKLJc2QjiazO6YBFha0YP620yJ1eMKTM4wELpp78+BlGvSl5MoAWFJlDm+hSZVzete9Id2D+uH3j0Lsw2x3cl406Q0BiWFXxqQNo1PPKDkFlq0uv63itCnoQeHwDD6y4GVXN6WYdS+ERM/6W4ZSWJt4HHQ9j6SsMFn2i3pBGUiUOfu01xH5GoY3UhjZv3ziyZTMe0GhlWngoSjqI/86Nm6gT4He1zes3b8nzFn9009DQVoxe2WYUP1//DmIJqjLdrN06soUGZTH3mkk8fkitKqPjC4szFVSq7QzlOaULE5MUD89OQFKKxq4elULZxIN+xfrjKEnf6RWQUctKFpW69HS63gcJrB3oXVjoHZ5EGQ1NZtUqx6rr6zdsWDa2ZdlV66+9akh5EMqFoixojCwhDG8kwNPEUCIqXK5hhOA/smGZCI9Sx+nKWThZwSUNASLh3WY4sbr+hZpD+r9yCJQf02dc4Y6Pj6vxKzT/VeMOrpwryuPyn3OFb34ddd0V6jrnCi/3eKdzRXV8PC1aGx/P3dXHC7fB+KT/HG7auaI5+bHjUD+oM9wS/ZbsC3qKPtCfSq50VoKufHuhr+PxXEd/qBnqt95p67xOen8dxkqlfvOK0m/KV7/J9zuvKO2U+51U7jr6z9E/qZ89m6gr6gOON6tYZGw5/qwSDDLQKc1WTV6UO+XZSlpx7lRmn348Tx3/ZSioSJFT6ywMw4hsx32ZSgtTwanO3k/mM0551kIZT3P0rAXz7O5ligrzc/TLjSU/KR13ZtZiWZDTMRv2pmiTjjs7yEWbcvRsleb0uKk9zBQP1k6c2izClkWyU5+5BAt+pzFLAch9pz6bSCuIy6kDyxctSkunOVtZK58dPYvhYUysqR3MgxNquePPUgsbRE59NgOHDT6nc7YibMY5tdl6YtR/pzqzSW1sdsefuUjOQzAVt1mxgn/A8WYuWLT5ZyuZeRFmhVbOlHSas5TL25izFhQLfVYcinnseLMRi1j3s1ZjrOjZKd6oko7v3qZv0YFSTUc5pBs157i6ovFfU9OFq73mXNd1/XmVZqCbbpMum45b8ZXvus2m3+U2KxVX+1S8RnXMp2f0pFmZ5/tuBf81lUs1kZ5S8Stud6XarLhuxfFPazbnuYq0aOWfphW1Ntc9bS795wbNCrWn5yqN/sxVPRVNxZTSvc05mrQTpRYE86gl+t735807zW/qZlOpikM90y3V9xrqM/cMA2q6dKMWLnQXLVpE7Tth5MSno680CupGk+p16P9+QJ9QH6gh6h7DAf/Nness9ny1Vb3+9T4pQ3NKve64SnbtOuLUxp3kRxN/zr+7bqHf8h5/Dk2Ma7aMvFs751y5/h0bL9+6ZXTs8qlslBBgJtLp5s75uFo+4xcbhkavHNn4DoPZ0+2tc88s37wTrsmN/9V+Y2+dg2rxKfXnXnXmKfbij6aUnKntQyqeVPKaa2nO2HJy43xS9U+Zt9SrK0kqmoLpvfOpKW2T3rtxQ1anvXU+rRYxrGjmbKLyl79r49jl79i4ecNVQ5svX375wPLLlztHdD1fxPm8fv2M4J25SwfV0hm/mm64syF+psF8XHVcfjldrb+cBKerapdfTrb/1svfsZ7sEl19h3ISVXvdN9Tfqq+o5UfVF9X71OPqq+pr6k79MX1M/Ydzlx3QS3/lDv2n6s/UEfV59Tn1D+ph9ZD6J/WC+kf1U3WXvlt/Rt+n79cP6M/qB/Xn9CH9Sf0p/Wl9jz6o/0R/Xnd8a6Jyi9ZOLXZC1a+d5OBnHtrlJD5uvH5dn7OL/nP4T+0urUrjodOvK5HWK/XKkKaPuqRBfYzcuqrJgwAPND9I3MTDo13e2lbk1kIdeVTGRQ1OqIff2nBC+g3d4BOoXir2avj1Qq+NwqaNtVRSJb+6Ldk1PhJR15LS9qiUNRd6oX+BQ3ZVWEqOqJELHKeua/Syvj0q0yPznXzw0kvuOvuFxhfyYTk5nn7I71x5p/md1CAlVTJ3e7KVyyqUVXRFfaZh6faAriQEJuJq46czyJJgOHYX8yUGQz3QoWrHKtSAksNQCglKbYZJrGXs9DpRY3RHF+tasU4q9KCCq+ALuwEpl0olak1D4aoe8YMKIEywDT6D1qhL/EwBwgMagFYDVLWbBG3pT+2/UC/TTjFKgIDYNXih8eTxwj3VFzXkryMdddvo4osdkyHQRa1JCXwbfJLbu6OiatygaYfoYtcRtY0qk17wK366i5+GzrmqGXsNRXDShBf0MwlACgCMStx2snNb7A/HpXZcTtxtEbUcVekfiEyF/mqGMEEz6nBXEqI6ljpO8mfjbybCCjsS1Y46iDYIGaWGU0PlFbTpE7ZffOmll8rb6D3qo0+ruU+r9tNKMt6OK/iUvtBEjlQMNEvlfVDdRQ2fqZH/rG3FNfSwzmOsJXosbiQny9viDu5jFbAthx3tyMddWOYedyT1NoiCWhpNytupxdL2kWT39Xsq2+hdZZZ33szvZnpRbdN/PLqgHXeE/hoeWSmsDdPIymGDuhZWk8r25KXdL5apuPy2k927vE1JsJ2HHtYJgrWwTsOLKvRRLXlRbaObDJLcvG+a9wvNc9ueQHanQPZlG6x7NcYwEaQLNBODqc6E6irwVW049E0NRCuwJkqihr2oAjRj3KsbwtlQQ0zfvIVogmuoCoOrJldcwo+0PEKnE5ceb1nXoic1EMswatc5CqGGKmAVlWGwNw+EXY87uJ7QG47K9B4QKqVz4DXbiVqaHulMmvhROSoxgST/8pK7LVFEa+AZRKTOtohnGPWfJ3Dk65VMOMTkthHh4ecSmj8qI1sf3ejXwZzdKVtvuHX0EYV8QAbv82yfuAzR8zDXFpXQV5chZFpZCxLurL1cIxqNCJtRwm8mSRcGXu2TpBpa3nnEGY51xjzxTX/sMr+g8RNwce0yVyD+GXyamZWmdkEOUoCpmHhn4X1FuFjSQ0+TfnAvVMIPskIOaic2A65GfQ0Ocx9VXSo84hguGqra37iqmWP3psdg7iK/ljlnUD+BQYhU4U7UyZhFbCUurWO2Q9f1uCyCrovoBt/1xNU2DWMZkSJBW22LMCX8tVGdibzcjhrcAvGs4biZlNcxM+mkJ02+ahDTZFQ1wk5UEtbWsKxu1ElSNMNOML9OTHSUDZtRJ7N4AKuDPmkGt+w2sKhHnQy3qFEzJNqA9AEmy1Q16ikP6DrdVNc2NKhlHf3UAT8PD4fjznZYCavBQ9czKWCwfVETnw/oPirTbEdu2Bk2h6kPPqanT9VRLxOHBuwlh6GSBH9t5BoN9xLGKxH2Bc4ZFsiLTZf6dUj8V1owQA9jeRA3VzdYZnN7ZW4PgqsTkpHkF+SkzgTk35MRMa6uM6g97qSiHDSB8bqQqRWhTSDJgwTxEmIiIBtnQAdEhjwHBvSFdHm9XJ4XuiyHB/QKvqrQ1fLk5j0PoeZkeTs58Q8Y7/8w43WCz4sYThw0yj/U3cSH4iHiToR44lzMc0Mz9jHtPWBaB3+C71mSKmFA2ioJKM2dzuS4jqCSYICX0Y83oN8u47yU+0btkrLiJo857eCJ3alagxnZT4MAeHYADTSuJfrCQcIuX503qLvoK+cCZzlrPCh98YDul7crB91QrlYMuj1ytTz2B93AfBP6d9uqFSs2XfjTl/RsAqNFvwRGok1R3xi+8uLvrMZ0Kf5cJt+g2PF0DuvadtKF7IydHpRuHpQug5L1rSmgdCeB0hFaYfKqWDXMSVxg7/tn6gpRWApDJ/kxdF2+OvrSb7xVWCvd1EhnTHZsi6hj/fqRiT/fxexJJ4sgAJIfk75CfJ66fSZNisr2q2JneHuittErNTac/ApEpaplWpZeiWoe5mr8JOD6kxdclK+thb7pbo/V9pg6KXoYBDbVBl0pccfo+YM30adQY53kYb5k5RXcrLyaxYXCkHl6V6BRc7ePor23NkohcYBsGM5FeHI1qQnJwQ/bqsrQb3dsIxuBFNhy5DMXK4NpOtQfuujiC79f96Tk74OBOqy5kGrRRcPyuVxLamQ1ktV7n/sZymSSLhKa6JM2/YEkaUUlYrAl6DA01i7QfMAKeldcpnd0i9rLtmJCdAVzkn6JAZQMS/ZBn+mgMCJnNWOWxF7AyikUgQGiZMjGak3uCBcNVa9AG3RYa6cKQUI0DXtkjEFcZpyg44EU66nJUMsMSrzoMi/qJbGmBJbggsDNWgwDhgFx0hbpdU5UZg0AcLsuLL1r24DQRg1yOnFHQLB01Y5F60+UPCG+1VkTsg3VWEJcHaRBZYZHtl1NSiZRirKUQq3mKIX1/xJAUAqN4CgJGkwfKrk+gCVLH+iqHbOKQkMxvaCm26jDEZpmGovVRZg4/fpx3ImpmhE86fwwHraPxZVtKEZ9qIyY1kJMspS6Re3Co3QghP3cQDC9S5jeFXQKA9EYCH4gGHg0A9KLhPHC3SOYAnKJk04CGjHIBYPmeytllZg7fgoBHxAALGXwZQyeWnKyoZPdobKhO8WhVxKYIxi6J0OvhF469FJu6ET7GDoeEbzM0Ct0nw2dKKsCGqOndipV5KdkZxSr2bGT9n0SBQm6yxmAlAEQJmOlDc6gaL4mDrOBlEd6RVbhM4cu8+RGhST7ibskvVRObR+mv4tWt8ZYbXWYi/ixLxOCVCwN6FZAToRAqOOw3GAzV4Tt0z0/A+vnGQb+XQlh2JGG7m1rsxq3poWnrQggVNRU6BuDkgY3YnqnQy+dHKG7DWNzJ3O9CMQO1dRdaSctUTt1jmiOgEzTlhphGlgb8TxHoxXRiwPAgVlUxPqTF5YwxakILsoyEDFWWX/OCMYRKLCfYPgSiNdynquWhauWwVXLwvdyXNXPuGoZc9q3pOAbGiiDfZYncVV/Mlf1M67q24ozrgqcp04CGlK5yFn9ImctT+KsXoGzApEpZ1U5zsrCxRfO6qO0bzgrD9eHKssvuswLprX8BC5PmcB2+pbT6Vvm+ZBOX8dOX/FkMR7oWfCn0JLZ4VEU1JZvlWTyEhnm+NYLKse4fGFc9CzjXP5kzuXL9FU5nNVFPxHUFadvefL0BXIxSxtTNYuUsi6xtPaYfbJO1Krkj3Z58NoE21cSu07G1xgjkogJYBsDxMsC4Cd4gGXS/3bSvEm2ttFVnkmrWzE6MCBFEtaQ+/VxEQEYybrWgNxmXTuWCYiDNzGLlNnmQCOgscWlNjsBxEdFSgaRTIqIE1ZjYSp5a0MZDs/PQQ8vLRrQz5rOEDc8dJNcUpGDcinIICoxtw/L7WPFtw+b26Nye6xY+Ki5fVxujxcLP25un5DbE8XCT5jbp+X2ZLHw0+b2Wbl9oVj4WXP7vNzuurlQ+Hnzli7vM5cvypu9Nxe+e7H4do95y78D+obi7T5zu09uJ4q3N5rbG+V2f/H2dnN7u9weKN7eaW7vlNtDxduD5vag3N5XvD1sbg/L7ZHi7YPm9kG5fcTcPiy3jxXfPmxuj8rtsWLho+b2cbk9Xiz8uLl9Qm5PFAs/YW6fltuTxcJPW+zJ7QvFws9alMntrolC4efN2xfldu9EofCLFoMTgtCJQuE95nafvJ2YKBTeZ25vlNv9xcI3mtvb5fZAsfDt5vZOuT1ULHynuT0ot/cVCx80t4fl9kix8OGJdBofKxZ80M715DJmRMzmwFgNh4fOk/TTFX0CtzbBHSWg4JNycQkLB7VOJHedVAIjUwyfweehv7ZlGAzdVtqkSxi+JTzNcq9SyJZXyrW0ONvgg6llX7jGjQZux+1CRQDba8P1pGvi6nesNZCO95UOEPUmV7ShUe5gqQGm3ibTspS0uPASYYhRlXSmoI37w7gf1FCiwNTD6qCekYtCYh2exG/ou762cPOkzAI+8VAPXGrQ0tXqBlkZYQny67ptAxxloafDsR0Kq7Fieu+yKpERxZVJopiMDxhGJIp9EcWkYKWi2MmLYphWUDNYFFu7mfSxnN0MtY8NZuMcMHZzXQRzpV6uiWwGFDmkAneRlzMKSkmnhbQSC8EZhmM7FXer4R1PjYLVDeOB9DhqkjryoG6Wg79ib0lZPNj0lOqE07Jc4yICOFhkKrXIOLzEMt1qMNqArTQJbKT3oNMEtrKAjapMwabzYNOREl8kwKYt2PB1BjZE+ESD0VaDUfIDg6zug4Kh08bKkK3MrWNWE2Gf5TFRLnIqWWpsEhlGGENmTSlj7LL52cneVpDf4xMpJR41xG+VJjWjzXPU2jxs05pKOPqk0i/ZruVgoCsKl2LDMWSTtS2TLhuRUAHcRNnIGARqONXA6LNYtTHBfDuXiXRz6uh0zIrdsE7G+9LKqOfaVpPShIwwDxajD5riR4vFMxISq090wExlpNG/1dDKz4RKgK3Wx9P7IqNmH97Nfrvgj+X3Hcodl2CKsiFK9uepyHXZu+lwoBYhcmoiuF8cwcS9ggfMZT+8yhpxB93Igh1JJemX0uxlzAIFXj60wXYinMf1toRavdRtuImfEzVKfFdmm8d2GbtuOZjKPeXw759xU/RF6se+XtHQMh/jMsdpIvFGuzA4aUjBES7WWctCttkQO41QMECpF4BiPNNu0jN16B4PvSd4iCt/AwebRfYo9onveEvDRolzAHVSgNaQkeDItXS7J2GfkYM4jSnS7aSR61wttY9mI5Ym8aeJcJqMBgaAsp1UAjLm08scL3HXiAeWy4FN2miQJEiE7pzrs5QIMD6Uyb3mUIlFg0rqiWdvYOLam61Km2B4spNNXhez10sI0wRPd1vstmg+ijPYNS765Kz2OpbSwV/uZtQkx3ZhNpyT7N1Nv8FHhJKTid3y9JH80xs8VRpnrwYj2DEZBy1GnLPGRhId0SrQKgczEIp3ITDQBw0rMtLMEuA4vKihXQbAhBvBVzjezptMxl1jQvxSg0OWvoaRF2mJ3pbYLte15AUOenxZOjtNrRxGNZY11XGu+pB7iXSJfdvyxV4ttjq9vsFFU8kjbjJB06KVGJRAdWmzW0dTNT6qWWuCk1MLJ4/8U65TdqZy2gBXocTPVUKQO7ndJZkp3QCNT+A26z13nqOSkYswDH9W39QGde1D8PEGnfIWnjJcoGeTiWxwDoS4lWSYjo19Sp/9bIA+ekfIiU3BRn5sWbnaq+YLD/0c+cK/EUt8EzUr9r5Mh+Bhm+kCju1R9+63D+rsX8sxl/9oidno3gyrolhwJHWDudnkNz1t9nEQSBRAUttguuJMYYVT2xZYL46VRMNWWw7an+se7nvwpy/38LuuWx5X15WE5fhonUOiXfCgVEOeSb6EpTuGo5qET+scoI4aoVriOlHTzbJ0mqRzVduvc5y9q9R7LhVAV0K/HVfgISs1GF2NsC7/1rXCUivupAbo37pWFCDHoB3NCTujqrViqNIgrLIbiD4ptaK5YQPJHPR8LqLKaQtVagEcgAPlhPk+6ENV0Z4rUF5UVK3XaybfA0aWH1ah98zDKJHVVeVYuA7n4Xc1rAMVdqAEd74Gm+SiRgl6d4XKxl34TodzkKMyjz+nvlU5JSSci5rm2Wq6wsYwnldQgYtANrWZHPgxWMhf2qQsgoGAPKwSXNzkvsJr6nAykX+ScF6Ewgj7wmpUh60g36+VGDjCil1SiuHg1C7XKotah/mgtZKgNSvNbvIePL13Vfi+2OMg9L17JPiKuzrfBcnJ6x8yWg5p9SYg/WOlQEf4RvR9FHC3kwDbrzbFSGWj+wm9KfbbxAke4bwJoE+FHtLFck+RCKLxVOefioz24PZmI8Wki0m2hIcOrm1JJgF7v0sigKtG8MY+Xfi2BFVCd8NEUIRM+nI4rLRid5TDu5xGVkbaFiesZN9wduAwiYGQS7bYMV87qlV5PINqmpgivYSF9es85003Fdm/7MkuVF2SqkutZPzN0oMluj7omquuQbciV32IfXOexOIBms0qOTzOsScYPmVj95eIDRwlK0Eli0mfl0QWGOTwAyiy1yOMnVUS9MabpjcV6U2lxfCAsnIUjmJxHvNljWsXQ8SnEcFdjqtfb0u2hJ9s4GxGYhCDYqsscSuDEg9b4gaDOsAVMST2pesktAz491zVwWxvaSpclsfaoloTeVscQ39/wUkeY4a4E3/ejj+7FKIN/foygilJynRMZdwNh2WMKS61WBLSx1RFiLsS7HxIktAdDj2iBcS2F21P+iGJJWzLqSD2GXfOl145UwiQWmOiktbKLXYvMD3iikcy9ZuUEPENyFGa9MEVW1RV7HFqJT6siijrQFZZChD2HSH+0zI4V2R58Lw12Wc1rtnJXiMhAn3IPXrBwawroRf8qPa0Up4l711hIfGKwxNHbq3L37UtEDv05u3DMrJ1AON3HDADMoI2IQuNFb9Pf/to71slkibJc4jVVSKP814RiUkTUzQ9VjyuNHtVDN9vo6+fd9YGR62KrhNj83sSlnZNcisPMFeW+NV9Ig81jceS3ZdrLtkh1821I32MjEpf3q3aZf47QrXdG5d2EXJL1+Wevu1eydCjVnaHyHpjIIxclSwaRWQV+ZRqG0mRMYiq7W0k6nGGoIVVJTkCR9oRZ20L3Jpq38lhr8uQMuckx2i+IYuujmyshOUtsrnoScD5rI118RwxXRsE5DggMSS9IalDwq26VkJk4bwEYZdwXtSVy/kI59JMi+fjx8Of5USFc0Fa3cQXu1PSPA13w+FprbiHWUKioy5UuLoB4qImu/GEeE+3MVp6w/lhNy7wJf1La5qPu+FwPrMWl8qTcdwdnkaysTeaT3KxC0ljXWvEU4lKaZyd0pR+1U0RT9WzNEXikqACOc1paj0or/B6e9zJ0cAO0kG6MO3b0XyCfS9jAKmhc1mBAPPtpgrn4+40ugPpnRZ246cCbyNZ+mgmnIsuzA3nA7Xzw1603xt2Sg+ouTGimiiQKeEBVTRtgcAWwsd4Tu3NS0L8o8kGWnfh8Ai+xHRdsRXAqxmA7hr0pH3vdVC2QGj3ho17dxLpvvfdd0cmQaOZsGuuQ0iHdK8eaEttjJBY+O/qNpUgdamLNaPOtQ2Vy8j2kfDVBQsHwO8GtCrcUDyvHTdDzqbvDusjbOdxSLURNocBxYhgI08RIG5idHVcAYE0JoyEZg+N5ldG7egAEqp7WwOAraASggzKzpu+7DzMiIqkXc2jaunf2ri7Fc9bm9XAWsI8DJxLayaf7lY4zyRpkSIYzeOhdrM92U1AoQJUrILZ0s0+V8yVubiuYBaF81Pqq+NuOKy34vlET/Fcy2JPAw2gmrksR4huQNkVIgojWYg8DfmHPVE3S3QqBD/7XHG3E+0alaJifucZnYJGaa5kxFlf5mEmUF8q6Evd9gUVSqsRqLdu2j8NmkI3iBRUrYU+K9RpggF0127iWRcxHAkYAqymIb46OFUl7IqaIOh1ZhxNpDkLPVXaYecF0EdAPRVQT1gXM42ZWAV6ctOQb5tMjIBIQ9Vy6Jc0Ydew2CLiqdbHtGXpH2uohmXny4fj0iS5FV3CZmlZZMdlTA3G4PCyZshQEgnjs+SBOluFDsu+etL2SbMlLm1FoSN6bwe0R6O01th9BE2wjix3L26IulDFXYXmSTVsphK8M4QUryNnwIvJ7JHkCbIwwjk5XNIdcEkGA307HHa24qpRXMucoBuQGTYH/9JvkNU7B/I/rIriWoPRO44seERVwpqhB+opTdDNECyY4BdJKh2x+FTZqeIaWXLUt7R6qCHl4bCDGS1ncaq1DShrCpNrLll0nH6DqE4QNRjEVSOu2nH9EvFXhHNA23OQ18s0zW1WzXKGDmm2SeNLoUWGY4cZfwcGFZaZLVTNWDqIspEKXcYTGEb1tSb9poGYj2PbK36FstRN5EIL1eG1la/UR6F2Mg+GOZ9aSVoJyUx8RXVCZHdCRIcduTovk1UM/XjLDLWZptygCggdfEsY1ayvASmGq5eRrZNEaxte3UJWW8g2BLIdoWMsYnQhmBaqBpopaBmFBrhNZDznoFoWqIJTkObaUYQqQNoxBaSBgFRPKm2gabL/0RUy7hWLshqvFKBBNC1smxa2HdAqKpj+VdwNx2X6ygmbiJoBss3JkG2iGaJwQHZOg/k/fcfrD0jLL0AQshx61yM35TLHk4O4S+Yl992U5lfXHF6/s1YS46l7ZVYH0GMy9NmmbouXAukuNr71KOOMJolcJR7TEadL2hlm+s4GPCEaGUgJzYVh2DMihrHcB6CEi6yEHHRkbXYi4xUx0SjAkhSsGAIhE8kQn7BCuNqS1SMarXBH52DRC4Djo78d8C607dol0yWacsFfcb8NhRqsZYTKSzjq4q+tEbNgoGueGqCuJuupyJ0HdtB6TehNG94BFsb2Tp0aq6eU1sDdcNhoxQ3QmrJSCbOc2SNRLP50GCY4tYZAaghaMeH+zfZ7mR1wstYIoEa+wQSakyy6lkriluoHvYzyDSblZQCSg5GTooORd8pCo37GMrC/zRIq8FlFrmyKU7q/xLQiYEEmOS+fg+cqrDFkscQgeMxYMaVkuZVTX9KT/DJeQVJJbhSv+GuozDcD8zVUb21oyWKDxc5eHPZZGDdNj7mrGKfNI+y08TgDPl1FkH7OPlQv5/2ZuaK73zNtReoVV3T8FCoKX9nnazLH8WQfVyA+rjrE+ptUnyxm4GUFVP8AL0ToIr4rTv0eJ7nxU2ALt6jk+Kdy6y5WFjzTyi73SfbY8YYOeldJPssLNxCbTXbdkqtgjYS80jUDEgWZvEZAwtWyPMAzizWxmipbWPBJ5eQT7LDWxWmWHKVdz2dPvUOKFoeFFVwubiBXFTiT+MoZdGUVgYZGNk2xTvH3s+uKFyIFjxtntWuq5rcICXzVvPAmv/iaecGrUt6eW1qaLg/OQ0K9Cjj8k6s7sgm0PHVRiMfNTXo22axVdk5+9eNffa14H3RqaiUVXvXHeaCc11AKPdMppLJW4HukmZZb0sFRBJ2wgqETt82LTFXomoWGJA5VATklrJLowGKgWrPkC5JqLDCD9hLHGXQ6+abKN+ztg9TkGyxNhGpnS1b4piI3Di8/gS/OLP20y0MNqirgvEsH6CO6WqIXD8pSZvNFirjpiql8MUGj5mJxx4AOcU0F4zqmZSXskG/rg7ISC4MNaxc4skhS/IB8U22LK5Bv4D1e4nQOsuepB4kcdjUmCWpXFsmY1TG+yUSQpVgp8zRzCZhumJVQFflxOmvywpEIlCNuUy940oRI9/1xLoT3ex15JnxSpd4fTj6AUhYcs0w5+dJL4AslfhV8XVxVyf7PMy9qEYqRRDq1jKx8v/NmPK8WnsNuoR7vlJ+xXM5s2XrCZAGZ0+8cwvcDWIWOu3vlDr0sD+gH4f/zBvR9Su4P4/eIaktj35DhLHOOKMTLiVZNn13JHveXuI+pQfcGJdeP0PVec32ErndllT3v4O9hvt6l2sHfGod3WrcjRU0wnuvQY4N6jxJH6s4BvQ+1EUvgWlfwanHwdq7uiTTUR2VXSB4SqnAuHXTOlau1g26/XCVxCYvEqOSFGMUyZyVpTQ7enDvodPGV2z/oNJAcM+hAaBLr8iS/25Eo7cvUjCoNfK7OwHNFBp3LBDhUv3vMPOofdI/LJbrxHZUuHyvJUkTHSb7/3S9/oDTKPPJcun3+UTU6wn4SJoI7lfzeLpFkXD5oHh0mEGcME0EZ51znyyC3Nzl81+8w8QlZlLCYzscsWix3oQBcQJ3SxAqgzZfOXzxIhCCXKweJDuRyxSCRgf1WcB+2DZ5zBLDC4n9FEf2H1SANRvD/oMIAa0IBE8p4hV9S28y3IQmRFdLqMTXovFEuj9NlIjD9Dl1ejIiYpTGLSPcAUerFcrmfLlfK5QRdrjBgJGiw7zYYZFDsgco/oB+mrq3aT49Lg1pGTKMb0NmIMcy/4wXLnHzZr/tNcvwSHQ5yLhFHXiX2YcduoGzhgFlon59UhoVBltE8/0y6iJXqfpgAtEslx9gsOVtqSfYw5ziMv8GTxnABKRS+vBB9zn14JP3waOHDx57Hs0Eq8UMqcTuX3/vjXIn/pZU7Pt0KV8BwuahOS0Wt6peHi0PXAraPt2vQb1KyorWvHey3S0JDlxik4BnLOaFwXCxXFaCLr0jmrUiXjsYaP0tjD4YNXfVj1R+nM6Kid2H942nrGhpO97Hk93ft8khPBy/R8K6y70pWqy7n9aF9+BPmkikc04lAroxyJJ1gSckjpQEn3bLiFcOhP4877eCju3nZLiZdCaLOBeI/L8ieti3WyJAtNhL8qSmWrTatfVOpsllsGmoMjpcschCT+T+vtMbgvWQfp2F6SFKJkS0SlZPxnAOrjFyUSFZY8h4dXAs2kEjGoLBUJBqtkUEB10OV8yFUFlyL+clwWEUEx3kzEHzxMGYo3SqOaUNXs6EbKHxIHYh4fb8YoxNuJPY2nmBpLTIyat/0Mqp6zJkUTJpdkWUPHBZ2s6a6zKErBcVINOzgDuBC8o/sYl1eOe/ZFbue7KtCOqfV8gAXq+WpbOFuXsvzbK6IJ8qohyIsO+yKmFQxZZUYEHdE7/3D3fnAVL/8hAg6CZ/oki54opbUE0fixao1oN8iUayLZbngr8mnvENM4qyJXawZ5wIrpMB5UmC5BL2WcjQVQOAsIFJedLK0HUzYNfsmx41X73ssk7raNgzMoITueOduAYojr73gLnkApAMNJYMGJn5JB0KNXVkCijLx3Yz8GRa8hIyLIt+MjQJRJENIYAfq4NJBR4mi2T/gDMqzN0DrLSS3eFnFAPFj6Sz6E5XX5Jan5jR9wWkGOluejiCqly1NR0iV14qBXmOorOyHMbwAvJ4D8sQk7HPDLXxW2ImN2OeGn2ChOucnQVJy865ZdS4QxJtUk7254AY4lNdAjcfbCz6Gj5EkZrUjh33scHs7IpCT5SbaL3L8hkyO783kOCtd9IVVUmUPixgD5QWRnqyuRzUymANKLmm8+42mM6E4fdbIJtMqr/5PBTKLyT7kp7CY7MJSf76qD1rR6UF0ot/BgyZHySYSHLLysfbbOtv5Y78qWnecREb2NUlf9WLNkYmwV8m88IqbB2FpK+/m4bVZ/0TpfSSdn0tJ26xIv8AhRUWv0oP6RoSaD97HGsINarqP/8VMFJ7n+2DpYO6fFAoDF9+naE54q4V97+M5cYMKfvt6kwTqrZFcQRXsuV7cCGkmKDgVat2vsi1FNhecGzkCMWsuGHbgAnVISLAnP3lv6pfw02QeP3lf9lR8KZ9hbwUvdPesp+IMUOpPWH0oUxfF1FHGbFCt4Dgj6Guq0KspPF34uaccRztZnN7qCoCkUcICemp0sC4AWxY7QEoZ1QuaPViY8F3iGkguYZ5rDL+0UqG/SX6LfKJJZ6YD6WTRtCrQY/tVo2tcX1emfx5NTfq3E8ly2PsjHfAhN9ONgHusSobs9la3eK1FL4IsbNz6MLh0G76CEqsKpAaQLJaHPZDHcunBO+kmJxQX6DBP63Auusl9nKUf1c2lGoka5pLKNunyBYfLdppLqjcQJQNP57DuEc2lOT7PKgs2WDov7FrN6QHz67zSWCMq6vJWSPM4IYCdv/Mgo+aH3SzSkV5GwJ+PVuatUtFpZLF+7RbZJW6+oZZuQy3drbgbcIFGFnYTK1nlvE2ugvi0S2n+rHKiHhdRtL+VGgxT6jYac3fYA6bavYq9I93isnLBWBW19a3UNj/OX2t+ZbuA4aHxuBeSr1csym7SgdChlyQ8TZ9+6xYx2fOfZr3vRQVSleyw1ptVwEEvqITJiWmaT+uQ+cK7jSCwO9P/UODX4wXJznbTd5SvXdJ8umEyPv3k/feQAemx68o+/NGjX/798ih1yuPe/KMzOsK7HAH7J2+eMiJteqNzvdmlonn43cl7poDa7JzPfTjffDjffjgXEXJ8dqcmiqDfAzp4yla5XxNZ5JZD9Osd0Mjtg0RzmrcdwV/cwyNw27j98aNfvafEtjBmdvcSx1n1/KN/9b2bvvS3h54lmlG/8GNzeVc6qv+fb55CDLkuPo0H8BMrdkSaWfr4BL7pyH/Ta77ptb2bkzzJpbxZS1F9+tTqE7icQp2iK0W9mCwT4sfKlW6Z0q1WDC8Yr5cgUu1jmm5BGe+1yngvO39fg1waKOMtiPJW2GuU8dewMt4X9kavqYV94WtSE7cX0+81IZUUdTxIvnPzlE5n3TDD68S2Qfs1RE2n4JLzXMNedrO44WsG9H4l97cr2YLohIYBLhsOHdeD7g5q4CAx2YMTU2gnB6Nnptoy/z7+Fy5IfrPdbPpaOeVF7htLHbU3vnHhG830fO7Rv/q0YTBxL1xVz3ybXVXnyOunnv4w/Fi9OSfWUsOuHv3kPZPevDblWek3f/8EvznLNHbivXeUzZsfo51GzRDy5yZm4c55Qgb+ntbxAsFj8O1s2sYLrQVxhqH5MnhmtAhoPqyjEMUO6agbToo7ddSL5wd0FIXuuc5dOmoxVVKZ45oglnGAVrgoCcZGojiMVoV77yZKju6OFoQLo0X1ywwQv3n880+VLBAtn04hdfKhL98GeODFCScHqOe+8N6n7Itn+EW/+eLprz6Xf9HQdvDgIjwO3gP0sAq+YwFwkEYg9B8tEN6GERYBcxaJtcp2GskkiPDIMaD/xwzo2a986Y7y6sa5cnfiyU/eQZLJTzvxwqROnJBOWHBO3/hi27gF42S0AKxpT/6zEQ7fefTL3/vUvm8cftZ5L8G3QvB9HT192nnvnksby6TIU0/ef8dNv/N3h39IRfjtD/D2osb5s1NVbHQEAhfUB3QIq3eSj946helMJ+T3u0Itt7ugKCbiaYTWVG4Mso0WChkDSDNJrdh8Gdsvu4lZEo2uIeKEM1WtGQl7w4VGjC0wYmxXTowtKIoxIuve4pMJZGimT+r/l0H+M89+OKW+50F9XnLrrVP6Nw0gewWQC2YGx3SAPGEI92memjOBo8982We/pNGtpgExKFZvI+i0DCh6DSh250DROwUU+YG/jQYOlvQdYmNQPs0kxth5t8uLQGko8OyTysDlO9m7/yjvfpC++wf7rtEVusH1ogg8oupvNST93ENfv+drz9z+wDeZpF1qDU+f+cbRO27e93cPPMekvVCKEpP9wE1/9IH7nwFp48E3f/THH/ybfR+5/x+FxF8/nRaSAzJrIQHH6uuXGvSefPT+O0qjpmXm5F+5/7OkkvH8fmV46315vC0wXy7IyLh3Es3umZVm84i6xFLoyQ/fVlrdWGuY1ZMfua28plGur00J+K7b8gR8UeNipHkyyz324Xvsq5P8yjEs/OHPQdHOiL4C0bSHBvXEVHDkBvWMDGr6ut84Q91vMvA6FUjXpoPq5FKJY2DaLTAVnipT4bAO3puDcHcRwgcLk6N+oaHRbz7ywe899IO/vek7Kds9H0+/+5F7Skx4bv31piRExd88M3H477mkb6j5qcfueuoLR5/4FLNiYv1c9EeP/vFPv/2Jr9/0nKVmovl7PvaJb3zqOaFm95VA/FQqfKNh6dPokdNR9F7DiYi1n25Ye5xpHfsgy7yx4O8zYEaLkXLFLosT8OFV4bNwj2uitoWgrIXITuiDHhwu5gRjcKneNo3Ga4t7g4FLVB9k90iCJ1bfS3Z33CvZuXF4erg4XBi8z0TieGZwJgUmbPDdNChBHD3OYfMCMyG+L1akaGRfYI3sYqurff2LVld75gcqxwVsiPtUNbKW8ISCXvC9TC+IWWmaQTU4bVqFROZ/K0evkxQI6AlvsVzt6c/xnGel9dEv3VbGIAfk3U8e/avbyubdc1/53HNgdp3S+eDZXBfDWbo43zYeTq+9pIrLupqlzd/56cd+9+s3MevG5PkJ8d0yZsM5Zoodv+t73/rELfc/Zwv8/ZP331Zmun2t6dz3X4lyN+/llLs317KG//ATX7//h+ms+fbn7rn7B8fsrFkys3E5KwUsNDr5D2bRBhfb3s6ZBeULZ0Y5U9FiGsza1L3Amuoyo6me+PJ7SBTUkk/PrvnBIu1FXn/dan8QYY+RDfiHt0xhtjmT8xkz6Ceo5H/nku6sxqnwswMTL2/GCiB7k4O3cB8Td3Xc3SLG4GLNAsCi4pjhzHPrcSXQPqbi04VzxWcIjyrMvx9aTNxnAH2YZfUS0FNk6MlIY7AyYOiiRqfFxB4dnlEUFk+oPHsh5fN0s4Ka3j2mCG/ZEuqZ8HZxzYrinzz0yXvKBevHyNFnvvXVD1g5+izEZUdyyy2TIRj1Jh8xzsjcwwUJMJkp3eLXAxyt+IgX0BNSFmiQxIybpTLCkKVybjO75Hs3T653sp+zWXozxy/fjIhiNwdRHlFyWeFECr4kUXCfwqyrmzIVuaog0OTCx0mv1yJ7v9skd3UXkrtcBB2pyMVSJM3mcpGGR8/XpM+/Zp77/Hy1nRoPsaLHvP2H32Cuv8ROms+ntvs3T/CbklFVnvjSZ62keOZpyIMzja4yK1SC/0+CcEucTiI0+qkQfdGPE50psaUDGsPny0Marl5fJh0/2a8ZIuGZkJ30Gw26LE7DQeeHGtITJCNZBQ0qTw+RUIdLKofYIV8e18g06456gZRehsRFNVCRCgnnanXULVtPEH0QDoiRL6CftzVsPDm8u+kSUuGHImThZfCf6BN/0r1H92fjnv6sp3vXVAkHGNEZ/awha70XoYkF+GNC7hdRUT1NUSV0yJ5rYUr4iuZKCxH3FqkM9CQ4aT3dEIfOmki0AxTGjy0c9pkFOb0IRkLHCP4Xz4puqLIKEAFhXuDcr+q/ah0vN9xySqpRTtnvoyly4y2zEQNbHXfHC9kNiCnZwsDrMfXs3nDhvdfFLEMb/DSFftyy7sMWOxYhEM5i96HxG55lgRWdRQQenpX6DVsyQOwNB6o5a4DYGQY6AHVX+GofFKp28CM7nDuNHD0AfrgQuf+9FxER8Wow8CESCm38EUdkN9awga1IuYi3DWGj77lHVU6vF6NvoVE67584BcgmakA/oiVl+WEto3hQG3Th99wBYtry/KC5x6hETY1pjEfMWA+Z3wPm7e1u3CuQYDyfyvQVWKli4Dj41KRIDU21kzyFu80ERMTGTEBmbI5QGmujedviP1hV7aH7v2j5+1Pg769JHUvUt/+ZdSX4cpqqwR8+//R738MrcsTcOn7Xc6U1jde4K4EPJ9UHfuceq+v9+OkvIdbQIAG6ygmeSw3x82tF8+EpY+Tg2Q+f+OAXv/CJb3xGDJfB+gKrNB375E//5ODEA884b2tYr81PJ6ZoAFNmQdI1FjxvktRJ8N6pB1OqhChGwAvyQqQBypyPMujlipog9KQW7/XT+F08oA2L1IZF6udR3eMEvm6aRcGPszyuva787sLvPjd1sgZfMf3BNFxFNPueQRfUg76AetAX7iNRMYLr/Hcf/wVSbDqgu8yZcE2uF4raRDhpy+g8ti2rJh7TMesWT+jgj+XNMmoLtcyHjtAtKWIQEQdcuYbk2G+uISgm3JRa8j1DB3I9kzotHZmedbCqxCnHHUDGLndQG7F5Qtmpj+AnMYfepKsNk01WiCZj8JVoJ2lKcHErL8hpWe/j3xy97YFl7yU2XGIaev4bh+759vdveeAE0xAHf9Bhs6SZlzMHPzFwOZHpnDLfbO2QB44Jk/aaydebyc/eTKr2pjIUrKoHdLUguZqsTEm0xtsXlNFQMHmVUVEwexV0FLEoH9dEvWkODpmg+d1lxND8c8s/fxbVsD6YrU+PiPxeeul/fvyrH/cvy52MxQbPYsOgYwgQLhvuJRMtxvkPcTdn9ffTq9MhI7qNjOjndH6aNlE/Rt6fyoi+6HSwkfBSGlp0N4LsLJfCfjbLBT8LDH4WAPDHMm53KON2BzJuJ0pLCu865DA7aNtxa42BfItTT6kfnGvqhqdznq/R38iqXxz8g8FrTPCpF/xeOSOoPpBBrJVb4WBOX2sxLJYYORuzzGQYGaAsSYGyBJ1akgnOpL6J7MexdlLfjJzBOFyCsUR92GYk7Ot3Kkj7pytZiwCr5AJHYutQw/aLwsUZ9Eucu80dw6MP8CCrE/NmIQMDukpuiGFsQLMEoKnPN9kPJHNZNzDg7837A+vnZYWimQpNdRrU3/CzxpheyLwueXvb+deKMvG4U6Fa/A5uuJlfvq6WKjlcaD88U735AQCc0d2T4FlwEWYMlKuzE8JyE8wIy00wJUjrXl6bMVD0jzN4W6aD7in6W153KqRz7ilMoNfOOIFem06g1wICr51lAr32X30CvZYnULMA8+QLLFEqs2omwT9NFztdKnSap21Dl8aNN0PwzlJ7IYh3zsyU8FMr/ae6stY0KvWanbTfm5hNby1MWtvGDM7IF2dwRk47s1+tO3LZq+NRZ9d+jl7Xf/7XGOjSVzfQ1/48B/ov/xoDPfvVDXRJLR+yD16amdyxQ/Wrm3OFuVZssACnXbtzXNfUdYrcdyauy62ZXHe2FQRCLSMvdnOLdJ8qODnmVT9rZrZw/e5pfMez9O+UQNP/8xWDZ52aGDxzZoS8x46yyEJf8agLozyrNjVSAPuw4AzJD/SUcHXGzLja878DV2f+fHF1xqnhanHt5zEFF9eSz94GtjYnuZHXY713t93+kaEzoMlgtqu3xEkkq7cO3ZJLTBbv5f3K+uzqoTElMtOhvqhmI8gsHuEPW5ClMCIJIp2+s8lsjmEuSgdB1UIbCrsB6BY2AurNOcNMVp581J03bxYY86bb9NHNqaM5K7LeV0uOzJaFK4oJOghXBNFraGn0/bmY60KbRUvDjGU5+ULxiiTvl5MWmeJZzBiqn0idF+/fnea+5GhKvGkmiEtQmnBNFDfm9VCwxWDexXCz9ll3KK9no6Hvc7OWn2WygkuCKlPpzCEjP2uZZkkrSwU+YGL2yM7hI5i536BocwyzaQ12cTevIGUvBQvFsLcNNBm84Js2fH4iJfcXJdsCGUIfVmD3sULZtKmQFVyy+06boxRlyWS64O9BfugaozVvmLZqrzRkn08smJRTUH5l0fp9Jo1quqj9rzn838lfjc4+hXAO0tZ5x69K03W1cmcZ1OR80EIQsomD97rPdoPobEludoP76VLJ5QPR2ZaX/hvnEYRnB3tfYSaBWzuVTKNVR/b8h+uC39olB1m90vyZaUL4DePKvNG4Mve5SdUYZYiGMES6E2eZ837wwQscrB1wljgvoclBXkJQJRbgCm+63ZV7eBBXORJr4lH/dm5DFtE2FycfJyvRWdcwql10usQqwsWw+BY0sPfPUpvfvMD0aCmZiR6CMtFSmGtLUzNxMcek0gDFUsOhesGdUOdFJuCBuM/pVMHSKEbgR1btIXMaPwvhhxRyWZM6NvfmmEoM/C6g2Q2+7NBM39kGY8TVjrY843y/dixRgl54wXqt62px2M2raYlAEnfMrlICuVmWvyDTxznLrjv4rd0FD66bidqTOhO1hqmyqD2eJbKmbluDhJdz3qJBUVDgnE0VlKSW0YNn6aHf+YMJXiNfFnqYmEjpoTaJHmrT0MMHXhU9LJtMD8tSeliG7i+biR6WvRw9LPv3SQ/+vwk9+Bk9lDL+cLfwB0+o444Js4OCm/gD+qTRXSC8cQ/BXaCHfVPo4Rx2ImXkcG4iCDkHbiMhh+Uc88yRw/KUHJaj98tTcjinGL9cno9fok4hh77wXOLny6Mz4KbiDVI5V4BkoMkeICHSbUgk5hhDdDprc5NI5LdzJELa8RlhH7YpjUEOiHkIifRioeBiuaqnz0jCmHJeG75sEJA4vLnrVuTAg9UXnhOyGzw8l4DiZQR0TrSwZlrvM4Rkc+wWBh/YnfO05k6VFtMC52e5domHCQlpExLqM3tpLrioYdSuRNvqLN6mq1LlqpzQWZU3aF5YegOHbTyTnCGrp/fxotBeBqi8D8z7rvz7i3BkB9V8o2ZGAZGqZSvSbjkvwpyWgPPnsQoPitk8iRv06xsAzey4BJtnbsbhnnI9nOGd1lPvwOax3BPxS9IsvIG9jq5xR0r+hXFGfken7fVKZWvSWN/v7OZ+GW8ldw+axiaiBd4kCnQnKRmKL6kyJGpwQLjN2EOIKlpQtyEqqkCij9KSiVx7JhJ5PMciTqhpIpHHUxZxPGMRZJWZIFRMVJnlJrHme6NrNV/SKtI4INlWVWtbfevmU3A95rNug9+ZPs82ddHXy9jUo5rO/NQupO5ndiHcY2IX7p0obgdSe9Vf+rkvWc7kvto//VcSVZ4ueW0aR90ud9rlU7mSz+QCnp+eOKUM85MqOge/zyrmEaecVNGv97hiEzxBrFnCzmIbkI3wOjOZFmfia687NbP3jFPWyM/42TTyc0jUvo7E7LnEihcawv5d25Fcfh6J2zco6lj4Mlr74qJb8kQxLmsinWFvmijAErdAxccK8a6+zE7um0LUBc28lElebDDsnOt8fsLsW8RS93OZ1C1NkrolkbphOEMmwqua/4mXMxWoC9968oNfLEv73qT2vYK5Dgb3jV0/s24rHT0VXWZWhpTPrpjkdm6lDA5rYSGMMybHEf3w9ALCOFG0W4zn7MM9AE4Wnq8WNh6ia++Uuc7Def4x03LExG4I2AcK7kt+8i0iESdxzVOzihs6262ss0EzJVq661amJbtKtTX9KtWFhhksbMULc6tUY9YBFnLmXTHNDPHY10NNW4i8u4VpttnrOdssDlvR6zFLX5/F/NDr19NUbYnfpTKdvyLrhuVJULiPglpeLwlf7DwDxbiS4AWuzKSP9ULLB0UV7DNiUBs/FvjxK1ikCkfumjSrVtbMqNyaGSLrWjq50gQdk57zu1aZf9r4WY7Dq5ju/0JU+ryO3sBs2jivT7Bv8Vz1bWZWy5xnbLS7NzovXEjKFlGWxyHWhcmB2ReU8R4LxilTB0l4hlPxVuzdGaPP3Hge6x/ErpD5kvRsTp1sC5LLsmgvTRFME3cd660L2XozGD+f9XNSTKLzQennpxg/37oHK7hk76DmzEZJ32NGcr7x/S1kRnI+jDS4Dv0snntpm6FB5hWx9PNBkZx4AuDnxnNCWWCnoMYQwoWiep2QKAsNL8GmEGT0/J5V5yEkU4Ushizqyxx8fWapM6vscAXGC7jj0O6pOy0Ajf7IflrSi5qptIUzNVXUyybIAGF4IT0qzUw3N9iowAnjan46jQocnxQVCLZzolVlu/im8/RkfOrn4TwmwXx4N3EuifD/OFMlDHP8oGnUpZ6HRnUYLIYFEpco0AM/0zne5qbXTrTANJX80a2nEnPOht8KF5iMy1hIpQCQD1mAvGDCJM+b+fKsjs6clFu7OCfcbYiy6IlDY8buXcj8vp6GLvPgXExT7kwCRRS9AcxtajWTMgRT4T2IZViDYLj33WqE9yCE9+Fb88IbUj8cHNA3uHLPPnCgozc8M8PPcSGNZ1U8KDjJcv5EXnsmIy2X7ncil+533Kb7HX+5dL/pxL+A8oQqajCDOYGYH7Qvg36sMOijpzZohIFOfdClf+NBV7JBl8PBVc+cvOuOz5y47VPPGAdZxXC0QaMaVYxqFq0K32+Un2jVr+4V3QcK2vHJqaLT6j3Tp4oucXe5MmH3ujRhFxcW6p7JQcrul6f9xI96a8yfwmigFg4aH9UxsyTpiZyu87gurFJpYf1whPUhSN22Lq3gL0y/WUNZkFTGwtZILhUptEG/86JF4RuiEAfPueEb7CIQExULBzkaBhOAvqdKRmS58gi2cCVTvLC9oysMYMYI4YO3zrQx5Cv9spJ9WUw+xtIGUeZOYcGp4VsLJi0AvvHWU4iYhAuKK7XjVvD7u0W5bWWY4lXbBXV20mJgbbt7ivGiE8bjlFt2/8Ss62+fyVlhNleiOxdZmn6p0OR9UvSahvVBtTjCJItMWhIRwihaWZyoxcEjuAf7GE5nBzfuNjArQKZ7CmTyifY24/hUtzLI2X6/9zIeDJ5Y96lcfPlBVcgp4WnoYoNhmdcPKzMbD5kla4dVNpKDxTVjnGIgkw9vr8CfDUVzdhP+bM0fjWmmKSHju1MXpWS7BrA5YE0OhTU6C3M7PPFOoKEchNjNe8WHi3j3Q5KZNPvtvIUDq8Xbqi24d8+grmOjI7PhU91WcbFU8WuTv11R/PZC0Wwc8WTil+avl1lGirr51JMfvKeUGqwnjEXwtJZ7dtW9XAo/52xkXvWphvMOy5ZfcFK7uZR1AwF8EovP32zEYh/E4smb82Kx0K+SicRDLcoNn3TRBcGHZwwX7c1lZuzKZWbsyJvk6QjQ05exqNOttdl06EWn/9Furc13P8mGUDZDMEsscJ8OgZdUfHjGsMbPvd9hObM1yqmtIZ6AFeGifDYFIv+5OV/iSfb2grh0cNhbj2zROHeJDmSLRrqqyBaNc9kzZbfdl3nzgHEU5+3+qfIGPoAdOXGDnFMRNydvKYqb8qv6UMaCmZWf6smuW2cJQYvVyD5qxXYiG49TNppzeetMk8+/Mk3nX4ENgZlxrsitZLEACXtWqZ1xT3jaf2oouKz5CAQ+vd5NDrl2L8ufnuFWx9V15Wl2D3yZHZqwqWDsYZsmlw9itqdoW2lhNsnl4x50ugOpTvco1WZH42buvIcp5eoNs2GwJ8dJ12MtB8R5WMp255PO6kZZAMAbLF/PisNNQvygkJ28XSDzqh2yYg00z8dzAGg3W0u0S3ajCGKvFftyEKCPLZx599EyVlRy49g42JyxU5l0bIPpJu5w7hGnZ3ckOG6rjqPKaqFNAuho1OzxDZlXXZudd7G6uyp7I2vZy/rX4cnFHo6tAX2ZbBz9dhnbpTKut4RyLDrOG75YCvyaFFgpBS5EDczMk+Vm3BNZ0Gq5HEZAV+fxNqsHtGwZ2s/7YFYKa3uPKbYTfj30ZH9D4R7H1CD2ERVLQPEepXahjtm+bInei8U8JlZ1A10/ZrOW6PqYXRuohIuxfuUV0mAPamwwiaujOm2MFOO0MVKYi43tzTV2Q66xiVxj+7WZrm2iqnGCMP2AinBMKM7jM5jWueNBzQEdVb6p4JAORPiq6ckc5amoZRzA/pIDOtE3F6zPBn1L7LXjj/zcRs981lkJuwqHXiv0xXHnR0zte5XgMXnM4W1u6YlOt948IJdNc1mRrTdx6Y3w1puERd56k305yONHfTIVssBjJa4ZsqgzGVfY91PDUYwClY6wMkxYKq8TuKT7WVdJqzBHf8mG6P/srGHHQBVGfX4XdD5vyrNbDf4zNv32glvsjPRETcFx0ahMtsjEadyx5r3CeftpPluqlm9IKB97CnAPyQLGZW1AM0Gg/wOIVDLEqGkXK+wql/Am0uJe0AIsIMRdRRTMa1Q7ZCUr6jmAA7Y1y6OKXDniovKJekGApE48gV+SyceU8eto45iqmHNQ000RTqjg1t32PI1JDNYDg602S54czlILO0PPrMnnK6zJxwACPn+IT0/Or8WHdhfwJs+yBh9gNvdfM7IibPJZJ3e7clkxFn2TD3mZkHVtWBKvxLzHZdWU4Z7gS+kln99Rk0XtJP8dWfVORe1SdyqKBfDEiS5w9hqUO7isGZ7DGMn0e5rx1YwaDxFDIOXCN9mG4EM+EcsnspV8UUl2nJAzoT3OOvRkCvltUJbNOCQ+cEzhjBgeEdXSjj2DOQ+KLdNV/e64HHqmNehDRLdZaxNuZHSeyOMdmhvKBOhKst26L7uxl2RX4HJuN/aqjYuX5FihEs4Ur9iThWQfpGpOHaJ2ZZ/evWl6sJxv5y11VPJn42/hsABvPg62Pd425KSnkpPI6xw5uUbcTii5rGB3bva8gSEQt7D8nzc8LtBVrkSevIqPUyoj7BPrddbI5QeVPVbB+S2cgiFUppnKVshVVUpw9+gzo2kIiTmhJ7oCK0COkquVg06Vr5w1g04AO8WoHyXDc7CnMysHt+22h1PUeatvs703KtmrB3mbakkxIMWTLyc0jo/wxcDkQyXgQd+jZcrv4uNhB/SLKs+X+w1bPiG7J1cM16VLnZxH/FSBuJn/9lv+O2EZXz94ARPUUt5gea8rW7XLBC8KZBMIJZu0ZiQy7/Z+wMVx5trMQD6DWualduwMSOOARPppfFBjbe0LRkKeVLIMm2PNtUIUZZ9L4ph4MevngVxVpJ1Kyg9NMwdyzRzKNXNfrpkjrDLh7kUlQYMXVVseHFCQFx6JZ6+VkFDOgge7NA5998MOvN7RBjoBoLE2uDRmjhg59pJsHz7CjS7v0+g1H1x+xJy3VkUrVUarnDmYJXm8yBJbOrtHoxAJ86oskSbcyNndJMuwh3VglgITgLRIrdU8QavJ/LVyCmLwRTtZcCAiqRD9kcfHYmriBObUQ+omTrP01tiUmL1uVAluFzmROG9SH+LDloxMk6MV23FNMtlBjLwqX/NxS/yL5Q+iAbRZRViR7r39iIMzruze36V0BkflZDfHLHGIGEkbGR1T7G5ZQbM3PU2MVOHdVlfTONIjIpFqdOKwxiRDs6+f4XtYMW+gEhqynbe3NwlOKqzinp7wia9Q+Ol6tZwaKlyIJ0GOO2pS5I2xgwZwAAlSiTwLN8noP6SYcKy/BpPts7INL3wFc+mrzqjDTdkkH2HCoqMDufMdoanVxzEicY1jJhUplPiXkJFALGSYfbFyFu0EzRZ+rdbRmHB8aHU4LjPSKolvfvdpnEhdTeqbCA982FB9U1xCozgnt2TCtFQAu5o3uEDPJulVA/QhBXAgKGooycGvoOF5w7FCXVyUakomSLbmiqM+j88Gpvr4uFdQW087LFsB6aVH4HjpETieHIHD1OajydhDlpiVm8QRNB81VUpu1JzNV+YzY2mUzA724fibstHFUIM5zmKy8JFLh50U2lq4csX2r07t3zlYZKqt9cFlIP0hcBsIDArDU+lHMAMMG4R1QLgF7itgoJipSQ8fWRp7w3FVTt4msUwTi2FiT13BOZvzQASiEdgzUz1Dn4R9700KvAFTcK8czcAkyQwM52yRcK0lT3waDoHe5AX8Bh8RcZTsPYynZyWHDueeYhqhpy5zoxIR5GIRLJjUciARkRzUa0kwqIgs5bNwO3iyVYEMI374tF1TQ0dUrRXmAvMNAnvZiCouxnM7s8P69cqY96O4QZl8xAtjlotkkHXInkEMJj83RZWZn1Wj54dzOCuJpcIcSA0RCnMgSkQmzGH/zxEjKi4c5JznUEvOc9jgz5nxNfjzG8wlaEmL3syzTye1tdY0cc3RKns1eINs0j837Az+m5UlYTw3YnmwOO6UvdLZyDAHGiUd68BRDAeuGg5cFQ5sTEQwejYJFXgJNdEDAVbJmuiJWJ71RfYkxbiDQ9demMWiSMnjj/5AjsZpKGMyFQskjhSo8bmO0sP0hCNWAmNtdlUSc0sEBrS4TTgj2XjraDJWrbtun5xPxdPSaEJ24t2g05kzgU0lsMe54jMc4BcXy2YvTlh3cYxaVGNSdcJAVOBOUYHnigqMw3XEgObT2jvo6wofTymqk0r9Ci87fU3mKDhX5GVnNIZsfTtyUIcDsw2t16R17wJnkvPrm0ppnG/lp6fhIc+GHpTS40DTQzh17vRNJZqHzpnrrM372SGhOlKpRyx/4JN4lFxGbMEBUMIEn3LSU2m6k566xLYI5KSnenYgaf5ISgdk2lP7vPZwiI87rnPn+WZHxHa1Q0eMrlVwlCnQqZsdk0L0SiaDdh1MXWjhTvJ/t5uuVto8iFhkcEAiOXt17LcjHihZasTy5tAEpGpL6RH2Jba4paWwtMpZ1bHKCf5cjpkxB3Do0IEtfynkbXUdbkFtjj0cHmfEkmnm37szLoXl/2LJ/CJuSHNDue/fKo/lPBauRq/quA5fF1UFGieO2s1xrfRUllDXnqqqanrcj84d94PxQ7XR8MzxDw6+UnziFR9glbAbfHWLj8JKjjltnp/ntS3ByYlY/Xp5pOyJWXIUFq4vlp8VchyXg1O23iIHal0ojyqovgV3oDYndcEnyN5OPpPr1+TQoZXy0Xl81Ezop74/DbYnB2pJz8ng4CgTH5JGd4vNWbhwkenV3K0eHMWTHtzVkx7c1Re55mCgKQd3PW7Us4OwjYx9z+dr3amMnKfrg3LMJ5+xdZj6PMG17ldxtuIRkjbhZnfYLrVI1RmXU73eTqQX44Qvf20L9+fhNZgsl0BBnHkDx14JLlxfyNuuiEg80ndxWK6P8ZRwYeZmmROsPHDSLB25DHiSXQ9lhdiR9uSSmBRNxjKan1CYpUwLezCsMh/ewOjYaeCEM9Cs/06z/85rMzWRBsUn4R1VfKg5CsOJ15H0EQAUjtsTXsW2kRbI4MQmPp3JLZxa19SO4hObgjYJ6BziA2BODkgTnwXTAGytCDF1KbRfGadbP+HKUuidKpRPzQGg/HtQWSIt8bJaDfZ0SGVkWiIyfUTl6PRhLgRCLbG5wqA5bL48IAy3Xx9VlvAqJPemPzGuVBPwzUB4lbCUEp3LusNJ0S2hO7ygRHEM2I7XrCCUUorTfKhjv97JQEhe5APNuP1nVdq7HA0+ouKyEGFZiJDxk6NCDhv/nh3ELgVnbhkOKIV1TiXQlAIhnWSVli9fULBaufpdms+jgnZFzI0JS8RfneUCldij0mOodmJdLG8dmcZ+cudRHYGJzhNWp2eaqWlPKWcA4TTDO3fljsuspBqnlmOt3HNVnaRNyJpOX6xFRrmsyQWZPEagJbaHZzPYvVo+kmf6cszLGG7uuDxw6cjHT0CWKh+2Vpazsdmuz7LhPXYbQzciAsERhx5MFG/Q7bHHZPMR3BydIcVU4ZAnaPftuJ6lwoOMwnqWCq+QCk96blhDKnxNbHNEPEtEJVU+DO/u3JoruEXNCX4xLKZIDpX1ZVGeBBNq7Krkw70xW5kPVfk5DmCOcAabcKEqWZleVIMFp1IuhBiY8gTqHp90KFD3GLCB6AF1eVCPDWl4vDzAKglyFKADgeUhRNRPP6QsLTbhB1BPUonqxBGha9bMSi0NK1cOBVWocDEfVZgstkv5PByJSuZFNazjzG3Gbgco3JWrHW15Bo6MuYHm63BI1KmJCk4VIySzbozDqrOFfDXp/1IzKpwJXjjmtiZKfo+cTN2TrjHIHWn4kKub0x3FCB0wkaMGy6L3LM4d7QhPHFNaP5Vg3Y9JsSKkWBVS7BBS5HchDQW6U9Rgj90k2qxETaHNLoG4h/MH3bBAm51wt4TNlDaDdjxnEm3OmUKbnaSaE20GQpuIbJAxgcMRiUobYR15+tyf4LZCxrXHExo/9YY50TJS4sj20nntYV5nFNYzmcK6chQW5ChM18xbTiPxztfBnmguqp47yMXVwHQ4DAWH4XQ4XGcOWMcJ6qswfDlW3UwVe7J6/jxUhL1txkBnDZpAcFgM7NOoLKLu9MfDH8dQ2p9oVcpxoMLJ616GTB/ILMk5x11yrLWfItOckN6ziXULkkNs6YBTVGhaZMisotKODJlVILMa4kxcQmZFkMmSkc8jJ/R9PDuOPM+Lq+hGnVryIeA7RHujTqY4xOGXUAy75JpxiLJEuxhAXMGsTW0Kc6Zhh8COuIMjJ3wybvwcbvwMN/9NKX98OjuDej2R9loVJAgfh0iaj+Lwu8Rv6JO012yE+NJrZXrNE8/jaRi7UT7m4hoqzDCeU+ZrH3NVRw6vWf/q7eCmHPdWmAsicWKYzWITkcDMcW85JZM7gqnL3JuZCCsv8KWmFiO4NwqHbo570wiDdIShxYviA0pzph2GHJtRKSYzT14y91bCvRWG3w+jSri3vsicLQwR6cECI2VLuDcRIotH9JkZHSefZNyb2Rybt2Vw70rKvasp966IpuKCe/P5vmVwb5KE4N4laAzWszGJe6uUe6up3Js6kdLRx11VyeGpqI0Qrm7Or24WXLFuATdqZLxAeVzZLToDaP5s2XvM7MXBAt02tcWBKz51Wedw5aa4YmdRpt/0TdZvenL6TVdGhOkeJUslQtwvyR2LDZ+Am4px5QvHT3GlLK5YT10swZHFuUXz/eI4mB1Xrom653CFKUnjJhwxrnyCVxFXboordxpcuRmubi1lvPKIMxzXDLJqIDnLKVljwK5ANaOS0VWqkrHfm+2yBgGiGdajTgJCJ3WqSdIs45Sd4JRBxik7wSmxqXoTnLKZir1JzTbSZpenzfYjg0F8/DAHudmGabZ6as36hWbNgcgkZSFtEfMmTTH4kO1FHYMXjbVGWltkTgIOa6Im1lnm85N6Lq+oKc6yTqbXCj8g0qxTXzsNvVaYXptYjteZo9e6YK4spEh3sBwD9KCLel7DREDdpG9xflANZLKCfpoD+jz0QUgSoZxOE/fpNEv3fQYHrkp0JWTaCDvx00FfchvngUxryXl24T49WhFVOJ6BqEcDJNmE68mXq8AYP02s2zfPCOSmnNeGDAI9wfEYB+hwFYZP1WKiHrLKQ3Cv55btAw6E7PMkW5D6cCGAUgABxsZqzptUnzgrMcWbMrs7ZWoHIvjog/6LeFj9VvDJ0x55mqmbNZoFdm58UrtyNq9JkYFvKnbZcyRJMTp/yGqzJKF5nCuPIwBwpvzqzhqnsDnY/5/9X7n9/710/38H+/0r7PffOfkGO/8r7Pxva4I5wKyft/13zInEFRJOsu3/dOU4RQn6qeIPInPYNYTAeDtyiUDg6j9pVTBxQhGxOECUI8cN28Khb9x2Dp9/nu35Dz9E7emc6nXcSb1tiRgcaDxmwV9hqxwK4GWT/WX4WSw/XdN7z6DqxSwyNQiuh2N8r9Cbxl/44ttjBTI2nj8fXzhgcvxFH16z6Q7PH0QxuzM4djlhjk93J3s14PQvZQ4PJ3boFWDAQ499BsQaKe0ZM1i0WN8EYsDby4IRZlAaO/oZ1uzWrlR63Dq9Q0USlkFiwMt5Lxw2Z5foN+WAeM5QlKCu4kwMtla4TT7G3hU3NX/XJsZTuyI7JT3I6Vohn5fM8kckNbt+x9/GvlpRakixVzvt5vcVLhA6741YRwjsIJzasHjvTS3Wy66M6qPE8QvgpsZBlmqXt6N1plPhe3Fv0fR7sSZaCwZz0itYBFYjcUNzdCvbMRxYckHQDxSz6UKJx0KER5LacVFDWfhLnIEhazVGpC9BlRSdoUtSTQJprW511FBLflIdfmYaolUJ6hKUCSKOzcHBB5hyRpSSKEUJCU3KBnxLoVjhXYYYEr3O1BtisWFab1qhYgsdiXjEph7A7oFxGWueNS/B4/vKmzhMqXBgn5YRuBC8usfkvTCgegygBESlNO3FyyC3OOZn9VAP29Ey9qb2Sk8Zpm5jbHaYOlSmL5JrZ6vNDVdPO1zNsR549niUKjSD03ZwJuQlGl9FNCZko2AHMpXpkexOUZFXSw1TY6ZMr1dtVyw23EJsytCL1OTm41Iu03ZRc7VxKbcYl8oprAN5IxwZarXz7BxwVxqeMCXtwoEKCaY+3kYAoVZ7We/hXf+K3sOPuKo5/n+6h+e/pwD38gBnf12d2oWXJp5jETDJzaOLbh6UjeaIGycokE8gyJiT+Xte3n3zHZU5dzNSMf3zZnPyQiOlf+y2nR6FNUEh59flnbMdIb/pY8xZmvxItqylIk6jSXSoJtOhytGhN4UOvUl0+KFf0mE7uGUSHYbiZyQN6QLHS32N6mfzNdZOmfg+WsRJKcUJu+gSMbWnwUlVcILsjrLBSYfgpCY4qQtOGoKTpuCkkz0ipA+mOCmhbEBgKhmc0FWKE18ca4STOUgnDAODEy+c247nTcLJvCk4mRPOBU7mCk6ABeAFtigZSoQR2KcBcAS83J7ipVTkDyXwh7n4CeJ5ou9Rt1PUlDgjwKQgGNSgbDSPhxTPFf7gCa7mCprmFfhDyaColENRKUPRL7br9cAvrOv1FxtuH/uFhdvdRdVFZ8FGMTN5mkuGCOy24A/SkWjL0fQMHE2nw9A5jqYnczSd42i6yNE4Z+PfeVT0D38ZFf0Fj4p+YI6qpwlOKiWtbOVIziXpiUtSjBAtcLo69OzaNn0F2yRILs6vb6tMTqGx38HxtwFe6AF9hfgEfJgoyGzkdeC+Od/Kz863KiEbeS/nBvLlLs4N5MsdSA0swdcEGNVRWWakCL1fge+4vR4kvYwxpyuZYeJgLxfWYDl5kS6xto2JiFeblcUnSiTXwRkzYHjpkk5kCYkjfrLtBW7bkY7Ktzs/JN+/VY67KZlFwTWzKLjWmvIAZJGOyps8KkCyX37CdL+yFPgiaclO/9qtZjfZEtaSf8XuEuNh99hLBRFvkbuLDew9eKj+UIjXLLpXDESG/la5BPSvlkuC/hXppyH+PMKXx3NryL109b6XX72f666W7j5b6O6JQnfPk+4ul7ulps3C3qlC9DuyzVPpbqfwZWaAu9iVxxRB3ZZUakYXaUyYa17yrIOpx1WTnc/6NQ1HVlZ2AJdTFkRLAhQftStuXKHzC5yLeRUSTka4GD1f5tDVWqwpFgixQnbHbrNluSNxAFGU6rIYmcWYJKZCA8UUKxk5nstTUwhKQD/tLFAhq5XMkO0aUl4T5cPVyVn5Oey76KybdcwzBJCyxDH52RR6lsFcIV3xUQl1OGG90IuR8TWhpJ0blbRwg5Kv9/E9vKSdnHPOhfaYQrtMoZ10S693sL/IEy0GFDNhuWlFHEZs0Poc8Dtu+tzP80WywO7cLTzIMe/94K7dhtIUz56SwQoAUA+OWFF5RZYIpsBcCrt6GAm1AaOmooQHUrfNyVl0ZU7OamK95I70anzQKYNi0V6WZMbcHBWbXXNpglzMO00Yvr0y5sZXiDRZke5iS88u5JhZO/Yx+S4G6+OrS+XUYrq6THhdibevlahirEIjpJn2L+Q9IHhGrGCQI0l6hwGVmcRLLeRzc/gKO4ePO1N2rixhj6ZS8oNHv3lHWaasV6Axj5epswPeTk9txTv14y3ipLhQlhQDAEzAWoLYZuPglBtiXY4Mp589/7n9hz0I82zfBi+3b8Oxwv5CjtFCeNVzSVLAXXYxlNg1q2xQ3xVfu91qRPGcY391ttUEM1wsozBreHjYTNtKaBv3oO3aFEALt3x5SIvA708FfjiYJtfD10GyxbO7T6QiaCrs7DoBgV1AqnsKO9bIUgJlL6iX31fHQ06q6AidxY16mZJ2ElPIgf34DGDPfZffuOOXKVrsOLnj33OK1od8XZ0Oh7/4xspHf2ms/G81Vixg65nLyUCwSH+NGcyasCEbAikGzy9TP18xX9n/75mvvDlz1QT5GKwEXxFlBwzfh6fcpnvvHlKGks/ueYhX/iLqHvwPmXvvV4XotHX7IOLFy3pIA+CFx0mzHZIAuw6Y7NyW3P4Zqgq7jfAeBEhn4J3OttO72G1wgFolP/qUbPlkPx4nCyJ0hoO/wNyKZNlyGsT+a6XcqR1BKC8zLBK1LTW+5Q2ebY+99Gm6mMzlAKiWbH9OVUAqgSe+pCf4pLe/xq5VxIUeRHeQVrDndjz+Gkp0tpPnudATtxdkdbYyTZxUlXSlAVNhNqLa/1vAUT4DNBTwQtgn9eDrZjUK5zM42QpynnT1tLUs4F/7bs7DmQsy8m5OOeOPYzKZ4ZfLxIOu76THZ/RI4N7lpaO8x8UmBJ5ddoOq3KpA7uGk8Gtqh/HM99MorNhhsPbLnEI52RtQRijZRmJLNat18upJ2b7GKvjISZVcAQ9uVdbzOezmS1qXD0US3lU+nhdryqHlV3gHBCIJR/JrLjAHZbhkkcyTDTICbJrBECB7pSXPTht0KrV88OrUsNjzKrA4RPOOV5/b3CezDCtLqjVArtAkdIQb5WPcFdG4c9mZZmWL0Lrwntpt0wekmQfg4w/vzgekeXG2pE6Y9amcCCN5QkxEFiucGcJw5sQXWTLLO5BgNx7ZiySQ/c3oqocMsETWSGYLCk8NuFDGv/WKgfvLmCOJuN//xYo5/ucCtgtxGcemjabzyOcErAzVHgdIUlT7Gap/meZAqP7wL2yaw0cVZ9ixUzDDgKRNmqQbGbNkW+ZFjWtFjWsSw5XkqSuzKVrB/cDJbG5OzLjigNA2H88sjyhk+rDyXvtLL6MgJG5XUhJ6RWkWTEJ1IaGGkFBT+topJBQICc2BiwEk5FoSqqDs/8/e28DZdVbl4vv77HP2OTNnJtMyMNHuc25/14k0NN5faWLK79I90qRpKAlQoRfx2tgG2jMhTSbTNEiamXw0RKxasMWABSqCqUqwXEALFAmUj6oFe/8XtVeKVgGtWr0pH1qlkP96nvW+++PMmXyU4sUrVTL7vHvvd78f611rvetd61mjMrOxIaEY8EFVEhKhvIQHbzKpo5o8KkW4ZE4wlJJ8AImkZm0iKX6rVpArvzWWf2tV/q0VMO1TNINcz+Kpxpgh1whuX6c+eT+LkdEKapfwrB1Eqm4nI2k7HaVneJiO8YRUyPY226SlZk8ZW0YFf1FpwhLcHJeqYzrw4U8bYAmg6rOUmGMS81KZA/NwpA97+vBZhkGNK1ZAsWeyRH2W0eCUIJYoUcurK2gxEkIuvJxjQ+pxidTjkpfzR92KYmY3+4HCbJY5Rpt24oBxE7FyjDGRmxWOQd4le+dYpgAqbK3XrRdTwHmtF1MQYwpw/FPDFNQ4BZlLzhrKunirtaTJMuRqLZZqukjzCw5dbX6oRguenC9VDSwc0Pzqybn3VE7OHZIexMLb53OxwOaHxQF2+n/ZT/ADoe/LfjqaK/zXGREEhcrtBgoXEa7tRsarnO69HBz/4iniVPV+xHEOprUDnRqV126cKSykl3G5rJ3oxNlcJ5CxDOVvvUmX2IbB5IArTmAQFAIMssw64CKCbG4HkCnrmdfrNAm9tQc4MK4W4pm8uU2Lpd0FuGi9RyRD4HTJ4uVZV6fRjBLOZ8Kga92AOdrcukxvuKbblGYSoLU5kQY9nHOGCJsHx07SpnTmsXdiJ/UZI8GlXdmT5RKpvlXtU6VHbl+PtD++7Y+3oRWcvD/ry/1paUz4U+iP0OWp58/V+RP54TEARv63fmKafUMASkykX3jgk6JWKX1doIS1Qj02JtV76Fy9l6p2v1R9O8Y1zK8Ef1Kjqg2YBZGjpzPanw6LAMBit11E/a27pIgXcxUS1wU+R5if8OX4MPL0UIsoIE1rxPSVIA0/4JwE67iuAhl/gD8KT+qdJ5N08aWtONEH1rSMY4zc6sbnEU0TuI7SeCR6AN1DPrjZ87eLblbPztneUUTUn1rPyJNoNm3M6GMN/JBnPXl2hvE49WzbBp5qJllztu8pH0/JjdFZke/HHXmjDoQwQMtjd5sRrlRqmHexgDySxXwb18IVcT0frJvApAotou3YfxE7BFBkczukotVOUyt0Ya9Y7QzRIR9HokKgIC1PPcX4J1YQHCJABBrbGPc04OF5qqKuKtzz5gg2h/gRYnhCP8yc9qft4VzfHVfvGFyLQGEtpJ6LofMy4OJCTkC9ZyIx0vq0ZTh+QRjaKBzeWnK5NK/qBUopFysGFwo0TOXibsxgCVnR06phrwCGLiEb6kXcQcmCMtw3gOgE1N35e0rwlV/z3HCufPKcdr0Citrl6Q6WD9VPgLrY54KuKogaZEJtzTMtjrWvBNlW/2/FOvXLZ0UuIm6ASMHdtsulp9AsomeqJg4/2jf5IDufYQ1a0SEPB3m+BdaSZ24FXFXYIbM3bySJDYkgbJo8F2r4AuITgbx2h6/RRjw/jAjfVmoeG4Heg6hctQu4xk5CvzZGHxFsrwdwulw1LkWHP/SvGOb/aWDZHi3/+q3KoMP9P9u9XabZ052aN81hgHcGFi5NRNRXQ3DilLmDAgPfYQJk/WyXrPn1LQOIu6tHJ9Qg0SqyvfsOxFuA+JLNyxVR6boR3WF2dGvTaW1Gy+2Zt5RG02k0sz2blzd3mT9rKUNEnggJXq5DbNgO/kwL70K9Ha/cdAUmKhqOA01t+BppK+gAwLnC2GEF4zKpJQX+VA27i/siPxT9ICjHcpWA5W2IcsBguOz8tcyB6yhouXuR+zwDcqeFF6BwtbNC/pyvMbQeY2g10stXUeFrtBUfGbcg7+O99vstbm9blTRgXoYF+HX5iRiUj4Z8Hg4ltAhld8ALJzu//QhPRngaemWX916ZvZ33vu2Ym8wA4BXH+WqTfsECTxFCVO3uAZ5HE+6+UOGLNwKR0eon8CTpetkK5XTPXtOCk0PNQPIQhivyIg8cW3QW165B6VcNBClTe3SqsacbI89JK+JWxgBjuQDWiuxCFOZ9BLThyvITbSfRT1BNsBX2vxsQcLgBJEl8LAf0BkUjanCDDSvUJefA1cV0knFydQYISneF9hwTTQrQvLquybROAL+ER26i+TlGpgLxIenwXKGAyw+w9YTJ080hvrAlhOspsJjQQJFSqoN2WTItmg1gVC8jMNs09aWA+H0EEpO2AnHRgn/WobIYcL160+CKvrCjqSvgyJFPtvEQqJZ5CWvgMCy8nTpwQrEmfC58vxSmFyRLnJKN6H8pF+oS/0JYn1HooZEAyNJiWqROchZfy9zZzJ0pjjx+Ql5sf5neL1wqzNilWIa+xTI0s0kRgXu3+srqD3nVODlhlIf/pcQaP+KyVZSicE6j0VRRULNkQ8vV9gj/4Oe4b98ivMwcJdyG6fIsVCjDRbfAVcXXFBGpawyssV6ZFBEEZIXmcJgihI0NUnZEmnf/E1iaK7InnijDbB5maZod+pdS6V/8gNec8+3R4CPuAr2QMBMGoGJDy1gdQhWidK0Q9QertZbdCDX4GeuhQaXxbPZLoiNtB7UXaAljYPtrTUgmfe8grR90eu1f5fGQb84pjGBqusnJ83CQKXzFuYwWjC5SvdSy5RA1tewLDrgq44ifCREZr3aeKdoQkgdh+Y+f+uPthNV/zVT/1w4YSy37R1OxT1v4mIzHrVBOMr89v88cQtUW1CTvfd2hKMm+KX9jFGzsUc411rFBjQUNSt323n2DGjaUFJ/nEcIv9TfAWfiGl+31LnKZUrz68pv5crD4yy0CguLdeuldBcSTddLeRwxDb5k/PuW/uAXIYNxq70cxwMhzXaR480E4o0n//trG+F4B1DfIgACgZ7y+0uCOqMYKPqE5PS6FHMMYWx4QUGWnj205O2T18aj0uLvgcWvECKDMW9NhDNZdol2CAvBwEZhtudMvEJYBlIxO6fG/XroznaZ8qKUMPN+ncg2FhAmmuNLFE53p4vEW0m+ULxdhs190IDpb3NCw4DzNs5NXljdmYCuCSiuCM1jCEdLSeVlt0B0/MR4iLTC8D7idIUz03bL1wVCj0SrfzxrcOUM4bvtOJZvlzsYuj68UBZEbKOKycuumzl/Ul43zF9Sdjl8Apib69bL3VxZJ+2TSKGfTpuwmu/5q59chhZrnA4j/Ivdd9LUBFOcQEwjyR9wdXuk/iB/yBFAr5a3V8mfIwDwOK8QjWhloehB8WXt7t2scG03rG7T5Uwr4aayHmIEe8nvnu6su4gmmdH71asdX0OhDLjJN+AaH0WkTFl0x3YVUaaP2DVoPBr+pESrkjG5P+OICRl/LiTTo9/VlhDuIJc6al9EuemMPWYkig22bnaOlLZiBIthKU/DlmBQJ1Onz1ugh/dl0f8UsA4jZsGDyixKtCcMVhcovvhqe1kKpkURphSqxHczGlbrHBtBBfbWzUVrc0pB3cjyz/24mROb0r1IMXo/epLFebUTiEewBytQ6oCPB4n30kwGNtat64fOJujJcu2gHyu1XnwcunI/bPGOVzslqOLBPV8OY9UxiiidNGcGrSTB2Vxk71KJl/uSU/xIN95E9fMmfIOZIARZE2b2f9IlckoSIuUty7mPAQeEBSoiIWbOsPZGQvfbN+wrVAws8R+G8gnap4s6Lc7GAu7NdX6WMrwmtyoKG0e1+WdbQzrERksa3cKJXClEZ23FMx9eAljAZjnih3ChScsb0woZBEFKjab1PXqB/ngcWudpZhWGJFSXWUVBUdfL2YNgj9GtAx3BOH/gFUnrpeBzcV4q4WmXO6tOgpGXnfFFROkk6rCH3pOU4RrqVygkj0ScRUmEIBpc13fye3oTQoGanwj/zaajn0+DYOBQ7GX3HgDAnxNxj5NA/hI2GlIabXdwvyBH3mQvyKKn06OA+Kz1KsqOOWsq+6B4sVM/TtcMJVI4Apv+Qa5hCzvTBF7ptioOaLFKvLX+GVzInYFsR+kXebSwgf6+0iL+MyTlswH+vvdC70xABQWVjoMHqsqXQCeitc8xcypbgHnMp+4S73T4qeBepALLlC/NFf/uIgJLAU8xU56XaigPuhc5PGMLlPWfjSudH9erlK52LFTFXPqLxAkp/kT4MhJmnJloWEyvBILESGLECx59vnZZYIVtblFGXZYRM5SpM8ka9vlg5rscgg6ukJUNHqLVHmpELtKMct8QO84QNnknYoLVCcNQWZf3+YqzffLq/OXkjIRpK7VpzUmlAs3O10QMFgsaxnXqPFCWGVcZGSll7tpIvUfCIPI80RmbQGFy6yNbGP1XCRKKZmzdiYytnnWkhlYj3Y530k58a6OtIGCLYa/BPWyGAwK+6tFul/rqJ9mN7DYwHrDmwk7f/YZAP48/7blDyRSnH0NI8i10S8Y1KXnoIgy176Xk8VS176XmmT0pG3riMgoXnof9YYBj1OHjqn9kVPs44tRzmmk1XJSXOg2fQE2NkCLlr0+AZuUo1eAbiXunX5apoW8U5QHKR4BJjBFXk8+r8KX5TWMHZDgfp4KUYPg5vWKjgnFF13vOUAOioJ9xnHM57noYJO/9Jy86h855X+J78lesD89/dvSCsuRKrlmOHTTl6jGaScLqkuLbSWams6ytF+kylruccz/Zph4PihMkJPjp1wv7n7LfX/3zC+XF1w/pRVDDllT7Hafl43mkzG+18CcT5EiBN56fet5vUDd+FY291/3PKKSgVW6ssG/OcCyWvw8xJPmMB30p+NWXfYlKL9Xjm7jz/BjDevKAbrFSIEgKHUQ1V2rbax2TOQs7rMPnOkT5FiPA88urSnmqlXzBOPa7mUXPIH60heij0fd9VMPBgxogzNbCSkuO+yhnqZ1Ox+krbRAoytG3w3gD0Rn9oU1NYDszyCteR1B1OsmNMffPs7DGmvrlZbXI31wu36GNu7pWxmA0sk8G96/b75GEQXA26dvuI8W9OcPNO3GyJgosTq3fhRxpOMadRCD3x1sIpTwTzqm6EP8/r1kzMcc1YbT9kHkt72TzdpKPsG4zjTfJ4Xt+E70YmfDeaOHUBDnVkpGnyz/w13dqEjaWsTZgW+IwrZVhpJD361OvR1791sidxYS28gJ6Dqkb4Vt/kcQqN8fRivUKfmzzV96CwDHiOoSuaEYxnIjwGMXD6dDdeBQrJn8gzACI4GTfdvpt/Ym5Cm4LjzWdPcORMluPIJAiSETdKA68u1qDuUJWGvv03MCRKQbblXofkH5fqVVt7HbJf2utBD3Akyr2Gqw/xJRbtNSgFC2axjtv7/X0/+Ctn3Hd5W8TLRg3pNDMV5DNqM3O5BB6MTYppHKvJOruFXwtymvQNxfmGBHkaqm/myak98wzyDe8GUeTvIIUyDk/1dzCBfWuI7QTPDgOOJDJbhNy6pTyTbP+l9Z1iMo9gLV10kHMza5ocsL6MKxFoQyQQYtQwPas+oDlBeP0ezRXCa+QNmaeATPVb2Qom0TAH6Q7Gbd7VaKFQE3Q09RIJOgyQyGEeFYZFsmyOnb08lmtOTQfM4zD4xSXJz7qDEQ2NcZfmUOx1PEXD/A3lP0724NcxDSvlweFedgcDIw99o5w5nCi/qi91NWdG+40mG7pXyUqTe//eGVDO+Au1LiPcjSvpdJasN2aHpklgqif9qoQ36cpOrBM4cGTOMufuQ9LXlcxe6Uw69+AXwpr1RK/LFBrQBbP9NsoGvl5SEUJtILgCnqviFwAWilgcz5S2aXE/wFE4tu8TNovfvXou1dKfBqCTUheSJhrh57SvQQdSp6ZWmfbUP3z46O989ubPf+NLzs1qgX9i31s+evs/fvpTH5q7+cBGW2GYluvQN2//5Fd/81O//sf7rzAv/q/jH/z5w2948n/eePMBpCJyFW0BKZ1Jn05Pp6lGy3VlnMNp+GrR6TDzyuOsLtYiAHvZh8cAG8gnmL8jtjJY69HctqBxp1IB1SIG9TjGcQO1iURyVGPhG8TbLKmAqZ/8d5Gf+WEzwymAUQFHg2xMLts5wqtB8USSODeP0kOr0F3VX2W8TGoV+4R8lyj8intqqqg8sMY8AJGGjO36cDt/uFl6GL/H8ztj5Woeq1GXLdwIyvgkAIp4/DAEu9P+LVVzYFVjEbjtYZc+9kaEBiZlDf9+wNVY/LtdE6J8K3llzbwV0Gzw8HwfoMRV1AWDSWfXhc7L6b/qbMcWlFfXdUNw5+B8d3cnwp89AF9f7lzbUVdXZjG7uEDQWFUgaKzQWl9+ofOnBmJjI80qMtW0qLBRhj3ByTz7/GG0tmHkSN0m2VNttK4xQXXdjNZVU2WtF+e4Haty2I4V3NTTwKCh5jC4322acb+70nmfuX5Qrj+kaAHSzAudY4SYvcj9NKPaL3I/6ZbD1A3UBr95zM0/eo+bf/VuG7p6p2sAZIR5AjNCuQOBYaYQrxitJFQMBwGAE5wc860vzluwW5mBt7jgOmzgndLAczD6h13EEXM6P2wBaEtIDl5y6gnFJIzn05Lmc/VDOrv1fMoBCRFXJsuvMvDyp4vUii5AMy5y33XbfZaC78SlfmfiQuceA9EwfqHzQVzWVzsgX2z+7zbz8UOKphNgN0gUlral4fcSYthR5cG7SytWOA2MX+l2vNK7G7dlTHKRFWR/4Q6WWfzsORc6hopkY7opY85l23Zp5VWctb7PiPxgTzH5uYki41vJNjewQRNGEHb9yw3XU3dfWkNdupF7lksoqeEwxG/fs1dTLjhZOdsC8yMEJWcvVAgvpUeCChqlk4dAuKfiLtjGEUUIF8fmCdPrZGNwPXGYVg+MDHyt/Q27+zOp9XC5tGt2nnB4oXeL12VCOu88nvDMXWa8QoNsjxTyZPJYtwa/USA4nLM9P+qUJ24qnojtE8P6hNzdrXez2nb6fdI1FFBF+FWr/Ar5KyRoDGyP4TqFTTO5sNQR1KrgWbxTdjA0SRKHJcrOhgVcnoL3ASFq8CZurIDWJzcegfuAatEn3O3LnQegXGQ4GHEXlHrbFQLZs5ZR5LWtIDy7PJs+GbKzS39DbO95MqGbfxMhQG9FTlK3inVRBrrQeAzd64/rrzF6LHGKc6J2uHbuId07uYkiY0Hynoh+8m55M3vaAuy4uqGVBdhtOYgO972NAjIac+Wc7xyel2V6kQODkqhzt+LXSsKwNJTTYinc4epvcttUheTtFukpLSE9rSg49iQt7LxMV/p3uRa25BbyYhWad7kV8JLUgpekOXYJYz5uEUX8PYap3eYWwthUmt31K7qX1gHQan9dm2cadbhArbmT0V6pYvGc2yEQ2CQk7/nu88iNjwn/udcM4HHnNDhzeac5FGCbiY0KeNsx8kegNMH1/P6CYR+zjFPY+kWuveGZG9pWEUkmTI6pTSFHamYcmPTOsuW73H62/ICtBANZZaWf54fdvg/7Z/rh8QEfHs8/rNIk7Rcmn7dsPN8vZfwqQWEaVVCYc5lesECFkW8ZVJjDv1ISK5/1imhJeIye9ko5t5d9ktUx/0z7T09njtmuUoJJksxF7i3FtB4qBvE8AqMpEoVqcaS+K7VsBZUGHcZjTv8w3loexged/nE8bOZQK12RVyorbqPS3aGy2H5wgdi+JZen1rCWHfo+83mKzOeJ20FG9e895vNEhfnM355T6RMV5mNveObGd8p8Dty+KPO55fYy87Ef9s/0w4swH/PhRZgPv11lPk+cOfN59PanifncbUTWd8p8vlwwn0eeHubz6MmZz/FTMp9HTs58vryQ+fCNhOYMp/0hm2ov+wjH6D9lD5DjG5v1O9xBoC6aigI+wN4GjE7m5DMKm7LahzTtCi2d7iz2C6m3fqLrYRayGFft3zVh9X4e9VMYtPP6NJGNSSTg2Eweualtr6sBlmb7kTkvMqhwak3R4zQ6UMFuYbcg6tJtfDU6gVHV9U2NWDPntnBrgzabZDHCYjQ9hNdTyBaDZnFvzS3iLKuRBFDvAwXT27VdFHKZJpirt+MMwe2t41npD/UUwFQTiiPcxITZZIx2BMnev9dq0SYgXTr6wInXrW81Mpx9Jj2pHX/XTbD5u3oWElWqn/fWtepwA4IDiXu5/pkW0o4vb8VNAvFHdKuBEybjDGTfITP3EJaPntXy9+f1Nw1sgfRHtgDYFEi3pEac1Mr2A0me6u3ft2gJSF1TyxCTlgaKZIX9xEzmzWD0YqWgWubPYE5lYFBLSFpgidxr/wHxLRuExFxYgWaVzt+Q3qClD6ClaFMNbWqoEzbaIvuu9YraILUgPsfWU6vWYyAaDB6py8f7Wh2ZNvLdmibIqnFosj3bsZnNSBwctIwBkWxVk85A2pTLW7XFa9cxMTXa4YjMcNTYzQdL3VzfCpsmYhGnju66CbUcwl3feBmRDH3MV41k6IMMfSVD5o6CL5BQny8VZQ/No93PyQ7tva/snr9XS++vlJ7Bs4P7G+rsuHbwMXAPmoETheQh5eOxWlmHCxcrl1l6pCO7s13aPU/6NCELZ9f2HmKAUs+Og1uMA/ehTvszxtfA8sGP7WML3xy4tTkbi+cZk65DrBsT+4swltC6SvfyrT9jQsPO4hEBOD6899fAYvf0eLbfwoY37GV/AyEHr4Z1E4w9fVELwLYeYIIaAx9BAHt2p9Qy5Pql/zx/8advlafDQB4K4eiXXbU9u3Nubauu7q/vmLusBVdyrvRz1Oe/uY58YM/2bOtaoYwYzaK7Oa9qOKyr4bwEz3qIV2I5k5XH0KR4Y8WGFg3kcfaL8gmEz7Bj3YWd/pjc93nbX/x2QFdARYhapB5pg8dK6Aapdqh1Jmo/KMVz8lRtWlcVxswcTaXBtImol6m90IuHDX6Rk7yuAgNWnC31CTsVdQNEnFsObI37EIJ45FOIOBO7mYu4rwdFus12H/43LCLbW446D4QKjKUIcZAR7k5+aWQ+P1rREwsNjcnUw5+RZnFZsT1GA5dafLqIMIbOXxdVDiakQEVwoHhuuQkYHpXCymdlViY9g4wTjOzNP3wJYyDCZqTHF7GpHQc/RetaytRFcgcJnw71aeZykkk+33FlpPveCGmlYzYneYOE6SKHpobOZmwfo63DTL18vSzsMZrDgSu7phXhbU9x3BLzqtAtA97i82UVmdjXMAs43BpI7OGBGO2SSuwD8Xb69S+ooaaWu/Z2NS0m2YkT/naMGDJOJnozNTfrlZt1MM76RS7wfJKLXGEPSKIQV6eCDOnkM6CZzHw7QomlGh70EvA69xoLk66yvuw9wNTLGE4VVGmpdMrk5MdDQfl46BUm7Iz6YpHCzjcp7ODs8ztF+jqG9XuKkJfX5vcK9x+1yCIW3UneDbg5fc9mmJuH8kLPInoJSUF7A0PjUcCoeNdExTMFMMNvtFWeaRDhe0r59BKbQM+ol64aWVNE+2fzczMMyY12KuCAfg7jvtpRCO1j7gyc5RhV39zJFLzmPX3BwNnzDRzNRvpiLXskf5H3fL3n8Z7WoE+62ejObNuM8ciT36v7h2kMNk8CCxJYjee4yVInT6kd58ekQfs+3vztmpss5DagHOqkXYbqdqMSYeVWZ2P5BV/RsGPm7BGJ20gdBThNG71OU9GvKE0TqE8tUOFQtndOpcavyhC76RCi5fDnYUalNUiziiAD7J4efbv51dZ5fJ0CuAXCTuQtxEkzh2orx2YYstgMQ1VshiF5S1ZpkoMvtMoQDUNViAY87Pc9vBCpAU8J0STUh8GLAqln73zQ/qO9uQGk1W0R+KzbAFIIOu4Wnl/CvfRQNlakijgl3cWAbTVwWXFPJeMLW6T2mj5Y0wdrTAKpgqBWepAKIaCX0nia+6xuXFrQl9hXABlRyw68vwRpoEOd7XV1TxIQxb1MBJ66twlr6gHVocyjXR11sz4B4R83PVOmS9SWcZUO6SrVMrcQBOVKbPLdvAYWlF/XtLs14Pc002QaWSCIJ1xfTylZWzC4LmQGBph8CNDH5UFme+tlFMS6vlbnUKc12ycp6VmdxTHFwEDWsa+BndV07CtDxKVVHtA81TranN1Wnosqox6jAmvXc/t9ZL23hF485+7Jni2D8UnDdglr72Lv2cH0nrUTWTQnIG/rJiZvHqFKOVBFpkmDdSMhw+FzDctKNN1DALaRtQkOxxIqWg1QPLaV2XKpvcN8mIiyPt8VYtuQUzg/pqIScB4tm+Urv/0DO0WZHwo8x3VkAFsqcFvZtyEX3Z2MqoA3obO9o72XeaYLJ9pYo/hEXI/82UDNo2iqjFZdWFhVMgqBYbCdZTJOQ0fQthOv3Z7dLX+xUYlZAeVcYpwq0ialxecwIy2foFjoCL9IdCnThnr/57MVDDPo+3zAUy9AktUrNXupbn3rffQCBJ/YfM1RRc7Lv+kABYamtlN228+/i6+4C6jSQbBInFfGIajpECSVhjoM5w+ZTbusbyJWMPmTqmtWCQ3xZFYbXWzAA+npYggyIj4GTERDEGvqPWqta16So4HrzjcsmXvCsrnH8JJwgLkn7DP3hMbcExbmntLiS/46coM5Gly6Lo09ugmVPbbTM6fJntHPRbnEOaw5O5fbjiaJ5cGpsa4YC5jsX0T1W0vHA8cYDjReyRgX1Fw5U8AqDyvmKg0vC7affLHrUbul25g17Xj6yxh2GKmJppt6uEdyel0nNz84PdX5yw0ut3GYJ7gLmpi/yFN5RMxww/17+9RSK3U9xs3+HJHKeS1zj8Qy3gfefB8hFLzsxDlEWVTjwENqHCiMIGimsRkUH9asw8XQZtzKPWDfNcYZ7vAmvS/juutd3grzAUJS5zD/RjfIlknTs/egSZpgxqSuTp31RpuFFtVb14rMls5FFELFDlRYp7TFD1RbXAwVrXxEOcTq1azegJIg9Mw5/Gf9RMc1tT+mo289rT/J9gKEzMn8nbIfJUvH3MhHPqmfz54QheNe9EUaYhK7oUymW0vpCv9JXtKvLlEAl9jCrrrqvuSiuXHxbTtjjs6Ye+b9wJadaMPZ3IU6LUnyTUD7mCTtbvbZE6+TtgFgvi17bGd6AwEB2nJHDaEuDKFdvyd8o7AUgWx32ZzWJDYZbt3KGeSo3bpxEjEpdchN5G12prdzcWcG6WMan0QIDtbtNLcQkazWS0xGbg1DMNYtGBvgSssEBGaC4c8bVq2YNKRXHoKTxB/sLXz6me7dmi/wuIFjV0FkPu9y6dIybjdXbqUpPs318NTwjXURnK3rGcwtQ3++fjmhH4WmfH+TTybHzNUl0HOs5LLfjO7xGC2UjWF2mA94Qt0UqXIx4TcpwGBAMbo2VtqDTw6hwifoqwzbjez1UUwHUc3CN8FoFtTu2orVwVyzMxt0HoVpXpp5s9l7bieFY6GuUeYqDYO6RlCisdRrmfA6ml5k1xmgjbzZlpuuqnTGuzYwQFJFDNlwomuaiyrbg4TaO2/cbhbZsAk4G6/4VnoK9Mkvjic6SsWNMXNjOLFV32+qRo9QNX8nvxMApxteoJaiiR2mssY3ssZR9oSFx0GRqXcqssaryhrXMiRDE8rI6TZq6dIkDkBIXlXY8I2ur0LGqwgZryJkQKJCqeZ9pdOetf2yRyplnT4h4xZCBlX0ty1/MSkTpywkipl+3sj88eSNvvJGqTLnjW6ZN7oGf4280bW8EWdJBW9U1V4RRByTNFL/uIZGULxAaGlmDiPAio5U+z1IZNkaFwgVrfGB/hrt0Awn+V5BDQBmr7DUugdbh+6Sjpis8twiL0fJ9CmaskN8KkfFgLeSpp+g136vWtLX8ZSQ2481xriyUO/N3OHExlAPq+Ui6NdCk79sDsoscErcHXdo0nPNf37ouoE74L86/qlRHsHQQHujZ+yEIp3C9S3iw6Q425Lfolk3cGaGoDwXroQPP+IAd6ZWLnqUUDRRuejLLArLRQ+zKCgX3cMiRrbOe0Q1Ke59jt+BKan9oEYuUH1b7QwpTFSTDH9s53KHSTBWO8MsYO6LvGwJy+JK2SjLmpWyEZa1K2VtjY8HVb0683Z2PUSJfJOZNuAamX2Dl75Gt8ErsicjagIvl7lNjVn4lpScxcpLNY9pcu+xi5xYw6AZI8ZdPKDK8iH4JIYAAKYqTIKkLI3mAzXMyaZyHQEtv429oaz0974tAbyHmz2CguyRzzbw08vefryh5bfeNdvLtq3n9fytcv3FLebHvPx426z+uPt/7+hlP2NufHttL/uXv75Cfx3fvwpR4GFiIPpkeBVgUOHZaCNmYonlzld+6xPQJPV4Vn5/mb+9VGOi02g9AsalkpqsrFr2gKNAtaaTcUqPzzi7w6PV8BK6bd79nk+QIykMI25mx++GreBzerrg80OOQgeuadUssBzdWQMF4658EUQ2qCsmnLfozEffXe3Mve/u74xXqvphdsZb0JnPu6XOHP71amc+734HncEXGQqhu+TQxIF79shDj7y985zHjqDhiq6Bd9W8U8ue8NewiSCbGCAg/3DEpJeZgdGfpn1ouPPvK0Gtod3TmhcS7XJ3UGV5wrcD6yL4i5i7CxvywHsHN+RdXl9DPvveM2qIWzTkXRYKUB17bZ6EbC823/Ou6mjkK+PKV87u5yvPHMBXfmAAX1k6gK9MDOArz5LvnH0afOXsgXzl7IKvnNPPV35Q+coPCl9JsoYiZrurnRZkETFui3jlL5gNBiQuNha/9bZAthDQXeIZ/vFmJ71b38dY0tkU/3ThzAJovmCGfyoP2HveSe4BYeGM71WKiG3KE86exod5OHvkXSbqtU+etbMjPDXMXWTOWa8AFwHuBKnmJDKpfK1JjemeAN26o6ebG9nt+JwQLiIGFcvtx+4whEhYAuJhVxAnIUqTJU72xl9T567cE+BjnlsbkFep0fFNdLdJGvpoDbYsFAdEBfWyiJ2NkO4s7EJPvPVzzlahc/mzBe4mPDj7shTFmTt7vnv8F++DyyOc7vfQ7i33tqjhrHrflxq56T3xnr8K1udgt2FGjO6wY3FEgBMjZOgjaC0svuYsUq9xLeIgmuRPrGKOVYgCNLvceRzPrnZMfipou6abWUOUdpOYyi+DOvjJ/qbnF4rZg04JGV/x4JmPyB5b7YU+LEqFwY6F24i1UcPbRBoT6SlgxFA6TWQEFO8shPdK6q6D1TjKbuE8uqn8qCmT5m5GX7GJlxJ9d1xzIY0tUMy8lDzfTwmg7oFuPO69cGdDSzemtnlBejqNVnIsveSWyBAuHxo/nMc7dnH+PMaIRwRZx8xHjV8r5CqPnWSEIUons0/O088AEf9BKZ77zCuMTYVfO/0KL65UuKpcIZ+K7Yf4lG3xWwd+ABOzVGkjpcMXdAlc6FFIpGcaUen4KLKI6MYs66XmCKg4ivLKJ0wR8G3tPjwSvnAecft4PBepOsG3zLmcr/EyCgHIczkPx2r+jD7m44djD+R8PsUDOSwHHMhVntKTOK90EheZPp+7yNheWhlbLPdDpclamo/4z5ZKzz0ppdy5d8C4a84IUQjyIxyfCjzonT5aOenC6nxqejcP+KUHLGqPoXi/NNk+8Jcj8ufFptqvTLXxQPT1ET8/FCu+iAMxVGnh8f9DTbVdw48PmuogV8CKRCF20p9uhvG7waDshGUYGeQrQuim2oXkKt2ucL/t/29v7pWjqEZEvMrqBMMh+JDPxIpBWaVS7BBqAgETHBqFtpJWUV8V1a2eSy97snzSb3z9f3xH39BjZvqsHDfPLfRZUSeYwED42EMaV/N62YEK8oHy7UB11DD41Mbo1G03bm1PbXhOp/qkrD0Eyf1uAQnVn9ZSjzWC7IfUCTKk6bLi7mGceUSrsA4NugNsCbGpgwDRaYTKKtYeRf2hU4uHx5tdgO6lzjSzqC2YJF+P/H6oUotiFJb0oD9YVJHMgYKkknNu6Do7UihJhUb5H0CbZHaa7Jydp6lTPuaGRKaS/3lzGZJVaYINZ+rR2hUyaKZEc8Vhm4aUw/DZnpLhmu/6+LPnpiMynN+c3JIt2SnjVxmUgIOW3TG3RaRF9ZaH8fKkJozXy2wehKnGFZouTTd+qX8Ee0OtO2I9QV890dGOGkxSB+AS/sZWnnBDK8hWzCgAW+I5yYeq0Q1R1bNSj0f8DUXOGaRysKd+hHqgk+Vsl2Zt7s+YJpu7uCAN239h3H2i3Psz4jEK/sS6Fnjl6XGao9Z/k2Cw4ydJFdZdvp8fPX8GTVfn5JzPabqyIvpAs+WWoHi87HcVS1vWVLHcYFLPPnhCARYW3LhX8YAW3vjEYjfuP2E8BvtvfHbAG7n1WX0H+5zR/sJzG3MlUDTj1V7KL6COicR595mgoKYJTgDTuKVTz+bgw8LT2jrdMhsY9Boq4J+AOZtm4SXUgC0G/hJNNXHBzRK8KiklKJBfTFCQIEFBkicoSEyCguQSeDlHUO2grwH+U6q1CQp8k/bVqWSvXJCul3bwhsaua9w6Jv+Ub5j8cQ19JirDn+WQZsqVwxJS2i1tv8U8YWYVHHeLdKyahWawbR1CIbykVegazBEjizKhxohoI8yEaCudOAs0m/x4t46gdT+ty+969rrekOd7ND3IvHUb9pHmll5HlzAhoptphAPNJM/NmNjcjGoek6qmuy15qzt0CR31mqhBnhpSp9EBL6atbHxLN2FYpDw+vgXcl3jWaaIvmZ/dJId6THKox8RCPULdlBYyZwIhrIcBu1zPXgtqAswOR+AeeFdnEbVXukP23Qk7kcnS2GrfwTifIU33kA6BiHboyMo48DvSuQ2EvpEhk9tI05AsEypua8p4+Guh/90RdG6ITyUwyY/YfkXMdpHwORkEes0MyTPjvbSZP6NZJ+D1Mil/hgjS7actoHvk8LkJx/JWVy9jYoPwsr0ScZcxVusoZxYrDJMaKTbPMOd2VLOIpJSHUT5HUXVyE0xuDR2Crx7rSZs42EeklDZ3wLtMFqmnqqNmIiN0MFKogSQvdfPpdfPpdfPpHWUeNo5Fw4YCyrwBMPcaLGwOBzJUI2Z1i17eJpezenmHXO5Wv513uQBV1kyBh7xu07jY1UxCEXCcRtq6BIiB2XlKHMdlAS1Rx4ntAEoIkZGpG3ZGMHMmA4tZa3cLHY0Z9SKEtArU34kPsxRLzXO5ARHiHJF37sI7QpWhUmVRFHbCxKQhiUz6kcjQYySvCz02lR5dQyRNKcVY6qg95CrKuwzlI+ZSxvdRHMgI4WK1gSLOwm6H75B06eMQM4WRcfGQCT+b8XCk4LOY/ruXns3Z4wN2fpFHhmme7dQ2U01iUgNe3kMuqQGXj7iKdiyXj7rAP45M/hNNs4PWRUJu4TQwKOCpjeRVehoIs+olZEFNzWqCPFfWJ50exy11ZaNDc6j8HichmvSE8MgyfCE2+0RJk201A+aY7wlDSKQYEs0kg6p5uYLIPLxcRZghktLFF3oP4lKjc8fAz0eUitIl6VD7K5rpCE8+6GraJZ84Qf64Xh5zQe68vMcFvec4N3W8dDfAW+TvXUh90FDMQc/RqzZGsKGZs2UAG3guZTInuyRkGV5Fn7oWdDml9UtaMdPONRe2k4Fsnbphe6EhM4awBxqMTmHF+QzN4r7FUz9FzUsTlnixXcChXdRS9zA/IVSXZI/8S+kgKZtH5rDsudk9/1rOP4OTpf4nmbIoO14puwu/ssnswXKeGko7s6AniXlHP5JXKge9UhnoFcpWN2q8WqhGIEY2Bu232yxVDgOX6LbnloeCNh5+Y1VPmLbXfof66oyqn2Kgor+uon9Y9Ua+Sfcim4JeeIubJ7PLDj1ROjN6e+y2ck3A6TtqN2isiOx3oc+oUh20/7yI4k0Nbg72oMwhda7tlDqbh5oPjKm8IrVAuliGetqO7HGigGa3MaiGmcAgKuvmMpjpkOQmO7Toyuw2qfQ9ryc0zMMLCh0Fhew3OVf1YB5wXcrEV4ZYrszZ1ka9EqK6FKfzdW6R+Dvmj7hnKM5HDP+lMJ00WMxAEmHleRsQYoknPH0iB+L0gUd5KSMItPhPTHEoxWjcl2WR1BjDo4OLXm9BnhYd5WtU05Gra4XAyb+HC9WBq8WoEJCOoQ4Rx1CIZliJBsmXMdrAZ0aAEkRQnLbSpKcRFE1VvTg7CKCDaBdtgCZAmQKjXS7z0pX0CMqe/ECJjAY3xmasLiZcJ5paSqdFysJ8B3ol0z1s5pk5CuEK9pTmOS3P84p8nifzeU6bgSJU5fMcLJjnFPM8fLJ5TjHPwwvmOcU8Dy+YZ+inFEA1JODyEalgdY0WtiBbMPq+SWXcxEiPgQ8PUbVByK9PqA0j3CbRaF6tIC52ZVKZTDYpphJzmHACldE6YE8crONOwRdsKq57ygm6ftYrHzoVO2YmJA3UeT8Nj6b+0T3dOlPbCTs60jUwymkwvd6Yi9W3G5Gp1rc7UvYl8nELy62Ld2xcvG1cgDp661XcRVpuHwftmnxB+sykSer0zcgLYFYG5tL4f8dJqum8g9zvO1a/7xr8vmOTWVSDbCxsaa1v//3mWsEqHymfvmV6emYR8wLNVM1zrvabNUkhpocnZTZEymZgIrQth6ahOLo/iC3KcmeprMgQWUyb+HOxLJaQKXMWJrRtqsG+aRLathYktG1aiz1udYdgsR9Wi/0wLfZgKOmQsdi3pfCc7dQ5h9ViPwLze3tGH2vjx5C12Lf5FC32bXkOFvvKU2qxHylZ7GXfmtiEtjDyDrEGm9B2CNd5QtvhclQP8opSqQihO40h7MBmZF2qVTLMfLXzg4pcRncEnoOMpX6nad57pf65MmNGoxAK/RXUm5FCkCN9qTSC4z6s4+7rFF2gCW5D5qHEHh9J5ZvlDLf9t0opbuX9K9QWJFevRJ/tzF+JnZIIXZ7Nd4fTmFGJOFlKY4N89pd7DV5voE1ClBKMpxodo4mkE43YqYF43bTes4HvYZ4HGIm3h5nYQWsf5qlzqfa8WsSKIgSTYPehnjDFoO8hxt/l2W6Kdp+01dXmeidtLjCBvWAlFx8azjPtAsVkGMQNp7dmNfXuyyoWvWJVxr1Srsa/2psnbofdf28BJB+WA7PDYrnf97RbCuOMOBRrJhSpILcZfum7ZzP8PvvOh8Kk6by/mqbz/nKazi9phDE3rKGmxNQUQJors2YyaCJrbxrlRjmbKdMYMGIgW8Bs0W2ouYmyXZ5qWOvFghdpm+hG6nZDcW9zbqaRvhTrptVm4ozyrJtRnokzyrNzOpqGmQiyHh52CZ1wuYaTTmN3W9egc83YiSBy/K2b5ETmpwG88aCiMM402tDS1PTU2b3Z1NH8z7Eoa7EhfIyTy02wr5k/5QU4DCI+lQ5CyWMNr16Q5OLevb49pDOHUgSmyRPzhBsMUId0LzC5PrvwPa/Rqxd/U/iSRoTv6GJTAWwROMg1sifobjpNLIQ6rMKX8IVYo/W4AUmWSZXNqXd+8tAb8b/uzVMnvvXNf/4/f/GxE3t2p82pRz524tv4/VO7D8ivh+95/K8+9XO//N6HnfJjuDN38/4pJH0+dOudx+bn9nebG3l6J7pgNJ02f+ZI5u8UukJIhM94vOzeY+Bsn8lhUhsITYkVFbz9N3vzLC66I1aXnAAOOMJmTVroDUVycQQv1nrduiZSfJhu2ZGGWbtUP3V32Fabs0uVu/2oBeBBpl666MgnhDraXzXAWTWTxy82gZ46F6CanjEUClPnlKx2WnqCH1AO05tYP/K3dgu53GnmQFBt6Q8AUJY7LWInLJJcFfb3WvYPzmUa/5z9ZZFsFdN4viZbfZjgpksAffD2OWChjI6OhqP4+Sb5GYcjIyPRSC0eMUnoY1nesEoxSqL9EYMVkw8Ss2bUellXxCKj3eMze48OjHyxdmYvnm/fi87svdi+F57Ze037XnBm7zXse/6Zvdey73ln9l7dvqenfe2/owSpcTG7Mju2NtU0Fidk3Ra5htdR/wiA2WTeUTCYlHVMa8BH/harg0Sq5STet4girsvsgcqiDlj25LGSecmUPTyg7LFKmSwhDRniR/7e9tnJvFzoMWd17ub6UgVwNjFYjBnyNrRs7hufHj9cq4GyhcCgLwRgn3mWaFezZxkO/spBAHFqAspP8zRpgqar8kogb5quyi1a3I/u9vRU7posSX2V31WvxJV4CyWPCasy4V8GXhka5HTmm6BPjoVON4wC9IqVyfhHtdvYIH4m1dCsAnraicBAbLJweH3vPZ9QdE1Hf94rP2c+Dk/vAHsrd/Y5pgy/ff2NV2aQJ/1SjbdCAAhTuw6pY0FzYIMS5Gdt4rAywNUQfF6e8LeLBu0r0pv8hqmNfgdyZ52ljYiVpE77/9jEtmOmluXOWURKCHUdkAU/bPKODngjZIIFTQ8hr2bf0KDntLauZUG1aqc3uCZgO4vMZyPINr86pv6AMfX7xtTvG1O/b0z90x5TdgqjKgrzsb5RlIF90BY1ZuGKZcd5hgjXCjFTylnhmFEA/QalXRQFPZUB+C/l+UHogB0ADuY4sWMQ+gujH9BiTAHGamdewJBSuOfbAgTVMIG2dE2Zl1dwFQLXkaFgQp4x4D7QhAbeiOwmMbAI5dUMKL7NgLKgl35ic590OIDtDWRF0omLZzpR5hHpynpvqf5HgC0rJrj0y0PEbWxmWutoVXn3dTSuQs0m7p9p43Bg4xsOH8KtSp7LB5V1hUzULR34/Ikycx48jLqhXvgwwmhtvG+7U0mmJluRjRU22J8hsITmc7opAR/wTf6RYge73uSq9U02bT2K8zk/Pt1+L2ca+DkDWN9Yq6gZsoua33cgpgfPJNHx33DbXQ86O6bTcCaDtrtru/5Zc/J66Obpix4OM0NdxI2fQ9lfCt91fMMF4qOX7eppnLb9UNT/IWoBBkcMGJWyGS018uTvKiaGep3e8vHyJGmVtg9+fx+8JLH3vL57zGEqey0XuHRAtyf2g5BcT00Gno1uQF5SeWWNnkkyZD5ETcDoMsFOSQkojlpIkEzpZnYsT6YHljGWb2VNOLOv/iMqzVQ1d8yO03+6BO1F7iBBe82gBJclD1XWrlH8JrKH32S6VVmZyn1N/LurpvS/Nay3+Mh2RES7yA7LsXPMibuX7XU35Fyn62senIDnUxmTYC3wPRSh9fheNTFpmsdhPQWcd7NDXy8RxHuBamIS3NWrSAPOcmf+m3TXjPFrmfPEvyrWdta0KREuIeZP3ehSmom0jlCsZlEVOjKpdXz+d5l0JbCx6vIVOAhP+QfoACS8s27tVjL5TTv55evnVsnE7SMTd8pZqYgOGspLLdhNXn+2H8y5u/0BORNPFYJbVaUqRzN2PjhhXSfbP9dTScBof7d93GoNbWQli8zEEpfgW86GFkOte9k//t37vhRd6GBQ+AAl4gFX9nmclCAL6Xze9SfkE/Nu+ZMBzZQDv2Yq00zaDow/ASB0Q1JSHV1RSNEACamz99Oj7r2qb0wUeZ9YB3M/sUE8f2p/1YiBJSarmFvombFJ+MmWjyFrRVtzb/2p5t6azrtQav2qSutXLdr6xLQ+6Wu9DgBcRwc2e4zNXpU3e0yTqSMDGHrzdZspW91ECQFw0kbaJOFEUqjUfFYyqNkN0+xGf7P9RRo8yg4+2293o5PkOrXGSB3fb2gv5PJ0hxjRyPMMXhrQ5pZpc2vgUC86zpY0bYY1MqkB3GmJZk5/XEG+O04+oP1ztSSxHPY0Fpjbv8CaJ19go330PJqYei3GI/FC2v9UbmUbrRypvjeSKLBITQEXw7Krp6PTICO9Ns87t6DZTj4B1C4J/S9iErz68NcrGlb/Z7EjizE1XzAyh1VhfxugiziWM/7wtZxiviuNGQUqnbTjizQKIR9W0RbTEkJ25jmVA4t7DLSP6mj5J2vgsGkgcIKJo9diQE923mon6PtmwlTKDPWk6037a9pYOjDy/DIkcUvjE85vHY1pF5PnLpy8k7FZ0xzXjkNBcNoezFhl0NqGcPwyxYQLPxou+Gj4lCapnfBIq1tDCzU6OdSqjPkTF9Cejbm1fjqNqCd8DpbpOp1dT9GI4b7fQ4ovyejncnsM1Sh8KQLiCRWhxgxn4kJvBdDRLvTOU9iSSex14ZgDtuas7TJajA8s1QfG9YExhbNpG3M8dx9koIetGIgBmeVqiu06EYTUl8lRVsbFFJSgLgev81UVyiXDDapLSyk3WIRylWVTgZSR/6eTy512cjKWM6ApZ7bKV1UIFk1evbDJspMNACOpi6zrtIYVOIy73hNw/2x9ZwurqQvrW4MW1lAfTbX62t0kLCIUnQX9C5h07OktXOxbGhV/ivVBOTx4Ls6wPHM6famwneQyD6ExUICmnv/6rn9z6t8kQ/+nGl8FCpua+3EV9/SL62XLFY1XlDlu01JVBeBr86WRmqjie/C/gH9L3vdeji2+nHLpo13fai+1/cwcjAzvR3pWWNod/NQFh6ZODO/vRkiOKpSzkbvQFb00mAoPdoMpZ+oTDz3y+J/v/7lv7p5y2vftU6UHaXrk1gd/+5uPffTYkQ992indA+zWMn8SMAPL/BW7cbZ2xVFSx+5ubWr1wTSaig4dYNUN+1p2701QaqXImfKYt5VTJK1C5CP/m9udRlcc3W2SSuK/Y86LJ6QD7v6pN775nof/+ZG/evvzb8Zp+MuAFxFMzd38sm48kdbka2l8dPdUY89ujslbfv3vfvtL7sta+lH6Ss9hx+zLE/LA/Pxb+cBLzf7blya99f1//cBb5H/PLLq5zI+lCzv3pD5qdV4Cf8MjnQaP0mwL4wMAbz6SffZG0Rmym9+5ZItq7hi7l7R0b9jL3usRNGZXLxu7oSszaRC+l27t1rNgtttY5t9zC9CnmlM4LKhnS22Elz+7zH/wDbgVlYb/VreXyjt38x1pWVrcdLPbv/DV2hb+28vaO9MY7aqpw7KfRnu69G075O5G+l+dtMMu+/dSmFun3IPS9OcfOoAwQvxoyjv8zUBBOOnig7U0OXqw0ibNufQuGDOke/7O7EkhS3f7pHcnArDSZKeoAUdvqrTVQ1IaNGCXEtJVJUK6dnFC0sXHfMVOGk8fPSSNdw91o5sqD1nywEKOriAayjL/SvyzsVg2sgHYjVHYfaRbx61L8Y+Q6EtQ0gCa9PoJBP6AvpKjuzUWU5ptp/Tks9k6vdl8pDybQWWEfOmCEH+nefJ5DfJ5fag8r4+ebF5blXlFXtbB83rMfQrzimziHpzLdWLvdksze497kqm1U5o2d3eLGcSClxnMyDbuYhgGspJXGAdnsY9zVKaOzhE7iJg/Nf+JPz1/XloBChDG6E995PHfuWDP1OShqePvkxKz4r85uWdqibBOqe348P6pO0745sbfOHumGoemfnH+3vnje4/V9k/9k2vurDoowzj/bX//1OTBA7icf1Juj7N0fv4JqSU+eAA34kOmQK7HD+lzKJcm4HW5WnXowIEDCI+S9uYcrRv3smFwskB6hl7suYmsqeVmn8YUuAen3AOvPTItE9UZmrr7kWN79x+85fCKjsneuQLW/TC7+2FGRIbAK2f09ffuAAh95L3Y3fHRy6DcS3hhDNGdCJ6sDZFqwCOTHq10EI8Vld6GjW0kHUrrE3wYEiGmy07Yy85ap+6ULtwps+fA6B+mierOMbyL3fXYEyJY5ZwbuuGONETAcP0yfDS0cad1ft2lW62Ufsnh7Xp2z54tOASb7WUMRu2d73L44+wrf+JkX/kzMO25yyZQlOAEzLUwxwmCYl1mj4F9t87n1H+RWXF08ccagFI3UU82qVUINOknEyfvj9C/zrZ9J2S1pdeQSiOB50tdbwutrUjrWgdAT+X/n6NDkthWmmNffb5uI234dOlRcJg8siB1kzfFTKVTjhksaa5OrrYyB/kgtZU4U7SqqKeFscb2abD+xUDEWOgvpJKwG/B80SKD+v32nYXNaPGhPuMOYsRh3InSiMadyOKio3HQLYzPYqWBeIu2hGZo7DtEzacL4mDjjmdNz6Y18FlRsC5Ez3k4Na7heD5e7tzxQWCFYQ4TGARquX3CdC9apHs6uEX3IvruIfwyWtcKZW2he6ENMg/TCN0LqlYrYwSqmV5F2quATo8DehX19QqJh2p2sAq7X8m+srDZtX7i8NJT0AXcLdCkBSp/hGi+090fmEaaPb2eVscF2gO97AMLjgZHbjv82c1zvSxcP7AzQWnss286gDzCQAuJeaudEBGt2KhF2cN/9/G9/oXyTmTySeeVI1eGO7hyv1z5ibxyaX08mz3szAgHkg1nZJLAKDHO7VCwggr1RjqMojwPY9CiLOoNGsxIuNlpj+fZpWDvUhTyD/LoZ5n3BHKYr9TQhGXecf1lkphMaijz/d/gOYiT1B2bm0n+/10eT394nkQwBOOPhiFb7hiXU6+PAXl9I+fpEwUpbtBUF3RnCuzwmKcMlWnSmFLc+rcqy9c1GewHjUXeInfRFrmmRUSgnWf4IPCfjYlsYIOAHEwJNuCL33LNqa+GcoG74tixxKNPg4HUFmEgNTAQ+EOBgbgVBuIvwkC8MgPxF2cg7gIGwhxXkXxssQVrDmA13EWLkp8/iydZ4XdwkvVveoo18r12ijWy0Iz+7+EUa7TPpDX6XTvFWvL0nGK1/32eYo2e/inWyGKnWP1zNfLdPMVqLzTyn94p1vACu7xjcvjB9I1gAQIm83NNMubmv9HJFpi/RnY69myr39ysqU/0s1SrnPaTpW+vaQ0tqBIR/h0kwXGstBDhDfpBfsCJbpBzJe1ZWHClxfrF4BCqnSGIrZETm2IbwdVKmv9lAsZ8Bf9iQxfYyCCnJEXgD4LBLmYOg15yWPlWpXPuwjkHyNe3reldtP9xKEMuvEbbnPU4u7aHUJVk4ZhVqGJowemMHlGdihwCHbQyOQQLhi3Ih82Qg27sTkEOQ4YcaG3Xg6tAo8GL0wdzbKUf1iXcPlEds0FHBO3SEcH3zmFTIz9sikuEag+durWyCA0qxLqqMuqr+kcdnNEHsQI3GMTatJwxGECstVyEmsE2PFKJdVXpjGoxYl1VEOuq8nQWb8Zp41SnW0NJP8vJNw4DD7f8MtfB3sEcWn34mHNRiY942pd6ad207ILxOkFTAaZ5ctVYSFaVNdNHSklfhxvfG6dP4aAtY0hDwYB9j3d650n/wfYs33pqe5ZjbgXfz3omMm9KoHlVAJYRrp/oRMaXJLf/eOrSCqdb2aKsYQQDA8BC9eSew/4XJ/qdmI6X8G1QpEkYX+tpLGXE9fLhmceISvgevn5fgdiYhQtvJCXfxzRIfthR1ZhQS5qqyzGPusyVE2i61NRN/sz3QwLwLehwIS/GNAZOur3BnDZKhyLiLJOZ0EVBYzhWrDURC5FGZckWDXeyjZpos7HOAMCn3pTTPoQWNdn4loaV+u1f5TKUcZ3yGUpIWDGN6QmyDVpLXUGI8ne0ZwvfkTc29o5OnXD3d+K8Sf7FpUZ1A5NwuKEbyHjqLfa4DjCApZ8vaQVpHdYV5u6J7AjII409acCP7AagUBqtNYAHIMLY9NEz83ay9jLJtL70s/ust6rPzE1K9kBnkQenfI1lloJn+/GP+vEUA1SltVJZmRCSP3Z9V3af5VjHAXitTmn/lLpSZddfbAvwcs2PJy0wB1b0NoWkbH+cX/DkpkfBnPo/6gMcLkBoKEHwNY3PFNEuHABccKvP4NG2gqOWyrrBSn196vmH5IWyc3qSFSl+YdkZ8qT5NsuTSUJUSgk8TDRg46v+hn1MEvyv/iAEz8qgwG0XdO/ndO8zg7V/cVoEfPJs9hnrgSaQxrPZLyGXpeLrBMarC0ABgQWm983CVX9iUrrGEzOE5VuaMa4Tq0+yzVwBNhEwvPC8tcQzjcvV57GoFZtK0cKmRibe2Ms8oXCNqatlV/WG/ABzLtctpEjC19cAX9nLRgY3ktZTV2M2Yg29OGvwk2GyWP/DwS/4zNurKmvA9nWpVizWFM82pckGxwOfgs+7rgoy/2JRfNEtQrDaA6wxpdl3dfaDfPZDAqNrvFqE2a/Z2a9VZt/GrI0htVBl9sut5FGHsJLVVHezaOF9dDQqIskMi6AII0Zj+84FPuknj9toUnxRlJ1u3MYfBAEERFAJmQ4Wt2GpwAhVYEQmShoiIuSwxdlz0N04+xSjpOPsK4bwZOSm3A7N9DyJko0aetlA1LevIVyAAoumO8QLZGRD04Kgaf5ixMrgGy1wdqKBdxsQOY7ZfwYQGZwTuRwraEWzfDLgqJWlM9Kkta2QjxEqq/1z+xQ5jD4vh61EuJLH3yUB4YnKJgICJkbAA4xpqHpM55A0MiJC0esQX0HU9ESzoxffusXKRFOUOfp5oncxPxORuxgdRPHRjJIpHgNMSXNu6g5NOf+t5QgTrqdDHZ+L8cMfzQ+v5+cOdPxS7fLBn99nItuCLDzZ6CSmBc7CFkB5E57d8dEQ8n5l+nUKpKDg3O9BzhNDRStyKtLQiZjfjWm6hUCh9Q4uAkt7Gi+7CHnZtJhNQ2C1kq4B1vcpRxncV8zf50CDdU3w4JiR09wI/YIZehskEvfHd/GjCiw6hh2aodNQI2LjcuQXEl7rOWW0rqQPUPF22r+4L48mzL9+K0WT9HeFHa1NJtc9e+Ovte6LQZcY02pPp91rZF+BbWsjSEu3VfRRGDItvNX+kuQPq3IwzLE5It0kjHVrBn5lTIElMOh1zYYdefnAx9SmflyEisgUz+T00Hh8vltkYKqrAhkTzaKkQDZMHTp1wiQ4eSHWa8BhzlXdWhEsXVPhAYfUDYjdQp7oci0JtDrP4gXYvCDy8T+UBeu8kMdqWLtIE5UmWW09dFP59BacLQN5rabJsOw0+RvTqP3LVp8LVZydtHHmvD3ilj0GrOg5NyiyyQ4ieTuXYS9w6Q6T2gRks/CZS/Nn8oakNV22FbyYz5YA1lcUODQ+kWiM02Bk1hot5cJDpV3TG3KNPZjOCPQFsrlcg4owdtUQSQN2EjPO3aaBt0SfrUhrPNdnOncsB10lshyiHv+Cs2j4e0H7oq3o4oNzge3O/Y1IlVdvzr1pUNaZxXLwLXfGFZlqozTsBY75rxM1DcC3UWeHX8anoFr5H5a7Td1inN3Llmv07H9W1Nu2OjAFmT+bPXEcuYeW+YXLYrjMH6ebDK7axvNHaxe6+/AL3vTHl0d/dHz+Be/kF/glfoaIEVF29z8xDlvqnn627/yaPoSfz/b1VvRONlwxvpBvxQeMnKZkEEZyG8kuhhv2Cmwll/mTyArOQzGZu9ceSWsbJ7rx0YMMf66DBuMs6cmG53M3MuPXVHKIWBJCaD9/4+WtGK5a2ZC6SsXZL9y4RshOnqVctmP6YxzPhgJCcDxrpbH8oNyp6Vg2jP9LkI0qDGk+kA89PmAg43wgHR3IGgfxgz/2L95ZG29jtay+GMBGNm8G0Jud/mHPuV0fws8f9vRW4za2dLEBfONTGcBJDODf79EBnDxEzAkZrd/cc3mLvm7Zs+0A/tYeDuDf75EB9Mip2rfr5k8hHurtN/FnQ/lYDR5L7v4uJsWQcz1NjmCX8ctzvWxclurU3NS4VHx4rne0m9x0EJJ9181pbT9Q583ESJOR1I8txN9Hhde5cm9+jt+R34TDSQ52a8Sqlz4cnHr+6+XJZwAnbf6hAHXvh2OP1LEGbrAyGf7+A0d+j06q5jNJ2rg3O6GJE+Xfb9Y4Izq0Pv+YEzgsemSOBzsJ2r+0z+Zo/4iMgun2cxfr9gd29bLnarefK8354K6i2/hvm+16aZ3b7oPC8fcPa9J9c//4HL8pZf1DkJgheH/cOzp1wUHb/8/daPuv3tAHPka/iNLnRIM/yYkZEYxPPiBvVoIwouIteUs3UdWK0uitqTch2/zMGIDCbAhGbcaJo06KHqBRubrxDhTD9kFr90v+sJqvIiiw1uOyR7cK/EiFfE2z4ITrAK5k5TytJkL6ZQUrRhSOr6q1qo7F9qWQhty9kF+Eg5WqmipVEbdtFQNLsRkwqlXYg7OKkFoHfitIrUEZTUu5q1rsKRriw3mOev6a3BxFTbtPL/MLpSyXsv/ciuI5D0Jpj4il3Qvkbf9WKAZWlmY98kUBuEQ1uBi+N/XMXQOAWUDNKU4pRVfaEC0fD2R7ep0GR7/RxXhAtVmhCEqyGao36W4zpwkE5E+TW2eEuaSIbotaQCts6KOirDaw6zqNWv3Tr9XToPUou+OeskG6BrjDRBZi3KnJjqDVB6rVUgBC1RtkDa6hms5ECBHhGxVhX40hNW2P3B0GRKU8AYQdY7xrq4IXpkNlX18QmREmTjoszWgAAhBCZSRtH93dbaUjr2Av6unwtCzyBtSgxgRRaBX0SbZoNWATcMkTBqepiVnw0/xdN9GtwX2qBgUtKpQ4C1yHOga+NK0vXZa/ZGTTJPqx0k/lV4qUJa6RTYQvnJRuSBdSDCaCA2WfKv8T6dQS6VQT6dRSOBKpHNKpZqRTC9KppUNopVNLpFME6RSpdGpBOgH9CJ7bRhyNyi4oO/zVcmrPllSmwmnokJ1SGZihI/haRTjVVDgN5cKpVRJOo9JibsNUONXKwmnUCKeafGzoYLdFztwywqlWFk5D+wlLS+HUKoTTaC6cRpN0dKFwGk0VHKyZiyE895HOEsrmf2uqhWY5gHDHFxBu+98b4d42iHCFbN2TkW0CQlKttAWt1JAttFIl2yFLttRKW9BKQbYL6DQyKtYSVACyfe5iZFtRLmqqXAxVlItWn3KxxJKvKhe1fuViiVEu+kg4MSRslQtDv1QuWhXlYklFuViSpEtOplwsKRG0qhEmBHtJvxqxJF1SqBG1XI1IjRqRVtSIWmLhK0v7sXv9QVpEBvB+YyuISrv6mqoRsdoKwsJWUFtgKwj1QMXTd5N8jmKL6td32FSv7vJrqodUFZD8hMXK/cjI/QjVwlZQrxxMwU6otoKo+BwlX24rqBW2goaxFdRgK2jA8yXGsY/aChQW0aQIIuuoAYgTb83h0QinfrFyB2kNZW9uYmhckoaFiaGqywzuk1syCmDHMp2GE6rHVNSW94eePxfuWXDIZ5a5m/05smvB+HcpnGsar+mUwC4VnsrNPu5oul1X+o0wBaRkzAIAlUzAoQO+bYxAQgDILLJz3H+/LM2CvWG7mEtmh6YwYoZ2I2EJkbCEcLrDnB/CGZh5EVE9wMMpImowcNJz87zHmKL0ULe+p9uQv6Kpyw/ZVu3ZjUM++1K0p4sbu1NbTdowF7sxc3twj4s+3o1LPdWNU2+a+KST3qFPYLeKk3Qm/gZwFkedN499GttMr4dm6dddxmPd/Qlm1rZtyFuYxngqlhYW7Uvjk7RQpEp/C/MBQ/Am2kWgN+4WXAzJSh+rzhEBL53IsN29b4/Mq8cZhLIO95E0mEjd2aMKjCZ31upx7dTczVcysHVKqOqodGBu90GsuZuES86l8UG5T68CYV2RNP0VaF9a2/2KGYWa4gEfv67nNCeG1VBcWKDtbfKgRvbE18rYhH756OH1vu/O+aJn40QsdaTPjk56p3RWJz2UjonS4xqlx4HSI8SovPKc/frpNmwJvpCpKX++KV/xEk0p61FB8qAMuVNwyvh7jN3RbngIAXBQlbqgcu9iDkOowzCROvu7jgxUyFEKryR0MNCYWQ+cymDRCET+HGHuPH/K3a1ej4HRpvxDlc74R9CRij7lqj4V5PqUU9KnIiSdQ8Qg+o6/hT41TGWKDggHu3gKk6PKlFtWpoL9XNJUppxCmcLuYli/knzuGUHMDH2+5SDzbh8idTkjgjEoBqoL8cBQbYZGl/KNtXcF/Z3UGhzzOCTQo+04DXjQjgcRVyibZSAtq4ZCDN16yUpaV0tqPQ1FLenycKWOXy+asLmGmKEF5Y1e35sNaEH6JjKgaCbpQJazWnq+ig3uV511E9Oao0KYbA9BkynTR0QITm0f3qceRnXRGocyRxEzdDrVi7W1pqUwlp1hocC26op+2sSCqysMNSLNO8weI0/AjQVCQg1dowaPe9a6l1lU613MhkZe2wnk2yM4msfxNNQw2Sv3uj4NbEI1t37kw39y9HirFMMaiU7WHU1HdndH4IIgPyfTkXT0iqO7OyMkh1joEFMi3xrZqCdo+Oi2ruKDs+dvYWVoG2FNUq0qPxTZZaZy4Y0UWWhwL9Zt2dDu7ijYgsOODImiLpquzDOC8GRxKU4oHZaQl8qFh4CsOtN2V59CK2VLTKjybR1Oe4gZwCnxFFILafvXMmF0X/MJ8M2R7EGVtW2VltomYc+7EUuzsaGlp9vCSoZwsOfKkA1lj4PIhqUZbaFXJpGrS5ke/QaXaHRTNrbBTmVop7ChJdJgnMo1MJd1mkiX+XdBr+0socOFzC5nFsgexcymS6oz2q7O6Hgxo/WBM9o42YyGbE0+dw1jhNmlOdgH3xP9Bcs2tNttM686nxHt/zJETJRamlH3ZDMaJzp7DTN7IU8vs7HsoYrciOk+9ujXyg5w93+ttDHgPswdOPlh0aGhokPSHUVTr8li33A6a7A8U5UF2KhOk1Odpvg7XHhheSr61t7ge5Xll4/6CPSyp3HRneaCm3IrC47xXTKwF3JnGC3ztq30V/UJmAThqo4+eDEyW+FBfxXybZdYspQ694ou685m36YdQAhBRI2mWn6ytr3rTswcXelfq+/Iv4/yX7z/Vj1xz56xk4bOv93Ty/5OVvpEsW4ZickJQK4o6Ua2S8NVwfY56y9pmbTJMR8AaM62Hhl0bIge/5gn8IrMvwvcSBcz8WJyjggOyaUhuSofkiulpQ85UDqT6fav6AmKXAqDcpiZPXNe1ELmxfv5jDvdvoObijDJR21XPmrbzAgkpiL7i6+AoM2UcXLZe7cAQRryIzoSxVR7hVikl+jMkAl+3dUjK3htdxRHR1MOjTSg+IMwfqSjNx06IB8YnXr+/s5owt2ksP+DGL6ANXZ8OsN36qTGNgCA67CXBqwbyoHUv9HgeRpxMvLag50RUGBctCTW7Eqn2xLbio6GfWGsU9cMoq+7VgJVUcSbvoMEGEuAJr32CECvRCZLa47IOpFdleitI2XjMDPRT2cX97KPzRHGYz5dN5EGsjcrq7MjUGeH5E9VbX1xy7Vl5+zvjpSU3KHOqNCCLXkxXJLUb7Si4I5AwfVFwV1yqDskN6Hg+hOdUaPgLqGC60+kI6jcFUkDBXfJyxhfN5IuefH2lqM6rvyA68sodFxd96PMmANNF+Y1uZPbDUdyPXdoUT13NNdzR0p6rgNW4xs916/oudx3qKqLyeyO0OgyMkjVHd0v7TGq7kih6jq53dBRTgZqyWKNFKWPFtLmxJbpb+y6+HNV1+IIr+NCNrQK5FelXD71QhTUNZsEFzz+EXGsxEikX0qEl8FxTCnacoF09BXmbAP6xu+pJ/H2iY7x1pEi094ry+1FwaX65bwsYVBysbH6vjXgP6I14BduhDUAu+77bvx3bA3YfWprQALmorZkB7ZkWgOGhXXGJSsALAPj+e4fdmYPNmXd/X/uxvLu/xduPMPdP+o5+e7/uYvv/itmaVfN0kHFLO0sOPM2VgD0GX+rZulh2qT7LAGJYY/WJm3MALRJO9UDb1oC8q8l//s/qjVgL+y1e6PvWwO+bw04uTVgPlpoDZiPvm8N+L414PvWgP+L1oCPdocA8fVt46K5f8qd2qsytS2r14jXJ06IdO26EwdOYhrIPnujvHDBoSOi0GzPHrixB9tAsNA2EJ6mbSD8btsGgu/bBv6fsQ2UlNsRKLe0DVCZNTaBYdoD4ootIC7ZASqq7ghU3ZIdAKrumdoBqO2ehh3guYvZAQZpvKMVjXekT+PN7QHqiNGv8apNgEpvxSbQr/QagwCV3pGK0utUHDGeHrtA0G8XCPvsAmFuFwhOyy7gcHg/hn/3bzSGAZY8VcPAvW4lb0qfT6OmRmWqG/h7+OrjEWxQFBQbHOlXAn7Vq4JZfH0NL/JN5hr1QAmMB0pQ8UBhQtvCed9ezOcuLMy16quLSu7kYLKN3OmW0o3E+Pm7OVKToztjV5G9xhDX9N8qEXNuHpPE9L0O4285YDaDr+Z+KjL4aoBb/g23aM90nvGIuXhk7fo7NYJcDR4GCIKQfvyEhlkoqIWmK3aLdMUMa1UR7pYyFhOTJE7+LPLiYkNWwZlKVfbg4tXZOTukGUP07pWqJr0nEdJgss3BqCE0Cy0X3JZOokKS21V0BdmQOtoMZU88XsknCPuO0BWjI5T7w6hgMrkF6tOtn4hBf/xkF3FRsg27AL7REQwh7bdZ71uW1ujbFGlpooNWK1EzETmep9PpLfMu0Py3+hniTNax1mLTBFqWOqJ6dcibie8BbzXCLKr6XOhlyIsrG6JmmuzuJtBHgEkNNyvoZQlzTIte5msAn2pldTaQcdpGsdHvYorqJjCM+aYTxsTJqO7o0OThzmKnqTsI17oyyxA/Wh5iSoSJfEDVJVvnjDIFPa1V+tbuaept7dvU237x2IMf++rj/+NvnGon29VOjhedrA3oZDC4k3FiQA7QSYT9mE662WYw92etbzkGqSVI0qLBsTGN3fP7IJuGGTD0AD1haqqTTI9TbXl88ukJTjI9QT49AReXNr4EnJH8eS0IiZnuDlhfkNU7CeOF/PXU8+S2LPdOoB8JC/JnINhRTlWssb+6wzsKh7GjJE/RgxVYHCN5iMqfrJrGwQMlPbsObaJOLRAPdWPtZDS4k5pYznQy5Dd7ihVgEUVt6DyjpnSluRaKD4NZ5UxuzkeZRKoMr0NknalDGBfR48cNoA6wHlb6sU3jnWo4cvvtxXIfZ0bp9jtyw7As7bRrcobK9bndOnGKECnAoGmsbZJPV8bZNxH/QLIFKXRi86TKVmS6iBVngVZmHYi6plm2+O0YUZ94S+hTO1FJXQeIilHIoBkQxqau6ZvX67qHiGGSEqo89Ty3t5sxZ6I8nksGjtPzdJxW6YcuUF5XjAdavgqIRpPeBQrxL0xOcXAjUTLfYZ9JEaEeA1wco8O8yg5PGTEm9WkG+lHVAGhEWu8RZ8SxykadxnmMic+kajZyVRUMMzTAN+qAcmRoIjVdYM9eqA4e3HuLgwH5uZRZBWngQqgy2+Zrc+uUmuokibv+gLtMC01hwkYy6za71UvNTkrTkTPl7mk+h9Q27F3lR3V939csy87jg0IMhTd01inOTebu7BJ3kt7Pl6ahqqnuSmYOBIK8Sz9SaV+t143NYbLewZqJYK902neaYqnjilIdL0S6XoDh07rY9fLXUUjEWzhnF69P4nNRISmlSAgqnPRe0GXOl0vxz0aAnk16V+SPPMS21MFi+157JSCnoMTG7V+t3DgPiNST3gpp0q8ab/VYBgObaWd7l2icIWgVjrVdZDGV/62fkKta2pS/NR6gCMXgHplLmH1ZWiFc3Ij1L5HFyCPXmKytuL4WMF4hnJEnE+2tFK7qYk1H5THw0RhTwEpWmPyZy7xJpBsMoQz7JfVBCrD4KgUvTBvVAqz7QuH3KL08hDfrvF1VmrcrVcNomcF1mTUQm96GziCIA8NKSJ6m8n0MNyVeBKMisCUU7E0GMFahVxhpY40EGIYVjXYphArITnQYQm8IwwGhFxlb0dBGfsZi+DbZ/7UtM/VGOujnIeqbhbkrTJvGA/qqxKS694QM02g9t3yelOtZzUOkx2i6/c59Ju480DAhX+Vop0k5zP5hg16zwyMDt6U0cNcYQnDThqV1mfaOgmfL5Rbg4JlTA9nOYDdlTetE4yBEddQ/XJEaHSvDFRfDpRgDROqWHZOKTwaBXrPWUmYxSNciA6YHsE/WpKgOXAzXdIJ8JGJj6DVEGFSIq4av1WjkZxQySSGisVCXXFQ2EmAscztRpJhReACZs7b12G9PeR/yctknAho0pGO71Bpt7ERhyrnUVXFVviquVH1Zj0MWErP2CnOv80vi1GkivA1ZkbduohtVeApGSxnBFlHo77QjeE1Fc49wjkPlnnTiK1MLlHK/N0YGBH7cygfk4pT/O/z75U0Pesp+WvH+c67n41SsFPnnlbZ6vlGofEMXJYWKm11PTwhxlKR6owoybPvR+pAHZSFFdsZjsBxt2MJnBPmmOE62atZ1V7/tmVa0Na94E9zaYBBiJ1K0h7ggvY6mehP5Re2Q6LSemrEo//A3338iwWvydt8LRYCana5uTFJ/ej0PREN7xOUR6FUhxEMjkbmBNTzEbHyTPvtuqPGTaKo/3SXlge4IXY+m1cxIweIeI1cd51vkEAZud7chY2asfEhelzbS+hXKTALZU7hmC4FS2SzMYGGDNXQCq2yDhvg1Ygz6BMG86/fL8Y4m6QE7yEy8NWPv1JbgGw1+w6RJYvWKJEScIODg9D1qmtDY2FIs9NCo9p6et+gPDN+C3UyY72YKe3pyxPcimZ9qbnkOWpjbJ0oDy4Pa1OdomlM5Hc1u4yYOl4mN4XjW08YVGlEke7Cpud1ovpRdiebw9CCujiQotoa2c4UiUzKXq9q6g2It1xg546ppFiOH9OFMIhxfQuAgNY5jTde4c/aSXGBd3tKFhkmwHbBNU5ABeWi645oGmjxOmv6273nThfpGY7TCAjj01QonyOI1nNZT9sAt9cBd2IMkSW5TuHRduIZzeIZzeOWVqmtFYc8C7Wlhd8+8dTxjnlM686ecEt/QVGFmq9Mjg6Q+bTwU+Ggl7XOcHGm4eS7eB0s7X7SRcFGKskrx0V6JPWB219eJmb9CSu+U0mgltC3aXEShO5MkvlUodMC9PXNcsdCjWlxvJM3W0HB7ZHTJ2FlnP2M8KYOmB0MBHmRHNf/084p81Ze0liLie9K549B90lCnjV/LnNvwCxle+OsW/eVoYvVLdTv7Av0FI8sbUBdSIsv183pHD6wk8vjPlUpF50dxzJ7roGS/c/snDCJX+16GpxsI8IvVmCNXL4AqZQF7/NYPNCfYh+UOHJCw8bvnjWg0moLt2yNv4i+06OApvv2RA9Vvt5Y2n4W90Hk9I6UIiw+AzvehptZE85lJ6Q4fxG2RJSN7c9Ch1rOa44rQl+1FCupsvP1usKXWM5vPMOVvYfmEKR9vnm3KP8DyZ5nyZyApL8s/x/JnmvKzmQYY5X/D8qYpP4tZjlH+NZYvMeVjmh1Wyg8+WS5fQjx5toflQ6Z8VHG4pfxIpXyE+S9R/sEny99tKyyulH+88vwwgYpR/keV8iHAurD8i5X2tIg+i/LjT5bHoQkUWpa/4Vso/6+mPGnWTfn9LB8z5Y2mQUjMHmb5Baa8rkB9Un7rt1F+nimPgR3A8ntZfq4pr+EQkOWPfLvc/qgZmPJ//Ha5/cQu03knEvFSUx4oMp+Uv+1EiR4u0d0/La/kWwSm0leoYsOioAvNW+alK2nJ3D/PUwFiNcv2SOGaTeEYC5s9GpmyW7SwSUZzzLFgXApOlH2mf9lxqXHlvaDIC6K54yx/Y5LzsTzJ+YNcQyvlmT+CAyB/HUJykPaf6xNjTuqWesY1lPz3Aq5yMYWwgFjqVwi93PLvU/e2aheUjQvhMpksdYovlgB276M+9xueG80ZWWFkA/F6zRGLFrRR4Knjmp8FPG4UTQDqpEcblLEJFoLI729xYAQRnCHz76gQev72bH5uhj6x0U6iH5lPwpyE/FHIwXHMnTEAoW7W3IkoWfteZIxvPFPjGzSC6Iu17JH8Rd7z9Z7He1qDPulmozuzbXyWmp+7un8cmfGFXBLjrDSS/LJXnIelBUCa/N+kd9ftTLhHfYvXMMHSOda7OBNmfQfKoEsBq5I/9L3DvMRbeiVFd5qq5l6I0xdjrL1T68T9d+FSXUt4KoXjt5H9Of+FDr3a+QHooKudpbpLH1e/m3ilLA2YFdp3KRC2+RjkfgT4jsh8KCPoKJvJs8j2b+6zmNP83njpe4mT+E45HY5NpnNs/r5SMp179JeTDJlBOH74PlSZwED921r9W91CtShO34yo73LrgaTTRjAi+REPE3dqXLRHRF0h1/vmS6ugK4MfQ1zW27+xzx7K0cdPAXjJI9zsjlO91TX4e0wwkbmX2pWYQ8smyZW2qVr/Gou5V1mRQTUVxXBSLFNuxwxYur5lCG+v53nFccOKymle/rm1BlyTu0GHgPdWBztXSs7tZY8SGt43iKZGtPMLz1J2e56FwxeGey5Ad8cxwAaNkRthV9NMWIzGZTIJMgT2O05u4yfSr5Brs3T4GsivDxhgBhry21qzR8IE0dxL9UtPgS+khpEDDrzbLQ9BenpDsLQYAsBtj53GECztmg7IEIx1iVfcNwSDmpljWr7DdQeCZ1O9xvHFBvIAJz8GAG63IW9DT5AAs9hi02IqIgpiClftDxrToc/kVWsVhzYmGG1RHw9lVFe3EEdlFOi9aKB6onJf77yI/N/NAmr+hW8qNhiAp75nbwE2rpNJrHfjw+taOCWDPRDgxB5YtVmM1F7qDO/1FIZKhyvnDw9W+MP9lj+84pQSsv2BfU9NOr77uyQAyw36f0X46UophN+5BTOznG8BM0teyIwCMD94mplJdjOySS3zgLjMA5Rx03PDye6sLittRn9hUzHBPexMk/s8N5jLzsFkKlNXlJDsP2NzvPPVsllG3lguqJnsv+7oGMhxYB7j28IeZAuVvQdijhtmCMT7D1Mgp7K3CrbTcuAo7foQo47KC/6JVYLzhTSYuVCvhi1miW9SfATZru3EfU4Ds7mW956JRu2cln/PWTMxy2N6LNMf2JkF23vdENY5j+jRcAnwQXi0vNmqkkQzkPipUXHVkyVztI2ethFsa1hRQW0nggWdSEyStaMq5q4oRSDkiSulmXW1uvnt+8kPPILYG37glUHSlF94+aIcFv2g7eS3j/F84DKR85nZ69KQ62tmM6QWwJ+QiXpgd3BsNgS1cFrLm5D4NFakn2x1oz3oqw2YkdVVju2RGwipQeriCDY2jQja3Q1lW2zMazhOqe+BAfgKbpbl1qEDu4EfyyzhKZLOpt6e3bsBPZ/80m2+C3FzzEkO3ea/rvuaTVuve9XmHbMv2zyz47rrt3ZXpz9yXtrduuk1m+Wy+6qZ639m89aulOzM73d/BL+nr9t6zQ759ROv67565vobthVPP8f82bxr02u2bdn8nKuvf419AQ+9/LprXr15FiXbttwws2kLym5k2Q4U7rj6+m389IukCTu2bbp68zWlz5sv2ubtZFN2bNt8tfx6XXf2tfrq9T/d23y1fmJGapuZvW7zDj5w4/Uz15Sf/InujtmZ67a+Go9uvWHLlu5PysU1m3dcPXPdtlnT2yzFW8/p8s6rNt2wZRalW6/furl7Ez5+3c+Yyu3XN83MbHotHr9udvNr9NbmrTe8Bp+Tof0vP3nTTXhv1/LpG35688zWzbObdyzfNrN5x+aZnZuX37B1euv1N25d/qrrNm/h8M7O3LCZn5ndNHvDjkV6ecZ1XT+z6dWbTYkUXH39lhte0z+2L8dYyU37uWKkejuu37px0+y1KH0OBv85HNebflIqL83NfznF3HxPjMCrNm3Zsfmmn+QgbC1onA+a0tmZ67dskTs6PJu2XVcslcUp/vydP/KdE/3CVSi9GdiO6td+7Pqtr7ru1Zdv2lb94NUsfs2mbYt+kxNYrXnTtm07+jrzgs3btlz/2tds3trXoWvy8sU/gDF91XVbN22RZVMQoEzC9WtMKfvXLQ/l5k0zW67bPMPFKZQ2rXPxIwMaW23nxuuvqTZw2/XXnGy4t2z66c1bXrp5i9DU9TNc5JuFInhn86adm3e81FKgXTbXXrflmryKYqKWo5GnP1svFVq9Tt6vNHWHFp5kIDmUwtxec92OEmeUD60FO9ZRxORx2GRFXH/DzNVmcEsTdf6Oqzdt2cxnpK8/rfctqW6avfpa3joZrZQ+N+BTOzZfPQMiH/iBLdfteNo+hLk9f/Mu4TbVT8nnN81ufjoq33L9qwd04+lotcz0/9/ed8A1dUUPv/eyEzYCssMUBEIWYTlAjYoDJ+IOgTwgAglmCGhVVNS6R91aV11179E6cI+6te69t9aqdfPd+94LJIgUbPv9v+/3z2kPN3edu84959z1JLTNP6250mjI1urU/ZWQmiAnRi9Qa6saEyMhN5UZIECvA6XjBfoalN0016g3gPlQs5bhGlW+Vq2pcuh7fX0OmogQoUQG0O1qsms0X5tqxFQowNOztdqc/0Ex3Q/ILxXsNjOtaR6WqVQDqnh7ba46owhGJmVptDoiKg/OACC2VWrDl1YO1FZkSXgh1G2mVvnp8L5GYLoJVLqijkaNSQH/TzQ9z2io1PCKkGqarcPVmn7aDIJfzeIzk3FcRRaQrdSogPKFwZEUyX9d7psaAfSjhrInajl80MhUlo+cf9N2ycnypp1JPjemV5oYJhlFWi9m+mYAyQZtoBoiDR2lKk9tqNBEhOVYue1aQzauq2ZgWyi/HNgsZU0HllQPte8RHVAx6gyl3tJONIWSMzYPByZlRiVmJxlVAYrN1SsMWgOosFnpGVqjplwGVcoCLXHztFlKYxapVXFdO9JSLLcAv8gMVCKo6Be5wZTiW8EKVrCCFaxgBStYwQpWsIIVrGAFK1jBClawghWsYAUrWMEKVrCCFaxgBStYwQpWsIIVrGAFK1jBClawghWsYAUrWMEKVrCCFaxgBStYwQpWsIIVrGAFK1jBClawghWsYAUrWMEKVrCCFaxgBStYwQpWsIIVrGAFK1jBClawghWsYAUrWMEKVrCCFaxgBStYwQpWsIIVrGAFK1jhfy/YIghijhX/3LltOp6l1vAb8XGNih9SSgO/Sh1C+QXZuIavz1VnqDVZ/LRSNK0UcdQblDoDP73IgPPVGhVeyC915av1fK3RwNdm8tO1Ro1KD3+Rye0hwZomroJ2MEyu0Rr4Sn5GtlJHZlHqiuL5agOMUmv0ahXOL2XzQ2A2Pb+UGVpN6f+MXCkaB/9HXGGXmGgSddbzlQZ+qS0/HTQMh22CXoRKYdHaOL4hG+fngn4FxZU6ETlgCJkUhiFOOqUmCycJmyrub6JCxmVqdXyyEiAIEMsyZIOMDmQkbHRtsjllKDVEnxD/RDQ/By/il3IABX6rTu2SQXwpFgf+RuqMekNGZFRsjDBaJpLhokylOEoqjBZL0zPTlRkiqSo6NlqmisalSkmMTBiZq07XgZ6NVObmajMi9bqMyAzIasS/fa2PTDfocDwyT5kfiQMeLBLo9IjgmyFSj+tUuKKPXquJEAmEAlFUNFFgP2WuEY8kugIW8K0tyNDqcIIe0XWReq3OEKkH3IOrIvV58F+uBQH/On2DMj0Xj+xrVGfk/FP6FSOQmUcQys81gtmuj8xUFxqMOlwfmW/Mz8cNZB0MeL7+vxwOEPnfkM/FC9UZytzI9OwMbV7+v9NhVbLsvzPWBl1kvtJgwHWa/7Y78pSG7H+nM0CVgR74J7T0BhVBKV+pAXz9D4lVN0oaZT91ltKA/7ddm6/U6fF/hRuMoD+0KjwyH/QwMfP/s44Bpfw3naL6l+pMCMF/pVOBtIvM06r+S2FGkf/nrdYpCxT98Iz/rr4mns1QZmTj/1EZOlxZ0R2AIfL1karcPKKREUKBWCASkZxChf2dKgK9BJOU8vghWj0f1+mA9VKKhiJMOfwZUsoO5+eqNTgwTrjhfMDqxjxNHJHgh9EOiD+wb3sAjASow4Glm6HOxcFvO4A2AOkA7QE6AHREKgAF6AQwT60CRjCwkcBvxTAHRAHctgB9zfwtALpBOxo0B1fx0zriemOuIS7OqCnQKfNDQtP4Wg1fqeGngQqn8QmOQZypsiHWgXm/d0BaAZeHIYgYuNpcFfnP1+vwvkZcbzC1JRmgCNbLaAByDSlvYzuAoQBzlel4rh7vB8wp+I/dE4WB8QBDlAeMOmUWnqdX6rKMeSBezy5xQAJBnqdUHXBNP7UOJtQYMkEv6dO1qiJtPiE28nBDtlYFFFU2sEgMRj1iyvuIyqvMV3fBdXqQFshzFSxan6/MwEGOjOwUTY5GW6DpBEyKPHU6Up53KsC6AA14oSEDWMWGXDwT6JasbGAIK1WAmlGX20LeuTz9EICwraTFqsPzgYhQ6vfyEUQNes2gBmUSRp4606gB1dertBmw+PL8DQC6wLrqAweYwhYD7AAwU43nqvQFSp0GqCNDUT7eXqsC9kOeEtjqBhVgTYMKmNAVdb9ArZ1AOOBItQH0a3kcHTAPA7hEL4CeU6qUBiVhWyuJziR5G/BipjpLn49ngF/9cJ2hfCyVAAVEnTTKXHV/OIhqQAJ/vmtHhhL0qtpQxNeCHJm52oJuoxyQ9iCtF0KW6WLG164UX9atxNfusAy4CAA2gQEu6Qw6JVz35OXn4nDwiVrydTiYiRrAz4BzyUlHLAPhIgUsYHBdbhHMCowBXJnHV4FpAtqHILvAnGgJ6E/AyDmG5CMsJAJFUQz8h7bkCV0cUJyFMTEMpQegPp49eHEcDlqXjnJQGsoIo8Vz6tdF+dEgA51NR2ksLuaNxsHsdDZIwsU8UAyLRekYHcNoNNQHo6E86GeABGgdzJWJwtSANhtl0biYDxoP8tqAnCGAPKBKY9BQOgvjEVRBHVAa5ffCYrGKUrzRligdBcRRNtoBxVg27HQU4/BYSZgnCiHaDgUlMnhoIAfNpKNMQApzx+g0B7ot+MlE7VGEhtC9aN6YD5aAoSw2ivE4aASgZ8T80X40OsZBmbTLoAKgtixIEWMzuRgqFGA2dehCLp0WzLHB+HSMGYMS1WDEsDFsBg21RVmwOBp2IAFB9/ohtHFoGh9hAv6no1w+1h5DQDvpqDvGQKdjHk62aDDbnYei4TQhCrsMQwPRpqDvMcwGtCwSlYAOwDAGaHl9jI0+gx2HAhZxcHBAAKVb6FQGQgPtpIfQ6OhiUEYiA8HaMpvzRPQBqMw+FLSVSxMBuiy0IS2QgbIboTaYlAN6jY6hChpGBx2D/ojS2C5E75IjYceiMZqioJMgQ9DooHF2WAobNtIN9jUZDrjlMagxE7ieMBaE9CF6CSd4AWUgHBR7jXLpdHQiKJ+O8rkhTGL0mBhNAAbhAKCNoodZoLPQjq6ggoBSfyYNUgb93RIWhyJg3KUMBs0NtJlpj9jQaAgjnoWgjekdAFeBHhBgbgiDxmSzMZYPfQoNiaaL2agd6spA7REW6khQZajQ+SBPQzpC/4z9CcmDvkdYeSwkrfgFgrQe7kDI5qlMcm6a/NMofw+gR3uZFEc7QthWVhz8tGStBqcUB/o/DMg/BqxaoFUCOgTz7Ew4sHSMwWJhbDYH4zJ4mB3dAQyGE8PZqw7qgrlh7rZeDG+2L+D1PvQcTIOtoa3DtmMnsFPYWZvfOeew89gl9AbjJnYPvU9/gD3jv6C/xd4zPqA29eIbJbebMHfuvAFjfpi2cP0vI9YxWRxZw0Zd/jx5il6nriy6S+rg5avX7Ii64TRy1Pi5dFs7R6dQkTRO3jypVXI7FT567LgJm3fv3Xfgt3M9N2/x9GKxubw6brLYuGU/X7jIiZ44aRmLG98oUz1hsqNWsevZ8+7p23559bGsU+dZswWR9UJSfpy/4KdFS5et+mX7PibPxsU7rrG8w5KlR4/NZ7l7+Ac1anz9/pPnZfsP0PkBQcEhkpi4lq3atO+U0qVr95690zLwzBx94cDBoxctX7O29OTqNRrtwavXfujtP4BBo0fQMmlopKB4qDdNZO9FD+T4MMIYzeh29YuXMwPpgfQQtpSXTJPaDInmuHLZdePlsbQMNkfoyvCjeTI8g2PorRmRdC6Lw0rg16PbcGS0OIYHi27Dap8ULbGVsARsLjOY5s3Gik92dGCyOX4Cdn1Xj2CvOm6cZFBYM1t3FpfZkl2PY+Q1aVSfGc/gMjswUYYDjcHrxsa8031asrnFS3r7y3lcpq1zHJPLrOMVTncr3tZA1cmmJYfbXO7Zkt3JNonF7cLu6m/HZTbnetNaJEXT7EDBsYB2OJ1b/MadFU/zTkHtxbbDZmcaecX7RrfJsC0ROrhyJ8xmDG0xa1vciANDY1n16T2Zwdzm3BCG85C1ccUHejCk4a3psSzHBAaPxZlzLpSv1C/4NERij3oz7ejsIWNH0XMYtjQOy2FCWvEn2pCNTDd7R/sWHEOD4jdcPTvfpXn/OjZ1bFI57sUjh7SgDW9i71LS3pfJLP49jNHID82PoHnQsSEJvo5xDHTIyfrF58LoaHGpDHTWjeK/QtvQuXRsmGOzNg2L9zRgovQUhqcUG2IXTlfZdOEWr47xtg2nc1iYHbN41rCLNEeaLa34EtOGjtrb0GNA40PY4XTMjlNvSFe2N41Hi6f7gGEq/lDCAHqAwWAyMRaTzeI4cr147jbutg52NvZ0B5qTkzPHFXWj10XdaR4cT9QL83Xl08KwCJ4AFdJFmBj9GVtOX8F+j31gfKaVcVYVFo0Zt1CY2nXM2IleV+3sW7f58FEQ2bhnL8WtknHjJ03+ed0vv+4/cPjItTt3yxA6MSWi4+IbJrXqVTIeRG785dcDR46fuHMXKZ8w8XDG9FbhJZNm/3j4+Albx1AQlJTao7dChY+b9DPIsf/w9Tt3X9g6ypNUeHHJ+u07d/1+/sUfw4aPWbRk5679B09cutxyxo5jB46fSEpul9qtt2LU+AnrNm/ZtfvAwfOOrm49er7563NZcV7fa9ftfDVaL2/FwEGr11y73vbX7a5uPr7NWyS3g5Nm0OBN+8/+fuXFH691+gkGY7AgcumaLbsOnjh/fRaSMH2GcILv8bLkdt17sNj2DvUinz3XaKMbNm4i75RlPHT45KkLF+9/LkP4Cv+h1+lDm7E96UzHISvtilcw+KwhXjR3NkqPpEvpLBrKYrIcue3tnVgpLBrdi8uhsWksGpR0NnQGjcdE7VwYySxPVirQHHVt2tOb0oChQHdk2tvE0b2DFPw8ep+g4kOMoWtpHsyhn2jdWK6cuhzIcn3ARPFgdmOFMZpzw+mAKWgiXjjdg8mjFa8EUW3qFL9iN6DZ0xoB6yGMMbTMsS470jGC5m/nZ188lj50livP5fspjEig8zC7upzinf4Gm+JzHkMcGMU3OS/n0qI5Q3rWKd7KLr5apwGNy4xhN2fbMA08H1p3ejdO8bC6XlxXTht68WjmikU2bnTRAvqQS8EsGwZj6AZ+fSaIGEcv3knzpNnbdhvpgKQA0c0FGAbQ5PcAKIMynYYgw+h8ZBIjDenlPB9xcuP72vDTfJ+Hp4XVF94I0y6ZH44t40f4fOALkM9psrll82WfUL9olKuMDrT1i1lhtyA2sq5f3J8+fq0TpAs6+Shvdn7RR5nSTnsz5cftyi7ICWUqfmpBKnLJrytyY0G31bf8ejy5c7PnyQfKXnzkWe8X6GCFEaxlI/J12n5qFdDEcOdQqVODVRMfrCWInRO+SouTZwYZWh1YSRpyiyosZqCkDcC6z+VrwYJYVzaUXBf2pJE2uUAgLBSKxBJplCw6JjaxSdNm8uarwXqvNYgbxEOQYOCa/CN5ZL/YfiMq9aAhRH0zlWANp4ojzhga8YUgbg3od7gW1gItzqkyLVh1KuAiTEFkasgnVmXl+TAmtebBdWpiYaIgTBI+Zb6k42BJgfMrYnPwIiQCrIl6gzzLUXLN/AL4u8O6An9jM78YJdc8RgrSDRpjps74BZArwG+Dnsj/+1DBJ8r0DBWeSexxmNmNx0A/RVNzx7TO86zk96LC9s12QLyB60PtV8DffDNaapAYrleNubk6I67M1eMIwgN8mArHmEbG8QFvgAgDSKAB6ZCy/xjgChWDiycwc5hg6cgGnGqZgovwQEttwerS/ptq80/zW+G/HX8HwKNCJAFpj6Qh+UgxMrHSKM1H1iKlyEnkBvLim8bvn+b/3w12ox2QbkAuHEdJmWPye2IIsadp8gcCfyMzPx/4JWb++sAfZ+bfDejJoT4UDRL+jYgsptz5lHuIct+TTsIc0m2/l3QDX5G5ps0gXP72nYQbkvNsN2jPPoAHAR4BeBzgKYBnAV4AeBngNYDurhr787Y95/fb1Wjh4Jurfym8Orx1+oNOF0/GDG0xfSvy6adBXUUjezT74ciBWQfdPuev8B5LM9oOm3rwsH/PCYGruj7ITva/ZWzXaOSmw0tWTVjZ90dZL6c6T98nbTl3U3zimCLt99KzB8Z6BWa9bTejZYz20bSJj3e03TSC3WnZx7QdBcsnvtp75FmBvk9D3zvxjQ+cvn72UMm2wtdjG12dMuuH+frLP9x4tWH+0p8+dogffCr4j73Xfnh7688Jc6bvX/H89bjPW5/6fJ7SdHHsuBOzPwxRle4YFJofWPDuemSh/lDg0d5DF7tzcn5J2z89+sHKoict16zdLBLhKUFrj333V+niLqf1zw/c2v5LvEg5RvSxTu+/FE0WPvJwnKxi392+8/enO45/vnfZYjzeYVMRJH3l/seFq64lZ9GPHX55+FPQXY/x7dwf2x8L/DOs34Xv5f6z3ILrtZsnuxP7bPM547YPf10aOaH//fOKuOOtkgq7fuh633NJuLrt5GvPlkobDe2w3LvDAjTqXPMD3k9yL9Z3OHNvz/7ZPSaP6DHifOGmEt3P6jnL3e4NDlvguvml0TUicvL7Mz3mzfhJN+vAG4cfu3gUGRdNyD3l9OvOAzFLP1/u9cOodyv2xAl9p1/ZNP9W2zuT+KPCHg3D3Xad+3PJpJlvAyYe6eF9cH14SeoSh+e+J09cedlgKdrq5fpBGSnS26xxQa/FJ/80CBaFX11JS7jjt0v2oawsFWAhwJkAfwV4BeAngD4fy8oSACoBDgX4E8B9AO8BZH0qKwsBmAQwB+BYgKsAHgf4HKDj57IyMcBOAA0ApwHcAvACwHcAPQAvNgDYC+AggPMAQh6+BZCGkPoazqEsgN8D/BngEYCPKXtLALAdwHyAkwFuAHgW4GuArmA+xgDsBrA/wNkAdwC8BrAMIB8UkAgwA2AJwMU0ci8Zoex6CCrKfUAjXYd61EQdQaZMaGJvMRWRm68ZhHtkVjx0ZgO7BO59L8RIW9Dk74iRssZUHoNy3Sl3IOX2xUg3yoZ0OQ1JN0KEWhSHH/OuYFkAV+0eEjk7tBpHbFlP1e+BW9jIw8SjOTDnuKRPHiwoo7QvRwQAd79g+8J1wL34cGVEIWhrw0lpd7o6Iojo3C3j9i6gPwWatqvXocjhR8HDsgrZyNOpeyYwutdHFjw9etxzzxkkaBHCHXPEn75NShNvebWqzo8sh/c/HMSzKrfL1B5TvU3lD3m+cniPxLyIZ9TGGOrbZ5fqaYzm6fSll169a/yQ1o7c8UcbTRVwZl6nfYpxsY+8Ywh48vrEGfYV+r5La49tdx8sWUIL9n2YDMpAvxPM6DHyzE7dvIsXRka6OB1ofy0nX9PqhP2Fqb9r+q4PXpt5YFWgzMW7+5kmDew6l2WU6lOOuj1/h78M2Z7y18ErxVeeal4df35F8Vcnsp7o29yPWbqXBVeaT52gnT6t1/TRcVsvevjsdWbsa94i9d6U3f1GHSraZGwWr38bsmuB93K/M43yH50I8vGP9Fgv+NBhe692N6etfPrTrtWpc8Sd+n68P5X5cW+g+8/De2co3t0YP3H9nVUrfqivz3TuWZA0xa7HTvXKNU31Q7bPXNvce6m85XT1Qpp+7VhnX97o6aNXjL0Yc3r3WRdpBrSJ0RfuobqwHq97+H2nGTFvj8/IZK+Z33vsd4naz63j4TOwjfuF8KN2zU7ZPZNmjvqQe3Og75umPgOHHZ83J8w74GBKo4DzaVfwMX4dXklP9fQa0S3j8LxfwyaLpjxYyqo/b1539c70fU0cxhv696Df9t7psdj/wmjHfdJfGJvqXNhwrfEuV4/9E7ZP27ruybO8159yPoha4682u8o8HD5MNeZ8buFxZVTxxeLFi3cUDw3hz8q0fyya6Dvho4Okz/RBA/rcGi3Lvr51/u0Gx9ObjF/Y4Sfj4c1rc4cZuzVrjG8Sjb7dZe+SFe+j5n+YiHZ8um+eZ9L271s5JrgmFvdAegf8+Sqp+Tgf5rVlsqRO+/X1d9xbajN9ye4p+XVbPE+6fLpH49zJZznpq5Nim0Yc+OmVdEov4VmGx7mLQdT8RW9InPFszu3GbQeuPzHuVpJfC8GTzrdHPisxMjf/OnqMbNKCu4tT8n4X6AuGfmpyqv2j9eO2dJgbLp2x/VL7Q3+c04xwCpe6j0wqmrxH/fZ0K8GkzAmfDvaNKFma+rhjSsDRp4M/3PAa8efNOfyYpI3O06Xobum1zrlj54QsW9o089eIP1W/3UbLDMUPBaNuTxm822Gy9o9l53xClm34tf+0hDou3Z9+6Dizmc9G572ce2tcF21f6DvU8Y+NKqcPhsO/TFpx7uC5qLKW45vucG+Gd1myzyGld7asTYpk+oikFZ/9dth6J31ukLkoYsbSNo9+G2DjOHd0zv6iFvP3KwR2F0qavfrZowHfXr9iXWqfJX91PJ9+ZenIMrl8Sho9MyFy0e6CXtErDz8/n/ngxdTmhuFjmwyZlvNxwYDvJp13b/BiQOJjSY9Jf7mkKlbnTvjEZl0evzJo3ZZ7PQt7DDnQ5fKj5tpnO58lX0jp5N7gWrOFpaP0P+7w6NfJ/eTME633zL0We7yf7ZB1O/OfPUkRFKW9/b31j3mvP4z4/sOw7s+d9zedkLBolKRx06Iz73u+Otq1+duIt40G90ys+8Al9FXPhmPqKZr16b/p8tt8ZMKRJ7QLo6XfPVgvnzyBljv66s4b1w4f7DJwpV2d92fqJ7Cv3fguy/jX79wdf/j475y8zff9yEX0H4//rN17OjBf2zh9TcjaZymFE88lNbpwZf/75BUeLvdzxh4rGBhv5G5kv+MGyGaMrSe0v9u3nv+Uc7fY3vdCHv61pOezlw22KT3Dpj129FrfctqC38KOd+77l1S4c+cA95+C764MvT32tKHVtd87Xdm04QGH5KvSrPrjknVn7/f/PH6iz6y3bons55073Ojc4dd1zqEPctrr1oV+SE6debe58tKLM3a5xTvv9tn6Q28X+R6vbqXS73wGXQpo+d3xNr7eDxaMmW28vuucw87E24Wrr+9Zn5WDegwOsD+2YmdDQ1CfNefvbThSbCeoU2/SVKVjy4BwdDoycui71r+VzHF9OzaS8f3Ze1ezlW7O2xkcXlninBWdA9c790sWenkMcP0c3yLCq9mcR7nthihfFG6dhz9OXH1QaGc7aMr5I48XdJk68GLb9kK/3zjDPFi/r3xZ/+D4xnHRQz9tb7JsqritfUjpaOWf9HYeQzYu3pvn2X/amRmHtrpMiPl8Zf76ZDlnW8zIaQ/3OTgevRhmc2y6WPhEga8LYq1+YMd59cx9IO2pdmxszstZ8e0XTTnc1E26af30Jcbd29qvnNzjtwaM9BtlyuniZU06Prp++ciwx3+t+vG++hm/gVs216f/Nr/89wahod/SXLc3oz8UPJ694Mm1P36Z7LQlY82YQ1HXxk54vOjh79E356s2Jjw4dmrkjvjJTcrSJxz7c2KwwPVKb47nvEPden1a5tvQGNMhNIwbWzfSpTjo4oWIRhdK3hkEI/uv8Z27O6Jz26cnN717YnyUPuU6t8F+6YLVNrFnF0aPFrw/NEg8xK/e1gEaPjsw4obDzvZbz/7QdVuYaIV/QJhvUGNes2uD0neNOnhJN3Ure3P9QYWFLzZcG7Gi/zPtK/0Pvw54/aTeoE0X/prXZ+HH0w/oDX9zvn64z1Cd6Ltxc4/duPBx2fQpe9dfTOwn3B172OvEPnbwroOnNg/qI254z33NM8Ut5/Fhwoxn0/M+R3T1nh60r4H3ne/Si7mzNo1bcSj60dyCD9yHJ9yPTAyPuj23/SFn2dBzhZ/bayYU0jnMHotOeW6RbnrS2EYeviE1Zi//0omHS46/isVG9k1qOfXyrAWjn07euGzJyqkXc4+1bR/geaL+ugcfxhZkeRyNexwz7KeIvev6OH1YltB4fvPXPZ4Gtjj+8JOhVZsLwgX6CLtpF3efe7zwsXbFlO/iA7TFaU5J+lkDxk+aOLb1zHczTm+SPYgqu5b3s2i247TtF21zxjU+euBDZlDI/aFbdfHz+p1rKDUsmd3+IzKqYNeVxn2Cz31KnLbas/OoZJZ0qiPNNqFT9/O24+WSTXdXuU9w2D5qjEPnw4sSM8LibwxuOKDp+Kcrp+dnnvttDzslXL3dDn8haNdz15t2E68vHD5z7tVV82JPX+gt7to1aJvX3dtn/3hlPyuitAv9bfJY59Hzdx9CPzn37Xf63ivpnqVH+6E/vmx4/uSo92PaHnNo13n9DbewgT25W5I+j/iU2Dj6+q9Tm/l9Sn1Q8rvzGWTnx2n0Zi1+WTT08JEHmrl7VsfkPxnpvhjJj5c8Wx1+J7MsKOfT6Pg3G2lXJhXtOHhxa/fk7LOCXA9DS9spzDVJGVcijw1quFY70/DwXVbhSr+RTzq2+vHqdiTi6njmtdSot90OJm472yX2Jafz0gUXGjitsHfYfMtvQKP49HGChT9OnVyg+Gn7YpoNP3Xjx6g7BzZ7hmxL/qszr1dDP++jI7V0VVJCk9V1jeuzL0zbeHrMq4wUr9cXpHvyH2a/LfN1ebfwzoDVzySO9fwv2v8qTgoKKp3HXaI61tpBjoYK06GcKj6hCu4onXc3I0nVqf24AaHLXyRFHpJvK3xl33RrTvwP3Ii3irPofpXhj1/1G27unkt78CF+FBN9ON429q/icc8bBzl7/5nTTB8+uf+R10W33b12vuTWm/NjxOuWT8Me39TtittTtq8VO+rEoKGzUP/u/bvFNBjQZ6emrMOs6JLTC3/cybV5dGDud2UjZxyceahD15N8VdMhvz96PrjzJt2m0+tmvr3Qn9Vj19WeTxlN4w96jLj96c/vI3Y2zWm4nC+OZQTG3J3KP+c1zWaB8uap+SN7LZ565J7kcPatoTfm/jqquODh3CaJZy9s/mDbPnR/384ngkN3bstOWHf4XPeMnayOdV1Khvqlboqi6YdtRAIeiyJEV2dfPceYs3hcy6C2hdEJgvBL7yeP68M/n9pnZSJvqnhE/xfpL1KO9Tl5RHD/+k/31o45LJ0wsN+cdX6MzafW1DfudB34IOT8zR9txoy+K4xBD7jvXhjZZVK7BocSZneY8LFre8/8whUt5uxf1Xkxtl8bssG+zYsWmRrWxh8PTV3Ue917w5wx9i82Nuj/3agDGyefTKA1Clnm+6f4KHvLs1sNN2eNaTCgXVhp2PPbu+pcKm32w76dw7cvn3tv3+Ylo48LXB0WZLT95YT7xTt9dE14h+1Z9/s8a7V2YpP9K2a1tWOFfTjGTPqT2/q1L2f6kY43dzXh5bs0de0ntJ/xK56S06rN2Mf9Gtyb0/fgnW2d2ixs+D4T02Y2sNtU1O52v2mtf0UbnWg5M3DBTnunVTtHXEl+v8Bros+pdwO27aXZ6fuOX2wT7TJ9XctbWarvpxsCLgcO0jU4fdTVT3M+a/yJ1fp3Z57ukD4pPidirGiydv40uwK3Bj0/GupqVxxP5m9d/GfTrk9tchMjHa86DkMLp15ofXCd8wi7QfHyA9McPs5b2qGfy3rupXMfl0r7DFt59GRDWXeN6GlSWtL67f60gT8vuNZ9+ctjncalxop+9vA+jDNoT3+bcaoeN1k8utHWXtKgpiEPAnZNLJWu67n5Evdqh/ZzkUvKVW/PL5ENSu19sGT5vbIdgk6/b7LLHue88mrJjgUGRatTSNnR92M7pYwdM2WtY3HHloK38tvn+9PnluXf17zYWfBILdttnxXkGrkyeMqI3Ow6TNWrxnFDn2Y0aTG764b+3fmpqwIb++Xs065ObnSjYWPnsIuzu3YXtdqT5PmbZ4w+Zneia9CUwwMucbO3z9p+YnHJDMG0fNtp3DdO4z62eV73afahlWl1ej2aJRM6Og861OLg2sUzIzbMlsV1leUgUR1GO95b0vjOxL5TNvYubbhga0P9+fy+O2xPZX3Ye//8IMek+udvzX2oKE24HDOtx8K+F7PPxjbpNtXFo4E/d/hkvePuC5dP+5cqBnR5vHH/5P5Ih9KZyFFHfmrUB9shLLVySEnsK+nw3i/nnlJm7nsgaLCWO7rfGumeOotnjYxaaJieeulutw2Z+2Z33xH7Zx62olnWp02/YrrpYS8PD5chV+7S5kZ1zl97IrYj23fB7HRjwNuRI4LmXHXY9NOEXQc7njjps6Hohlx85u28soMxz35JTxn4x7YN2F8Zw9sc7VXvyG+nLjJurLzs9oA7+QCj/e3j6aWPvO23Jd1wN8zr1s21/8L13b0nvbB9cXxg5lWarIN/SnRU9JDpl/znK1ynlNjuSd35fPLd+cJpk5WpLY52Oty0vd5xVXDUshutm5U2aP52k6xDmasok1s/PDX6xSUV/czycbvW/VU3dfCguY3s759YdDcwWLvnTvfZY4e/enD99tD3bzgurQ48arV+JX99oLC0/tqrVz8fu2rYL72wd0SbmJk36Bf7Lm55VTG/vdzQc0NBX8WDIXlXHi9ft3a2fefSY2eHX3/Vf82I1JKRMXfvHplU/7rj0MVv9v00qovL8jdj42YwlnaM3DXvxef74emtHrTEO8W3auER8lbHHn32zZWAkkZzJr9Iat+K7sl68lB29Jqbp81tvnPIR3kf9yaSd1vWNI++jWbGNjMKT00p/sMpccyZU7aJSllO0YULbQde5G1/2GJSh+LiS7dKXHbH3Dn2R2CvqQu6TUtY157jqcjgdN/5eR2+TddZyS3t1THrBjvj7K1RCYsY989yJn9sGjxmt/j94hbNOjnWW3PliJvs9It9bUdsEKifuy7os31SN5x3JZE5fWrzzqppKQce2M8xeNheae0Tc2apsn7o/iuKzcl72rRool934OWzw9fdZy5w594WHN85rmDMge+W05a/GHH50M7TnVffQOtvm/Dq9rWfSwPSOoasfhPfT7Jw7m+Ji65ebS7esnFM3N6f3jc79HK80HW41ydp0IjT9x8HxWu1knR5H4nNvfDxvL5/ZD14ueCZ4xNdbEda0vXswK6l7be0ed5h2cu2v7ncfN848ojHJkXGqUYHvMrOzSvtzj13cfw17cGG3KsX9vS65j0zev3KHu+cNauKnzGErksOvj1bfCpIzLbvt6gtUqYY6RE2u9/wR/czeSd7dixp8cT2Qq+Q2EBH/oINaNND80aWjd382/utb/qsKbk+eN0fF9l7+k1t+erhkikjw0ccXdXm7jC7RcNdfyjej66ID03weV9y/sjg696+JWnDc9b73z8+5odYr43JQYZXj48enJW3Z9u26+ycwOONBE9S6sxwoL+5HpZcvH3MT9obNp2lmzo2uKt7vv461r108frFC7H2MRLR9LJO33VLeeV9ziP4rnS/YGXsCpvtB2KNY2JKI/WN6QcfIRf9Pkz2mT6qlLa4bOOExu/6b+50WxfgKVq25nDm0CPT7nivdb18uQPv/bnniyfNHCXsssN+51jX2ws6c+STB3QKmH6yU0S9rJBtY1NGBL8YxnPodeh9h9Aub6de7uVzKFu2avKA0y3vbREenjl6k/ttw7Wf3H4+9vOzKM1vmlNt+//+sLhNY1ZJ22U9fjaUniib83h4yWldRpHLsYduqdeXPS1IbtBixU1826pu6lVl3bqU9iiOOaephwV+4A2vw79+VXFqsvz8p4F/xmwaKhgfp43V13n7dPEbP487DTyi9tmohiYb9b23LZ/mOfRgxqvIV8vfN9mDr0Su2gUPYr/+4ZRbCG2n7eGMViXT7E+9uzpp+fAn9f745ddLm7mL7w0/3u70aw/XPpvuu3fPPTbv/KnUkLCPvV6cbvtkgepz3T5+unEFfH8Fu9UfOsfZay+siHkR38z3xIHvegXvu7923aXwcbHNs6+cGHiGcX/zvVNrWg1zDJexHPMvbJmx8s2gto6rAqeoznXYxN1358Cpq/Y08YJDJacP18/0vfxMnTC09cTUxFUbmh86MqTkjNvYQK7vsOaHHisMD5YFkfsJMxY7EHt48yl3GeWupdytlFu6GF4/RJCTwIVbEQ+AC3eWHJY4EHuNacCFZw1vgQvPzkOWkWfnxcsdiDvFIWsckPpoxf7hNJS8C2vyr0PJvVKTvzHwhwP3zQgHBNp98Fw6Dvn39zeRO7zOxJbeg34t3QgCi88+IAjokuvCpXFCf4c/4WF48YFFg8bRzHb8RvcqlGeAQlRLN2y+YQsIjKIHHBw9tsQByaDuCtcHaPLHUee/Jv9v1Nnv8lGkPxEhz//ff0+ezX+E585m/tfUHqT5mbIfdfe6qjvySn4ztT4/V1n091eIjRq8MB/PMOCq3CLk03By3FQ88q6w6Vz6LoO8U27u9zPzX6T8KlyfoVMTdyZDQuGbSRWer8MzlIB6PN+ox03Veqkd2W1yWTNZ6pMhmcuK0paCDgZDzAfdcKgJgvRvhiR4NUfa722BBBqSiqfVbc3fvrNNSI4m+R3m0r6itS8aU+dJCaTbjXQTJpDu93tJt89bwi0uEcBuRk46ZRBuyfnpieTe8zHo8hXzsSYkJ0RDd+EUjzzgJtydI1wI3Ik++7afA640+HWOTVOk+EZ00d7Epsj8C8NTpf2aIoeSs/J2r2hKbjzfbJowdlOh9xqXZu2f3zp3x6N1s8m/t2WeeFHcbO5QByQN3iOnxmnaCPJeygGAkHUbUvHzqbsXX94HUasK+Q34TRPbJzZN6tzNdA9kLva1+yO4KgsXZOPwCj+/YUO+Hs/NNHkj+CJT/s1UfpP/l0r+F9Qbiy/p63UZglwcjjagrtIbSI8pX2cWeTZg8p8EjBtg5ndmkPO+ZvUmnkhVVN6MDo1O1tfUn10xcv6Y/PAsJdLMv4A6m8nMM5DTQN6uOb8gGxTNh0/H4DV6JT9XrTdUEa7ha4lnIFVlIR/iVRVD3MsxzTR+Wlxaxe/wND6Yh2m9vgwaWBGkVoE5XO6rRM0/Ta0hniTwwfxT5uMmn8aYl47ryL8W741NCajXbXziT75WrTFQL8+JR9hKQF3HD+lpFAKIgI6oeSg/E76W/krL4QvlPKPewE/Hy8NMZRF1BgNrqjVMa9CSKakqqjX8vkatAddn5mqVBr45tUy1Rm3A+SFZWgM/WZkMuycsMkKtyQzN1Wrgs22linj8YASjCd8XQlrZeCHVIfA5RS6MJx6QVPhMjdRXSEHikTbop4rMQIAZiXc0gCPy1IBhCjNwXIWr0rVaUKyGrDvZVqVOpywi2aP8HH0URspubjjX4i1IAMWDlCpG2FR4MCULQqj3Q/Wpt1B06q4e1IsRlI7J6/XbufD2jzMKE5ek9vUcs81lYc8UaQrrbKfCVUM6vPjpry/nVb5e3R+HF8kIN4yfp9Yo4MsV+L4HQbJBnWF56+hfkydk/gYV+ZWFVeTfQifvpQGehU9j4B09gm1AZ+ap9URfAn5W4yrAbhryHSRQTZlAQ1iG6OEjJ8AARo0OV4LRSgfSBTcUaHU55kFmWZTpWh0YRPJSIBGKq5QqlQ4+nwccAQow+Yh39f1Aq8yJqrQFmnSdNgfX8PPV+ThVfWUufD9XBAYeSAS9FjSCVKYFWmOuip+eq83IIb9coFLDa4haXRHQfGa+8h9EoXhevqEIEozQanKL+MS7riK9Ac+DPK0HyZRZOD8PV6mNeWZxuVptPkyg1pDUKtgxBBdkCfj6ojzA0jlEulC9QQkmp6lRkAo/W6lR5ZbPe7UmH0gDMHuVeThgf1MwfBUFH22poLAogG+o+P1xnVajLa8X8YRMj+M58B2EUQN/wf4jyoBTV1k+O4hSDVotP1epywJzSK816jJwfrpRX4QXghllKM9HhKlAh8COzNBp9foIFd4PfguBaBFotA6HD7cgsTylpogI1pvqDCnAWNMbOkJskwVrNVkVgwVkG5D0xnzAEKDexvx8glG+nPeQHiUq8/A8OJaAF4BMgUyjNWQDKUUoDKMGWjVZWh2YBioyiPpYQ55Wpc4sIl5lEa+p+dlaLRgEnTYP8ET5+2o+fC4HpwySBHRSG+BOpGzAiirrjcR3HzKNuebyAeoxkgw04wx8c5kitHzN8TevPkinto9FapQK/aaofwVE/8G9JPPLCQlbmv5ivlSof79kEsz1in9vEyxL9LPiNhyOXYc9x1dcTUjoF5fDu2ZaJ5ju5SDF/d22BJ+/gExcqREXjhiJbEzlNnbN/tl0MWF+SZ0EZYduJYcWu0/ctli7OM6e/6rehN+Oaz3Hhzh0Hr/mUts7vVe/eMJq9WHeqxn1mq37sSDx+gnHYzNZz2cO5zX+vN5l+cYr95b6jsjY2Z3JW7x94/JOOcb+rKf27F3hoSmqwZub/r7Orc2heI8P8c/Ve0Y239pk6bOEdh16NXx89U775h5OvzjfAeKx7Z+TH60J2fw8+NavY2Up3L9G0UfZp/3GeLh18w6/w7t/HfkQ6TxNMauk8PKEXdKTO3T0jjOu1Rs9eSoyK2/3lKFu9g0YW4yW/QxswtttZE7u0ftJX0juueXFPz5/4X/wzaBtW07HtW3S5lDf3/N+cD78KMbnmHvcdppXygq02Ibz24Fw1pldr1f1XDCR7RydTTvmMLb/3pHLLssEz1lOe9ZjJ7a/ovW+k/VuysHh59Wat8xTHX/ZiZ6XSW5+N99LukzucKbDfI6TY8trPqIuhcPfL/H5PXNxo8H+hvopkj+O/GIfKj4/LWFViyK37342sGMOrrvQ6uJ2/8LVQzpG120sS+Ym1CUXnAkIP5Bqhk2x86Ghvjfa9LZ/IzzvSQV+LPvr2AV0qOZU42MJaJDqsi1UhIH0OgkxfTtt9C4klmvAnhIJxUKJUCqMEsqE0cIYYaxIKBKJxCKJSCqKEslE0aIYUaxYKBaJxWKJWCqOEsvE0eIYcaxEKBFJxBKJRCqJksgk0ZIYSaxUKBVJxVKJVCqNksqk0dIYaWyUMEoUJY6SREmjoqJkUdFRMVGxMqFMJBPLJDKpLEomk0XLYmSx0cJoUbQ4WhItjY6KlkVHR8dEx8YIY0Qx4hhJjDQmKkYWEx0TExMbC6oYC4qPBaRjQbZYEGR6o+1E2SgQnSm/LfWm2ySfeNRvF+p9tx2VFto7MdT61o1Ky6HW+A5UmB2FttTbZja1nraj0rhSdHnUb1vqN48q40KpA/IA4DuAvN0OiCfAMICNALYH2AtgDsBigGMBTge4EuBugCcBXgP4B0C3PWC9CzAb4GCAYwBOATgX4GqA+wGeAXgT4DOA2F4HhAswCKAEYFOA3QBqABYBnABwDsClANcDRKaI6FCZoWNFWqSNonuySKRV6qBeVOhVOTHpUPtrsvTRVKCMfKQv0+FQm4kkwFxSALNHpYbqQyQqUBsUYP0PoiRytGktqUURL9bNiYjlWJOaEomG6wi80CDRaAvMaQjltFa1bZZIhecqixQ6YMUXWdKiy2tJKzofJ6Itm8VoBMjIyDfgMaT61eoqNwjYAFAZRxEWpmXfMpP+Pn+sAYf7MLAJEh2wK/rhCvgsA9ebk4qSs+S17WEZWNCptHnmZERydsta1UgMjGKFQavIUhqzcMsKcWrTN/pcHM+3HCJuk5rnjy3/DoJla3jymtMQicy+mWBJxqY2TSFMb8v8trXsVPhxC51K8cU8EsntGv49JSkwOA3R1LcmzLPHyO3b1XYKySiWq1I4iOQOtec68lsJlmQck2pbL2GuUm9QgFWKqlJfOyXWlJQ022DIl+rBvBaJzSiI5c41FlbSfK1KHwWXHAYLGiJ5ncRa0ZDClY0FCancpZYkcrVZ+kq1cG1d434FMgUsxsGEzlcr+pFf/6jUs25taktMAomZFnB6S9FZV15LatFUrSwr5d6spmSiiGWpDKgEsHCt1E8eibXkPwnobEtx59mkdhWRZmtzVZWq4dW0djSiiE+yVOJe71pWJEqfAdb85o2Jlvs0q2V/yKDkUmdYdolvzecRXNGS42zBJlI5v2WtaIiEWcCSIffRKnWuX1LtKInhdgBFSm8pRv1b1Y6UhCCVka3OVelwjSWtgOa1ohUL20dQqtS8wJa1G3aRENp85BeALGdmUFItKYn0SmiUVEEquLa8qMzPz7Uw1WTyerWlka8zanDLTg6p5cSSZYC+NuCWFQmtragBdqdSrak0TvWb1VLuATL91HiBZV3CHBWKAqU+TwHf6yrgFqG+cbiiY3K/pvrMNplFMnmSKErdRhGtUCiI75iJpNQvhQonPtTVERoSUUJFYJvOgZ0DjWJhoFJPOPBTawIB9RkjgSBJY9DCNCmBLToHQpSqQYg81bHCDolSqvLUBnlXN7Mg4pOTUcTH9OTdID9FRRFF6Q0688IqPjomEBC7/AIB+WlPUC5wYHkiIRGiIIrt6VRRhkyp0RfgOjloZKVyJR2NGokywyCOUQQao9MDiT8ZuVq9UYeD36pA4o88zbVyRik0UORK96oJ5ubK0z2qipICky9XnvFFtmi49Q3KlKvqVo6SkXv/cryqTlPr9PLM+G+fzvKsqG+ZMvJs6TeoMLmaT+SC3AlTZ+EaMVAhTeEBhzFfosEL5H3awkbKCAYwSyYQQAajEn7Jgtp8vUCg0mnzBYJm4C/Be9Arz4n+thkkz435RpNDntfoH9lRck3jf2Y6ybWS2lu1cv2XHEmeSOHywgb/QMbLi2TfJAnl/aO+xTSRD5B9k40n/y7qW8wp+UDZNykL+aCob1F28sFR32IlyYvRhv/ECJEPQb/kDpgCnkIPRWO+0SiRD0Mb/AMzS16Cxn2zvScfgULJICU1TWDH5lUpNvi5ZEEbLVAcLUn9IgEh8vGo9BuWfPKJqKT2SzT55NrmgmtD+Q81r6LZGkU+BY3+NlNevgR1rmCQ6HxcBz8yKF+Gir4M/RtFuxwVZCjT1Yp8LRxpssw4ssxIytBIEAlEAmEA5VuBCr+agbwolI5TOUzeldVkMX17kcpi8q5CA2tSmTVocM2qsPaLhF8peB3qXykh+QVQKhnpWY+GVEpU/slTKl25f8MXBZu+MkmlNHm3ojWzEXWkjbgNiIGvJxfLTMmJxAriJFNBnhbrjqGC6kqKJvIR/0CBwqgpAPx4HhUCvpLEEHPXKJOaz1y1QasUCFI0enWWBleVT9oL6NdNaalQoYCHvYoMUJA2T6EnD74V1FiBJJQprZe/QEtQgk4sKTeglfqlWdoFOl8RJ9TVNFgxKiQVynddc/KrnLilyWtQASNXS6WBeaIyc436bPkrFNqCUthYWRNjZiawW8jPespfo0kVci3Tsm/656n7CAT5OnU/+GlsQScwcmQXiYWEkoGbszCNIp0gKV+O1atuYITEwBCHxKWYLzGjKGZQmFluCqFCJlQId2M25in2YMw8PC8jL38vxlYo8oy5BrUEGcDJ12lVxgxgCWHsXKUmy6jMwlF6R1AMYkNtmeKqiPQiGoOogbdIEBslEPJDyj+8zBcLxbIIoTRCJA21BZWIgB900mpwjYElFIijpAKxAwylqhYBqTCFAplQIESmoPYGeIfAoMgEGhp+i5gdxks35uZEkAf0YfZmnghtviHMFa6nIkxXJSLg/RR4GSCMSzSH4IUw+zzyCkJEVq42XZmrD3PWwKtPQJsDtorIzDfA21Bh9joc9DeuycAj4Cdo9WFsyL4RYIGBTuEiYOkGT7PRn1CHNNZgEpA0BuXSSQcrD/uO8qAAOYMHl2fgDR5s5rMZbOF1GFwJkDSaRTF2laMtyZXXixYagqDwE610BhNlMpkYncZic7gcJo9pw+HY2vF4NvY2HBuOvT2HzkDz0ZAQ1hE0FBWC9okQFBUjGCpBaKgUoaNRCAOVIUw0GmGhMQgbjUU4mEiIcDGRCOFhIjFig4kkiC0mkiJ2mCgKscdEMsQBE0UjjpgoBnHCRLGIMyYWInUwsQhxwcRixBUTSxA3TCxF6mLiKMQdE8sQD0wcjXhi4hjECxPHIt6YRIj4YBIR4otJxAgfk0gQP0wiRfwxSRQSgElkSCAmiUaCMEkMEoxJYpF67EBKPqAIdwMzxAXhI3yUj/FpfDqfwWcmwsNLnqNZaCLqiCI8+/KQRMwRQ3g8wp9Ic6SV/6bD3xY5GTCnRQjTkV6enuXIQHgc8DuR7cislI4DcxJxXBhH/OKV/7KBv8xqZAtrZJHfzqwce1gv90rt5LP47EQHRxbC864ihs/hcxMdHdkIz/crsXxeopMjB+HV+2o834Zvy7fj2yc6O3KrpVMH0iHa5QLbZUulTHR15FHhbl/0T11Hm2ppukOa1cR7wPiAauue6OloW03veDnamdXVG9a13OcDfRb19YX1/YLX+I72ldL5/U27/GG9LXIE/E2OQJjji5KDYMlfhAbD0Gpo1YO0kMgKyY9aSHq0aimOfk///0ssYm/QUARKOULMIVDOIVDQIUDSgT9RMEyG0BEg7BgIkHZMBIg7FIHyjolAgQf/iom/EpAVyjw6AoUeDYFSj4VAscdGoNzjIFDwcREo+cBvMZEXyD4eAoUf/C1FbBAo/mCsjPgbjdgiUALaIVAEgpRABsK/IpgSSEF7BIpB+FsK0wNBCH8TeYEohLExxF8gopEKaQilO0eAIokIj1AKQCVAXcCzsbWzd3B0cq7j4upW193D08vbx5fv5x8QGBRcr9asgBFfrmbGMWkIQodmGHBZWqMBJMThT2pfDd4II7QMGAAUofGI0/4I4rSfzSA+b8z0ZSDk0MC/EuKvlPgbRfyVYekoyrbV47AS1AEngjCIg1cENSeIYCzqBgBCcyDPRM2y0LnwODKCOI5EGDSw8EKYTHIdhbCYbFAXOk2jLSBqBRpmixGlRxN/Y+B3yGkwGmEzySN5hMMkT0kRLtOBTBuLImwGcUpOEMEQpivx1R7ITYQjIh0xFoWiDAZx1wDhkTkQG075+ThiyzM75kbsGMRxNWJfTk5COlLSicJEoHK2VIPJeweIg41SpYowaCOIU3/E0YY8r44gu80JtJfMLMNsURRlUSfRiHN5RDTGhR+Fh5tUSJ3ykmNIJ5ZwxELMHX7inVhoIy50uAZGXOlwAY24Mb3pZCKy0WIx6ZBVF0thF9BtlPnqCNMGHFLXFnrL99MQdxYVhXgwyd1BxJPZgksSiCIdGelEkw5ZOzFZOwnZ6RKyfAlZvoQsXyLF0lCUyyQ3oRAvOtwlRbwZxOYS4sMg9rQQXy5kOuofYODz4O6ayefHIDaGEH8GsS2LBDDJDSYkkEnuoyFBzEAGWRZZVQlZVQlZVQlZVUks9hzDUAaT3DBCgrnAEI6grpjXs4HbLpRPj4TYEl7T5hASyoFpCS+8lc31/GIpCqUBubp0Qr2+XEbDjXQqGqscTQkAKprmUym6/B4ElYDu/kXhehNtRuU4uPlJxTErx8G9FCqOVblB5K4rFcv2qBRLrKSoSM6X1VGqqDguMx5IcJTHJFcUwPY1k5wIrbKcQXkW6yc2lBM0DMwGJhf+IsUQEUonQm1gqEkMEeEMItwFhn8hlIgETCKBPUxgJqKIKBYRRZQJBRYRxibCeDCMEl9EMKc8mE5JKDYHeLggmB5GhZMCiw1rzqPBcLIVbFIUEWRsCDJ2MLRCIBE5bKkcDjDOXEARsXYW9AiBRYTbU+FOsC6WMoooz4EozxHGWkgsItLRLNJcfhGRTuX9zTGJL6JEZ6pE2HoGIb+I4DpmFWSSIosIdzFLziREGBHsahEMRRoR7EYFwzqxLMQXEV3XrLUsS3FGxLtT8bDWLJN4I2I8qBg4UCxK3BERnmYRGCWwiAgvsxpihAAjgr3N2omRAo0I97EIJwQcEe5LhUP+w8wEHhHJNxtzzFwAErF+FiQJgUiE+1tWAQpIIjzAoimkwCQiAi0iSAFKRASZRaCUkCQigs1qjZoJTSKyntkgoRZClIgOMRsk1FKoEvGhVDycBGiFkCXi6pNx2GkUQ0PN5AYwccKBhRkBrBgBsGEigQUjBPaLCBiXYmBDSIBpKQWWZRQ0BWTQEIiGZmUMVOWxUJHHQZsyHpqUDaBF2RBq2kZQzzaG5mQC1KKJUIc2gRq0KTQlm0EdKIcasDnUfy2g9msJdV8S1HytoN5rDbVeG6jz2kIDMhmqonZQEbWHaqgDVEIdoe3YCchDxMmGxUATEKDJlNCa4dVwQxUmrfVGMJsHjIzONPi57pRg+hAUrilsESjuUD03HEMcyH4lNmUiKNsScawcKAQGPFlnjOsOJjgVDz8gHmEqCaXxuChlnwL6RGo6zwHIqPIUCLTFmoAK0aqmEPZlbQKqqEsALwBMvmrbz+AhLHc0AeNW/AOweibJmQHAcMCJfq/xjjJMLP5qz381Gxt+mbILnWBjRmo9+lnMovdd0Sp7n+WB6mh0+JBwAJP85630LOofuNLDznc2z0OZ/mCJxBKifel0FVg4IIgtIaSNeIQy04Dr0AKEQRjtKA1hG+DDMY0yF/zmtqRZEitfUtCr5oDycTdPDSIYX+tqJsLiegC5bz7Y5b2DsnmuWDm/VCxoGF8dOQ7C5TkCHVRBAjAUjzGCkFhfKSS8CpaqsgeDquyKwKrYr+puCOQFAtFfPW8wbKtly6rFwVeOTaoXB1/JRLBkV4olu4XQT/9vZMnKEszUOd/GkVDClVMgGHI4oVurLiLi/yI/ViElLdmCYY+wvLA+aAAalICxCvB0+MJObzLxApDQr3DkV87TqufIr2QiOLI7xZE96tPH/HOOrMxEFRxZEyaiUoMIGtE5dJRRRefQgc1VmY9MTUJZlnxkKp9G9jYb5VRBkE2xUjkRgpW0cOFTdSGCGnPS3/JMeZODquIZy4FjOFbPM2HMbgTP1OBMFyYL/yq/VJGB4JWeFK/0CqeP/P+HV9yA2Wc+jGSDvplT7MBSiSJB8EkesLwYVRUQ+Z9wiR9YLFUzXAxnhOVr4hGTfuNZ7EBFMHsRbFKjOwcwYS3vTBCs0ptiFYWAPuH/JVbxNbEK1Td0y75hcutW6FRiMKlGVcMuviZ2oUiyLUlyefag5SYyBMtowJqdUWUpwv+EZ/zBOrq6kWO4IMjFeLvy3e8I4v3eLj8ESUPEFUfQX995i7DYT0Lr1ygPscmBmW9t08JrlJHad6JH1Sh15d0oRmSNslXsUTFDapZBm8UKq1FKaj8LbrRzvtpii63LCHKvi1vD1OQOGO+rtbHY94wgtsVsyA1628ga5jFtmtmJapbBbCfNvob1IrbXHL46yJV2ZyMsdt0cpTXNZr4d5ySteWEV+3TO1bC7voILCQVSp97X0lbsF0fA3TyXrzJdxeZxBLG/51qvJikL8Qy3miSEe4B1vzqm5pvTEeZSzl1c4yzle4Ue4TXKQxXhGVaj1OSeotdXh8RsAz2C3Gb0DqlJWrjz6BNak5TEZqRvjZIS+5N8QY2Slm9Z+kXWKH3FLqZ/jepCbGwG1KyFcK8zsEZdTG5/BtUoLbkjGhz69dlkOt6IIPdI60XUIGnFrmlIZA2Sm++jhgprmsG0s1o/vIY1IjKEsajzlvBvULIRtVCyglrp1chv06vC2upVUY31qrg2elVSK5UqrZVKjaqNSpXVVpdG116XxtRGl8Z+my6N+yZdGv9NurRBLXRpw5rq0kY11qWNa6pLE2qqSxNrr0ubfIMubVorXdqsNrpUXgtd2rzGurRFzXVpy5rr0qRa6tJWtdWlrWuuS9vUXJe2rYUuTa6FLm1Xc13avna6tENtdWnHWuvSTrXSpZ1reJKXUutjvC41PqtK/YaDqq41PHLoVuvzhu413DruUet945412GDsVavdxd412otS1HIjCrWH9164+mx1Hp+4J4/y4BkwdScGjUUcaQg9D8wT1N3i8l8EzBGRp1UZc3HM2TIqU11ozEfPY4iTHeJZRS61BggKTQaOVndRCav2nhKt2mtK9L+5pcT4+iUl5tfvKLG+fkWJXd0NJU41F5S4X7+fxCO63YZL9CY0gPS2DLJni5kMN6QyUeLZApkT/TpRrJq60KobDnq1w1HNza5qLnZVe6+LXe0Ic74+gty/GXxeWLUyzZJFbao/x7cNr16GWRKz+5vjV/uwaqWWJTGH6s/OHMOqlVOWtJyqP1NxDq1GOllSqlPdvrtL/eokkiUh12o3Y9HrNFSEmG+LonCnECM36Cpd3aOTV/MYprt4zC8u37HMb9vB63Uc6j4dl7pAx6MuzNmQ9+NsKy7E2Znff7Mnr7s5WN5uc7S4zuZkcX/N2XRqUoe4n+ZCXkdzJW6fuRGXzepa3C1zt7xK5mG6OeZJXRTzou6FeRPXwHzIW1++5CUvvtmdLj/zK1z+5I2tAPKCViB1HyuIun4VTN22qmd2uSrE4i5VqOXVqfoVN6XCyi/XhFdci4goP48WlB8nRlLHRcLyQ4AzdFow4m0oiqhGztmaOiIiB9hBWPmBA5esGOinTDpLS3ymXs8gziWYXl9SrJCOLLOMbFNGjoksl6DAsyzUpooqmslUWxMVO5+qCq6Qr/YEcQffL1NZCFpHEz0nU62cq2hRhfStY9YiF1NeV1NetyryVojnuqZk7kTdPEzZPatoirnk9jLl866iNRZS3MdE0rfKYTFJdL4pmR9REX+/KrjCUsYHEAkDTVckgkw1QqdgdCYSXgMFUG6yoBE1EfHlybHwGsjw8tS08BpI6fLU9Pp/K4fL0zLC/l7WVrTRalFYLYr/3RZFrV89/R8g8pRzGkQDAA==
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
