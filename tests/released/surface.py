"""What a program can rely on, a line each. Run as a module, this prints the lines that api.txt lacks."""

import inspect
import sys
from pathlib import Path

import click

import mteval
from mteval.cli import main

LISTED = Path(__file__).with_name("api.txt")


def commands(group=main, name="mteval"):
    for word in group.list_commands(click.Context(group)):
        command = group.get_command(click.Context(group), word)
        if isinstance(command, click.Group):
            yield from commands(command, f"{name} {word}")
        else:
            yield f"{name} {word}", command


def parameters(name, function):
    yield name
    for position, parameter in enumerate(inspect.signature(function).parameters.values()):
        place = "" if parameter.kind is parameter.KEYWORD_ONLY else f" at {position}"
        if parameter.name != "self":
            yield f"{name}({parameter.name}{'' if parameter.default is parameter.empty else '='}){place}"


def surface():
    for name, command in commands():
        yield name
        options = [option for option in command.params if isinstance(option, click.Option)]
        yield from (f"{name} {flag}" for option in options for flag in (*option.opts, *option.secondary_opts))
    for name in mteval.__all__:
        value = getattr(mteval, name)
        yield from parameters(name, value) if inspect.isfunction(value) or value is mteval.Server else [name]
        if inspect.isclass(value) and value not in (mteval.MtevalError, mteval.Server):
            for member in sorted({*dir(value), *inspect.get_annotations(value)}):
                attribute = getattr(value, member, None)
                if not member.startswith("_"):
                    full = f"{name}.{member}"
                    yield from parameters(full, attribute) if inspect.isfunction(attribute) else [full]


def listed():
    return LISTED.read_text(encoding="utf-8").splitlines()


if __name__ == "__main__":
    known = listed()
    sys.stdout.writelines(f"{line}\n" for line in surface() if line not in known)
