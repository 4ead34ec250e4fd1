#!/usr/bin/env python3
"""Writes the TypeScript types, the Python types and the manual's tables from data/protocol.schema.json.

The results are committed, so that building yatz needs no generator. `./check lint` installs the generators, and fails
if a result is stale. Run this with build/venv/bin/python.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

Schema = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
DEFS: dict[str, Schema] = json.loads((ROOT / "data/protocol.schema.json").read_text(encoding="utf-8"))["$defs"]
METHODS = sorted(name.removesuffix("-request") for name in DEFS if name.endswith("-request"))
NOTICE = "Generated from data/protocol.schema.json by scripts/generate.py. Do not edit."


def ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def named(schema: Schema) -> str:
    """The definition that it refers to, or nothing."""
    return str(schema.get("$ref", "")).removeprefix("#/$defs/")


def merged(base: Schema, more: Schema) -> Schema:
    both = base | more
    if "required" in base:
        both["required"] = base["required"] + more.get("required", [])
    if "properties" in base:
        fields = base["properties"]
        both["properties"] = fields | {name: merged(fields.get(name, {}), field)
                                       for name, field in more.get("properties", {}).items()}
    return both


def flat(schema: Schema) -> Schema:
    """With all that it inherits through `$ref` and `allOf` written out, but for their titles."""
    whole: Schema = {}
    for base in [DEFS[named(schema)]] if named(schema) else schema.get("allOf", []):
        whole = merged(whole, {key: value for key, value in flat(base).items()
                               if key != "title" and (key != "description" or named(schema))})
    return merged(whole, {key: value for key, value in schema.items() if key not in ("$ref", "allOf")})


def simplified(roots: Schema, adapt: Callable[[Schema, str], Schema], keeps_name: Callable[[str], bool]) -> str:
    """A schema of these properties that has no inheritance, which generators handle badly.

    `adapt` gets each part with the name of its field or definition, and gives what the language needs in its place.
    """
    defs: dict[str, Schema] = {}

    def visit(schema: Schema, name: str) -> Schema:
        target = named(schema)
        if target and "required" not in schema and keeps_name(target):
            if target not in defs:
                defs[target] = visit(DEFS[target], target)
            return ref(target)
        own = adapt(flat(schema), target or name)
        if "properties" in own:
            own["properties"] = {key: visit(field, key) for key, field in own["properties"].items()}
            own["additionalProperties"] = False
        for key in ("items", "additionalProperties"):
            if isinstance(own.get(key), dict):
                own[key] = visit(own[key], "")
        if "anyOf" in own:
            own["anyOf"] = [visit(branch, "") for branch in own["anyOf"]]
        own = {key: value for key, value in own.items() if not key.startswith(("min", "max", "unevaluated", "not"))}
        if "title" not in own or schema is DEFS.get(name):
            return own
        # One type for each title, however often it comes up.
        defs[own["title"]] = own
        return ref(own["title"])

    return json.dumps(visit({"type": "object", "properties": roots, "required": list(roots)}, "") | {"$defs": defs})


def run(command: list[str], given: str) -> str:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, encoding="utf-8", check=True, cwd=ROOT).stdout


def is_structure(name: str) -> bool:
    return "properties" in flat(DEFS[name]) or name.endswith("-response")


def typescript() -> str:
    def adapt(schema: Schema, name: str) -> Schema:
        if name == "dice" and schema.get("maxItems"):
            return {"description": schema["description"], "tsType": "string | number | ArrayLike<number>"}
        if schema.get("title") == "Ruleset":
            # Null is for patches.
            schema["properties"] = {
                key: field | {"type": field["type"][0]} if "null" in field.get("type", "") else field
                for key, field in schema["properties"].items()}
        if schema.keys() <= {"description"}:
            schema["tsType"] = "unknown"
        if "oneOf" in schema:
            # Each branch needs its own fields and rules out the others', so that testing one field narrows the type.
            choices = [name for branch in schema["oneOf"] for name in branch["required"]]
            fields = schema.pop("properties")
            schema["anyOf"] = [
                {"type": "object", "required": branch["required"], "properties": fields | {
                    name: {"tsType": "undefined"} for name in choices if name not in branch["required"]}}
                for branch in schema.pop("oneOf")]
            del schema["type"]
        return schema

    roots = {method: {"type": "object", "required": ["request", "answer"], "properties": {
        "request": ref(f"{method}-request"), "answer": ref(f"{method}-response")}} for method in METHODS}
    aliases = ("ruleset", "rules", "written-rules", "sheet", "filled-sheet", "strength", "action", "column-kind")
    schema = json.loads(simplified(
        {"methods": {"title": "Methods", "type": "object", "properties": roots, "required": METHODS},
         "error": ref("error"), "move": ref("move"), "position": ref("position")},
        adapt, lambda name: is_structure(name) or name in aliases))
    return run(["web/node_modules/.bin/json2ts", "--bannerComment", f"// {NOTICE}", "--style.printWidth", "120"],
               json.dumps(schema | {"title": "Protocol"}))


def python(roots: list[str], natives: dict[str, tuple[str, str]], adapt: Callable[[Schema, str], Schema],
           *options: str) -> str:
    """`natives` gives some definitions a JSON type and a Python type of their own."""
    def for_python(schema: Schema, name: str) -> Schema:
        schema.pop("oneOf", None)
        if name in natives:
            kind, native = natives[name]
            return {"description": schema["description"], "type": kind, "x-python-type": native} | (
                {"items": schema["items"]} if kind == "array" else {})
        return adapt(schema, name)

    return run([str(Path(sys.executable).with_name("datamodel-codegen")), "--input-file-type", "jsonschema",
                "--target-python-version", "3.10", "--custom-file-header", f"# {NOTICE}\n# flake8: noqa",
                "--skip-root-model", "--use-title-as-name", "--enum-field-as-literal", "all", "--strict-nullable",
                "--use-field-description", "--use-single-line-docstring", "--formatters", "builtin",
                "--use-x-python-type-as-written", *options],
               simplified({name: ref(name) for name in roots}, for_python, has_python_class))


def has_python_class(name: str) -> bool:
    return name.endswith(("-request", "-response")) or name in (
        "ranked-move", "review", "player-review", "decision", "box-loss")


def python_requests() -> str:
    def adapt(schema: Schema, name: str) -> Schema:
        if name.endswith("-request"):
            # The service takes null for a field that is absent.
            schema["properties"] = {key: {"description": flat(field)["description"], "anyOf": [field, {"type": "null"}]}
                                    for key, field in schema["properties"].items()}
        return schema

    # A TypedDict would refuse a dict that was built beforehand, and a sequence would refuse an array.
    natives = {name: ("object", "Mapping[str, Any]") for name in ("ruleset", "card")}
    return python(["advise-request", "stats-request", "simulate-request"], natives | {"dice": ("object", "Any")}, adapt,
                  "--output-model-type", "typing.TypedDict", "--use-generic-container-types",
                  "--no-use-closed-typed-dict")


def python_answers() -> str:
    def adapt(schema: Schema, name: str) -> Schema:
        # _answers.py gives these in a form that JSON lacks.
        if name in ("stats-response", "simulate-response"):
            schema["properties"] = {key: field for key, field in schema["properties"].items()
                                    if key not in ("scores", "quantiles")}
        return schema

    natives = {"asked-again": ("object", "dict[str, Any]"), "kept": ("array", "tuple[int, ...]")}
    return python(["advise-response", "review", "stats-response", "simulate-response"], natives, adapt,
                  "--output-model-type", "dataclasses.dataclass", "--base-class", "._answer.Answer",
                  "--dataclass-arguments", '{"frozen": true, "kw_only": true, "repr": false}',
                  "--keep-false-dataclass-arguments")


def manual() -> str:
    sections = [name for method in METHODS for name in (f"{method}-request", f"{method}-response")]
    sections += ["common", "error", "ruleset", "options"]
    common = flat(DEFS["common"])["properties"]

    def kind(schema: Schema) -> str:
        target, own = named(schema), flat(schema)
        if target and (is_structure(target) or target in ("ruleset", "action")):
            if target not in sections:
                sections.append(target)
            return f"[{target}](#{target})"
        if "anyOf" in own:
            return " or ".join(kind(branch) for branch in own["anyOf"])
        if "enum" in own:
            return ", ".join(f"`{value}`" for value in own["enum"])
        types = own.get("type", "any")
        return " or ".join(kind_as(own, one) for one in ([types] if isinstance(types, str) else types))

    def kind_as(schema: Schema, one: str) -> str:
        if one == "array" and "items" in schema:
            return f"list of {kind(schema['items'])}"
        if one in ("integer", "number") and "minimum" in schema:
            return f"{one} from {schema['minimum']:,} to {schema['maximum']:,}"
        return {"array": "list"}.get(one, one)

    def rows(schema: Schema, prefix: str, skipped: Schema) -> Iterator[str]:
        """A row for each field, and for the fields within it that have no section of their own."""
        own = flat(schema)
        for name, field in own.get("properties", {}).items():
            if name in skipped:
                continue
            mark = " (required)" if name in own.get("required", []) else ""
            yield f"| `{prefix}{name}`{mark} | {kind(field)} | {flat(field).get('description', '')} |"
            inner = flat(field)
            for part, step in (field, "."), (inner.get("items"), "[]."), (inner.get("additionalProperties"), ".NAME."):
                if isinstance(part, dict) and not (named(part) and is_structure(named(part))):
                    yield from rows(part, prefix + name + step, {})

    text = [f"<!-- {NOTICE} -->", "# The protocol's fields",
            "This page lists the fields of every request and answer. [Call it from a program](protocol.md) says how "
            "to send them. Every request may also have the [common](#common) fields, and its answer repeats its `id`.",
            ", ".join(f"[{method}](#{method}-request)" for method in METHODS)]
    for name in sections:
        own = flat(DEFS[name])
        text += [f"## {name}", own.get("description", "")]
        for branch in own.get("anyOf", [own]):
            table = [] if named(branch) else list(rows(branch, "", common if name.endswith("-request") else {
                key: None for key in ["id"] if name != "common" and own.get("properties", {}).get(key) == common[key]}))
            if table:
                text.append("\n".join(["| Field | Type | Meaning |", "|---|---|---|", *table]))
            elif "anyOf" in own:
                text.append(f"- {kind(branch)}")
    return "\n\n".join(filter(None, text)) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    is_check = parser.parse_args().check
    for name, text in {"bindings/js/package/protocol.d.ts": typescript(),
                       "bindings/python/yatz/_request_types.pyi": python_requests(),
                       "bindings/python/yatz/_answer_types.py": python_answers(),
                       "docs/fields.md": manual()}.items():
        if not is_check:
            (ROOT / name).write_text(text, encoding="utf-8")
        elif (ROOT / name).read_text(encoding="utf-8") != text:
            raise SystemExit(f"{name} is stale. Run: build/venv/bin/python scripts/generate.py")


if __name__ == "__main__":
    main()
