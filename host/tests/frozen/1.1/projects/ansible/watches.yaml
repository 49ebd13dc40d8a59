- group: buoys.example.com
  version: v1
  kind: Buoy
  role: buoy
  vars:
    harbour: ${HARBOUR}
  blacklist:
    - {group: "", version: v1, kind: Secret}
  finalizer:
    name: buoys.example.com/sink
    vars:
      state: absent
