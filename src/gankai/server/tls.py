"""TLS for `wss://`: the server's certificate and key, and the authorities that a client trusts."""

import ssl
from pathlib import Path
from typing import NoReturn

from gankai.errors import InputError, Problem
from gankai.files import MAX_TEXT_BYTES, read_bytes

_MISMATCHES = ("KEY_VALUES_MISMATCH", "KEY_TYPE_MISMATCH", "NO_CERTIFICATE_ASSIGNED")


def server_context(certificate: Path | None, key: Path | None) -> ssl.SSLContext | None:
    """None if neither file is given. With no `key`, the certificate's file holds the key too."""
    if certificate is None:
        if key is not None:
            raise InputError(Problem("needs a certificate", "Give --certificate.", place="--key"))
        return None
    _trusting(certificate)  # OpenSSL's own error would not say which of the files is at fault.
    key_file = key or certificate
    read_bytes(key_file, MAX_TEXT_BYTES)

    def refuse_to_prompt() -> NoReturn:
        cause = "is an encrypted key, and a server has no one to ask for its password"
        fix = "Decrypt it with: openssl pkey -in ENCRYPTED.pem -out KEY.pem"
        raise InputError(Problem(cause, fix, str(key_file)))

    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key_file, refuse_to_prompt)
    except ssl.SSLError as error:
        if error.reason in _MISMATCHES:
            cause = f"is not the key of the first certificate in {certificate}"
            fix = "Give that certificate's key, and put the server's own certificate first."
        elif error.reason and error.reason.endswith(("TOO_SMALL", "TOO_WEAK")):
            cause = f"is too weak for TLS today: {error.reason}"
            fix = "Have a certificate issued for a new key."
        else:
            cause = "holds no private key in PEM format"
            fix = "Give --key a plain ASCII file with a block that ends in PRIVATE KEY-----."
        raise InputError(Problem(cause, fix, str(key_file))) from None
    return context


def client_context(url: str, ca_file: Path | str | None) -> ssl.SSLContext | None:
    """Verifies the server against `ca_file`, or else the system's authorities. None for `ws://`."""
    if url.lower().startswith("wss:"):
        return ssl.create_default_context() if ca_file is None else _trusting(Path(ca_file))
    if ca_file is not None:
        cause = "has no TLS, so `ca_file` would protect nothing"
        raise InputError(Problem(cause, "Write it as wss://HOST:PORT/.", place=url))
    return None


def unverified(error: ssl.SSLCertVerificationError, url: str) -> InputError:
    """What a client raises for a certificate that it does not trust. Another try would not help."""
    cause = f"has a certificate that fails verification: {error.verify_message.rstrip('.')}"
    fix = "Use a host that the certificate names, and give a private authority as `ca_file=`."
    return InputError(Problem(cause, fix, place=url))


def _trusting(certificates: Path) -> ssl.SSLContext:
    read_bytes(certificates, MAX_TEXT_BYTES)
    try:
        return ssl.create_default_context(cafile=certificates)
    except ssl.SSLError:
        cause = "holds no certificate in PEM format, or a damaged one"
        fix = "Give a plain ASCII file with a block that begins -----BEGIN CERTIFICATE-----."
        raise InputError(Problem(cause, fix, str(certificates))) from None
