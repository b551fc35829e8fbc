"""Compiles the machine's functions with Numba. Nothing else in the machine imports it.

`compiled(function)` compiles a function and all that it calls, taking the signature from its
annotations. Arrays become bare pointers, which cost no reference counting. A ruleset is only data
to the result, so editing a rule never recompiles.
"""

from __future__ import annotations

import ctypes
import functools
import hashlib
import inspect
import platform
import sys
import threading
import typing
from collections.abc import Callable
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

import numba
import numpy as np
from llvmlite import binding
from numba import extending, types

from euchre_dsl import cache
from euchre_dsl.machine import bits

_OPTIONS = {"error_model": "numpy"}
_TYPES: dict[Any, tuple[Any, Any]] = {
    int: (types.int64, ctypes.c_int64),
    bool: (types.int64, ctypes.c_int64),
    float: (types.float64, ctypes.c_double),
    type(None): (types.void, None),
    bits.Words: (types.CPointer(types.int64), np.ctypeslib.ndpointer(np.int64, flags="C")),
    bits.Reals: (
        types.CPointer(types.float64),
        np.ctypeslib.ndpointer(np.float64, flags="C"),
    ),
}

_lock = threading.Lock()
_compiled: dict[Callable[..., Any], Callable[..., Any]] = {}
_libraries: list[object] = []  # the machine code lives as long as these do
_registered: set[Callable[..., Any]] = {
    bits.count,
    bits.index_of,
    bits.copy_words,
    bits.clear_words,
}


def compiled(
    function: Callable[..., Any], on_compile: Callable[[], None] | None = None
) -> Callable[..., Any]:
    """`function` at full speed and free of the GIL. Give it NumPy arrays for lists.

    `on_compile` is called first if the cache cannot spare the wait.
    """
    with _lock:
        if function not in _compiled:
            _build(function, functools.cache(on_compile or (lambda: None)))
        return _compiled[function]


def words(content: int | bits.Words) -> Any:
    """An array to pass as `Words`: a copy of a list, or that many zeros."""
    if isinstance(content, int):
        return np.zeros(content, np.int64)
    return np.array(content, np.int64)


def _build(function: Callable[..., Any], on_compile: Callable[[], None]) -> None:
    reached = _reached_from(function)
    linked = (reached & bits.COMPILED_APART) - {function}
    for each in linked:
        if each not in _compiled:
            _build(each, on_compile)
    for each in reached - _registered - bits.COMPILED_APART:
        extending.register_jitable(**_OPTIONS)(each)
    _registered.update(reached)
    hints = typing.get_type_hints(function)
    result = _TYPES[hints.pop("return")]
    arguments = [_TYPES[hint] for hint in hints.values()]
    signature = result[0](*(argument[0] for argument in arguments))

    def compile_in(folder: Path | None) -> Any:
        previous, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder or "")
        try:
            return numba.cfunc(signature, cache=folder is not None, **_OPTIONS)(function)
        finally:
            numba.config.CACHE_DIR = previous

    name = f"{function.__name__}-{_fingerprint(reached)}"
    library = cache.with_folder(name, compile_in, on_compile)
    _libraries.append(library)
    prototype = ctypes.CFUNCTYPE(result[1], *(argument[1] for argument in arguments))
    _compiled[function] = prototype(library.address)
    if function in bits.COMPILED_APART:
        _link(function, signature, library.address)


def _link(function: Callable[..., Any], signature: Any, address: int) -> None:
    """Calls go through a named symbol, which, unlike an address, may be cached."""
    symbol = f"{function.__module__}.{function.__name__}"
    binding.add_symbol(symbol, address)
    external = types.ExternalFunction(symbol, signature)
    _replace(function, lambda *arguments: external(*arguments))


def _reached_from(entry: Callable[..., Any]) -> set[Callable[..., Any]]:
    """`entry` and every function of this package that it names, however indirectly."""
    reached, waiting = {entry}, [entry]
    while waiting:
        function = waiting.pop()
        names = function.__code__.co_names
        named = [function.__globals__.get(name) for name in names]
        modules = [each for each in named if isinstance(each, ModuleType) and _is_ours(each)]
        named += [getattr(module, name, None) for module in modules for name in names]
        found = {each for each in named if isinstance(each, FunctionType)} - reached
        reached |= found
        waiting += found
    return reached


def _is_ours(module: ModuleType) -> bool:
    return module.__name__.partition(".")[0] not in {*sys.stdlib_module_names, "numpy"}


def _fingerprint(functions: set[Callable[..., Any]]) -> str:
    """Numba itself notices edits only in the entry function's own file."""
    files = {Path(inspect.getfile(function)) for function in functions}
    files.update(Path(__file__).parent.glob("*.py"))
    digest = hashlib.sha256()
    host = (numba.__version__, sys.version, platform.machine(), binding.get_host_cpu_name())
    digest.update(repr(host).encode())
    for file in sorted(files):
        digest.update(f"{file} {file.stat().st_mtime}".encode(errors="replace"))
        digest.update(file.read_bytes())
    return digest.hexdigest()[:20]


# The four functions of `bits` that CPython does best with its own methods and slices.


def _population(_context: Any, _mask: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), emit


def _trailing_zeros(_context: Any, _mask: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), emit


_count = extending.intrinsic(_population)
_index_of = extending.intrinsic(_trailing_zeros)


def _copy_words(source: bits.Words, start: int, target: bits.Words, at: int, size: int) -> None:
    for offset in range(size):
        target[at + offset] = source[start + offset]


def _clear_words(words: bits.Words, start: int, end: int) -> None:
    for index in range(start, end):
        words[index] = 0


def _replace(function: Callable[..., Any], replacement: Callable[..., Any]) -> None:
    extending.overload(function, jit_options=_OPTIONS, strict=False)(lambda *_: replacement)


_replace(bits.count, lambda mask: _count(mask))
_replace(bits.index_of, lambda mask: _index_of(mask))
_replace(bits.copy_words, _copy_words)
_replace(bits.clear_words, _clear_words)
