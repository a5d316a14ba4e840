"""Just enough of Discord's REST API and gateway, on the loopback address."""

import asyncio
import json
import re
import socket
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from math import inf
from typing import Any

from aiohttp import web

Json = dict[str, Any]
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]
Trouble = Callable[[web.Request, Handler], Awaitable[web.StreamResponse]]

TOKEN = "loopback.only.secret"
BOT = 1
EPHEMERAL = 64
_EPOCH = 1_420_070_400_000
_TIME = "2026-01-01T00:00:00+00:00"


def reply(body: object, status: int = 200, **headers: str) -> web.Response:
    # discord.py takes any other spelling of this type for text.
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def _user(user_id: int) -> Json:
    return {
        "id": str(user_id),
        "username": f"Player {user_id}",
        "discriminator": "0",
        "avatar": None,
    }


def _member(user_id: int) -> Json:
    return {"user": _user(user_id), "roles": [], "joined_at": _TIME, "flags": 0, "permissions": "0"}


def _message(message_id: int, channel_id: int, flags: int = 0) -> Json:
    return {
        **{"id": str(message_id), "channel_id": str(channel_id), "author": _user(BOT), "type": 0},
        **{"content": "", "timestamp": _TIME, "edited_timestamp": None, "flags": flags},
        **{"attachments": [], "embeds": [], "mentions": [], "mention_roles": []},
    }


def _as_discord_keeps(part: Any) -> Any:
    if isinstance(part, dict):
        kept = {k: v for k, v in part.items() if v is not False and v != []}
        return {key: _as_discord_keeps(value) for key, value in kept.items()}
    return [*map(_as_discord_keeps, part)] if isinstance(part, list) else part


def _untranslated(part: Any) -> Any:
    if isinstance(part, dict):
        return {k: _untranslated(v) for k, v in part.items() if not k.endswith("_localizations")}
    return [*map(_untranslated, part)] if isinstance(part, list) else part


def _parts(component: Json) -> list[Json]:
    inner = [*component.get("components", ()), *filter(None, [component.get("accessory")])]
    return [component, *(part for each in inner for part in _parts(each))]


@dataclass
class Sent:
    """A message or an answer, with the size of each of its files."""

    body: Json
    files: dict[str, int]
    channel_id: int = 0
    at: float = field(default_factory=time.perf_counter)

    @property
    def blocks(self) -> list[str]:
        return [part["content"] for part in _parts(self.body) if part.get("content")]

    @property
    def text(self) -> str:
        return "\n".join(self.blocks)

    @property
    def controls(self) -> list[str]:
        parts = _parts(self.body)
        buttons = [p["custom_id"] for p in parts if p.get("type") == 2 and not p.get("disabled")]
        return buttons + [each["value"] for part in parts for each in part.get("options", ())]


@dataclass
class Press:
    at: float = field(default_factory=time.perf_counter)
    acknowledged_at: float | None = None
    requests: int = 0
    # Whether a deferral's message is still to be filled, and whether it has been deleted.
    thinking: bool = False
    withdrawn: bool = False
    answers: list[Sent] = field(default_factory=list)
    answer: asyncio.Future[Sent] = field(default_factory=asyncio.Future)

    def answered(self, sent: Sent) -> None:
        self.answers.append(sent)
        if not self.answer.done():
            self.answer.set_result(sent)


