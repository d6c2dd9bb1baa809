"""The base of what the operations return: frozen, and camelCase as JSON."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, ParamSpec, TypeVar, cast

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_camel

Json = dict[str, Any]
Fields = ParamSpec("Fields")
Kind = TypeVar("Kind")


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, alias_generator=to_camel, populate_by_name=True)


def sharing(kind: Callable[Fields, Kind]) -> Callable[Fields, Kind]:
    """For values that say nothing of one patient, and are equal in many reports. Each is made once."""
    return cast(Callable[Fields, Kind], lru_cache(maxsize=2048)(partial(kind)))
