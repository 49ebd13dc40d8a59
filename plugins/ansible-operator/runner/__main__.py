"""One run for one object, in a pod of the operator's image.

    python3 -u FOLDER WORK

FOLDER is the run's Secret, with these files and `run.json`. WORK is an empty folder. The code needs
Python 3.9, and only the packages that operator-sdk's base image has.
"""

from __future__ import annotations

import json
import signal
import sys
import threading
import traceback
from pathlib import Path

import pod_secrets
import proxy
from api import Api, Json
from dependents import Dependents
from forward import Forwarder
from owner import Owner
from play import play
from record import Record, Unrecorded
from redaction import Redactor
from variables import Refused


def main(folder: Path, work: Path) -> str | None:
    """Gives the reason for which the run has failed."""
    run: Json = json.loads((folder / "run.json").read_bytes())
    stop = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: stop.set())
    api, owner = Api(), Owner(run["object"])
    record, dependents = Record(api, run), Dependents(api, owner, run)
    redactor = Redactor()
    redactor.learn_values(pod_secrets.given_to(run["pod"]))
    for name in pod_secrets.whole_secrets_of(run["pod"]):
        path = f"/api/v1/namespaces/{run['record']['namespace']}/secrets/{name}"
        redactor.learn(api.get(path).json())
    if (run["object"]["apiVersion"], run["object"]["kind"]) == ("v1", "Secret"):
        redactor.learn(run["object"])
    url = proxy.start(Forwarder(api, owner if run["injectOwner"] else None, dependents, redactor))
    record.claim()
    try:
        result = play(run, work, url, stop, redactor)
    except Refused as refusal:
        result = {"failure": str(refusal)}
    except Exception as error:  # noqa: BLE001 (the plugin must get a report)
        print(redactor.redact(traceback.format_exc()))
        result = {"failure": redactor.redact(f"the runner failed: {error!r}")}
    record.report({**result, "dependents": dependents.all()})
    failure: str | None = result["failure"]
    return failure


if __name__ == "__main__":
    try:
        sys.exit(main(Path(__file__).parent, Path(sys.argv[1])))
    except Unrecorded as error:
        sys.exit(str(error))
