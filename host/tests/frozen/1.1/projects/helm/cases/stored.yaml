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
  creationTimestamp: '2026-12-31T04:29:10Z'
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
    time: '2026-12-31T04:29:11Z'
  - apiVersion: charts.example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"frozen-plugins.oarlock.dev/helm-operator": {}
    manager: oarlock/helm-operator
    operation: Update
    time: '2026-12-31T04:29:10Z'
  - apiVersion: charts.example.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:motto: {}
    manager: tests
    operation: Update
    time: '2026-12-31T04:29:10Z'
  name: dover
  namespace: frozen-work
  resourceVersion: '403'
  uid: 7fb71cc1-581e-4a5e-9478-ec4cf1786372
spec:
  motto: Ahoy
status:
  conditions:
  - lastTransitionTime: '2026-12-31T04:29:10Z'
    message: ''
    observedGeneration: 1
    reason: Unspecified
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-12-31T04:29:11Z'
    message: ''
    observedGeneration: 1
    reason: WorkloadsReady
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-31T04:29:11Z'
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
  oarlock: eyJjaGFydCI6IjBmYmY5NWM0NjVlNDI4NDk1NDk5MGYxODdhMjc0ODU0IiwidmFsdWVzIjoiMTNiOTM4Mzc3ZjQ4MmI4YmYyMTEwNmYzMTIzMTQwZjYiLCJzZXJ2ZXIiOiJmYmZkOGU3NTEzM2JiYmYxYTJkMmNjYzNiOTI3MDk5MyIsIm9wdGlvbnMiOnsicmV2aXNpb24iOjF9LCJyZWFkcyI6W3siYXBpVmVyc2lvbiI6InYxIiwia2luZCI6IkNvbmZpZ01hcCIsIm5hbWVzcGFjZSI6ImZyb3plbi13b3JrIiwibmFtZSI6InRpZGVzIn1dLCJub3RlcyI6IldlbGNvbWUgdG8gZG92ZXIuXG4ifQ==
  release: SDRzSUFBQUFBQUFBLzZ4NVczUGlPcGYyL2ZjcktIKzNkTnFIUUxlcDJoZmd4RVlPT0FNRUh6VFo5WllrRzFzZzJkN1lCa3hQL3Z1VWJDQWtuZlR1ZDgvYmxhckdzclJPV3V0NWx1UWZVb3A0SkEya01OdEZXNm5iUEJZNUltSnN0YzJPVWZwbG4yMDNVbGZhUmR1Q1pxazBVTG9TVFZlWk5QZ2hyZWkyS1A4VlJqbkw2aWlVQnBJcXEvMHZpdnBGVTU3azI0R3FEeFQ1UnRkMDdWYitydDlDcVNzeDlHOHVDS09DYkdsZU5xb2xrQllsWXF4RE1wNnpxSXlrcmxTVXFLd0s0Y0paYWxkS3N6SVNRMTdFU01halRwbDFHZ2R2bmxQcHBTdVJCRzFMWVQrUFNoU2lFb25mcDBBa2FJdXphbnZ0c0tUY3lEZXkxSlZRVHQzTDRFNXRyTXVqTkl4U1FvVysvNzVJd1JFaVdmcWhrRzJVWndVdHMyMHREU1NwSzVFc0Rlbkp2WGJaVFpRaXpCcEh6cjhHNWJhS1h2NTg2VW9zSXh0cGtGYU1kYVV5NGpsRDVWdlZsOEd2enVQVC9lS21QSlRDME1aTHlWWGRJbEQxRWk1R01xNUgzNko2V0MyNVcwRFBQTUpGN3pId0ZBYkdpajZKc3ora2wrNEhRditWUkN5UHRzVk5tYk5YdVpGV2xNQ2FNOGhaQlJkRGlpeXpEcml1RU5vckFzOW1lRHlsd0ZEMDFTeFB5SGhZSWMybDBMY3I2TThacVhzNXJ2Vks2SDZrclUwek5VbElPcXVldUNscy9kVzZIS2VPSEhpOU5Yeks0a2dyNGdtekdiYmNoS2pMNi9YZm9scU9vZGZiQ1ArTStQUnN1Ung1UFFZTU93dDhtMkxOclNjODN3VVV4Qk5mMFExdUo0RmE3aUNIVStRcGVYaVh4ZE5oTGtOUDJXUExsT0ZUOWdDTTBaRlk3dm94em1KZ0RHUEMzV05vbVhWb2puYllZdXZvS1l1ZnVLdENIenlJOThCeWRqaWRKMEl2U2FkOWd3NmJkY0NRNDBqdEpkaGI5c0U0M0JGZUZNQmlaZUNGN0pFT2Flc2JUUERZYlgzM3pMVHhiV0hyUmxwK215eEdEUE5adlBMbGg0LzNEa2ZiTWlsdWFzVGZiOTNZVGpBUEdURG1WZWdwRlBvZ2ZsekxjZWoxWk9UdDR3ZUxWYUV4ckZ4dUZxSG5IaWZjWmlTZFo2VGVOT29tQzdrMHVMbEhMbVFrZFhLczN2YkJPRGdZdk13eG4vWEJ2YlBESE9aUVZoSXl6RXZvenhOb21YTFFodTk2NnpjZmJ0OUMyR1RMeUZDYU9UaDF5NEM3ZGJPVmRCaGp5NlRRT3h4YkdYS012TjRhajkzTjU2azRpMWZHcUVKZWJ3TzluZ3p1MnJCZDJkVElJZHlzb0xxTTdiR1RRMnZaeEFSYjdCZ2FReHB3WFFOMFNJazJaNFRmVW1EWWU2elo4bWtzSWR6ZUJiNjlBVlNrWHhhRGNma05HUE1qOHVadGlhVXN3ZDYrRDhiN05pM0d6UmJLeE5ySEQrUDV6dlBNRWh2RERIdHVMV3g0c09aNW9NMWl3SHNLOW14R0tJaHQ2L3g3U0luS05uQUJ6cmJtd0pqOXRGOFBpMDFzRzZQdndPcmxtTThaVG1leFk3emFkNTFDYlVtN0ZXemZmd0lIU1padFBzd29pM0ZnOUx6QU95alFuMVp3YkROb2hZM25QMldLWlNlaDVXUVQ3VHBqOGwwUS96SlRQZ1l1YjE1RGI1NUM0WkZsVnBqcmN1RFBjNnoyanVjQ1JaWmI0RVh2aUF3OXc2cStmYVNqUGVITEVuazlVYmdGTmc3TmMraVBVc0xORFp6bGJZSC9PcnYrd2lxZ3dMaDlsMW5nUDEwaEgvdnRPd3BKSVl2K28zNS92RzdpaHd4NVlTYkFFRkQ1QUQ2UlAvSG1vcEpsdUZEMldEM2tnYllSZTgwZzEydTRVRTV6bkJwNnBvdzh2WnBZeVE2clJVazBkeDJvTG9PV3V6R29YRTRFK0Z2TWc3NTlGUE1lNllnRy9ueU5ERjJkenZLdGlQVWpIVDFnRlR4Z3o1VURiNTZFMW4wRHJGZ2d5SytJWWFHd2tKdnIwRFBsZjVJejBISUxRVVpHNnV5aE4rMmZxaWpIM0NsQ1Vla2ZFUXQ5VzRGVCtoRkIvZkZKeGJFc3B1bTdpZ3Y4VWU1eXR5WXEyK0YxRm9mcit3ZWtzZ3JlWmZGU2RkZUV1N0xCRlJaYTVpYnc1MG5qbFhXbUdvRkx2UVgwRGl6d0hUYlpOT01pYTB0czZTbnlicTl4Y1IvNHpqRlU5VnJJRmxGdE1QTGVMSWlWSkUrcFc0STdJSVB4UGc3V2dReTkzdnFNMGFHbGI2RjMyK29idXdyeTVxb2pzR2pzWk1FVFVKelVVZkJDUkFhb2p1VldRZjBHbDNKSXIvZ25uUmZremZ2aEpsRHZHM3lHcWx2TjVQc1k4S1RCNE5BSEZOeE5WV2Z4ZGo3V3dncmNaVHF3UW9hWmswTzF4K0M5dzBnNit5aFRxcFlIRHpuUlBucS9pYWZIUUFIR2ZCMmM5VmhPTXVGT0haN2laSXZuVFN0L1pZeW9zNTR6ektjTk9nQmpKT1B4dEFvMFd6N3pvTER2NytZajFlMjluVit5NlBNWS9rMTdrSzFXbEVTL0FlWkVtKzhJbDY5b0FpWk5lTWFqR2duUU0rdzF0dlFqOUdhRktDaG9qR1JrTGVOVE9zV2hhaDZCQVpxMklsQVBpcURXMTdXOTVhVzdXdlFNa1pKTHk1U1JNYVFUOWJDREtxdE8xRWtmRnNOS1VOclBkUFVUWUZ3RHhSMVdleHg1b1JQNHczOENHS0liekFOMWVWMFdKZGJtTWo2ZTExMjZ0SGE4Rm1sdUtsaHJxYjh0QjdZNTY4R1d2a09hdXdlR3JVNFhJQWFiS3pJd3dNOTIrTTQrOEJ3QkxySm9KMGdOUklwc2tFZGl3QnRmUkR1U1FZK2xhRHdUdnhYTXk2cEplZnFCTGFvcGkxaTlkdC9tUHZEc0hGdE1ScUxjTnFVU2NQY1N6d203a05nNUhVdXM2bUwvVW5LT3djWkppR1ZTNUIzeTBHSWlGcVBsL2V1ZWtMb0hBbjk2WGFZVjlKTUUrNk1DTG5wcnJNcTdjSDIvZS9MMEhSR25pdGJIUStqcE1yeVVXRzhYV3F6cC9GZkRGcWlmUEhiSk42aWErOCtCTkdzT2xiL1R2SVNxV1VNdjJZVytjNHJaaDZSMG5XT3padHgzQkFUS0x0ZUwwRlBZVEQwa3lKUC9TYzVwZ1c4elpPa0tVWmNpM2dubXd2ZVdPTWt4TzUwc0VvWXR1U0pxdkJPbkVFRTZnYm9zaWFVWHlITUVWR3loNSs3UFpDVjBCNTZ6aHI1emZQTDBEZlNuZldDV0MraVpHMWV6ODlCeS93dHpoL2tOaE5pTXFMcEN1TU11K3NTWTd6S2l6WnZjYVhIQlRJVXYwMldZLzBScTZVZFFMdXBlcjVFLzcvMGl0c2RBVFJnY3U0WElzUWt2YmsrbnZ6Y3hKNXlKWEpHanBWTUltdnIzS004OUVzdGNuK0w5YWFObHBHMXRQOUxoNGYycDY4UEdWOUJ5K3B2SEpGUEFmWXN0L3lCSE9QVHRPam8zcThMZjhXaEgwbVp2Y0tTSjM3TSt1SXYzSy9kMzIvczlLa255TjgxRzRJLzI1TzFPM0VOL1ZHQ05sU0w3LzBIajhVQzBFUXVhTEJ2VlFoYnluSVQ4aks2djd5NUU1NGpJckVOTHI4K3RHL1pNT1ZDVDZlbnc5emN0MmlFSnVGc0lSSDNmcGptWGc5eWNDWlFLL0RsNzFmRjJ0OXBxUE1scTdSYVpjV0c3YTlRN0gxNEJIVmFpY2NJQzdTeFhITGh2endqZHl2dTROVDNkS1dUUWM3WkVjOHN6Uzdab2Z1MW5zaGRJMmh6a0xiY2sxaUVKcldVMTQrWVJ1cU1rdE9JWVVMM0FhcGhqMnVzRm5sSUF1bW5qOEw1SmU4Y2c3KzlBZ0RGYVk3VW5Cd0tOQmJOYzIycklsMndXekJPbzhjUHJPK0hMK2M2alphUFhRMnc3L3RvZS85bVZkb2hWVVNFTmZweXYzQVkvSkpLeHJOcEtBMm1mME9hSzhNMHRXbGVLV1lZUmt3WS9YbDY2VW5NbklsWXh5bWw1bHNTbGdkNlZ3aTJxNHFTVUJyZGRpVVZwTENiZXlpOWRxWWkyTzBxYWV6ZHBqOHJtNWpUUDlzMy9xeXBpMHA5ZHFhQnhLZzJrSHo4Nk4vT0lSYWlJYmh6RW84N0xTMmZmWGtzV25UcXJwTE1OaFRTUWhjb29qQ05wc0VLc2lMclNLdHB1NjhzVDVTaSt1cU1jeUZKWDRsbFpadEpBR3FaMUo4KzJaWWVtSGRRcHltekxoVkZibW0xcCtTcGlHK1dNRXRRcWEyZWRYNVdzdVB6ZW8yMlVaRlZ4dGtUNFRKS0lOd3k1RjNzSk5rUVZPYWNrWUoySmZKYkQ4YkEvcWZXL2lLcFhFOTlaSThzdGcwVnZSempad2JHZHdIUldUdS9JN3JLdUJrV1RPK204UjZ3bGZhUkRpbFg3TCtnNU1xRE5wUWdsM0QyRUhxdWhONk1DeGNBNUI1aDhXanVxc1RaaUpKM24wSitLT2Q5TzlVS1JweVJRWFRaajF6cUlObTg2RlpDZVpMUjY5dGhpNitBazQzcSs2RXFoRnpKQ1FRRU1XeHlYYyt5N3BmQjdhdXhGeDhXSTZ0VElIelZzM01SamsrekNlbFFHWHE4SHpORU9qcWN4VWwxR2pKSFdIbDF2NldweHV2Z3g3Rk9YQ1BwZ1hGQjdiRE5JUVI4WVlEMVIyenRWZEtyNWlSYnVDSjhmUWRwMFhmcWs2WHJzRGZSZ2pqbHJ1NEdUbk9hUU52N1puNHYvVk5pdUpOSDlnV0VleXNnQWZYQTMyd3Y4YlJqaHZPYzhDMHZhRUlNc3k4cVg1dTlKbGdmTkh4UXBUOW5iTzJpeURZdXZQTXUyTkkzZk4xZ2YwRWNPL1VRMFN1ZkdjUHNvempiZTk5MzFPWGFtdWNmUTBzdmxwYkZ4NzYvZC9wUm1MR1dITlR2SFBEeE9QbTgycnlrbkpWeFh5RjBXWDkzdXNNZ3lCV1N5Q1hkMmVIYVc3emFOejluRzEyWjFIeFByb0JCdUZvLzBxam5XbW0wN0JxcStoODIxOEdzekQ4VldqcytOd1N1OFR4YVgyeDkxT3J2QTZ4SDZ0Z3E5V1IrTTUzWG9MUzhRZXQyRWhXTmJnVmRyUkJPRnZTdUtFdFNsalJqZW1MT0ZHeHlYcDlJVVBvVmoxdGg0THNtMlNmanpwZmxpc2FLeFFNcjNnS1JjQTFLUzFRTGNPRXJwS2lwS2FTQjkrZkxsT2YzL25VVldiVWswNkp4V2ZmM29idU01ZmYzWU11anNsT2QwUTlOdzBGbEVaQnVWeituNXk4M2dPZTEwUk5ZTjJpODhYeG9SeitubFhZNktZcDl0eGRLMXUxN2NtU1padXVOZzR6d1FjM05BeThTUDFpUGJYVEpGekM2elRaUU9PczRhVXVkcG93VEgrUGhvbVd5Nm50MDY2K0RnUE4zWGowL3p4Rm1UM3RTNzN6dnJoRHZXN0RCVjcxWG5hTE9BenplUFQ5TjZ5dS9sNmRNb21hNUh5ZlNKSEtkUFUrVng5c2Nmeitseitra1FtbTlTeGRlV3hhNURRdU9rL0dWSWpHWTdwaWovUlZSYXNWZGhhVGx5MEdrbzhoZG1mWGc3OEgreHBCVnpaVW1UTDRQT2M1TXd6MUt6Q3pTTXhFaVZidEpzbjdhRERjOFdRdDJOZG51anRVdGJoQkZ6QmJXM0U5T3NwTUtGL3hFUG5jNlVwbUduVEtKT0xPejZEVWRmZTk2M2ZxSThMNzYrT252WGZHN2tVZnFMYkh4T2l6d2l6ZWlaZUFjZFdUd1dFWXRJbVcwSHJaRmM2SndnSExIaU5OSVIrbTQyRlk2MmFWUkd4UTNOdnJhU1R4Wi9QbzJtUllsUzhtcEVwM1AyN3F6dTJsN3hqNzFWL2R2S2YxTjlNekZOc3hJMVIrNHJQU1NKeUthb2VGdjZZaU8vOXpWRUlpenIrTHRPdnZYNnVycVNvNVYrKzYwWHlkcDNnakJhaGIzK2Q0SzAxUzFTKzFGZjY1UCtTdThUK2Z0dGovVGxOZ2s2blV2a0d6VlpXaUthaWdSNjFmM2x0RlhOaHI4T2R6b05yRjE4SFNnaWJhU1gvL2UvQVFBQS8vOUYxSUZLTFI4QUFBPT0=
