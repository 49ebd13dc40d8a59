server:
  resources:
    harbour.example.com/v1:
    - kind: Mooring
      name: moorings
  version: v1.34.3
---
apiVersion: charts.example.com/v1
kind: Harbour
metadata:
  creationTimestamp: '2026-12-31T05:04:08Z'
  finalizers:
  - frozen-plugins.oarlock.dev/helm-operator
  generation: 1
  managedFields:
  - apiVersion: charts.example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:conditions: {}
        f:deployedRelease:
          .: {}
          f:name: {}
          f:revision: {}
        f:observedGeneration: {}
    manager: oarlock/helm-operator
    operation: Apply
    subresource: status
    time: '2026-12-31T05:04:08Z'
  - apiVersion: charts.example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"frozen-plugins.oarlock.dev/helm-operator": {}
    manager: oarlock/helm-operator
    operation: Update
    time: '2026-12-31T05:04:08Z'
  - apiVersion: charts.example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:motto: {}
    manager: tests
    operation: Update
    time: '2026-12-31T05:04:08Z'
  name: dover
  namespace: frozen-work
  resourceVersion: '403'
  uid: 8ec3b746-392f-4ffc-95ff-45398505e785
spec:
  motto: Ahoy
status:
  conditions:
  - lastTransitionTime: '2026-12-31T05:04:08Z'
    message: ''
    observedGeneration: 1
    reason: Unspecified
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-12-31T05:04:08Z'
    message: ''
    observedGeneration: 1
    reason: WorkloadsReady
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-31T05:04:08Z'
    message: 'Welcome to dover.

      '
    observedGeneration: 1
    reason: InstallSuccessful
    status: 'True'
    type: Deployed
  deployedRelease:
    name: dover
    revision: 1
  observedGeneration: 1
