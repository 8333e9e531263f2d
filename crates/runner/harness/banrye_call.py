"""Calls a learner's function on the JSON object on standard input, and prints its result as JSON.

Usage: banrye_call.py SOURCE FUNCTION

A result that JSON cannot hold is an error if BANRYE_NEEDS_JSON is set. Otherwise it is converted, and its
type is named in a file for banrye to read.
"""

from __future__ import annotations

import json
import os
import sys
from types import CodeType, ModuleType

RESULT_TYPE = os.path.abspath("banrye-result-type")
NEEDS_JSON = bool(os.environ.get("BANRYE_NEEDS_JSON"))


def plain(value: object) -> object:
    """What JSON can hold of a NumPy value, a set, a deque and the like."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if hasattr(value, "__iter__") else repr(value)


def type_name(value: object) -> str:
    kind = type(value)
    return f"numpy.{kind.__name__}" if kind.__module__ == "numpy" else kind.__name__


def to_json(answer: object) -> str:
    foreign: list[str] = []

    def convert(value: object) -> object:
        foreign.append(type_name(value))
        return None if NEEDS_JSON else plain(value)

    text = json.dumps(answer, ensure_ascii=False, default=convert)
    if foreign and NEEDS_JSON:
        raise TypeError(f"Object of type {foreign[0]} is not JSON serializable")
    if foreign:
        with open(RESULT_TYPE, "w", encoding="utf-8") as remark:
            remark.write(foreign[0])
    return text


def call(code: CodeType, function: str) -> None:
    """Runs the source as a module, so that a block under `__main__` stays out, and calls into it."""
    arguments = json.loads(sys.stdin.read())
    with open(os.dup(1), "w", encoding="utf-8") as result:
        os.dup2(2, 1)
        module = sys.modules["__solution__"] = ModuleType("__solution__")
        module.__file__ = code.co_filename
        exec(code, module.__dict__)  # noqa: S102
        answer = getattr(module, function)(*arguments.values())
        result.write(to_json(answer) + "\n")


def compiled(path: str) -> CodeType:
    with open(path, "rb") as source:
        return compile(source.read(), path, "exec", dont_inherit=True)


if __name__ == "__main__":
    try:
        call(compiled(sys.argv[1]), sys.argv[2])
    except Exception as error:  # noqa: BLE001
        # The learner's traceback starts at their own code.
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename == __file__:
            frames = frames.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        sys.exit(1)
