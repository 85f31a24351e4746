"""Cross-origin access to routes that only read public data."""

from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware

#: Give this as a route's `middleware`, with OPTIONS among its methods.
ANY_ORIGIN = (
    Middleware(
        CORSMiddleware,
        allow_origins=["*"],
        allow_methods=["GET", "HEAD", "POST"],
        allow_headers=["*"],
        expose_headers=["Content-Range", "ETag", "Repr-Digest", "Retry-After"],
    ),
)
