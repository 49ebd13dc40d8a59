image: harbour:0
# A test's cluster has no node, so only a Deployment with no Pods becomes ready.
replicas: 0
motto: Any port in a storm
# A Job before each install and upgrade, and one before the uninstall.
dredge: false
tls: false
# A claim that outlives the release.
warehouse: false
# An object at cluster scope.
priority: false
# So many ConfigMaps, which the benchmark makes a large chart of.
berths: 0
berth:
  sign: "{{ .Release.Name }} welcomes you"
  limits: {length: 40, beam: 9, draught: 4}
  services: [water, power, fuel]
# Each of these texts is run as a template, and goes into the office.
signs: {}
# The role has no right to create this Service.
ferry: false
# The template fails.
storm: false
beacon:
  enabled: true
