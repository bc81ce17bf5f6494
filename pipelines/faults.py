"""The answer that a client gets for each kind of error."""

from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from modeling_trip.errors import InputError, ServerError, describe

from .batching import Busy
from .guards import error_response
from .rate_limit import TooManyTurns
from .requests import TurnRequest
from .service import FAILED, ClientLeft, Forbidden, TurnFailed

NOT_JSON = "the body must be one valid JSON object, in UTF-8, sent as application/json"
STATUSES = {
    Forbidden: 403,
    ClientLeft: 499,
    InputError: 422,
    TooManyTurns: 429,
    TurnFailed: 500,
    ServerError: 502,
    Busy: 503,
}


def explained(error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        if fault["type"] == "json_invalid" or fault["loc"] == ("body",):
            return error_response(400, NOT_JSON)
        return error_response(422, f"request: {describe(fault | {'loc': fault['loc'][1:]}, TurnRequest)}")
    status = next((status for kind, status in STATUSES.items() if isinstance(error, kind)), 500)
    wait = error.wait if isinstance(error, TooManyTurns) else 1 if isinstance(error, Busy) else None
    return error_response(status, FAILED if status == 500 else str(error), wait)
