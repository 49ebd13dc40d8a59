"""Validation and mutation of a built-in kind, called by the real API server."""

import json

import pytest
from harness import CONFIG_MAP, steps, wait_for
from webhooks import (
    admission_review,
    admitter,
    allows,
    ca_bundle,
    conversion_review,
    hook,
    only,
    refusal,
    refuse,
    scripted,
    send,
    set_field,
    trusting,
    wait_admitting,
)

MIB = 1024 * 1024
# A stall must not time out a sound call. A spin must still end by this limit, not by that of CPU,
# and well before the API server gives up.
LIMIT_FLAGS = ("--max-admission-timeout", "5s", "--max-cpu", "10s")
LIMITS = {"limits": {"admissionTimeout": "5s", "cpu": "10s"}}
VALIDATE = "/validate/puppet/validate"
REVIEW = admission_review(scripted("a"))
FAULTS = [
    pytest.param(steps.step("panic", message="out of cheese"), "out of cheese", id="panic"),
    pytest.param(steps.step("trap"), "unreachable", id="trap"),
    pytest.param(steps.step("spin"), "admissionTimeout", id="spin"),
    pytest.param(steps.step("allocate", mib=100), "limits.memory", id="memory"),
    pytest.param(steps.step("retry", reason="Broken", message="no luck"), "no luck", id="error"),
    pytest.param(steps.step("answer", value={"errors": 7}), "errors", id="bad answer"),
    pytest.param(steps.step("answer", value={"allowed": False}), "allowed", id="unknown key"),
]


@pytest.fixture(scope="module")
def host(module_site):
    started = module_site.start_host(*LIMIT_FLAGS)
    puppet = admitter(module_site)
    puppet.allow("", "configmaps", "get", "create", "patch", "delete")
    puppet.manifest["webhooks"] += [
        hook("validate", name="lenient", failurePolicy="Ignore", **only("lenient")),
        hook("validate", name="deletions", operations=["DELETE"], **only("guarded")),
        hook(
            "validate",
            name="strict",
            namespaceSelector={"matchLabels": {"strict": "yes"}},
            **only("choosy"),
        ),
    ]
    for each in (puppet, admitter(module_site, "other")):
        each.install(watch=[], webhooks=True, settings=LIMITS)
        wait_admitting(module_site, each.name)
    return started


@pytest.fixture
def site(shared_site, host):
    return shared_site


def test_validation_sees_both_objects_the_operation_the_user_and_dry_run(site):
    seen = (
        "${/request/operation} from ${/request/oldObject/data/k} to ${/request/object/data/k}"
        " by ${/request/userInfo/username}, dry run ${/request/dryRun}"
    )
    site.create(scripted("a", {"k": "old"}, validate=[refuse("data", seen, if_="$/object/data/x")]))
    edit = {"data": {"k": "new", "x": "y"}}
    real = refusal(site.patch, *CONFIG_MAP, "a", edit)
    dry = refusal(site.patch, *CONFIG_MAP, "a", edit, dryRun="All")
    assert "UPDATE from old to new by admin, dry run false" in real.message
    assert "UPDATE from old to new by admin, dry run true" in dry.message
    assert site.get(*CONFIG_MAP, "a")["data"] == {"k": "old"}


def test_kubectl_shows_every_refused_field_and_the_warnings(site):
    errors = [{"field": f"data.{key}", "message": f"{key} is wrong"} for key in ("one", "two")]
    answer = steps.step("answer", value={"errors": errors, "warnings": ["mind the gap"]})
    given = json.dumps(scripted("a", validate=[answer]))
    shown = site.kubectl("create", "-f", "-", stdin=given, code=1).stderr
    for text in ("data.one", "one is wrong", "data.two", "two is wrong", "Warning: mind the gap"):
        assert text in shown
    assert not site.find(*CONFIG_MAP, "a")


@pytest.mark.parametrize("call", ["validate", "mutate"])
def test_a_warning_alone_lets_the_request_through(site, call):
    given = scripted("a", {"k": "v"}, **{call: [steps.step("answer", value={"warnings": ["hm"]})]})
    assert "Warning: hm" in site.kubectl("create", "-f", "-", stdin=json.dumps(given)).stderr
    assert site.get(*CONFIG_MAP, "a")["data"] == {"k": "v"}


def test_a_mutation_adds_changes_and_removes_fields_whatever_their_keys(site):
    labels = {"admit": "puppet", "example.com/added": "yes"}
    edits = [
        set_field("/data", {"kept": "1", "changed": "é"}),
        set_field("/metadata/labels", labels),
    ]
    given = scripted("a", {"kept": "1", "changed": "2", "removed": "3"}, mutate=edits)
    made = site.create(given | {"binaryData": {"untouched": "AAEC"}})
    assert made["data"] == {"kept": "1", "changed": "é"}
    assert (made["metadata"]["labels"], made["binaryData"]) == (labels, {"untouched": "AAEC"})


