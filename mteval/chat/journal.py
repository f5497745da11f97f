"""Every reply, on disk as it arrives, so that no call is paid for twice."""

import hashlib
import json
import threading
from dataclasses import asdict
from pathlib import Path

from mteval.chat.model import Reply
from mteval.errors import MtevalError
from mteval.files.text import read_bytes
from mteval.files.write import append_line

FILE_NAME = "journal.jsonl"
FORMAT = 1


def request_key(request: object) -> str:
    """The same for two requests only if all that could change the reply is the same."""
    return hashlib.sha256(json.dumps(request, sort_keys=True).encode()).hexdigest()


class Journal:
    """One line a reply. Any number of clients and threads may share it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.Lock()
        self._replies: dict[str, Reply] = {}
        stored = read_bytes(path) if path.exists() else b""
        self._torn = bool(stored) and not stored.endswith(b"\n")
        for number, line in enumerate(stored.split(b"\n"), 1):
            self._read(line, number)

    def _read(self, line: bytes, number: int) -> None:
        try:
            entry = json.loads(line)
            if entry["format"] > FORMAT:
                raise MtevalError(
                    f"{self.path}, line {number}: is in format {entry['format']}; this mteval reads up to {FORMAT}. "
                    "Upgrade mteval."
                )
            reply = Reply(**entry["reply"])
            if isinstance(reply.content, str) and not reply.broken_off:
                self._replies.setdefault(entry["key"], reply)
        except (ValueError, KeyError, TypeError):
            pass  # a line that a kill tore in two: its call is simply made again

    def get(self, key: str) -> Reply | None:
        return self._replies.get(key)

    def add(self, key: str, reply: Reply, model: str, sample: str) -> Reply:
        """Store a reply. If another thread was first with this key, its reply stands, as it will on a resume."""
        entry = {"format": FORMAT, "key": key, "model": model, "sample": sample, "reply": asdict(reply)}
        with self._lock:
            if key not in self._replies:
                append_line(self.path, ("\n" if self._torn else "") + json.dumps(entry, ensure_ascii=False))
                self._torn = False
                self._replies[key] = reply
            return self._replies[key]
