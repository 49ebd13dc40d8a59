"""Answers as the module of this name in operator_sdk.util does."""

from ansible.module_utils.basic import AnsibleModule

module = AnsibleModule({"time": {"required": True}})
module.exit_json(period=module.params["time"])
