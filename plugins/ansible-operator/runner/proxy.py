"""The two servers that a role expects on localhost: the API's proxy, and a sink for metrics."""

from __future__ import annotations

import select
import socket
import ssl
import threading
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qs, urlsplit

from api import UNANSWERED, Answer
from forward import Forwarder, refusal

ADDRESS = "127.0.0.1"
PROXY_PORT = 8888
METRICS_PORT = 5050
# These describe one connection. The answer must also come uncompressed, to be read on the way.
NOT_PASSED = {
    "accept-encoding",
    "authorization",
    "connection",
    "content-length",
    "expect",
    "host",
    "transfer-encoding",
}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def read_body(self) -> bytes:
        if self.headers.get("Transfer-Encoding") != "chunked":
            return self.rfile.read(int(self.headers.get("Content-Length", 0)))
        body = b""
        while size := int(self.rfile.readline().split(b";")[0], 16):
            body += self.rfile.read(size + 2)[:size]
        self.rfile.readline()
        return body

    def reply(self, answer: Answer) -> None:
        self.send_response_only(answer.status)
        for name, value in answer.headers:
            if name.lower() not in NOT_PASSED:
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(answer.body)))
        self.end_headers()
        self.wfile.write(answer.body)


class MetricSink(Handler):
    """`osdk_metric` fails its task unless something answers."""

    def do_POST(self) -> None:
        self.read_body()
        print("warning: osdk_metric is not served, so its value is dropped")
        self.reply(Answer(200, [], b""))


class Proxy(Handler):
    forwarder: Forwarder

    def pass_on(self) -> None:
        query = parse_qs(urlsplit(self.path).query.lower())
        is_endless = any(query.get(name) in (["true"], ["1"]) for name in ("watch", "follow"))
        passed = [each for each in self.headers.items() if each[0].lower() not in NOT_PASSED]
        try:
            body = self.read_body()
            if is_endless or "Upgrade" in self.headers:
                return self.tunnel(passed)
            headers = {name.lower(): value for name, value in passed}
            answer = self.forwarder.send(self.command, self.path, body, headers)
        except UNANSWERED as error:
            answer = refusal(503, "ServiceUnavailable", f"the API server did not answer: {error}")
        self.reply(answer)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = pass_on

    def tunnel(self, headers: list[tuple[str, str]]) -> None:
        """Carries a watch, a log or an exec byte for byte, until either side ends it."""
        api, self.close_connection = self.forwarder.api, True
        with closing(api.connect()) as upstream:
            upstream.putrequest(self.command, self.path)
            for name, value in headers:
                upstream.putheader(name, value)
            upstream.putheader("Authorization", api.authorization())
            upstream.putheader("Connection", "Upgrade" if "Upgrade" in self.headers else "close")
            upstream.endheaders()
            assert isinstance(upstream.sock, ssl.SSLSocket)
            with suppress(OSError):
                _splice(self.connection, upstream.sock)


def _splice(client: socket.socket, server: ssl.SSLSocket) -> None:
    while True:
        ready = [server] if server.pending() else select.select([client, server], [], [])[0]
        for source in ready:
            # What arrived may be a record of TLS with no data, such as a session ticket.
            source.setblocking(False)
            try:
                data = source.recv(1 << 16)
            except ssl.SSLWantReadError:
                continue
            finally:
                source.setblocking(True)
            if not data:
                return
            (client if source is server else server).sendall(data)


def _serve(handler: type[Handler], port: int) -> int:
    server = ThreadingHTTPServer((ADDRESS, port), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server.server_port


def start(forwarder: Forwarder) -> str:
    """Gives the proxy's URL. The usual ports may be taken by a sidecar."""
    Proxy.forwarder = forwarder
    with suppress(OSError):
        _serve(MetricSink, METRICS_PORT)
    try:
        port = _serve(Proxy, PROXY_PORT)
    except OSError:
        port = _serve(Proxy, 0)
    return f"http://{ADDRESS}:{port}"
