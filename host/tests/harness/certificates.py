"""A CA, and a certificate from it for loopback.

issued = issue(folder)   # issued.ca_file, .cert_file, .key_file, .server_context()
issue(folder, "db.localhost")   # for these names alone
"""

import datetime
import ipaddress
import ssl
from dataclasses import dataclass
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat


@dataclass(frozen=True)
class Issued:
    ca_file: Path
    cert_file: Path
    key_file: Path

    def server_context(self, client_ca: Path | None = None) -> ssl.SSLContext:
        """With `client_ca`, it lets in only clients with a certificate from that CA."""
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.cert_file, self.key_file)
        context.set_alpn_protocols(["http/1.1"])
        if client_ca:
            context.load_verify_locations(client_ca)
            context.verify_mode = ssl.CERT_REQUIRED
        return context


def issue(folder: Path, *dns_names: str) -> Issued:
    ca_key, key = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
    # Of two CAs with one name, OpenSSL tries only the first.
    ca_name = f"test CA {x509.random_serial_number():x}"

    def sign(name: str, own: ec.EllipticCurvePrivateKey, extension: x509.ExtensionType) -> bytes:
        builder = x509.CertificateBuilder(
            issuer_name=x509.Name.from_rfc4514_string(f"CN={ca_name}"),
            subject_name=x509.Name.from_rfc4514_string(f"CN={name}"),
            public_key=own.public_key(),
            serial_number=x509.random_serial_number(),
            not_valid_before=now - day,
            not_valid_after=now + day,
        )
        signed = builder.add_extension(extension, critical=True).sign(ca_key, hashes.SHA256())
        return signed.public_bytes(Encoding.PEM)

    loopback = [x509.DNSName("localhost"), x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]
    names = [x509.DNSName(name) for name in dns_names] or loopback
    folder.mkdir(parents=True, exist_ok=True)
    issued = Issued(folder / "ca.crt", folder / "tls.crt", folder / "tls.key")
    issued.ca_file.write_bytes(sign(ca_name, ca_key, x509.BasicConstraints(True, None)))
    issued.cert_file.write_bytes(sign("localhost", key, x509.SubjectAlternativeName(names)))
    issued.key_file.write_bytes(
        key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    )
    return issued
