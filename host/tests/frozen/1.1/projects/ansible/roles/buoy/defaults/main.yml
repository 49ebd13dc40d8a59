state: present
light_colour: red
server: "{{ (lookup('file', lookup('env', 'KUBECONFIG')) | from_yaml).clusters[0].cluster.server }}"
buoy_name: "{{ ansible_operator_meta.name }}"
buoy_namespace: "{{ ansible_operator_meta.namespace }}"
