"""The package's public names, which are those in each module's `__all__`."""

import pkgutil
from functools import cache
from importlib import import_module

import boggle


@cache
def public_names():
    """Each public value, by its dotted path."""
    names = [module.name for module in pkgutil.walk_packages(boggle.__path__, "boggle.")]
    modules = [boggle, *(import_module(name) for name in names if "._" not in name)]
    return {
        f"{module.__name__}.{name}": getattr(module, name)
        for module in modules
        for name in getattr(module, "__all__", ())
    }