---
apiVersion: v1
data:
  oarlock: eyJjaGFydCI6IjRmZGRlMjUwYzJiNTgxN2QwZmQ2ZWI0ZGE4YzAxYTE0IiwidmFsdWVzIjoiMTNiOTM4Mzc3ZjQ4MmI4YmYyMTEwNmYzMTIzMTQwZjYiLCJzZXJ2ZXIiOiJmYmZkOGU3NTEzM2JiYmYxYTJkMmNjYzNiOTI3MDk5MyIsIm9wdGlvbnMiOnsicmV2aXNpb24iOjF9LCJyZWFkcyI6W3siYXBpVmVyc2lvbiI6InYxIiwia2luZCI6IkNvbmZpZ01hcCIsIm5hbWVzcGFjZSI6ImZyb3plbi13b3JrIiwibmFtZSI6InRpZGVzIn1dLCJub3RlcyI6IldlbGNvbWUgdG8gZG92ZXIuXG4ifQ==
  release: SDRzSUFBQUFBQUFBLzZ4NTczT2l1ci8vOCs5ZjRmQjk2bllCdGJzNmN4NG9yUmlxOUlxVlFHN1BmQ1lKQ05FRU9BSXE3dTMvZmllZzFuYmJQZnM1OTdQVG1aV1E1UDM3OVhvbi9GQVNMRUpsb0FUcEx0d3E3Zm94enpDVlk2dHRlZ3lUTC90MHUxSGF5aTdjNWl4TmxJSFdWbGl5U3BYQkQyWEZ0bm54cnlETWVGcUZnVEpRZEZXLy9hTHBYenJhazlvYnFOMkIrdjNtMjNkZDA3cnE5KzlJYVNzYy81c0xnakNuVzVZVnRXZ0ZKSG1CT1cvUlZHUThMRUtscmVRRkxzcGNtbkRldGEwa2FSSEtJUmh5bW9xd1ZhU3Qyc0NiNTBSNWFTczB4dHRDNmkvQ0FnZTR3UEwzeVJFeDNwSzAzRjRickdnMzZvMnF0QldjTWZjeXVOTnI3Ykl3Q2NLRU1pbnZ2eSs3a0JEVE5QbHdrMjJZcFRrcjBtMmxEQlNscmRBMENkakp2R2JaVFpoZ3dtdER6cjhHeGJZTVgvNThhU3M4cFJ0bGtKU2N0NVVpRkJuSHhWdlJsOEd2OXVQVC9lS21PQlJTMGRwS3hkWGQzTmY3QlZxTVZGS052b1hWc0Z3S04wZHdmRVNMM3FNUE5RNG1XbjhhcFg4b0wrMFBOdjFYSFBJczNPWTNSY1pmOXcwN2VRRk1oeVBCUzdRWU1teU9LMS8wTmNwNnVROHRUaVl6Qmd5dHY1cG5NWjBNUzl4eEdmS3NFbmtPcDFVdkkxVy9sTElmV2FQVFhJOWptc3pMSnpHV3V2NXFYVVlTVy9WaGI0MmUwaWpzNU5HVVc1eVlia3oxNWZYNmIyR2xSZ2oyTnRJK0l6bzltNjdBc01lQllhVytaekhTY2F1cHlIWStBOUhVMC9xR3NHSmZMM1pJb0JtR1doYmNwZEZzbUtrSWFudGlqbFgwbEQ0QVkzU2twcnQrak5JSUdNT0lDdmNZbU9NcUdJOTJ4T1RyOENtTm5vU3JJdzg4eVBmQXRIY2tjV0lwbHlhelc0TU42M1hBVUtOUTc4VUVMbS9CSk5oUmtlZkE1SVVQQS83SWhxeXhEY1ZrNGphMnczRlMyN2F3K2taU2ZKc3VScHlJZWJUeTFJZVBZMGZDYlJIbk54VVc3ME0zc1dJaUFnNE1wd3lneHBBSG9zZTFHZ1d3cDJLNGp4NU1YZ2JHc0hURk9BK2dlNXdLaTlQRVNXbTFxY1ZORjJwaGlQRWV1NGpUeE02STNyMEZFLzlnaUNJalluNEw3dTBkRVNoRHFoYlRZVllnejRtUk9WYjl4bjNYb2Q5OEdMNkYxTWxTc2FIVmMwamlGcjV3cXpxVWJCZ1JjOHdRUEJ5YlBkUUl3OTZhVE56TjU2azRqMWJHcU1Td3QwR3dwNEs3eG0xWE90WDdVREV1a2I2TXJJbWRJWE5aKzRTWS9CZ1lRK2FMZmdld0lhTWRoMVBSWmNDdzlxUmpxYWV4bUFwcjUzdldCakNaZm1rRUpzVTNZRGhIREoybXhCSWVFN2kvQlpOOWt4YVRPb1FxTmZmUnc4VFpRVGd1aURGTUNYUXJxY09ENldSK1p4NEIwZE1JdERobElMTE04Kzhob3pyZm9BVTQ2NW9CWS81VHZCNFdtOGd5UnQrQjJjdUljRGhKNXBGdHZPcDNuVUpOU2JzbGF0NS9BZ2R4bW00K3pDaVRDMkQwb0E4UEd2Sm1KWnBZSEpsQmJmbFBtV0phY1dEYTZiUnpuVEhaem85K21Ta2ZBeGQwS2dTZEJFbUx6SEZKUkYvMVBTY2pldTk0TGxCc3VqbFo5STdZNktkRTcyOGYyV2hQeGJMQXNDY0xOeWZHb1g0T3ZGRkN4WGlENWxsVDRML09ycitJRGhnd3V1OHlDL3luSytSanV6MWJvd25pNFgvVTdvL1hUYjJBWXhpa0Vnd0JVdy9nay8ybjBKR1ZyS0tGdGlmNklmTTdHeGxyamtTL1FndnROTWV1RUJ5ckdQYkxxUm52aUo0WHRPT3VmZDNseUhRM0JsT0xxUVIvazBQa1dVYzU3NUdObU84NWEyejA5ZGs4MjBwZlA3TFJBOUhCQTRHdTZrTW5Ec3o3R2xpSlJKQmZFY05DNDRFWXJ3TTRWdjlKemlEVHpTVVpHWW05UjNCMmU2cWlqQWc3RDJTbGYwUXM3RzBGenRoSEJQWEhKeFhIMDRnbDd5ck85MGFaSzl5SzZueEgxbWtVck84ZnNNNUxkSmRHUzkxZFUrR3FodEI0WUk0M3Z1ZkV0VlhtbVdva0x2VVdDQjY0NzlsOHVxbkhaZFlXeE93bkdIYXZjWEh2ZS9ZeDBQdVYzRnQ2dGNiSSszRk96VGgrU3R3QzNBRVZUUGFSdi9aVkJIdnJNMFlIWm4rTFlMZVJOM0UxREIzZGxsZzBzVlAvQ1doMlltdGtJVDBEZE50MFM3OTZnMHNaWWxmOGt6ZzVmZk4rdVBIMSt4cWZrZTZXYy9VK0FpS3VNVGp3QUFOM005MWV2SjFQT2tFSjd0SStNQU5PdUowaHZjZlJ2YzFwTXY4b1U4cUdCdzhaN1h6MGZoUE5qcjRHREdmdG4rV1lkandWZGhXYy9HVEo1MDJ6LzhvWU1YdnRjQ0ptTlRvQVk2U1N5YXowTzVaNjVrR3AzOS9OeDdyYmV6dS80T0huUHZ5YjlpQmRyUmdOZndQTWFjZlpVYUZlMFFTS2EvZE1SaFdXb0dkWWEyTDJqd2pPYzFsUXlCaXAyRnhHcDNTS0FuMThCQWFvMndwZlAyaVNXbC9YOXBhWDdtclJNMlJLTHMyeGlvMGhtK3FISGRKNWVhSk85ckFZbHBMU2ZxYXJud0RqR2lqdWlONFRHQWEyN3czL0NXREliakR6OWVWMVdSU2s0NmprZUY1MzZkS2E4VXFtK1Znam5ZYjZtM0xnbTdNY1l2WjN1T1B1Z1dIcHN3V0l3T2FLREF6d3N4NmV2ZmVoTGNGRmxlMEVyWUJNa1EyR05BS2l0a1cySXltQ1BNR1R1Znl0RVZHVWRjcXpEM1RSeDZyMDFXdjNQZDc3ME1xSXlWVXN5MjFUYUw1d0wvNmM4Z3VKbmRPeElIcGZ4aStoWng5czdKaWFZNGJoSVF0TUxuMHhXdDYveG9SV1BlQjdzK3N5TFpFWHg4UWI1V2pSV3hOZDNRWHIrOTBUN08rb1BGVTBOaDRDMkZmUm0xSWVWVDdzSlVpV2RCMmpmV1JOSEI1TzVqVWNYTVhpaUdGUVhzT0diSGZQQk5yWTNyUmY1L1YxcS9UT1YrL2FJZ21qdThEazllbGpOV3pJNGdueVM4NGpmYnovSE16VCttRDdPdzFVb0k4ckJPTmQ0TmtuWFQ0a3h1czhuOWZqbmkxaFdIVkZQdytneHVmNkljWlEvU2Q1My9FOWkyT3pyMUY5S1dNZUV5RnRiOGliSHRQVDZTYm14RlJMcWtjN2VSS1N4T2ZyeTRLYS9SeERXOExWRmtGM2Z5Wk1LZHVIOWhwNTl2RUo5amZJbTkyQ2NiRkFjTHh4TzFZV21PNS9FV0Z6cjQ2WnhhbmUxNml3K1VXZUhQTmNUanRPbmI4Tk5vMFRhY3RzR1dRL0VXdnlFWjFJN09sWDJITjZ2L0R0MGRkamppWnVMdk44S3ZMdTZRVDZ4dWRVY0ptdmFyaTBjMG1WL3g3dHVrZHFqdGNuZjMvYTdCbEprOU9QYkhoNGYvTDdzUG1XclVIeW0wZTFzYVNjQnQvK1FZNEk1RmxWZUc2WXBiMlQwWTRtZFd4STJKRy81N2ZnTHRxdjNOODlZdXh4UWVPL2FYaDhiN1NuYnlOeGo3eFJUanE4a05uL0Q1cWZCOW9aY2IvT3NsRWw5OExRanVuUENQLzY3b0lzdHZUTU9qRDcxYmw5SkhDcytubzhPeDFBLzZaTlBNUytjSE9KNnU5YlJmdHltSFM0UkVyZmMvaXJqTGZSYXFyeHRGZWp0OHlNQytOZUkrLzVBQTNZc0pUTkc1R0lhN3J5ME44OUkxK3ozOGZ0OGVsZUkwWFEzdEtPVzV5WitvU3FWM2JHZTRubTlXV0M2UmJVUE1TQnVTem5ZbnhFN2lnT3pDZ0NySjhUUGNnSTYvVjhxT1dBYlJvL3ZHOFUzeUh6KzNzWVlJeldSTytwdmtSanlXN1h1aHJxSlpzbCsvbDY5UEQ2VHRweXZuZHBHUEgxSU4yTXY3Ym9mN2FWSGVabG1DdURIK2RydjhFUGhhWThMYmZLUU5uSHJMNm1mSE9UMTFZaW5oTE1sY0dQbDVlMlV0L0x5RldjQ1ZhY2R4TEtvTjlXZ2kwdW83aFFCdDIyd3NNa2toTzc2a3RieWNQdGp0SDY3ay9aNDZLK3ZjM1NmZjMvcWd5NThtZGJ5Vm1VS0FQbHg0L1dqUlB5RU9maGpZMUYySHA1YWUyYnE5RzhWYVdsY3RZaFZ3YXFGQmtHVWFnTVZwam5ZVnRaaGR0dGRYbGlBa2RYOTZRRFZXa3JJaTJLVkJrb3c2UnFaZW0yYUxHa2hWdDVrVzZGVkdyTDBpMHJYcmZZaGhsbkZEZkNwSXJTWW1sUnZlQThxK0Q1NWZjZWI4TTRMZk96VW5JeWpVTlJrK1ZlaGhWc3FDN1RUNHZCT3BXcHJRYVQ0ZTIwNnY5RjlYNDU5ZXcxTnQzQ1gvUjJWTkFkbWxneFN1YkY3STd1THVzcWtOZHBsRGc5YWk3Wkl4c3lvbHQvSVdpcmdOVjNOSXdLOXhCQVhpRTRaeExRd0RrZHVIcGFPNnBJWjhScDRtVEltOGs1MzA2bHd6RFVZcVF2NjdGckdiVGoxSTBUU0U1N05ITDJ4T1JyLzdUSDlYelpKQ01ZY01wQURneExudDR6NHJtRnRIdG03R1VEeUtsdVY5Z2IxY1JjKzJNVDc0SnFWUGl3MXdQajBRNU5aaEhXWFU2TlVhYzVTWGZaYW5HNmh6S3NVOU1LYnNFa1o5YkU0b2lCVzJDQTlWUnZybmp4cWZ5bm5XQkhoWE1FU2QwRTlxZDFBMlJ0RUVRWkVieHBERTc3MUdmR3ljLzJYT3huVW5jdER1OFBuSWhBeFFhNEJYZnp2WVRpbWh6T01SZHBVTENhSTFSVjFiN1VmMCtxT3FqL2tNeCt4dDllaWROdGtIOFZhYnBsU2ZTKzEvcUFTVExreGJKbk92ZXAyMGQ1MUlMZmQ5Zkg2bm5IUFFabXYxaGVlaHozL3Ryc1R4bkgxSGFrWTJWRUJNZnA1NzN2TmZza1ZQUTFlcGRHVjVkTlBEVEhFajM1Vk5nN01qL3Y3OVk5MEZuSDE5NTVIMUh6b0ZFeHpoL1pWYS9lcWNOMjlQWCtIdFczMUs5bkN5UkRPVG4zQ0s5SVAxMWNMcVAwMmZ5Q3RFZmtXVHFDODFzd2Nhb0FMaTlvZXQyUEJSTkxRMWRyWkQ5RjRCVmJTUmJyakRqWmpPY0wxejh1VDZVcGJRb212TmJ4WEpKTnYvRG5TLzBCWmNVaUNacnZzVW03eHFZNHJTVE9DWnl3VlpnWHlrRDU4dVhMYy9ML1c0dTAzTkp3MERxdCt2clJWY3R6OHZydFo5RGFhYy9KaGlYQm9MVUk2VFlzbnBQemg2VEJjOUpxeWF3Yk5CK2N2dFJiUENlWGR4bk84MzI2RFFZdGQ4SlR2RXgxV3pqQ0VYSDh0TkdLT1hjMnJxblppMDJxeTlsRnVnbVRRY3RmencrUFQzUHQwVnlxOWhIRi9uSFQ4ZGVjenlEUUh5RmlNL08rNCt0ekhhM3BBZDNGNjBmb2lFYzQzOC91WmwxN3ZheG11c1hRZW5sOHZFUGNGMzd2MFhTNFAvL2pqK2ZrT2ZuRUNmVW5zdnhyUTJqWExtRlJYUHpTSlVZZGpobk9mdUdWWnRzcnR6UjBPV2pWYlBrTHRUNjhyUGkvYU5Kc2M2VkpuUytEMW5PZE1NOUtIUVVXaEhLa1REWkp1aythd1pweWN5bnVwdE85NlRSTEc0U1JjeVhMTnhPVHRHRFNoUCtSRDYzV2pDVkJxNGpEVmlUMStnMURYOXZmdDNiaUxNdS92aHA3VjMvOUZHSHlpMng4VHZJc3BQWG9tWU1ITFZVKzVpRVBhWkZ1QjQyU1FzcWNZaEx5L0RUU2t2SnVOaVVKdDBsWWhQa05TNzgyTzU4MC9ud2FTL0lDSi9SVmlWYnJiTjFaM0xXKzhoOS9LL3EzaGYrbStIcGlrcVFGcmsvZlYzSm9ITkpOWG9xbTlHVWdPMm9ueEgyVmFIMjhDbTZKM3UycW1rYTdZZEFOQ2ZuK1hWMEZxeTcrZnF0aDNPMXEzM1Z0cFd1cjhOdnQ5LzdxTnZ4MnE2K2FKR2kxTHA2dnhhUkpnVmtpRStoVjlwZFRxT3FBdnc2M1dqV3NYV3dkYURKdGxKZi85NzhCQUFELy81NERsK1c4SHdBQQ==
