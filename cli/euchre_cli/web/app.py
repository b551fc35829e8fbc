"""The routes put together, and how a refusal is answered."""

from __future__ import annotations

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from euchre_cli.web import host_routes, seat_routes
from euchre_cli.web.club import Club
from euchre_cli.web.guard import Guard, Welcome
from euchre_cli.web.limits import Refusal
from euchre_cli.web.messages import STATIC, page
from euchre_cli.web.table import broken_rule
from euchre_dsl import RulesetError


def make_app(club: Club, welcome: Welcome) -> Guard:
    app = Starlette(
        routes=[
            *seat_routes.ROUTES,
            *host_routes.ROUTES,
            Route("/", _door),
            Route("/open/{key}", host_routes.redeem_ticket),
            Mount("/static", StaticFiles(directory=STATIC)),
        ],
        exception_handlers=dict.fromkeys((Refusal, RulesetError, HTTPException), _refuse),
    )
    app.state.club = club
    return Guard(app, welcome)


async def _door(request: Request) -> Response:
    return page("door")


async def _refuse(request: Request, problem: Exception) -> Response:
    if isinstance(problem, HTTPException):
        problem = Refusal(problem.status_code, f"{problem.detail}.")
    elif isinstance(problem, RulesetError):
        problem = Refusal(422, broken_rule(problem))
    assert isinstance(problem, Refusal)
    if problem.status == 404 and "text/html" in request.headers.get("accept", ""):
        return page("door", 404)
    return JSONResponse({"error": str(problem)}, problem.status)
