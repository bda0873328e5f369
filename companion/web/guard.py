"""What every request must pass, and what every response says about itself."""

import asyncio
from collections.abc import Collection
from contextlib import nullcontext

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from companion.web.admission import Admission
from companion.web.limits import REQUESTS, Allowances


def guard(host_names: Collection[str]) -> Middleware:
    """`host_names` are accepted besides the numeric address that a request arrived at."""
    requests = Allowances(REQUESTS)

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        if not requests.of(request.remote or "").take(asyncio.get_running_loop().time()):
            raise web.HTTPTooManyRequests(text="Too many requests. Wait a moment.")
        # Another site can point its own name at this address, but cannot hide that it did.
        if not _is_our_host(request, host_names):
            raise web.HTTPForbidden(text="Unknown host. Use the address on the table's screen.")
        own_origin = f"http://{request.headers['Host']}"
        is_plain = request.method in ("GET", "HEAD") and "Upgrade" not in request.headers
        origin = request.headers.get("Origin", own_origin if is_plain else None)
        if request.body_exists and not request.path.startswith("/say/"):
            raise web.HTTPRequestEntityTooLarge(
                0, request.content_length or 1, text="Only a page's message has a body here."
            )
        if origin != own_origin:
            raise web.HTTPForbidden(text="Only the table's own page may ask this.")
        admission = request.transport and request.transport.get_protocol()
        with admission.answering() if isinstance(admission, Admission) else nullcontext():
            return await handler(request)

    return check


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    # Safari before 15.4 does not count a page's own socket as 'self'.
    socket = f" ws://{request.host}" if response.status < 400 else ""
    response.headers["Content-Security-Policy"] = (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        f"img-src 'self' blob: data:; connect-src 'self'{socket}; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    response.headers["Server"] = "Table Companion"
    response.headers.setdefault("Cache-Control", "no-store")
    if response.status >= 400:
        response.force_close()
        # By now aiohttp has written this header. Unless told, a browser would use the dead connection again.
        response.headers["Connection"] = "close"


def _is_our_host(request: web.Request, host_names: Collection[str]) -> bool:
    address, port = request.get_extra_info("sockname", ("", 0))[:2]
    names = [address, *host_names, *(["localhost"] if address == "127.0.0.1" else [])]
    hosts = [f"{name}:{port}" for name in names] + (names if port == 80 else [])
    return request.headers.get("Host", "").lower() in hosts
