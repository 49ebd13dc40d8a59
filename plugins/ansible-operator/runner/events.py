"""Prints Ansible's events to the pod's log, and gathers a run's result from them."""

from __future__ import annotations

import os
import re
from collections import deque

from api import Json
from redaction import Redactor

COLOUR = re.compile(r"\x1b\[[0-9;]*m")
# An event with one of these suffixes prints all that a module returned, such as a Secret's data.
RESULTS = ("_ok", "_skipped", "_retry")
LONGEST_FAILURE = 1200


def _message(result: Json) -> str:
    items = [each for each in result.get("results") or [] if isinstance(each, dict)]
    failed = [_message(each) for each in items if each.get("failed")]
    return "; ".join(failed) or str(result.get("msg") or result.get("censored") or "no message")


class Events:
    def __init__(self, redactor: Redactor) -> None:
        self._redact = redactor.redact
        self.counts: Json | None = None
        self.requeue_after: str | None = None
        self.task = ""
        self._failures: list[str] = []
        self._other_output: deque[str] = deque(maxlen=20)
        self._prints_results = os.environ.get("ANSIBLE_DEBUG_LOGS", "").lower() == "true"

    def take(self, event: Json) -> bool:
        """Returns false, which tells ansible-runner not to store the event."""
        name, data = event.get("event", ""), event.get("event_data") or {}
        module = str(data.get("task_action", "")).rpartition(".")[2]
        result = data["res"] if isinstance(data.get("res"), dict) else {}
        output = COLOUR.sub("", event.get("stdout", "")).replace("\r", "")
        if name.endswith(RESULTS) and module != "debug" and not self._prints_results:
            output = output.partition(" => ")[0].partition("Result was:")[0]
        # The end of the log reaches the status if the pod dies before it reports.
        output = self._redact(output)
        if output.strip():
            print(output)

        if name in ("playbook_on_task_start", "playbook_on_handler_task_start"):
            self.task = self._redact(data.get("task", ""))
        elif name == "runner_on_ok" and module == "requeue_after":
            self.requeue_after = self.requeue_after or result.get("period")
        elif name in ("runner_on_failed", "runner_on_unreachable"):
            if not data.get("ignore_errors"):
                self._failures.append(f'task "{data.get("task")}" failed: {_message(result)}')
        elif name == "playbook_on_stats":
            keys = ("ok", "changed", "skipped", "failures")
            self.counts = {key: sum((data.get(key) or {}).values()) for key in keys}
        elif name in ("error", "verbose") and output.strip():
            self._other_output.append(output.strip())
        return False

    def failure(self) -> str:
        """Why a run has failed."""
        if self.counts and self._failures:
            # A failure that is not rescued ends the play, so the rescued ones come before it.
            last = self._failures[-max(self.counts["failures"], 1) :]
            # A value that the cut has halved would no longer be found.
            return self._redact("\n".join(last))[:LONGEST_FAILURE]
        output = "\n".join(self._other_output)
        error = re.search(r"(ERROR!|\[ERROR\]).*", output, re.DOTALL)
        return "Ansible failed: " + (error[0] if error else output[-400:])[:LONGEST_FAILURE]