class Wire:
    def __init__(self, port: int) -> None:
        self.api, self.gateway = f"http://127.0.0.1:{port}/api", f"ws://127.0.0.1:{port}/gateway"
        self.guilds: list[int] = []
        self.commands: list[Json] = []
        # By nonce. A DM channel has the id of its user.
        self.posted: dict[str, Sent] = {}
        # The ids of the messages that have been deleted.
        self.deleted: set[int] = set()
        # The type of each channel that can be fetched, and the threads that have been made.
        self.channels: dict[int, int] = {}
        self.threads: dict[int, Json] = {}
        self.counts: Counter[str] = Counter()
        # Stands between a request and its handler.
        self.trouble: Trouble | None = None
        # Seconds that an interaction has taken to reach the gateway, and that it may wait in all.
        self.delay, self.patience = 0.0, inf
        self.connected = asyncio.Event()
        self._ids = count(10**17)
        self._message_ids: dict[str, int] = {}
        self._presses: dict[str, Press] = {}
        self._socket: web.WebSocketResponse | None = None
        self._events: list[Json] = []

    def application(self) -> web.Application:
        @web.middleware
        async def entry(request: web.Request, handler: Handler) -> web.StreamResponse:
            if not request.path.startswith(("/api/interactions", "/api/webhooks", "/gateway")):
                self.counts["rate-limited requests"] += 1
                if request.headers.get("Authorization") != f"Bot {TOKEN}":
                    return reply({"message": "401: Unauthorized", "code": 0}, 401)
            try:
                return await (self.trouble(request, handler) if self.trouble else handler(request))
            except (ConnectionError, EOFError):
                return reply({"message": "The bot hung up", "code": 0}, 400)

        def fixed(body: object) -> Handler:
            async def handler(request: web.Request) -> web.Response:
                return reply(body)

            return handler

        about = {"id": str(BOT), "name": "Hedgerow", "description": "", "icon": None}
        about_more = {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
        gateway = {"url": self.gateway, "shards": 1, "session_start_limit": {}}
        app = web.Application(middlewares=[entry], client_max_size=10 << 20)
        app.add_routes(
            [
                web.get("/gateway", self._gateway),
                web.get("/api/users/@me", fixed(_user(BOT))),
                web.get(
                    "/api/oauth2/applications/@me",
                    fixed({**about, **about_more, "owner": _user(2)}),
                ),
                web.get("/api/gateway/bot", fixed(gateway)),
                web.get("/api/guilds/{guild}/members/{user}", fixed(_member(2))),
                web.route("*", "/api/applications/{bot}/commands", self._commands),
                web.post("/api/interactions/{id}/{token}/callback", self._acknowledge),
                web.patch("/api/webhooks/{bot}/{token}/messages/@original", self._answer),
                web.delete("/api/webhooks/{bot}/{token}/messages/@original", self._withdraw),
                web.post("/api/webhooks/{bot}/{token}", self._answer),
                web.route("*", "/api/channels/{channel}", self._channel),
                web.post("/api/channels/{channel}/threads", self._start_thread),
                web.post("/api/channels/{channel}/messages/{message}/threads", self._start_thread),
                web.post("/api/users/@me/channels", self._open_dm),
                web.post("/api/channels/{channel}/messages", self._post),
                web.route("*", "/api/channels/{channel}/messages/{message}", self._change),
            ]
        )
        return app

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        opened = web.WebSocketResponse()
        await opened.prepare(request)
        await opened.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in opened:
            match frame.json() if frame.type is web.WSMsgType.TEXT else None:
                case {"op": 1}:
                    await opened.send_json({"op": 11})
                case {"op": 2, "d": {"token": token}} if token == TOKEN:
                    self._socket, self._events = opened, []
                    await self._begin_session()
                case {"op": 6, "d": {"seq": seen, "session_id": "session"}}:
                    self.counts["resumes"] += 1
                    for event in self._events[seen:]:
                        await opened.send_json(event)
                    self._socket = opened
                    await self._dispatch("RESUMED", {})
                    self.connected.set()
        if self._socket is opened:
            self._socket = None
            self.connected.clear()
        return opened

    async def _begin_session(self) -> None:
        self.counts["sessions"] += 1
        ready = {"v": 10, "user": _user(BOT), "session_id": "session", "shard": [0, 1]}
        ready |= {"resume_gateway_url": self.gateway, "application": {"id": str(BOT), "flags": 0}}
        guilds = [{"id": str(each), "unavailable": True} for each in self.guilds]
        await self._dispatch("READY", {**ready, "guilds": guilds})
        for each in self.guilds:
            await self._dispatch("GUILD_CREATE", {"id": str(each), "unavailable": False})
        self.connected.set()

    async def _dispatch(self, name: str, data: Json) -> None:
        self._events.append({"op": 0, "t": name, "s": len(self._events) + 1, "d": data})
        if self._socket is not None and not self._socket.closed:
            with suppress(ConnectionError):
                await self._socket.send_json(self._events[-1])

    async def end_session(self) -> None:
        """The bot has to begin a new one, and hears nothing of what happens meanwhile."""
        assert self._socket is not None
        await self._socket.send_json({"op": 9, "d": False})

    async def drop_gateway(self) -> None:
        """Whatever happens from now on is kept for a resumption."""
        dropped, self._socket = self._socket, None
        self.connected.clear()
        assert dropped is not None
        await dropped.close(code=4000)

    async def _commands(self, request: web.Request) -> web.Response:
        if request.method == "PUT":
            self.counts["registrations"] += 1
            kinds = [each["type"] for each in await request.json()]
            if any(each["type"] == 4 for each in self.commands) and 4 not in kinds:
                return reply({"message": "The Entry Point command must stay", "code": 50240}, 400)
            extra = {"application_id": str(BOT), "version": "1"}
            self.commands = [
                _as_discord_keeps(each) | extra | {"id": str(next(self._ids))}
                for each in await request.json()
            ]
        asked = request.method == "PUT" or request.query.get("with_localizations") == "true"
        return reply(self.commands if asked else _untranslated(self.commands))

    async def _sent(self, request: web.Request) -> Sent:
        if request.content_type == "application/json":
            return Sent(await request.json(), {})
        # aiohttp's reader would take much of the processor from a bot that is being measured.
        boundary, contents = request.headers["Content-Type"].split("boundary=")[1], {}
        for part in (b"\r\n" + await request.read()).split(f"\r\n--{boundary}".encode())[1:-1]:
            head, _, content = part.partition(b"\r\n\r\n")
            name = re.search('filename="(.*)"', head.decode())
            contents[name and name[1]] = content
        body = json.loads(contents.pop(None))
        return Sent(body, {str(name): len(content) for name, content in contents.items()})

    async def _acknowledge(self, request: web.Request) -> web.Response:
        sent, press = await self._sent(request), self._presses[request.match_info["token"]]
        press.requests += 1
        if press.acknowledged_at is not None:
            return reply({"message": "Already acknowledged", "code": 40060}, 400)
        if sent.at > press.at + self.patience:
            return reply({"message": "Unknown interaction", "code": 10062}, 404)
        press.acknowledged_at, press.thinking = sent.at, sent.body["type"] == 5
        # These kinds carry their message, or their choices, with them.
        if sent.body["type"] in (4, 7, 8):
            press.answered(Sent(sent.body["data"], sent.files))
        return reply({"interaction": {"id": request.match_info["id"], "type": 3}})

    async def _answer(self, request: web.Request) -> web.Response:
        press = self._presses[request.match_info["token"]]
        press.requests += 1
        if press.acknowledged_at is None:
            return reply({"message": "Unknown Webhook", "code": 10015}, 404)
        press.answered(await self._sent(request))
        press.thinking = False
        return reply(_message(next(self._ids), 0, EPHEMERAL))

    async def _withdraw(self, request: web.Request) -> web.Response:
        self._presses[request.match_info["token"]].withdrawn = True
        return web.Response(status=204)

    async def _channel(self, request: web.Request) -> web.Response:
        channel_id = int(request.match_info["channel"])
        if channel_id in self.threads and request.method == "DELETE":
            return reply(self.threads.pop(channel_id))
        if channel_id in self.threads and request.method == "PATCH":
            self.threads[channel_id] |= await request.json()
            return reply(self.threads[channel_id])
        if channel_id not in self.channels:
            return reply({"message": "Unknown Channel", "code": 10003}, 404)
        about = {"id": str(channel_id), "guild_id": str(self.guilds[0]), "name": "garden"}
        voice = {"bitrate": 8000, "user_limit": 0}
        return reply({**about, **voice, "type": self.channels[channel_id], "position": 0})

    async def _start_thread(self, request: web.Request) -> web.Response:
        """From a message, or in a forum with its first."""
        body, parent = (await self._sent(request)).body, request.match_info["channel"]
        thread_id = int(request.match_info.get("message") or next(self._ids))
        if "message" in body:
            self._message_ids[f"post {thread_id}"] = thread_id
        state = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": _TIME}
        self.threads[thread_id] = {
            **{"id": str(thread_id), "parent_id": parent, "name": body["name"], "type": 11},
            **{"owner_id": str(BOT), "message_count": 0, "member_count": 1},
            **{"thread_metadata": state, "message": _message(thread_id, thread_id)},
        }
        return reply(self.threads[thread_id])

    @property
    def standing(self) -> set[int]:
        """The messages that have not been deleted."""
        return set(self._message_ids.values()) - self.deleted

    async def _open_dm(self, request: web.Request) -> web.Response:
        user_id = int((await request.json())["recipient_id"])
        return reply({"id": str(user_id), "type": 1, "recipients": [_user(user_id)]})

    async def _post(self, request: web.Request) -> web.Response:
        sent = await self._sent(request)
        sent.channel_id = int(request.match_info["channel"])
        nonce = sent.body["nonce"] if sent.body.get("enforce_nonce") else str(next(self._ids))
        assert len(nonce) <= 25
        if self._message_ids.get(nonce) in self.deleted:
            return reply({"message": "Unknown Message", "code": 10008}, 404)
        self.counts["duplicates stopped" if nonce in self.posted else "posts"] += 1
        self.posted.setdefault(nonce, sent)
        message_id = self._message_ids.setdefault(nonce, next(self._ids))
        return reply(_message(message_id, sent.channel_id))

    async def _change(self, request: web.Request) -> web.Response:
        await request.read()
        if request.method == "DELETE":
            self.deleted.add(int(request.match_info["message"]))
            return web.Response(status=204)
        return reply(_message(*(int(request.match_info[part]) for part in ("message", "channel"))))

    async def _interact(self, user_id: int, channel_id: int, guild_id: int, more: Json) -> Press:
        # An id begins with the time at which it was made.
        number = (int((time.time() - self.delay) * 1000) - _EPOCH << 22) + next(self._ids) % 2**22
        token = f"interaction-secret-{number}"
        self._presses[token] = press = Press(time.perf_counter() - self.delay)
        where: Json = {"guild_id": str(guild_id), "member": _member(user_id)}
        await self._dispatch(
            "INTERACTION_CREATE",
            {
                **{"id": str(number), "application_id": str(BOT), "token": token, "version": 1},
                **(where if guild_id else {"user": _user(user_id)}),
                **{"app_permissions": str(2**50 - 1), "attachment_size_limit": 10 << 20},
                "channel": {"id": str(channel_id), "type": 0, "name": "garden", "position": 0},
                **more,
            },
        )
        return press

    async def press(self, user_id: int, channel_id: int, guild_id: int, custom_id: str) -> Press:
        """On the person's own private panel."""
        data = {"custom_id": custom_id, "component_type": 2}
        more = {"type": 3, "data": data, "message": _message(user_id, channel_id, EPHEMERAL)}
        return await self._interact(user_id, channel_id, guild_id, more)

    async def command(self, user_id: int, channel_id: int, guild_id: int, name: str) -> Press:
        """A subcommand of /garden, or /hedgerow."""
        data: Json = {"id": "3", "name": name, "type": 1}
        if name != "hedgerow":
            data |= {"name": "garden", "options": [{"name": name, "type": 1}]}
        return await self._interact(user_id, channel_id, guild_id, {"type": 2, "data": data})

    async def admin_command(
        self, channel_id: int, guild_id: int, name: str, **flags: bool
    ) -> Press:
        """A subcommand of /garden-admin, by somebody who may do anything."""
        options = [{"name": key, "type": 5, "value": value} for key, value in flags.items()]
        given = [{"name": name, "type": 1, "options": options}]
        data = {"id": "5", "name": "garden-admin", "type": 1, "options": given}
        more = {"type": 2, "data": data, "member": _member(2) | {"permissions": str(2**50 - 1)}}
        return await self._interact(2, channel_id, guild_id, more)

    async def autocomplete(self, user_id: int, command: str, option: str) -> Press:
        """In the person's DM, with nothing typed."""
        typed = {"name": option, "type": 3, "value": "", "focused": True}
        data = {"id": "4", "name": command, "type": 1, "options": [typed]}
        channel = {"id": str(user_id), "type": 1, "recipients": [_user(user_id)]}
        return await self._interact(
            user_id, user_id, 0, {"type": 4, "data": data, "channel": channel}
        )


@asynccontextmanager
async def open_wire() -> AsyncIterator[Wire]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        wire = Wire(listener.getsockname()[1])
        runner = web.AppRunner(wire.application(), access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.SockSite(runner, listener, backlog=4096).start()
        try:
            yield wire
        finally:
            await runner.cleanup()
