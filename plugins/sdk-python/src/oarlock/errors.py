"""Why a call failed. The host shows the reason and message on the object's `Ready` condition."""

from collections.abc import Callable
from traceback import walk_tb

from .libraries import explain_in_call


class Failure(Exception):
    """A failure that may pass: the host tries again with backoff.

    `reason` is one CamelCase word, and `code` the HTTP status where there is one. With `after`, the
    next try comes no sooner than that many seconds from now, unless the object is edited.
    """

    def __init__(
        self, reason: str, message: str, code: int = 0, *, after: float | None = None
    ) -> None:
        super().__init__(f"{reason}: {message}")
        self.reason = reason
        self.message = message
        self.code = code
        self.after = after


class Terminal(Failure):
    """A failure that only a change can mend: the host waits for one."""


class Pending(Failure):
    """The work is not done yet, though nothing has failed: there is no backoff and no error count.

    The call runs again on the next change, and after `after` seconds at the latest. A finalizer
    that raises it does not let its object go.
    """

    def __init__(self, reason: str, message: str, *, after: float | None = None) -> None:
        super().__init__(reason, message, after=after)


class NotFound(Failure):
    """There is no such object."""


class AlreadyExists(Failure):
    """The name is taken."""


class Forbidden(Failure):
    """The plugin lacks a permission."""


class Conflict(Failure):
    """The object changed while it was being written."""


class NotOwned(Failure):
    """The child exists, and belongs to something else."""


class ImmutableField(Failure):
    """The child cannot be changed in place. See `recreate` of `Context.apply`."""


class Terminating(Failure):
    """The name is taken by an object that is on its way out, such as an earlier owner's child."""


class Throttled(Failure):
    """The request was not sent, because of the service's `Retry-After` or the plugin's rate."""


class DisruptionBudget(Failure):
    """A PodDisruptionBudget forbids the eviction for now."""


_BY_REASON = {
    each.__name__: each
    for each in (
        NotFound,
        AlreadyExists,
        Forbidden,
        Conflict,
        NotOwned,
        ImmutableField,
        Terminating,
        Throttled,
        DisruptionBudget,
    )
}


def from_host(reason: str, message: str, code: int) -> Failure:
    return _BY_REASON.get(reason, Failure)(reason, message, code)


def from_exception(error: BaseException, sources: str, log: Callable[[str], None]) -> Failure:
    """Names the innermost line under the folder `sources`, and logs the whole stack."""
    if isinstance(error, Failure):
        return error
    # Formatting by `traceback` would import modules and open files, and a call can do neither.
    frames = [(frame.f_code, line) for frame, line in walk_tb(error.__traceback__)]
    stack, own = [], []
    for code, line in frames:
        place = f"{code.co_filename}:{line}"
        if place.startswith(f"{sources}/"):
            place = "src" + place.removeprefix(sources)
            own.append(place)
        stack.append(f"{code.co_name} ({place})")
    summary = f"{type(error).__name__}: {error}".removesuffix(": ")
    log("\n  in ".join([summary, *reversed(stack)]))
    message = f"{summary} at {own[-1]}" if own else summary
    if isinstance(error, ModuleNotFoundError):
        message += f"; {explain_in_call(error)}"
    return Failure("Exception", message)
