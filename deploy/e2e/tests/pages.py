"""WebPages, and someone who keeps editing them."""

import threading
from typing import Self

from cluster import CommandFailed, Namespace, Object, eventually, is_ready

GROUP = "data-platform.qonto.co"
# Without a version kubectl would ask for v1, which has no `content`.
PAGES = f"webpages.v1alpha1.{GROUP}"


def page(name: str, **spec: object) -> Object:
    metadata = {"name": name}
    return {
        "apiVersion": f"{GROUP}/v1alpha1",
        "kind": "WebPage",
        "metadata": metadata,
        "spec": spec,
    }


class Editor:
    """Creates one page after another, and edits each once.

    No later edit can then make up for one that the host lost.
    """

    def __init__(self, namespace: Namespace, prefix: str = "page") -> None:
        self.namespace = namespace
        self.prefix = prefix
        self.accepted: dict[str, str] = {}
        self.refusals: list[str] = []
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._work)

    def __enter__(self) -> Self:
        self._thread.start()
        try:
            self._await_more_edits()
        except BaseException:
            self._stop.set()
            raise
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        try:
            if failure is None:
                self._await_more_edits()
        finally:
            self._stop.set()
            self._thread.join()

    def assert_nothing_was_lost(self) -> None:
        def every_edit_arrived() -> bool:
            files = {
                each["metadata"]["name"]: each["data"].get("index.html")
                for each in self.namespace.all("configmaps")
            }
            assert {name: files.get(f"{name}-content") for name in self.accepted} == self.accepted
            return all(map(is_ready, self.namespace.all(PAGES)))

        eventually(every_edit_arrived)

    def edit(self, name: str, content: str) -> None:
        # No replicas: a pod for each would only measure the node.
        self.namespace.create(page(name, content="draft", replicas=0))
        self.accepted[name] = "draft"
        self.namespace.edit(PAGES, name, content=content)
        self.accepted[name] = content

    def _await_more_edits(self) -> None:
        target = len(self.accepted) + 3
        eventually(lambda: len(self.accepted) >= target)

    def _work(self) -> None:
        number = 0
        while not self._stop.wait(0.4):
            number += 1
            try:
                self.edit(f"{self.prefix}-{number}", f"final {number}")
            except CommandFailed as refusal:
                self.refusals.append(str(refusal))
