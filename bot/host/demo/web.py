"""The demo's address. It serves the bar, and passes all else on to SimCord's own server."""

import json
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from typing import Any

from aiohttp import ClientSession, ClientTimeout, web
from aiohttp.typedefs import Handler

from bot.host.demo.visit import Visit
from bot.runtime.times import DAY

LOOPBACK = "127.0.0.1"
SECRET, PAGE = "X-Simcord-Capability", "X-Simcord-Context"
STATIC = {"bar.css": "text/css", "bar.js": "text/javascript", "messages.js": "text/javascript"}
# As on SimCord's own answers.
HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
}
# SimCord's own limit on a press with files.
LARGEST = 26 * 1024 * 1024


def _static(name: str) -> str:
    return (files("bot.host.demo") / "static" / name).read_text("utf-8")


async def _object(request: web.Request) -> dict[str, Any]:
    try:
        body = json.loads(await request.read())
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise web.HTTPBadRequest(text="Send a JSON object.")
    return body


class Site:
    def __init__(self, visit: Visit, client: ClientSession) -> None:
        self._visit, self._client = visit, client
        self._simcord, _, self.secret = visit.preview.url.partition("/#")
        self.port = 0
        self.app = web.Application(middlewares=[self._guard], client_max_size=LARGEST)
        self.app.add_routes(
            [
                web.get("/", self._index),
                *(web.get(f"/demo/{name}", self._file) for name in STATIC),
                web.get("/api/demo", self._state),
                web.post("/api/demo", self._do),
                web.get("/api/state", self._page_state),
                web.post("/api/action", self._action),
                web.route("*", "/{rest:.*}", self._pass_on),
            ]
        )

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Other sites that the browser has open must not reach the demo."""
        names = (LOOPBACK, "localhost")
        hosts = [f"{name}:{self.port}" for name in names] + [*names] * (self.port == 80)
        if request.headers.get("Host") not in hosts:
            raise web.HTTPForbidden
        if request.path.startswith("/api/"):
            given = request.headers.get(SECRET, "")
            known = given.isascii() and secrets.compare_digest(given, self.secret)
            # With no referrer, a browser may call a page's own origin "null".
            origins = [None, "null", *(f"http://{host}" for host in hosts)]
            if not known or request.headers.get("Origin") not in origins:
                raise web.HTTPUnauthorized
        response = await handler(request)
        for name, value in HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    async def _pass_on(self, request: web.Request, body: bytes | None = None) -> web.Response:
        headers = {
            k: request.headers[k] for k in (SECRET, PAGE, "Content-Type") if k in request.headers
        }
        address = f"{self._simcord}/{request.rel_url.raw_path_qs.lstrip('/')}"
        body = body or await request.read()
        async with self._client.request(request.method, address, headers=headers, data=body) as got:
            return web.Response(status=got.status, headers=got.headers, body=await got.read())

    async def _index(self, request: web.Request) -> web.Response:
        page = await self._pass_on(request)
        del page.headers["Content-Length"]
        page.text = (
            (page.text or "")
            .replace("SimCord Preview", "Hedgerow demo")
            .replace("</head>", '<link rel="stylesheet" href="/demo/bar.css"></head>')
            .replace("<body>", f"<body>{_static('bar.html')}")
        )
        return page

    async def _file(self, request: web.Request) -> web.Response:
        name = request.path.removeprefix("/demo/")
        return web.Response(text=_static(name), content_type=STATIC[name])

    async def _page_state(self, request: web.Request) -> web.Response:
        self._visit.catch_up(request.headers.get(PAGE, ""))
        return await self._pass_on(request)

    async def _action(self, request: web.Request) -> web.Response:
        action = await _object(request) if request.content_type == "application/json" else None
        if action and action.get("kind") == "close":
            raise web.HTTPBadRequest(text="Ctrl+C stops the demo.")
        page_id = request.headers.get(PAGE, "")
        async with self._visit.world.lock:
            with self._visit.pages.pressing(page_id, action or {}):
                body = json.dumps(action).encode() if action else None
                response = await self._pass_on(request, body)
        self._visit.stir()
        return response

    async def _state(self, request: web.Request) -> web.Response:
        state = await self._visit.state()
        # A script asks with its page, to learn whether that shows the latest.
        if page_id := request.headers.get(PAGE):
            state["revision"] = self._visit.catch_up(page_id)
        return web.json_response(state)

    async def _do(self, request: web.Request) -> web.Response:
        visit, answer = self._visit, {}
        match await _object(request):
            case {"do": "go", "place": str(place)} if place in self._place_ids():
                await visit.go(int(place))
            case {"do": "view", "seat": str(seat)} if seat in visit.world.people:
                await visit.view_as(seat)
            case {"do": "wait", "seconds": int(seconds)} if 0 < seconds <= 31 * DAY:
                await visit.pass_time(seconds)
            case {"do": "skip"}:
                await visit.skip_hold()
            case {"do": "set-up"}:
                answer["started"] = await visit.set_up()
            case _:
                raise web.HTTPBadRequest(text="The demo cannot do that.")
        return web.json_response(answer)

    def _place_ids(self) -> list[str]:
        return [str(each.id) for each in self._visit.world.places(self._visit.person)]


@asynccontextmanager
async def serving(visit: Visit, port: int | None) -> AsyncIterator[str]:
    """Yield the address, with its secret. Raises OSError."""
    async with ClientSession(timeout=ClientTimeout()) as client:
        site = Site(visit, client)
        runner = web.AppRunner(site.app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.TCPSite(runner, LOOPBACK, port or 0).start()
            site.port = runner.addresses[0][1]
            yield f"http://{LOOPBACK}:{site.port}/#{site.secret}"
        finally:
            await runner.cleanup()
