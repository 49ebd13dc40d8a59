"""The parts of the runner that need no cluster."""

import base64
import json
from pathlib import Path
from unittest.mock import Mock

import pytest

from api import Answer
from dependents import mark
from events import LONGEST_FAILURE, Events
from forward import Forwarder
from owner import Owner
from place import Place, place_of
from pod_secrets import given_to, whole_secrets_of
from redaction import MASK, Redactor
from variables import Refused, extra_vars, snake_case


def run(spec, **changes):
    obj = {"apiVersion": "a-b.io/v1", "kind": "Buoy", "metadata": {"name": "x"}, "spec": spec}
    return {"object": obj, "vars": {}, "snakeCase": True, "trustSpec": False, **changes}


@pytest.mark.parametrize(
    ("key", "snake"),
    [
        ("lightColour", "light_colour"),
        ("a b-c", "a_b_c"),
        ("Leading", "_leading"),
        ("sizeK8sBuckets", "size_k8s_buckets"),
        ("egressIPs", "egress_ips"),
        ("baseURLPath", "base_url_path"),
        ("HTTPPort", "http_port"),
        ("enableTLS", "enable_tls"),
        ("xY", "xy"),
        ("v1alpha1", "v1alpha1"),
        ("s3v4", "s_3_v4"),
    ],
)
def test_snake_case_is_operator_sdks(key, snake):
    assert snake_case(key) == snake


def test_vars_win_over_the_spec_and_have_the_environment(monkeypatch):
    monkeypatch.setenv("SET", "1")
    spec = {"aKey": [{"innerKey": 1}], "size": 1}
    found = extra_vars(run(spec, trustSpec=True, vars={"size": "${SET} ${UNSET}"}))
    assert (found["a_key"], found["size"]) == ([{"inner_key": 1}], "1 ${UNSET}")
    assert found["_a_b_io_buoy_spec"] == found["_a_b_io_buoy"]["spec"] == spec
    assert found["ansible_operator_meta"] == {"name": "x", "namespace": ""}


def test_the_objects_strings_are_data_and_those_of_vars_are_not():
    found = extra_vars(run({"a": ["{{ x }}"]}, vars={"b": "{{ x }}"}))
    assert found["a"] == found["_a_b_io_buoy"]["spec"]["a"] == [{"__ansible_unsafe": "{{ x }}"}]
    assert found["b"] == "{{ x }}"


@pytest.mark.parametrize("spec", [{"ansibleConnection": "ssh"}, {"a": {"__ansible_vault": ""}}])
def test_a_key_that_ansible_would_act_on_is_refused(spec):
    with pytest.raises(Refused):
        extra_vars(run(spec))


def test_marks_agree_with_the_plugins():
    for case in json.loads(Path(__file__).with_name("marks.json").read_bytes()):
        assert mark(case["object"]) == case["mark"]


def test_a_path_gives_its_place():
    assert place_of("/apis/apps/v1") is None
    assert place_of("/api/v1/namespaces/a/status") == Place("v1", "", "namespaces", "a", "status")
    assert place_of("/apis/apps/v1/namespaces/a/deployments?x") == Place(
        "apps/v1", "a", "deployments"
    )


def test_only_the_failure_that_was_not_ignored_or_rescued_is_reported():
    events = Events(Redactor())
    for task, is_ignored in [("rescued", False), ("fatal", False), ("ignored", True)]:
        data = {"task": task, "ignore_errors": is_ignored, "res": {"msg": "no"}}
        events.take({"event": "runner_on_failed", "event_data": data})
    events.take({"event": "playbook_on_stats", "event_data": {"failures": {"localhost": 1}}})
    assert events.failure() == 'task "fatal" failed: no'


PASSWORD = 'hunter"2'
ENCODED = base64.b64encode(PASSWORD.encode()).decode()


