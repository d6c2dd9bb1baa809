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


def unchecked(kind: Callable[Fields, Kind]) -> Callable[Fields, Kind]:
    """For values that we make in thousands from what is checked already. They take a third of the time and memory."""
    model = cast(type[BaseModel], kind)
    defaults = {name: field.default for name, field in model.model_fields.items()}
    # A frozen model never changes these, so all can share them.
    alike = {"__pydantic_fields_set__": set(defaults), "__pydantic_extra__": None, "__pydantic_private__": None}

    def make(**fields: object) -> BaseModel:
        made = model.__new__(model)
        made.__setstate__({**alike, "__dict__": defaults | fields})
        return made

    return cast(Callable[Fields, Kind], make)
