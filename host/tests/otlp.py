"""An OTLP receiver on loopback, made of OpenTelemetry's own messages and gRPC service.

receiver = Receiver("grpc")   # or "http/protobuf"
host = site.start_host(env=receiver.env)
receiver.spans()
Receiver("grpc", tls_dir)     # over TLS, and only for a client with a certificate
"""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import grpc
from harness.certificates import issue
from harness.listener import Exchange, Listener
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2 as messages
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2_grpc as service


@dataclass(frozen=True)
class Span:
    name: str
    id: bytes
    parent: bytes
    trace: bytes
    failed: bool
    attributes: dict[str, Any]
    resource: dict[str, Any]


class Receiver:
    def __init__(self, protocol: str, tls_dir: Path | None = None) -> None:
        self.exports: list[Any] = []
        self.headers: dict[str, str] = {}
        self.refuses, self.refusals = False, 0
        own, client = (tls_dir and issue(tls_dir / name) for name in ("server", "client"))
        if protocol == "grpc":
            server = grpc.server(ThreadPoolExecutor(2))
            service.add_TraceServiceServicer_to_server(self, server)
            if own and client:
                pair = (own.key_file.read_bytes(), own.cert_file.read_bytes())
                tls = grpc.ssl_server_credentials([pair], client.ca_file.read_bytes(), True)
                url = f"https://127.0.0.1:{server.add_secure_port('127.0.0.1:0', tls)}"
            else:
                url = f"http://127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
            server.start()
            self.close = lambda: server.stop(0).wait()
        else:
            listener = Listener(self._respond, own and own.server_context(client.ca_file))
            url, self.close = listener.url, listener.close
        self.env = {"OTEL_EXPORTER_OTLP_ENDPOINT": url, "OTEL_EXPORTER_OTLP_PROTOCOL": protocol}
        self.env["OTEL_BSP_SCHEDULE_DELAY"] = "100"
        if own and client:
            self.env["OTEL_EXPORTER_OTLP_CERTIFICATE"] = str(own.ca_file)
            self.env["OTEL_EXPORTER_OTLP_CLIENT_CERTIFICATE"] = str(client.cert_file)
            self.env["OTEL_EXPORTER_OTLP_CLIENT_KEY"] = str(client.key_file)

    def Export(self, request: Any, context: Any) -> Any:
        if self.refuses:
            self.refusals += 1
            context.abort(grpc.StatusCode.UNAUTHENTICATED, "on purpose")
        self.headers.update(context.invocation_metadata())
        self.exports.append(request)
        return messages.ExportTraceServiceResponse()

    def spans(self) -> list[Span]:
        return [
            Span(
                span.name,
                span.span_id,
                span.parent_span_id,
                span.trace_id,
                span.status.code == span.status.STATUS_CODE_ERROR,
                _plain(span.attributes),
                _plain(group.resource.attributes),
            )
            for export in self.exports
            for group in export.resource_spans
            for scope in group.scope_spans
            for span in scope.spans
        ]

    def _respond(self, exchange: Exchange) -> None:
        protobuf = "application/x-protobuf"
        if (exchange.path, exchange.headers["Content-Type"]) != ("/v1/traces", protobuf):
            return exchange.reply(404, b"")
        if self.refuses:
            self.refusals += 1
            return exchange.reply(401, b"")
        self.headers.update((name.lower(), value) for name, value in exchange.headers.items())
        self.exports.append(messages.ExportTraceServiceRequest.FromString(exchange.body))
        exchange.reply(200, b"", [("Content-Type", protobuf)])


def _plain(attributes: Any) -> dict[str, Any]:
    return {each.key: getattr(each.value, each.value.WhichOneof("value")) for each in attributes}
