# It uses `uri`, so that the tests need no collection.
- name: Check the chain
  ansible.builtin.fail:
    msg: the chain is {{ chain }}
  when: chain is defined and state == "present"

- name: Light the buoy
  ansible.builtin.uri:
    url: "{{ server }}/api/v1/namespaces/{{ buoy_namespace }}/configmaps/{{ buoy_name }}?fieldManager=buoy&force=true"
    method: PATCH
    headers: {Content-Type: application/apply-patch+yaml}
    body_format: json
    body:
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: "{{ buoy_name }}"}
      data: {colour: "{{ light_colour }}"}
    status_code: [200, 201]
  when: state == "present"

# The spec's own keys are needed here, and not their snake case.
- name: Send the requests of the spec
  ansible.builtin.uri:
    url: "{{ server }}{{ item.path }}"
    method: "{{ item.method }}"
    headers: {Content-Type: "{{ item.type | default('application/json') }}"}
    body_format: json
    body: "{{ item.body }}"
    # The last two answer a POST and a PUT that an earlier run has sent too.
    status_code: [200, 201, 409, 422]
  loop: "{{ _buoys_example_com_buoy_spec.requests | default([]) }}"
  when: state == "present"

- name: Look again later
  requeue_after:
    time: "{{ look_again }}"
  when: look_again is defined and state == "present"

- name: Tell the harbour of the wreck
  ansible.builtin.uri:
    url: "{{ server }}/api/v1/namespaces/{{ harbour }}/configmaps"
    method: POST
    body_format: json
    body:
      metadata:
        generateName: wreck-
        labels: {wreck: "{{ buoy_name }}"}
    status_code: 201
  when: state == "absent"
