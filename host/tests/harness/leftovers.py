"""Removes what a test left at cluster scope, so that the next test finds the cluster as it was.

leftovers = Leftovers(api)   # before the test
leftovers.remove()           # after it, once its hosts are gone
"""

from .api import Api, ApiError, Json
from .kinds import CLUSTER_ROLE, CLUSTER_ROLE_BINDING, CRD, MUTATING, NAMESPACE, VALIDATING
from .waiting import wait_for

ADMISSION = "admissionregistration.k8s.io/v1"
# In this order, because a webhook with no host behind it blocks the rest.
KINDS = [
    MUTATING,
    VALIDATING,
    (ADMISSION, "ValidatingAdmissionPolicyBinding"),
    (ADMISSION, "ValidatingAdmissionPolicy"),
    CRD,
    CLUSTER_ROLE_BINDING,
    CLUSTER_ROLE,
    NAMESPACE,
]
# These are emptied, not deleted: the API server slows creates for a CRD's first seconds, and the
# garbage collector takes up to half a minute to notice one.
KEPT_CRDS = {"webpages.data-platform.qonto.co"}
ONLY_METADATA = {"Accept": "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"}


class Leftovers:
    def __init__(self, api: Api) -> None:
        self._api = api
        # Kubernetes has admission policies only since 1.30.
        self._before = {kind: self._names(kind) for kind in KINDS if api.serves(*kind)}
        # Plugin objects go with their namespaces, and a module's host may still be keeping its own.
        self._before[CRD] = (self._before[CRD] - KEPT_CRDS) | {"plugins.oarlock.dev"}

    def remove(self) -> None:
        for kind, before in self._before.items():
            for name in self._names(kind) - before:
                if kind == CRD:
                    self._remove_crd(name)
                elif not name.startswith(("system:", "kube-")) and name != "default":
                    self._api.delete(*kind, name)

    def _names(self, kind: tuple[str, str]) -> set[str]:
        listed = self._api.request("GET", self._api.path(*kind), headers=ONLY_METADATA)
        return {item["metadata"]["name"] for item in listed["items"] or []}

    def _remove_crd(self, name: str) -> None:
        crd = self._api.find(*CRD, name)
        if not crd:
            return
        converts = crd["spec"].get("conversion", {}).get("strategy") == "Webhook"
        if converts:
            off = {"spec": {"conversion": {"strategy": "None", "webhook": None}}}
            self._api.patch(*CRD, name, off)
        plain = not converts and len(crd["status"].get("storedVersions") or []) == 1
        if name in KEPT_CRDS and plain and "deletionTimestamp" not in crd["metadata"]:
            wait_for(lambda: self._empty(crd), f"the last of {name} to go")
            return
        self._api.delete(*CRD, name)
        wait_for(lambda: self._empty(crd) and not self._api.find(*CRD, name), f"{name} to go")

    def _empty(self, crd: Json) -> bool:
        """Deletes the objects, finalizers or not, and says whether there were none."""
        spec = crd["spec"]
        served = sorted((v for v in spec["versions"] if v["served"]), key=lambda v: v["storage"])
        if not served:
            return True
        root, plural = f"/apis/{spec['group']}/{served[-1]['name']}", spec["names"]["plural"]
        merge = {"Content-Type": "application/merge-patch+json"}
        try:
            items = self._api.request("GET", f"{root}/{plural}", headers=ONLY_METADATA)["items"]
            collections = set()
            for meta in (item["metadata"] for item in items or []):
                scope = f"/namespaces/{meta['namespace']}" if "namespace" in meta else ""
                collections.add(path := f"{root}{scope}/{plural}")
                if meta.get("finalizers"):
                    release = {"metadata": {"finalizers": None}}
                    self._api.request("PATCH", f"{path}/{meta['name']}", release, merge)
            for path in collections:
                self._api.request("DELETE", path)
        except ApiError as error:
            if error.code != 404:
                raise
            return True
        return not items
