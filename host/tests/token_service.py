"""The token service of a registry, over TLS on loopback. It signs what docker-registry checks."""

import base64
import json
import ssl
import time
from urllib.parse import parse_qs, urlsplit

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from harness.certificates import Issued
from harness.listener import Exchange, Listener


class TokenService:
    def __init__(self, issued: Issued, login: str) -> None:
        """`login` is `user:password`. While `status` is set, that is the answer to everyone."""
        self.status: int | None = None
        self._issued, self._login = issued, "Basic " + base64.b64encode(login.encode()).decode()
        listener = Listener(self._respond, issued.server_context())
        self.close = listener.close
        self.registry_config = {
            "realm": f"{listener.url}/token",
            "service": "registry",
            "issuer": "tests",
            "rootcertbundle": str(issued.ca_file),
        }

    def _respond(self, exchange: Exchange) -> None:
        if self.status or exchange.headers["Authorization"] != self._login:
            return exchange.reply(self.status or 401, b"")
        query = parse_qs(urlsplit(exchange.path).query)
        scopes = [scope.split(":") for scope in query.get("scope", [])]
        access = [{"type": t, "name": n, "actions": actions.split(",")} for t, n, actions in scopes]
        now = int(time.time())
        claims = {"iss": "tests", "aud": query["service"][0], "nbf": now, "exp": now + 300}
        token = self._sign({**claims, "access": access})
        exchange.reply(200, json.dumps({"token": token}).encode())

    def _sign(self, claims: dict[str, object]) -> str:
        certificate = ssl.PEM_cert_to_DER_cert(self._issued.cert_file.read_text())
        header = {"typ": "JWT", "alg": "ES256", "x5c": [base64.b64encode(certificate).decode()]}
        signed = ".".join(_encode(json.dumps(part).encode()) for part in (header, claims))
        key = load_pem_private_key(self._issued.key_file.read_bytes(), None)
        halves = decode_dss_signature(key.sign(signed.encode(), ec.ECDSA(hashes.SHA256())))
        return f"{signed}.{_encode(b''.join(half.to_bytes(32) for half in halves))}"


def _encode(content: bytes) -> str:
    return base64.urlsafe_b64encode(content).decode().rstrip("=")
