"""Rebuilding dataclasses from parsed JSON, checking each value against its field's type."""

from collections.abc import Callable
from dataclasses import is_dataclass
from functools import partial
from math import isfinite
from types import NoneType
from typing import Any, TypeAliasType, get_args, get_origin, get_type_hints

from reference.errors import InputError
from reference.files.notes import quoted

type Decoder = Callable[[Any], Any]


def decode[T](kind: type[T], value: object) -> T:
    """`kind` may be made of dataclasses, tuple[X, ...], dict[str, X], X | None, str and numbers."""
    decoded: T = _decoder(kind)(value)
    return decoded


def member(value: object, key: str) -> Any:
    if key not in (members := _checked(dict, value)):
        raise InputError(f"{key!r} is missing")
    return members[key]


def _decoder(kind: Any) -> Decoder:
    if isinstance(kind, TypeAliasType):
        return _decoder(kind.__value__)
    if isinstance(kind, type) and is_dataclass(kind):
        fields = {name: _decoder(hint) for name, hint in get_type_hints(kind).items()}
        return partial(_dataclass, kind, fields)
    if NoneType in get_args(kind):
        some = _decoder(get_args(kind)[0])
        return lambda value: None if value is None else some(value)
    if get_origin(kind) is tuple:
        item = _decoder(get_args(kind)[0])
        return lambda value: tuple(map(item, _checked(list, value)))
    if get_origin(kind) is dict:
        entry = _decoder(get_args(kind)[1])
        return lambda value: {key: entry(each) for key, each in _checked(dict, value).items()}
    return _number if kind is float else partial(_checked, kind)


def _dataclass(kind: type, decoders: dict[str, Decoder], value: object) -> object:
    fields = {}
    for name, decoder in decoders.items():
        field = member(value, name)
        try:
            fields[name] = decoder(field)
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
    return kind(**fields)


def _number(value: Any) -> Any:
    if type(value) not in (float, int) or not isfinite(value):
        raise InputError(f"expected a finite number, found {quoted(str(value))}")
    return value


def _checked(kind: type, value: object) -> Any:
    if type(value) is not kind:
        raise InputError(f"expected {kind.__name__}, found {quoted(str(value))}")
    return value
