"""A Bestie, and the application that it runs."""

import json

from cluster import IMAGES, eventually

NAME = "shelter"
SEEDED = ["Biscuit", "Mango", "Pepper"]


def bestie(version):
    database = {"image": f"{IMAGES}/postgres:1"}
    spec = {"size": 1, "image": f"{IMAGES}/pets", "version": version, "database": database}
    metadata = {"name": NAME}
    return {
        "apiVersion": "pets.bestie.com/v1",
        "kind": "Bestie",
        "metadata": metadata,
        "spec": spec,
    }


def served(home):
    """The version that answers, and its pets."""
    answer = json.loads(eventually(lambda: home.http(f"{NAME}-service", "/foster")))
    return answer["version"], [pet["name"] for pet in answer["pets"]]


def post(home, path):
    home.http(f"{NAME}-service", path, "POST")