kind: Secret
metadata:
  creationTimestamp: '2026-12-31T05:04:08Z'
  labels:
    name: dover
    owner: helm
    status: deployed
    version: '1'
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:oarlock: {}
      f:metadata:
        f:labels:
          .: {}
          f:name: {}
          f:owner: {}
          f:version: {}
        f:ownerReferences:
          .: {}
          k:{"uid":"8ec3b746-392f-4ffc-95ff-45398505e785"}: {}
      f:type: {}
    manager: oarlock-helm
    operation: Update
    time: '2026-12-31T05:04:08Z'
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        f:release: {}
      f:metadata:
        f:labels:
          f:status: {}
    manager: oarlock/helm-operator
    operation: Update
    time: '2026-12-31T05:04:08Z'
  name: sh.helm.release.v1.dover.v1
  namespace: frozen-work
  ownerReferences:
  - apiVersion: charts.example.com/v1
    controller: true
    kind: Harbour
    name: dover
    uid: 8ec3b746-392f-4ffc-95ff-45398505e785
  resourceVersion: '398'
  uid: 59788509-caae-412b-b41b-606eb4c80ebf
type: helm.sh/release.v1
---
apiVersion: v1
data:
  memory: eyJkcmF3cyI6eyJoYXJib3VyL3RlbXBsYXRlcy9sb2dpbi55YW1sIHJhbmRBbHBoYU51bSAyNCAjMCI6eyJ2YWx1ZXMiOlsiVHloaUo2NmRmRmhhTk1tQlRkVG1NSko2Il19LCJoYXJib3VyL3RlbXBsYXRlcy9sb2dpbi55YW1sIHV1aWR2NCAjMCI6eyJ2YWx1ZXMiOlsiN2Y3MjFiMzEtZDFmOS00YTgxLTlmZTUtYThlMzQ0YjM0NjYwIl19fX0=
kind: Secret
metadata:
  creationTimestamp: '2026-12-31T05:04:08Z'
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:memory: {}
      f:metadata:
        f:ownerReferences:
          .: {}
          k:{"uid":"8ec3b746-392f-4ffc-95ff-45398505e785"}: {}
      f:type: {}
    manager: oarlock-helm
    operation: Update
    time: '2026-12-31T05:04:08Z'
  name: oarlock.helm.dover
  namespace: frozen-work
  ownerReferences:
  - apiVersion: charts.example.com/v1
    controller: true
    kind: Harbour
    name: dover
    uid: 8ec3b746-392f-4ffc-95ff-45398505e785
  resourceVersion: '381'
  uid: e1f9a908-4872-4bb4-be5d-ea9b6531b8e0
type: helm.oarlock.dev/random-values
