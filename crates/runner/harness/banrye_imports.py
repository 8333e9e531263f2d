"""Finds the names that a source uses, does not define, and would be given by LeetCode.

Usage: banrye_imports.py SOURCE RESULT

RESULT gets a JSON object. `modules` has the module of each name, which may be that module itself.
`is_certain` is false if a `from ... import *` may supply the names after all. The source is not run.
"""

from __future__ import annotations

import ast
import builtins
import dis
import json
import sys
from types import CodeType

# Of two that have a name, the first gives it. Built-in names come before all, so `pow` is not `math.pow`.
MODULES = (  # noqa: SIM905
    "collections typing functools itertools math heapq bisect operator string copy random statistics re "
    "datetime io sys json"
).split()
OTHER_NAMES = {
    "ListNode": "banrye_nodes",
    "TreeNode": "banrye_nodes",
    "SortedDict": "sortedcontainers",
    "SortedList": "sortedcontainers",
    "SortedSet": "sortedcontainers",
    "sortedcontainers": "sortedcontainers",
}
GLOBAL_LOADS = ("LOAD_GLOBAL", "LOAD_FROM_DICT_OR_GLOBALS")


def undefined_names(module: CodeType) -> set[str]:
    used: set[str] = set()
    defined = set(dir(builtins))
    blocks = [module]
    for block in blocks:
        blocks += (constant for constant in block.co_consts if isinstance(constant, CodeType))
        steps = [(step.opname, step.argval) for step in dis.get_instructions(block)]
        # The body of a module or of a class looks among its own names first.
        own = {name for operation, name in steps if operation == "STORE_NAME"}
        used.update(name for operation, name in steps if operation == "LOAD_NAME" and name not in own)
        used.update(name for operation, name in steps if operation in GLOBAL_LOADS)
        defined.update(name for operation, name in steps if operation == "STORE_GLOBAL")
        if block is module:
            defined |= own
    return {name for name in used - defined if not name.startswith("_")}


def starred_modules(tree: ast.Module) -> set[str]:
    imports = (node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom))
    return {"." * node.level + (node.module or "") for node in imports if node.names[0].name == "*"}


def exports(name: str) -> list[str]:
    module = __import__(name)
    return list(getattr(module, "__all__", vars(module)))


def module_of(name: str) -> str | None:
    if name in MODULES:
        return name
    return OTHER_NAMES.get(name) or next((module for module in MODULES if name in exports(module)), None)


def main(source_path: str, result_path: str) -> None:
    with open(source_path, "rb") as source:
        text = source.read()
    names = undefined_names(compile(text, source_path, "exec", dont_inherit=True))
    starred = starred_modules(ast.parse(text)) if names and b"*" in text else set()
    for module in starred.intersection(MODULES):
        names.difference_update(exports(module))
    modules = {name: module_of(name) for name in names if module_of(name)}
    with open(result_path, "w", encoding="utf-8") as result:
        json.dump({"modules": modules, "is_certain": starred.issubset(MODULES)}, result)


if __name__ == "__main__":
    main(*sys.argv[1:])
