"""OTLP traces and CPU profiles."""

import gzip
import http.client
from contextlib import closing

import pytest
from google.protobuf.empty_pb2 import Empty
from google.protobuf.unknown_fields import UnknownFieldSet
from harness import CONFIG_MAP, free_port, steps, wait_for
from harness.steps import config_map, ready, step
from otlp import Receiver


def calls_for(receiver, name):
    spans = receiver.spans()
    return [s for s in spans if not s.parent and s.attributes.get("object", "").endswith(name)]


@pytest.mark.parametrize("protocol", ["grpc", "http/protobuf"])
def test_each_call_is_a_trace_with_a_span_for_each_host_call(site, puppet, server, protocol):
    with closing(Receiver(protocol)) as receiver:
        env = {"OTEL_EXPORTER_OTLP_HEADERS": "x-team=a", "OTEL_RESOURCE_ATTRIBUTES": "region=r"}
        host = site.start_host(env={**receiver.env, **env})
        puppet.install("--allow-http", server.address)
        script = [steps.get(*CONFIG_MAP, "x"), steps.apply(config_map("c")), steps.http(server.url)]
        puppet.create("good", *script, step("log", message="traced"), ready())
        puppet.create("bad", step("terminal", reason="Broken", message="on purpose"))
        good = wait_for(lambda: calls_for(receiver, "/good"), "the call's span")[0]
        bad = wait_for(lambda: calls_for(receiver, "/bad"), "the failed call's span")[0]

    line = host.logs("traced")[0]
    assert "reconcile" in good.name
    for field in ("plugin", "revision", "object", "call"):
        assert str(good.attributes[field]) == str(line[field])
    assert (good.failed, bad.failed) == (False, True) and good.trace != bad.trace
    inside = [span for span in receiver.spans() if span.parent == good.id]
    assert {span.trace for span in inside} == {good.trace}
    for function in ("get", "apply", "http"):
        assert len([span for span in inside if function in span.name]) == 1, inside
    assert (good.resource["service.name"], good.resource["region"]) == ("oarlock", "r")
    assert receiver.headers["x-team"] == "a"


@pytest.mark.parametrize(
    ("env", "services"),
    [
        ({"OTEL_SERVICE_NAME": "mine", "OTEL_BSP_SCHEDULE_DELAY": "3600000"}, {"mine"}),
        ({"OTEL_TRACES_SAMPLER": "always_off"}, set()),
        ({"OTEL_SDK_DISABLED": "true"}, set()),
    ],
    ids=["flushed at exit", "not sampled", "disabled"],
)
def test_the_standard_variables_decide_what_is_exported(site, puppet, env, services):
    with closing(Receiver("http/protobuf")) as receiver:
        host = site.start_host(env={**receiver.env, **env})
        puppet.install()
        puppet.create("a", ready())
        puppet.settled("a")
        assert host.stop() == 0
        # The host does not wait long for the answer to its last export.
        wait_for(lambda: not services or receiver.spans(), "the last spans")
    assert {span.resource["service.name"] for span in receiver.spans()} == services


@pytest.mark.parametrize("protocol", ["grpc", "http/protobuf"])
def test_a_receiver_that_is_down_holds_up_nothing(site, puppet, protocol):
    endpoint = {"OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{free_port()}"}
    quick = {"OTEL_BSP_SCHEDULE_DELAY": "100", "OTEL_EXPORTER_OTLP_TIMEOUT": "500"}
    host = site.start_host(env={**endpoint, **quick, "OTEL_EXPORTER_OTLP_PROTOCOL": protocol})
    puppet.install()
    puppet.create("a", ready())
    puppet.wait_condition("a", "Ready")
    wait_for(lambda: host.logs("cannot export traces"), "a warning")
    assert host.stop() == 0


@pytest.mark.parametrize("protocol", ["grpc", "http/protobuf"])
def test_a_receiver_with_mutual_tls_that_refuses_for_a_time_costs_one_warning(
    site, puppet, protocol, tmp_path
):
    with closing(Receiver(protocol, tmp_path)) as receiver:
        receiver.refuses = True
        host = site.start_host(env=receiver.env)
        puppet.install()
        puppet.create("a", ready(), step("requeue", ms=100))
        wait_for(lambda: receiver.refusals >= 3, "three refused exports")
        receiver.refuses = False
        wait_for(lambda: calls_for(receiver, "/a"), "the call's span")
        wait_for(lambda: host.logs("traces are exported again"), "word of the recovery")
        assert len(host.logs("cannot export traces")) == 1


def test_mistakes_in_the_variables_are_warnings(site):
    env = {
        "OTEL_EXPORTER_OTLP_ENDPOINT": f"https://127.0.0.1:{free_port()}",
        "OTEL_TRACES_EXPORTER": "zipkin",
        "OTEL_EXPORTER_OTLP_PROTOCOL": "http/json",
        "OTEL_EXPORTER_OTLP_CERTIFICATE": str(site.dir / "absent.pem"),
    }
    host = site.start_host(env=env)
    for word in ("zipkin", "http/json", "absent.pem"):
        assert len(host.logs(word, level="WARN")) == 1


def test_a_profile_is_in_pprof_format_and_names_the_hosts_functions(site, puppet):
    host = site.start_host("--profiling")
    puppet.install()
    puppet.create("busy", step("now", times=5000), ready(), step("requeue", ms=100))
    puppet.settled("busy")

    def profile():
        with closing(http.client.HTTPConnection(host.debug_addr, timeout=120)) as connection:
            connection.request("GET", "/debug/pprof/profile?seconds=2")
            response = connection.getresponse()
            status, body = response.status, response.read()
        if status != 200:
            pytest.fail(f"{status}: {body!r}")
        # In profile.proto these fields are the samples, the functions and the table of strings.
        fields = UnknownFieldSet(Empty.FromString(gzip.decompress(body)))
        return [[f.data for f in fields if f.field_number == n] for n in (2, 5, 6)]

    # Samples are taken by CPU time, and a host that is starved for two seconds has none.
    samples, functions, strings = wait_for(
        profile,
        "a profile that names the host's functions",
        until=lambda seen: any(b"oarlock::" in string for string in seen[2]),
    )
    assert samples and functions
    assert strings[0] == b"" and b"nanoseconds" in strings
    assert host.fetch("/debug/pprof/profile?seconds=1")[0] == 404
    assert host.fetch("/debug/pprof/profile?seconds=many", host.debug_addr)[0] == 400
    assert host.running


def test_profiles_are_off_unless_asked_for(host):
    status, message = host.fetch("/debug/pprof/profile?seconds=1", host.debug_addr)
    assert status == 404 and "--profiling" in message
