"""The public interface as plain data, so that two releases can be compared."""

import inspect
from enum import Enum

from typer.main import get_command

import cardwright
from cardwright import authoring, testing
from cardwright.cli.main import app as commands


def functions():
    """Every public name and member. One that can be called has its parameters: name, kind, and whether required."""
    pettingzoo, openspiel = cardwright.adapters.pettingzoo, cardwright.adapters.openspiel
    named = {
        f"{module.__name__}.{name}": getattr(module, name)
        for module in (cardwright, authoring, testing)
        for name in module.__all__
    }
    named |= {"pettingzoo.env": pettingzoo.env, "openspiel.register": openspiel.register}
    for name, value in list(named.items()):
        if isinstance(value, type) and name != "cardwright.authoring.Json":
            own = [vars(kind) for kind in value.__mro__ if kind.__module__.startswith("cardwright.")]
            members = {member for each in own for member in each} | set(getattr(value, "__dataclass_fields__", ()))
            named |= {f"{name}.{member}": getattr(value, member, None) for member in members if member[0] != "_"}
    return {name: _parameters(value) for name, value in sorted(named.items())}


def _parameters(value):
    if isinstance(value, type) and not issubclass(value, Enum):
        value = value.__init__
    if not inspect.isfunction(value):  # compiled code does not tell
        return None
    return [
        [each.name, each.kind.name, each.default is each.empty and not each.kind.name.startswith("VAR")]
        for each in inspect.signature(value).parameters.values()
    ]


def flags(command=None, path="cardwright"):
    command = command or get_command(commands)
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    options = [each for each in command.params if each.param_type_name == "option"]
    found = [path, *(f"{path} argument {place + 1}" for place in range(len(arguments)))]
    found += [f"{path} {flag}" for each in options for flag in (*each.opts, *each.secondary_opts)]
    for name, under in getattr(command, "commands", {}).items():
        found += flags(under, f"{path} {name}")
    return found


def routes(client):
    """Each request with its query's parameters, and the fields of each body and reply."""
    described = client.get("/openapi.json").json()
    found = []
    for path, methods in described["paths"].items():
        for method, request in methods.items():
            found.append(f"{method} {path}")
            found += [f"{method} {path} {each['name']}" for each in request.get("parameters", ())]
    for name, schema in described["components"]["schemas"].items():
        if "ValidationError" not in name:
            found += [f"{name}.{field}" for field in schema.get("properties", ())]
    return found
