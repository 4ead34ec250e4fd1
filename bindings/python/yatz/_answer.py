"""How the service's JSON becomes the classes of _answer_types.py."""
import dataclasses
import functools
import reprlib
import types
from collections.abc import Callable
from typing import Any, TypeVar, Union, cast, get_args, get_origin, get_type_hints

_A = TypeVar("_A", bound="Answer")


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Answer:
    """An answer, or a part of one. `raw` is its JSON, as `call` gives it."""

    raw: dict[str, Any] = dataclasses.field(compare=False)

    @classmethod
    def read(cls: type[_A], json: dict[str, Any]) -> _A:
        readers = _field_readers(cast(type, cls))
        return cls(raw=json, **{name: readers[name](value) for name, value in json.items() if name in readers})

    def __repr__(self) -> str:
        fields = (f"{name}={reprlib.repr(value)}" for name, value in self.raw.items())
        return f"{type(self).__name__}({', '.join(fields)})"


@functools.cache
def _field_readers(kind: type) -> dict[str, Callable[[Any], Any]]:
    return {name: _reader(hint) for name, hint in get_type_hints(kind).items()}


def _reader(hint: Any) -> Callable[[Any], Any]:
    origin, parts = get_origin(hint), [_reader(part) for part in get_args(hint)]
    if origin in (list, tuple):
        return lambda items: origin(map(parts[0], items))
    if origin is dict:
        return lambda items: {key: parts[1](value) for key, value in items.items()}
    if origin in (Union, types.UnionType):
        return lambda value: None if value is None else parts[0](value)
    if isinstance(hint, type) and issubclass(hint, Answer):
        return hint.read
    # JSON writes 2.0 as 2.
    return float if hint is float else lambda value: value