def passed_on(method, plural, sent, answered):
    """A redactor that has seen one request."""
    api, redactor = Mock(), Redactor()
    api.send.return_value = Answer(200 if answered else 422, [], json.dumps(answered).encode())
    body = json.dumps(sent).encode() if sent else b""
    Forwarder(api, None, Mock(), redactor).send(method, f"/api/v1/namespaces/a/{plural}", body, {})
    return redactor


@pytest.mark.parametrize(
    ("method", "sent", "answered"),
    [
        ("GET", None, {"data": {"a": ENCODED}}),
        ("GET", None, {"items": [{"data": {"a": ENCODED, "short": "MQ=="}}]}),
        ("POST", {"stringData": {"a": PASSWORD}}, {}),
        ("POST", {"data": {"a": PASSWORD}}, {}),
        ("PATCH", [{"op": "add", "path": "/data/a", "value": ENCODED}], {}),
    ],
)
def test_a_secrets_value_that_passes_the_proxy_is_redacted(method, sent, answered):
    text = f"1: {PASSWORD} {ENCODED} {json.dumps(PASSWORD)}"
    assert passed_on(method, "secrets", sent, answered).redact(text) == f'1: {MASK} {MASK} "{MASK}"'
    assert passed_on(method, "configmaps", sent, answered).redact(text) == text


def test_a_failure_is_redacted_in_the_log_and_before_it_is_cut(capsys):
    events = Events(passed_on("GET", "secrets", None, {"data": {"a": ENCODED}}))
    message = "." * (LONGEST_FAILURE - len('task "t" failed: hunt')) + PASSWORD
    data = {"task": "t", "res": {"msg": message}}
    events.take({"event": "runner_on_failed", "event_data": data, "stdout": json.dumps(data)})
    events.take({"event": "playbook_on_stats", "event_data": {"failures": {"localhost": 1}}})
    assert "hunt" not in events.failure() + capsys.readouterr().out


def test_the_pods_own_secrets_are_found_and_its_other_values_are_not(tmp_path):
    for name, text in [("login/password", "swordfish"), ("notes/motto", "onward")]:
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text)
    container = {
        "env": [{"name": "TOKEN", "valueFrom": {"secretKeyRef": {}}}, {"name": "MODE"}],
        "envFrom": [{"secretRef": {"name": "whole"}}, {"configMapRef": {"name": "plain"}}],
        "volumeMounts": [{"name": n, "mountPath": str(tmp_path / n)} for n in ("login", "notes")],
    }
    volumes = [{"name": "login", "secret": {}}, {"name": "notes", "configMap": {}}]
    pod = {"containers": [container], "volumes": volumes}
    found = given_to(pod, {b"TOKEN": b"t0ken", b"MODE": b"loud"})
    assert list(found) == [b"t0ken", b"swordfish"]
    assert whole_secrets_of(pod) == ["whole"]


@pytest.mark.parametrize(
    ("method", "kind", "goes_with_its_owner"),
    [
        ("POST", "PersistentVolumeClaim", True),
        ("PUT", "PersistentVolumeClaim", False),
        ("PATCH", "PersistentVolumeClaim", False),
        ("PATCH", "ConfigMap", True),
    ],
)
def test_data_goes_with_its_owner_only_where_it_does_in_operator_sdk(
    method, kind, goes_with_its_owner
):
    metadata = {"name": "x", "namespace": "web", "uid": "1"}
    owner = Owner({"apiVersion": "a.io/v1", "kind": "Buoy", "metadata": metadata})
    api = Mock(**{"get.return_value": Answer(404, [], b"{}")})
    Forwarder(api, owner, Mock(), Redactor()).send(
        method,
        f"/api/v1/namespaces/web/{kind.lower()}s" + ("" if method == "POST" else "/data"),
        json.dumps({"kind": kind, "metadata": {"name": "data"}}).encode(),
        {"content-type": "application/apply-patch+yaml"},
    )
    sent = json.loads(api.send.call_args.args[2])
    assert owner.owns(sent) and owner.is_referred_to_by(sent) == goes_with_its_owner