def test_a_webhook_gets_only_the_operations_that_it_asks_for(site):
    guard = refuse("data.k", "${/request/operation} of ${/object/data/k}", if_="$/object/data/k")
    site.create(scripted("a", {"k": "precious"}, "guarded", validate=[guard]))
    assert "DELETE of precious" in refusal(site.delete, *CONFIG_MAP, "a").message
    site.patch(*CONFIG_MAP, "a", {"data": None})
    assert site.delete(*CONFIG_MAP, "a")


def test_a_webhook_gets_only_what_its_selectors_match(site):
    strict = site.namespace("strict", {"strict": "yes"})
    deny = [refuse("data", "not here")]
    site.create(scripted("a", {}, "choosy", validate=deny))
    site.api.create(scripted("a", {}, "nobody", validate=deny), strict)
    matching = scripted("b", {}, "choosy", validate=deny)
    assert "not here" in refusal(site.api.create, matching, strict).message


def test_admission_reads_as_the_plugin(site):
    site.create(steps.config_map("policy", {"colour": "green"}))
    site.audit.mark()
    read = steps.get(*CONFIG_MAP, "policy", namespace=site.work_ns, as_="policy")
    made = site.create(scripted("a", mutate=[read, set_field("/data", "$/policy/data")]))
    assert made["data"] == {"colour": "green"}
    assert site.audit.entries("puppet", verb="get", name="policy")


@pytest.mark.parametrize("call", ["validate", "mutate"])
def test_admission_cannot_write_even_with_the_right_to(site, call):
    site.create(steps.config_map("victim"))
    new = steps.config_map("new", namespace=site.work_ns)
    for write in (
        steps.create(new),
        steps.apply(new),
        steps.patch(*CONFIG_MAP, "victim", {"data": {"k": "v"}}, namespace=site.work_ns),
        steps.delete(*CONFIG_MAP, "victim", namespace=site.work_ns),
    ):
        tell = steps.step("terminal", reason="Told", message="it got ${/result/reason}")
        script = {call: [write | {"catch": True, "as": "result"}, tell]}
        assert "it got NotAllowed" in refusal(site.create, scripted("a", **script)).message
    assert site.audit.writes("puppet", dry_runs=True) == []


@pytest.mark.parametrize(("fault", "cause"), FAULTS)
def test_a_failed_call_is_a_refusal_with_its_cause_and_touches_no_other_call(site, fault, cause):
    message = refusal(site.create, scripted("a", validate=[fault])).message
    assert "puppet" in message and cause in message
    for label in ("puppet", "other"):
        made = site.create(scripted(label, {}, label, mutate=[set_field("/data/k", "v")]))
        assert made["data"] == {"k": "v"}


@pytest.mark.parametrize("verb", ["trap", "spin"])
def test_a_failed_call_lets_the_request_through_under_the_policy_ignore(site, verb):
    site.create(scripted("a", {}, "lenient", validate=[steps.step(verb)]))
    refused = scripted("b", {}, "lenient", validate=[refuse("data", "still counts")])
    assert "still counts" in refusal(site.create, refused).message


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        pytest.param(VALIDATE, b"", 400, id="empty"),
        pytest.param(VALIDATE, b"\xff not JSON", 400, id="not JSON"),
        pytest.param(VALIDATE, json.dumps(REVIEW).encode()[:-20], 400, id="cut short"),
        pytest.param(VALIDATE, b"[" * 100_000, 400, id="deeply nested"),
        pytest.param(VALIDATE, REVIEW | {"request": None}, 400, id="no request"),
        pytest.param(VALIDATE, REVIEW | {"request": {}}, 400, id="empty request"),
        pytest.param(VALIDATE, conversion_review([], "v1"), 400, id="another kind of review"),
        pytest.param(VALIDATE, b" " * (8 * MIB + 1), 413, id="oversized"),
        pytest.param("/validate/missing/validate", REVIEW, 404, id="unknown plugin"),
        pytest.param("/validate/puppet/missing", REVIEW, 404, id="unknown webhook"),
        pytest.param("/mutate/puppet/validate", REVIEW, 404, id="webhook of another type"),
        pytest.param("/convert/puppet", conversion_review([], "v1"), 404, id="no conversion"),
        pytest.param("/", REVIEW, 404, id="unknown path"),
    ],
)
def test_a_bad_review_gets_a_4xx_and_the_next_one_an_answer(site, host, path, body, status):
    trust = trusting(ca_bundle(site))
    assert send(host, trust, path, body)[0] == status
    assert allows(host, trust)


def test_requests_are_counted_by_webhook_and_unknown_paths_add_no_series(site, host):
    def counted():
        return host.metrics().sum("controller_runtime_webhook_requests_total", webhook=VALIDATE)

    before = counted()
    site.create(scripted("a"))
    wait_for(counted, "the request to be counted", equals=before + 1)
    send(host, trusting(ca_bundle(site)), "/validate/made-up/made-up", REVIEW)
    assert "made-up" not in host.metrics().text
