"""Calls a learner's function on the JSON object on standard input, and prints its answer as JSON.

Usage: banrye_call.py SOURCE PLAN

PLAN is a JSON object, which src/language/python/plan.rs describes.
"""

from __future__ import annotations

import builtins
import json
import os
import sys
from types import CodeType, ModuleType

import banrye_nodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Where the type of a result that JSON cannot hold is named, for banrye to read.
RESULT_TYPE = os.path.abspath("banrye-result-type")
TO_NODES: dict[str, Callable[[Any, Any], object]] = {
    "ListNode": banrye_nodes.to_list,
    "TreeNode": banrye_nodes.to_tree,
}
FROM_NODES: dict[str, Callable[[Any], object]] = {
    "ListNode": banrye_nodes.from_list,
    "TreeNode": banrye_nodes.from_tree,
}


def plain(value: object) -> object:
    """What JSON can hold of a NumPy value, a set, a deque and the like."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if hasattr(value, "__iter__") else repr(value)


def type_name(value: object) -> str:
    kind = type(value)
    return f"numpy.{kind.__name__}" if kind.__module__ == "numpy" else kind.__name__


def to_json(answer: object, needs_json: bool) -> str:
    foreign: list[str] = []

    def convert(value: object) -> object:
        foreign.append(type_name(value))
        return None if needs_json else plain(value)

    text = json.dumps(answer, ensure_ascii=False, default=convert)
    if foreign and needs_json:
        raise TypeError(f"Object of type {foreign[0]} is not JSON serializable")
    if foreign:
        with open(RESULT_TYPE, "w", encoding="utf-8") as remark:
            remark.write(foreign[0])
    return text


def node_class(module: ModuleType, name: str) -> Any:
    """The source's own class of that name, if it has one that makes a node from a value."""
    own = vars(module).get(name)
    try:
        if own is not None and hasattr(own(0), "val"):
            return own
    except TypeError:
        pass
    return getattr(banrye_nodes, name)


def to_argument(value: Any, node: str | None, dimensions: int, module: ModuleType) -> object:
    if node is None:
        return value
    if dimensions:
        return [to_argument(part, node, dimensions - 1, module) for part in value]
    return TO_NODES[node](value, node_class(module, node))


def from_answer(value: Any, node: str | None, dimensions: int) -> object:
    """What is not of the type that was promised is left as it is, to be a wrong answer."""
    if node is None:
        return value
    if dimensions:
        is_array = hasattr(value, "__iter__") and not isinstance(value, str)
        return [from_answer(part, node, dimensions - 1) for part in value] if is_array else value
    if value is None or hasattr(value, "val"):
        return FROM_NODES[node](value)
    raise TypeError(f"the function must return a {node} or None, not {type_name(value)}")


class Call:
    """What is the same for every input. A warm host makes it once."""

    def __init__(self, plan: str) -> None:
        self.plan = json.loads(plan)
        # Among the built-in names they are found last, so they hide nothing of the source's own.
        for name, origin in self.plan["implied"].items():
            module = __import__(origin)
            setattr(builtins, name, module if name == origin else getattr(module, name))
        if self.plan["recursion_limit"]:
            sys.setrecursionlimit(self.plan["recursion_limit"])
        if self.plan["lifts_digit_limit"] and hasattr(sys, "set_int_max_str_digits"):
            sys.set_int_max_str_digits(0)

    def answer(self, code: CodeType, text: str) -> str:
        """Runs the source as a module, so that a block under `__main__` stays out, and calls into it."""
        plan = self.plan
        module = sys.modules["__solution__"] = ModuleType("__solution__")
        module.__file__ = code.co_filename
        exec(code, module.__dict__)  # noqa: S102
        values = zip(json.loads(text).values(), plan["arguments"])
        arguments = [to_argument(value, node, dimensions, module) for value, (node, dimensions) in values]
        owner = module.Solution() if plan["is_method"] else module
        answer = getattr(owner, plan["function"])(*arguments)
        if plan["changed_argument"] is not None:
            answer = arguments[plan["changed_argument"]]
        return to_json(from_answer(answer, *plan["answer"]), plan["needs_json"]) + "\n"

    def run(self, code: CodeType) -> None:
        """Whatever the source prints goes to standard error."""
        text = sys.stdin.read()
        with open(os.dup(1), "w", encoding="utf-8") as result:
            os.dup2(2, 1)
            result.write(self.answer(code, text))


def compiled(path: str) -> CodeType:
    with open(path, "rb") as source:
        return compile(source.read(), path, "exec", dont_inherit=True)


if __name__ == "__main__":
    try:
        Call(sys.argv[2]).run(compiled(sys.argv[1]))
    except Exception as error:  # noqa: BLE001
        # The learner's traceback starts at their own code.
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename in (__file__, banrye_nodes.__file__):
            frames = frames.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        sys.exit(1)
