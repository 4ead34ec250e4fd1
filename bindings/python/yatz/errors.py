"""What yatz raises."""
import json
from typing import Any

__all__ = ["Error", "InputError", "Cancelled"]


class Error(Exception):
    """Any failure that yatz can name.

    `code` is stable, such as "bad-dice", while the message may change. `field` is the argument at fault, or "".
    `details` has whatever else is known, such as the `line` of a record.
    """

    def __init__(self, message: str, code: str = "failed", field: str = "",
                 details: dict[str, Any] | None = None) -> None:
        # Unpickling passes the message alone, and then restores the attributes.
        super().__init__(message)
        self.code = code
        self.field = field
        self.details = details or {}

    def __str__(self) -> str:
        return f"{self.field}: {self.args[0]}" if self.field else str(self.args[0])


class InputError(Error, ValueError):
    """The caller's input is at fault."""


class Cancelled(Error):
    """`Solver.cancel` stopped the call."""


def from_reply(reply: str, blames_input: bool) -> Error:
    """For the native module: the exception for the protocol's error object."""
    error = json.loads(reply)["error"]
    kind = Cancelled if error["code"] == "interrupted" else InputError if blames_input else Error
    return kind(error.pop("message"), error.pop("code"), error.pop("field", None) or "", error)
