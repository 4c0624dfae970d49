"""What has been released must keep working: surface.txt may gain lines, but never lose one."""

import importlib
import inspect
import json
import pkgutil
from pathlib import Path

import attrs
import click

import boggle
from boggle.cli import cli

PRIVATE_PACKAGES = ("boggle.cli.", "boggle.engine.", "boggle.formats.")
SPECIAL = ("__contains__", "__iter__", "__len__", "__str__")


def public_modules():
    names = [module.name for module in pkgutil.walk_packages(boggle.__path__, "boggle.")]
    public = [n for n in names if "._" not in n and not n.startswith(PRIVATE_PACKAGES)]
    return [boggle, *map(importlib.import_module, public)]


def signature(function):
    def bare(parameter):
        default = "RULES" if isinstance(parameter.default, boggle.Rules) else parameter.default
        return parameter.replace(annotation=parameter.empty, default=default)

    return inspect.Signature([bare(p) for p in inspect.signature(function).parameters.values()])


def members(name, cls):
    if not issubclass(cls, Exception) and not name.endswith(("Protocol", ".Law")):
        yield f"{name}{signature(cls)}"
    if issubclass(cls, Exception):
        yield f"{name} extends {cls.__base__.__name__}"
    fields = [field.name for field in attrs.fields(cls)] if attrs.has(cls) else []
    for member in sorted({*vars(cls), *fields}):
        if member in SPECIAL or not member.startswith("_"):
            value = getattr(cls, member)
            yield f"{name}.{member}{signature(value) if inspect.isroutine(value) else ''}"


def library():
    described = set()
    for module in reversed(public_modules()):
        for name in module.__all__:
            value, full = getattr(module, name), f"{module.__name__}.{name}"
            is_new = id(value) not in described
            described.add(id(value))
            if is_new and inspect.isclass(value):
                yield from members(full, value)
            else:
                yield f"{full}{signature(value) if is_new and inspect.isfunction(value) else ''}"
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
    pinned = Path(__file__).with_name("surface.txt").read_text().splitlines()
    assert sorted([*library(), *flags(), *json_keys]) == pinned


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
