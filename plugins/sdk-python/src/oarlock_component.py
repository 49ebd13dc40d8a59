"""The module that componentize-py builds: it joins the component's exports to `main.plugin`."""

import sys
from collections.abc import Callable
from importlib import import_module
from json import loads

from componentize_py_types import Err
from wit_world import exports
from wit_world.imports import types

from oarlock import Context, Json, Plugin, RequeueAfter, Terminal
from oarlock.arguments import milliseconds
from oarlock.bindings import Bindings
from oarlock.codec import dumps
from oarlock.controller import conclude
from oarlock.errors import from_exception
from oarlock.libraries import explain_at_build, import_late_modules

# Cached bytecode would litter `src`, and could hide an edit made within the same second.
sys.dont_write_bytecode = True

try:
    _main = import_module("main")
except ImportError as missing:
    raise ImportError(explain_at_build(missing)) from missing
import_late_modules()

_plugin = getattr(_main, "plugin", None)
if not isinstance(_plugin, Plugin):
    raise TypeError("src/main.py must define `plugin = Plugin(name, version)`")

PLUGIN: Plugin = _plugin
SOURCES = str(_main.__file__).rpartition("/")[0]
# Made now, so that a type that no CRD can hold fails the build.
MANIFEST = dumps(PLUGIN.manifest())
HOST = Bindings()
CX = Context(HOST)


class Describe(exports.Describe):
    def describe(self) -> str:
        return MANIFEST


class Reconcile(exports.Reconcile):
    def reconcile(self, controller: str, object: str) -> types.Outcome:
        return _outcome(lambda: PLUGIN.run_reconcile(controller, loads(object), CX))


class Finalize(exports.Finalize):
    def finalize(self, controller: str, object: str) -> types.Outcome:
        return _outcome(lambda: PLUGIN.run_finalize(controller, loads(object), CX))


class Validate(exports.Validate):
    def validate(self, webhook: str, request: str) -> str:
        return _answer(lambda: PLUGIN.run_webhook(webhook, loads(request), CX))


class Mutate(exports.Mutate):
    def mutate(self, webhook: str, request: str) -> str:
        return _answer(lambda: PLUGIN.run_webhook(webhook, loads(request), CX))


class Convert(exports.Convert):
    def convert(self, object: str, api_version: str) -> str:
        return _answer(lambda: PLUGIN.run_convert(loads(object), api_version))


def _outcome(call: Callable[[], RequeueAfter | None]) -> types.Outcome:
    try:
        action = conclude(call, HOST)
        if action is None:
            return types.Outcome_Done()
        return types.Outcome_RequeueAfter(milliseconds(action.seconds))
    except Terminal as error:
        return types.Outcome_Terminal(_failure(error))
    except BaseException as error:  # noqa: BLE001 (it would trap, with no message)
        return types.Outcome_Retry(_failure(error))


def _answer(call: Callable[[], Json]) -> str:
    try:
        return dumps(call())
    except BaseException as error:  # noqa: BLE001 (it would trap, with no message)
        failure = _failure(error)
    raise Err(failure)


def _failure(error: BaseException) -> types.Failure:
    failure = from_exception(error, SOURCES, lambda stack: CX.log("error", stack))
    return types.Failure(failure.code, failure.reason, str(failure.message))
