"""Puts what each of the usual libraries gives into a ConfigMap."""

from dataclasses import dataclass
from datetime import UTC, datetime

import fastjsonschema
import jinja2
import jsonpatch
import semver
import tenacity
import tomli_w
import yaml
from croniter import croniter
from dateutil import parser
from oarlock import Context, Crd, Kind, Object, Plugin, kinds
from packaging.specifiers import SpecifierSet

GREETING = Kind("example.com/v1alpha1", "Greeting", "greetings")


@dataclass
class Spec:
    message: str


plugin = Plugin("greeter", "0.1.0")
plugin.define(Crd(GREETING, Spec))


@plugin.controller(GREETING, owns=[kinds.CONFIG_MAP])
def reconcile(owner: Object[Spec], cx: Context) -> None:
    message, new_year = owner.spec.message, datetime(2030, 1, 1, tzinfo=UTC)
    data = {
        "fastjsonschema": fastjsonschema.compile({"type": "string"})(message),
        "pyyaml": yaml.safe_dump(yaml.safe_load(f"{{a: {message}}}")).strip(),
        "jinja2": jinja2.Template("{{ (text ~ '') | upper }}").render(text=message),
        "python-dateutil": parser.parse("3 May 2030 10:00 UTC").isoformat(),
        "croniter": croniter("0 3 * * *", new_year).get_next(datetime).isoformat(),
        "semver": str(semver.Version.parse("1.2.3").bump_minor()),
        "packaging": str("1.5" in SpecifierSet(">=1.2,<2")),
        "jsonpatch": jsonpatch.make_patch({"a": 1}, {"a": 2}).patch[0]["op"],
        "tomli-w": tomli_w.dumps({"a": message}).strip(),
        "tenacity": tenacity.Retrying(stop=tenacity.stop_after_attempt(2))(lambda: message),
    }
    cx.apply(kinds.CONFIG_MAP.object("results", {"data": data}))
