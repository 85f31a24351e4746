"""The one shape that every failure of the API has."""

import logging
import math

from starlette.responses import JSONResponse

from lexweave.errors import EditRefusedError, LexweaveError

#: Each error code, with its HTTP status.
STATUSES = {
    "bad_request": 400,
    "cross_origin": 403,
    "not_found": 404,
    "unknown_candidate": 404,
    "unknown_revision": 404,
    "method_not_allowed": 405,
    "wrong_edition": 409,
    "no_wiki": 409,
    "too_large": 413,
    "not_json": 415,
    "edit_refused": 422,
    "rate_limited": 429,
    "wiki_unavailable": 502,
    "unavailable": 503,
}

_log = logging.getLogger(__name__)


class ApiError(LexweaveError):
    """A request that fails, with a code from `STATUSES`."""

    def __init__(self, code: str, message: str, retry_seconds: float = 0) -> None:
        super().__init__(message)
        self.code = code
        self.retry_seconds = retry_seconds


def error_response(error: Exception) -> JSONResponse:
    """Describe a failure. What went wrong on the server's own disk is for its log, not for the client."""
    if isinstance(error, EditRefusedError):
        error = ApiError("edit_refused", str(error))
    elif not isinstance(error, ApiError):
        _log.error("An API request failed: %s", error, exc_info=None if isinstance(error, LexweaveError) else error)
        error = ApiError("unavailable", "The server cannot do this just now: try again later.", 60)
    headers = {"Retry-After": str(math.ceil(error.retry_seconds))} if error.retry_seconds else None
    return JSONResponse({"error": {"code": error.code, "message": str(error)}}, STATUSES[error.code], headers)
