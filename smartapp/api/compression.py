"""Compresses answers for clients that accept gzip."""

from flask import Flask, Response, request
from isal import igzip

_TYPES = ("application/fhir+json", "application/json", "text/html")
# A smaller answer fits in one packet anyway.
_LEAST_BYTES = 1400


def compress_answers(app: Flask) -> None:
    """Call it before adding anything that reads or changes a response's body: Flask runs these in reverse."""

    @app.after_request
    def compress(response: Response) -> Response:
        if response.mimetype not in _TYPES or response.is_streamed or response.content_encoding:
            return response
        response.vary.add("Accept-Encoding")
        body = response.get_data()
        if len(body) >= _LEAST_BYTES and request.accept_encodings["gzip"] and not _may_be_a_probe():
            response.set_data(igzip.compress(body))
            response.content_encoding = "gzip"
        return response


def _may_be_a_probe() -> bool:
    """Compressed lengths can give a page's secrets to a site that makes the browser ask again and again (BREACH).

    A browser adds a cookie by itself, but never a bearer token, and it says which site is asking.
    """
    if request.blueprint != "pages":
        return False
    return request.method != "GET" or request.headers.get("Sec-Fetch-Site") not in ("same-origin", "none")
