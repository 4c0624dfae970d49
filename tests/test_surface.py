"""What has been released must keep working: surface.txt may gain lines, but never lose one.

`PIN_SURFACE=1 pytest tests/test_surface.py` adds the new lines. They are then kept for good.
"""

import importlib
import inspect
import json
import os
import pkgutil
from enum import Enum
from pathlib import Path

import attrs
import click

import boggle
from boggle.cli import cli

PINNED = Path(__file__).with_name("surface.txt")
SPECIAL = ("__contains__", "__iter__", "__len__", "__str__")


def pinned():
    return set(PINNED.read_text().splitlines())


def public_modules():
    names = [module.name for module in pkgutil.walk_packages(boggle.__path__, "boggle.")]
    modules = [importlib.import_module(name) for name in names if "._" not in name]
    return [boggle, *(module for module in modules if getattr(module, "__all__", None))]


def ways_to_call(name, function):
    """A line for each thing that a caller may pass, and one for what they must.

    A new optional parameter adds a line and changes none.
    """
    required = []
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        default = "RULES" if isinstance(parameter.default, boggle.Rules) else parameter.default
        ways = {
            parameter.POSITIONAL_ONLY: [f"argument {place}"],
            parameter.POSITIONAL_OR_KEYWORD: [f"argument {place}", f"{parameter.name}="],
            parameter.KEYWORD_ONLY: [f"{parameter.name}="],
            parameter.VAR_POSITIONAL: [f"arguments from {place}"],
            parameter.VAR_KEYWORD: ["any keywords"],
        }[parameter.kind]
        if parameter.kind is parameter.POSITIONAL_OR_KEYWORD:
            ways[0] += f" as {parameter.name}"
        if default is not parameter.empty:
            yield from (f"{name} takes {way}, by default {default!r}" for way in ways)
        else:
            yield from (f"{name} takes {way}" for way in ways if "self" not in way)
            required += [] if parameter.kind is parameter.VAR_POSITIONAL else [parameter.name]
    yield f"{name} needs {len(required)}"


def members(name, cls):
    if not issubclass(cls, Exception | Enum) and not name.endswith(("Protocol", ".Law")):
        yield from ways_to_call(name, cls)
    if issubclass(cls, Exception):
        yield f"{name} extends {cls.__base__.__name__}"
    fields = [field.name for field in attrs.fields(cls)] if attrs.has(cls) else []
    for member in sorted({*vars(cls), *fields}):
        if member in SPECIAL or not member.startswith("_"):
            value = getattr(cls, member)
            if inspect.isroutine(value):
                yield from ways_to_call(f"{name}.{member}", value)
            else:
                yield f"{name}.{member}"


def library():
    described = set()
    for module in reversed(public_modules()):
        for name in module.__all__:
            value, full = getattr(module, name), f"{module.__name__}.{name}"
            is_new = id(value) not in described
            described.add(id(value))
            if is_new and inspect.isclass(value):
                yield from members(full, value)
            elif is_new and inspect.isfunction(value):
                yield from ways_to_call(full, value)
            yield full
    yield from (f"edition {name}" for name in boggle.EDITIONS)
    for kind, laws in importlib.import_module("boggle.conformance").LAWS.items():
        yield from (f"law {kind} {law.name}" for law in laws)


def commands():
    return [cli.get_command(None, name) for name in cli.list_commands(None)]


def flags():
    for command in commands():
        for parameter in command.params:
            name = parameter.opts[0] if isinstance(parameter, click.Option) else parameter.metavar
            for choice in getattr(parameter.type, "choices", [""]):
                yield f"$ boggle {command.name} {name} {choice}".strip()


def keys(value, path):
    if isinstance(value, dict):
        for key in value:
            yield f"{path}.{key}"
            yield from keys(value[key], f"{path}.{key}")
    elif isinstance(value, list) and value:
        yield from keys(value[0], f"{path}[]")


def test_the_public_surface(run):
    outputs = {
        "solve json": run("solve", "so/il", "--format", "json"),
        "check json": run("check", "random", "boggle:init", "--format", "json"),
        "check gradescope": run("check", "random", "boggle:init", "--format", "gradescope"),
    }
    json_keys = [
        key
        for name, result in outputs.items()
        for key in keys(json.loads(result.stdout), f"{name} ")
    ]
    today = {*library(), *flags(), *json_keys}
    assert sorted(pinned() - today) == [], "released, and now gone"
    if os.environ.get("PIN_SURFACE"):
        PINNED.write_text("".join(f"{line}\n" for line in sorted(today)))
    assert sorted(today - pinned()) == [], "public, and not pinned"


def test_only_what_stops_a_call_is_a_break():
    def breaks(new):
        return not set(ways_to_call("f", lambda a, *, b=1: 0)) <= set(ways_to_call("f", new))

    assert not breaks(lambda a, *, b=1, c=2: 0)
    assert not breaks(lambda a, b=1: 0)
    assert breaks(lambda a, *, b=1, c: 0)
    assert breaks(lambda a, /, *, b=1: 0)
    assert breaks(lambda x, *, b=1: 0)
    assert breaks(lambda a, *, b=2: 0)
    assert breaks(lambda a: 0)


def test_each_help_has_an_example(run):
    for command in commands():
        examples = run(command.name, "--help").stdout.partition("Example")[2]
        assert f"boggle {command.name}" in examples


def test_an_option_means_the_same_in_every_command():
    meanings = {}
    for option in (
        p for command in commands() for p in command.params if isinstance(p, click.Option)
    ):
        meanings.setdefault(option.opts[0], set()).add(
            (option.metavar, option.multiple, option.is_flag)
        )
    assert all(len(found) == 1 for found in meanings.values())