kind: Secret
metadata:
  creationTimestamp: '2026-12-31T04:29:11Z'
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
          k:{"uid":"7fb71cc1-581e-4a5e-9478-ec4cf1786372"}: {}
      f:type: {}
    manager: oarlock-helm
    operation: Update
    time: '2026-12-31T04:29:11Z'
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
    time: '2026-12-31T04:29:11Z'
  name: sh.helm.release.v1.dover.v1
  namespace: frozen-work
  ownerReferences:
  - apiVersion: charts.example.com/v1
    controller: true
    kind: Harbour
    name: dover
    uid: 7fb71cc1-581e-4a5e-9478-ec4cf1786372
  resourceVersion: '399'
  uid: fa452fcb-3e21-4451-ab68-f9e8d5bd8a76
type: helm.sh/release.v1
---
apiVersion: v1
data:
  memory: eyJkcmF3cyI6eyJoYXJib3VyL3RlbXBsYXRlcy9sb2dpbi55YW1sIHJhbmRBbHBoYU51bSAyNCAjMCI6eyJ2YWx1ZXMiOlsiSjVjSDFFcUVHYkNKcFkxaUhXejBJVUl1Il19LCJoYXJib3VyL3RlbXBsYXRlcy9sb2dpbi55YW1sIHV1aWR2NCAjMCI6eyJ2YWx1ZXMiOlsiMTdlNTVhMzktZmY0MC00ZGUwLTkyMzYtZDU4MzIwMDBjNTY5Il19fX0=
kind: Secret
metadata:
  creationTimestamp: '2026-12-31T04:29:10Z'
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
          k:{"uid":"7fb71cc1-581e-4a5e-9478-ec4cf1786372"}: {}
      f:type: {}
    manager: oarlock-helm
    operation: Update
    time: '2026-12-31T04:29:10Z'
  name: oarlock.helm.dover
  namespace: frozen-work
  ownerReferences:
  - apiVersion: charts.example.com/v1
    controller: true
    kind: Harbour
    name: dover
    uid: 7fb71cc1-581e-4a5e-9478-ec4cf1786372
  resourceVersion: '382'
  uid: cc53369a-dece-406c-b262-1f4ed20e55a5
type: helm.oarlock.dev/random-values
