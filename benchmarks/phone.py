"""A client that sends what a phone's browser does, and costs little beside the server."""

import asyncio
import json
import random
import secrets
from typing import NamedTuple

from benchmarks.measuring import random_cards
from scorekeeper.golf.hand.cards import write_cards


class Answer(NamedTuple):
    status: int
    headers: dict[str, str]


class Phone:
    def __init__(self, port: int) -> None:
        self._port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._rng = random.Random(port)
        self._cookies: dict[str, str] = {}
        self._etag = ""
        self._revisions: dict[str, int] = {}

    async def ask(self, method: str, path: str, body: object = None, extra: str = "") -> Answer:
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        data = b"" if body is None else json.dumps(body).encode()
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: table.test\r\nAccept-Encoding: gzip, deflate\r\n"
            f"Accept-Language: fr-CA,fr;q=0.9,en;q=0.8\r\n{extra}"
            f"Cookie: {'; '.join(self._cookies.values())}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n".encode()
            + data
        )
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        fields = [line.split(": ", 1) for line in lines]
        headers = {name.lower(): value for name, value in fields}
        cookies = (value.split(";")[0] for name, value in fields if name == "Set-Cookie")
        self._cookies |= {cookie.split("=")[0]: cookie for cookie in cookies}
        await reader.readexactly(int(headers.get("content-length", 0)))
        if headers.get("connection") == "close":
            self.hang_up()
        return Answer(int(status.split()[1]), headers)

    async def poll(self, path: str) -> Answer:
        answer = await self.ask("GET", path, extra=f"If-None-Match: {self._etag}\r\n")
        self._etag = answer.headers.get("etag", "")
        return answer

    async def save(self, path: str, first_revision: int | None = None) -> Answer:
        """Other cards each time, so that every save really writes."""
        body: dict[str, object] = {"cards": write_cards(random_cards(self._rng))}
        if first_revision is not None:
            revision = self._revisions.get(path, first_revision)
            body |= {"revision": revision, "request_id": secrets.token_hex(12)}
            self._revisions[path] = revision + 1
        return await self.ask("PUT", path, body)

    def hang_up(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None
