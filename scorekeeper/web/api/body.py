"""Reading a request's JSON."""

import json
from typing import Any

from flask import request

from scorekeeper.golf.messages import Invalid, Message, Refusal, quoted

_LONGEST_REQUEST_ID = 200


class NotJson(Refusal):
    pass


class WrongMediaType(Refusal):
    pass


def json_body(*known_fields: str) -> dict[str, Any]:
    """The body's fields. One that is null counts as left out."""
    if request.mimetype != "application/json":
        raise WrongMediaType("not_json", Message("Send the body as application/json."))
    try:
        body = json.loads(request.get_data())
    except (ValueError, RecursionError) as error:
        raise NotJson(
            "not_json", Message("The body is not valid JSON: {cause}", cause=quoted(error))
        ) from error
    if not isinstance(body, dict):
        raise Invalid("invalid_body", Message("The body must be a JSON object."))
    for name in body:
        if name not in known_fields:
            raise Invalid(
                "unknown_field",
                Message(
                    "There is no field called “{name}”. The fields are: {known}.",
                    name=quoted(name),
                    known=", ".join(known_fields),
                ),
            )
    return {name: value for name, value in body.items() if value is not None}


def read_request_id(value: object, field: str = "request_id") -> str | None:
    if value is None or (
        isinstance(value, str) and 0 < len(value) <= _LONGEST_REQUEST_ID and value.isprintable()
    ):
        return value
    raise Invalid(
        "invalid_request_id",
        Message(
            "“{name}” must be text of 1 to {most} characters.", name=field, most=_LONGEST_REQUEST_ID
        ),
    )
