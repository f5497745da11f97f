"""Which server to call, and how. There is no default host: the user always names it."""

import os
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from mteval.errors import MtevalError


@dataclass(frozen=True)
class Server:
    """A model on an OpenAI-compatible server. The key is not here, so that it cannot be stored or printed."""

    base_url: str | None = None  # else MTEVAL_BASE_URL or OPENAI_BASE_URL
    model: str | None = None  # else MTEVAL_MODEL
    temperature: float | None = None  # None leaves it to the server
    max_tokens: int | None = None
    concurrency: int = 4
    timeout: float = 600.0  # seconds for a first attempt: on a CPU, a long reply takes minutes
    retries: int = 2
    key_variables: tuple[str, ...] = ("MTEVAL_API_KEY", "OPENAI_API_KEY")  # the first that is set holds the key

    def with_environment(self) -> "Server":
        """Fill what was not given from the environment."""
        url = self.base_url or os.environ.get("MTEVAL_BASE_URL") or os.environ.get("OPENAI_BASE_URL")
        return replace(self, base_url=url or None, model=self.model or os.environ.get("MTEVAL_MODEL") or None)

    def named(self) -> "Server":
        """This server, complete and checked."""
        server = self.with_environment()
        if not server.base_url:
            raise MtevalError(
                "No server is named. Give --base-url, as in --base-url http://127.0.0.1:8000/v1, "
                "or set MTEVAL_BASE_URL."
            )
        if not _is_address(server.base_url):
            raise MtevalError(
                "The server's address must start with http:// or https:// and hold no password, query or space, as in "
                "--base-url http://127.0.0.1:8000/v1. A key goes in MTEVAL_API_KEY."
            )
        if not server.model:
            raise MtevalError("No model is named. Give --model, or set MTEVAL_MODEL.")
        if server.concurrency < 1 or server.timeout <= 0 or server.retries < 0:
            raise MtevalError("The concurrency and the timeout must be above 0, and the retries at least 0.")
        return replace(server, base_url=server.base_url.rstrip("/").removesuffix("/chat/completions"))

    def key(self) -> str | None:
        for name in self.key_variables:
            if key := os.environ.get(name, "").strip():
                if not (key.isascii() and key.isprintable()):
                    raise MtevalError(f"{name} holds characters that no key has. Set it again.")
                return key
        return None


def _is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        located = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return located and url.isprintable() and " " not in url and not ("@" in parts.netloc or parts.query)
