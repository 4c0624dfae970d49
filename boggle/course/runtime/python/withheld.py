"""What stands for the package's solutions, where a submission is run without them.

They can be imported, so that the rest of the file still earns its marks. Calling one fails.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Collection, Mapping
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, NoReturn

MODEL_SOLUTIONS = "boggle.course"

calls: list[str] = []
"""The full name of each that was called."""


class _Withheld(type):
    """A class, so that it can be a base or a type hint. It has every attribute."""

    _full_name: str

    def __getattr__(cls, name: str) -> Any:
        return _withheld(cls._full_name, name)

    def __getitem__(cls, _: object) -> Any:
        return cls

    def __call__(cls, *_: object, **__: object) -> NoReturn:
        calls.append(cls._full_name)
        raise ModuleNotFoundError(f"{cls._full_name} is not available", name=cls._full_name)


def _withheld(owner: str, name: str) -> Any:
    if name.startswith("__"):
        raise AttributeError(name)
    return _Withheld(name, (), {"_full_name": f"{owner}.{name}"})


class _WithheldFinder(MetaPathFinder, Loader):
    """It is asked last, and so only about the modules that are not here."""

    def __init__(
        self, package: ModuleType, modules: Collection[str], homes: Mapping[str, str]
    ) -> None:
        self._package, self._modules, self._homes = package, modules, homes

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        top, _dot, rest = name.partition(".")
        is_ours = sys.modules.get(top) is self._package  # a student's may have the same name
        is_withheld = is_ours and rest.partition(".")[0] in self._modules
        return ModuleSpec(name, self, is_package=True) if is_withheld else None

    def exec_module(self, module: ModuleType) -> None:
        given = vars(self._package)  # the protocols, which are beside their solutions
        is_a_model = module.__name__.startswith(MODEL_SOLUTIONS)  # which has every name
        names = [
            name for name, home in self._homes.items() if is_a_model or home == module.__name__
        ]
        vars(module).update({name: given[name] for name in names if name in given}, __all__=names)
        vars(module)["__getattr__"] = lambda name: _withheld(module.__name__, name)


def withhold(
    package: str, modules: Collection[str], homes: Mapping[str, str]
) -> Callable[[str], Any]:
    """The package's `__getattr__`. `homes` has the module of each of its public names."""
    sys.meta_path.append(_WithheldFinder(sys.modules[package], modules, homes))

    def get(name: str) -> Any:
        if name in modules:
            return import_module(f"{package}.{name}")
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return _withheld(homes[name], name)

    return get
