"""Calls a learner's function on the JSON object on standard input, and prints its result as JSON.

Usage: banrye_call.py SOURCE FUNCTION
"""

from __future__ import annotations

import json
import os
import sys
from types import CodeType, ModuleType


def plain(value: object) -> object:
    """What JSON can hold of a NumPy value, a set, a deque and the like."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if hasattr(value, "__iter__") else repr(value)


def call(code: CodeType, function: str) -> None:
    """Runs the source as a module, so that a block under `__main__` stays out, and calls into it."""
    arguments = json.loads(sys.stdin.read())
    with open(os.dup(1), "w", encoding="utf-8") as result:
        os.dup2(2, 1)
        module = sys.modules["solution"] = ModuleType("solution")
        module.__file__ = code.co_filename
        exec(code, module.__dict__)  # noqa: S102
        answer = getattr(module, function)(*arguments.values())
        result.write(json.dumps(answer, ensure_ascii=False, default=plain) + "\n")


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
