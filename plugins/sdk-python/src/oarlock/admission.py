"""Admission webhooks, for any kind. They may read, and never write."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypedDict, TypeVar, get_args

from .arguments import words
from .codec import Json, decode, encode
from .context import Context
from .controller import input_type
from .errors import Terminal
from .kind import Kind
from .merge import carry_over
from .objects import Live

T = TypeVar("T")
Operation = Literal["CREATE", "UPDATE", "DELETE", "CONNECT"]


@dataclass
class User:
    username: str = ""
    groups: list[str] = field(default_factory=list)


@dataclass
class Review(Generic[T]):
    """A request that the API server is about to carry out.

    object: the new object; for a deletion, the one that is being deleted; for a connection, its
        options, such as a PodExecOptions.
    old: the stored object, on an update. None too if it cannot be decoded, so it can be mended.
    name, namespace, subresource: what the request is for. Each is empty if it has none.
    """

    object: T
    old: T | None
    operation: Operation
    user: User
    dry_run: bool
    name: str = ""
    namespace: str = ""
    subresource: str = ""


@dataclass
class Verdict:
    """What validation found. With no errors, the request is allowed."""

    errors: list[dict[str, str]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def refuse(self, field: str, message: str) -> None:
        """Refuses the request for a field, such as `spec.port`."""
        self.errors.append({"field": field, "message": message})

    def warn(self, message: str) -> None:
        self.warnings.append(message)

    def raise_if_refused(self) -> None:
        """For a reconciler that checks what admission may not have."""
        if self.errors:
            faults = (
                f"{error['field']}: {error['message']}" if error["field"] else error["message"]
                for error in self.errors
            )
            raise Terminal("InvalidSpec", "; ".join(faults))


class WebhookOptions(TypedDict, total=False):
    """name: needed only to tell apart two webhooks of one role on one kind.
    operations: by default, create and update.
    ignore_failures: lets requests through when the webhook cannot answer.
    namespace_selector, object_selector: `matchLabels` and `matchExpressions`.
    match_conditions: CEL expressions by name. The webhook is called only if all are true.
    subresources: those that it gets in place of the resource; `""` is the resource itself.
    replicas_path: such as `.spec.replicas`, to judge `kubectl scale` on a kind of another's CRD.
    reinvoke_if_needed: calls a mutator again if a later one has changed the object.
    """

    name: str
    operations: Sequence[Operation]
    ignore_failures: bool
    namespace_selector: Json
    object_selector: Json
    match_conditions: Mapping[str, str]
    subresources: Sequence[str]
    replicas_path: str
    reinvoke_if_needed: bool


class Webhook:
    def __init__(
        self,
        kind: Kind,
        role: Literal["validate", "mutate"],
        function: Callable[[Review[Any], Context], Verdict | None],
        options: WebhookOptions,
    ) -> None:
        if unknown := options.keys() - WebhookOptions.__optional_keys__:
            raise TypeError(f"a webhook has no option {min(unknown)!r}")
        self.name = options.get("name", f"{role}-{kind.kind.lower()}")
        self._kind = kind
        self._role = role
        self._function = function
        self._options = options
        (self._shape,) = get_args(input_type(function, None)) or (Live,)

    def run(self, request: Json, cx: Context) -> Json:
        review = self._review(request)
        if self._role == "validate":
            verdict = self._function(review, cx) or Verdict()
            return {"errors": verdict.errors, "warnings": verdict.warnings}
        before = encode(review.object)
        self._function(review, cx)
        return {"object": carry_over(request.get("object"), before, encode(review.object))}

    def manifest(self) -> Json:
        conditions = [
            {"name": name, "expression": expression}
            for name, expression in self._options.get("match_conditions", {}).items()
        ]
        subresources = words(self._options.get("subresources", ()))
        return {
            **self._kind.manifest(),
            "name": self.name,
            "type": self._role,
            "operations": self._options.get("operations", ["CREATE", "UPDATE"]),
            "failurePolicy": "Ignore" if self._options.get("ignore_failures") else "Fail",
            "namespaceSelector": self._options.get("namespace_selector"),
            "objectSelector": self._options.get("object_selector"),
            "matchConditions": conditions or None,
            "subresources": subresources or None,
            "replicasPath": self._options.get("replicas_path"),
            "reinvocationPolicy": "IfNeeded" if self._options.get("reinvoke_if_needed") else None,
        }

    def _review(self, request: Json) -> Review[Any]:
        def read(key: str) -> Any:
            # `encode` copies, so that an edit cannot reach the request.
            return decode(self._shape, encode(request.get(key)), self._kind.kind)

        operation, old = request["operation"], None
        if operation == "UPDATE":
            with suppress(Terminal):
                old = read("oldObject")
        return Review(
            object=read("oldObject" if operation == "DELETE" else "object"),
            old=old,
            operation=operation,
            user=decode(User, request.get("userInfo") or {}, "the admission request"),
            dry_run=bool(request.get("dryRun")),
            name=request.get("name") or "",
            namespace=request.get("namespace") or "",
            subresource=request.get("subResource") or "",
        )
