"""Serves the review on loopback, under a secret path, to its own origin only."""

import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import quote, urlencode

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Mount, Route

from planners.errors import InputError
from schema_forge.review.web.desk import Desk

HOST = "127.0.0.1"
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    # With `no-referrer`, a browser would send our own forms with the origin `null`.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
AFTER_FORM = "./?after#news"


def serve(desk: Desk, port: int, announce: Callable[[str], None]) -> None:
    """Until Ctrl-C. With port 0, the system picks one."""
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        raise InputError(f"cannot listen on port {port} ({error.strerror}); choose another --port") from None
    with listener, suppress(KeyboardInterrupt):
        secret, port = secrets.token_urlsafe(24), listener.getsockname()[1]
        app = build_app(desk, secret, port)
        announce(f"http://{HOST}:{port}/{secret}/")
        uvicorn.Server(uvicorn.Config(app, log_level="warning", lifespan="off")).run([listener])
    desk.complete()


def build_app(desk: Desk, secret: str, port: int) -> Starlette:
    """The endpoints work on the event loop itself, so that one request is done before the next begins."""

    async def guard(request: Request, proceed: RequestResponseEndpoint) -> Response:
        host = request.headers.get("host")
        is_ours = host in (f"{HOST}:{port}", f"localhost:{port}")
        if not is_ours or request.headers.get("origin") not in (None, f"http://{host}"):
            return PlainTextResponse("Open the address that `review --web` printed.", 403)
        response = await proceed(request)
        response.headers.update(HEADERS)
        return response

    async def page(request: Request) -> Response:
        return HTMLResponse(desk.page(request.query_params))

    async def answer(request: Request) -> Response:
        form = await request.form(max_files=0)
        desk.answer(list(map(str, form.getlist("entry"))), str(form.get("problem", "")))
        return RedirectResponse(AFTER_FORM, 303)

    async def undo(request: Request) -> Response:
        desk.undo(str((await request.form(max_files=0)).get("version")))
        return RedirectResponse(AFTER_FORM, 303)

    async def reply(request: Request) -> Response:
        form = await request.form(max_files=0)
        desk.relay(form)
        return RedirectResponse(f"./?{urlencode({k: v for k, v in form.items() if k != 'reply'})}#why", 303)

    async def others(request: Request) -> Response:
        desk.complete()
        problem = str((await request.form(max_files=0)).get("problem", ""))
        return RedirectResponse(f"./#problem-{quote(problem)}", 303)

    forms = (Route(f"/{each.__name__}", each, methods=["POST"]) for each in (answer, undo, reply, others))
    return Starlette(
        routes=[Mount(f"/{secret}", routes=[Route("/", page), *forms])],
        middleware=[Middleware(BaseHTTPMiddleware, dispatch=guard)],
    )
