"""A warm host: compiles a program once, and runs it on each input in a child.

Usage: banrye_host.py SOURCE PLAN MODE MODULE...

PLAN is that of banrye_call.py, or empty for a program on standard input. MODE is `fork` for a new child on
each input, or `resident` for one that stays. The MODULEs are those that the program imports.
"""

from __future__ import annotations

import gc
import os
import sys
from types import CodeType

from banrye_channel import DECLINED, Channel, own_peak
from banrye_run import frees_quietly, has_finalizers, run, shut_down

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banrye_call import Call
    from banrye_resident import Resident

# Importing these has no effect that a program could miss by finding them loaded.
PRELOADABLE = frozenset(
    "array bisect cmath collections copy dataclasses datetime decimal enum fractions functools heapq io "  # noqa: SIM905
    "itertools math operator pprint queue random re statistics string threading time typing banrye_variant".split()
)
IS_CPYTHON = sys.implementation.name == "cpython"
SIGKILL = 9


def decline() -> None:
    """Ends a child in a way that no status of the program's own can be taken for."""
    os.kill(os.getpid(), SIGKILL)


def run_and_exit(channel: Channel, code: CodeType, call: Call | None) -> None:
    os.close(channel.requests)
    os.close(channel.replies)
    status = run(code, call)
    if status == DECLINED:
        decline()
    if not IS_CPYTHON:
        # PyPy frees nothing at its exit, so the real one is quick.
        sys.exit(status)
    try:
        shut_down()
        if not has_finalizers() or frees_quietly(channel):
            os._exit(status)
    finally:
        decline()


def fork_for_each(channel: Channel, code: CodeType, call: Call | None) -> None:
    # This stands for the pages that a child never touches.
    host_peak = own_peak()
    while channel.take_input():
        child = os.fork()
        if child == 0:
            run_and_exit(channel, code, call)
        _, ending, usage = os.wait4(child, 0)
        status = os.WEXITSTATUS(ending) if os.WIFEXITED(ending) else DECLINED
        channel.reply(status, host_peak + usage.ru_maxrss)


def keep_a_resident(channel: Channel, code: CodeType, call: Call | None, resident: Resident) -> None:
    host_peak = own_peak()
    has_more = True
    while has_more:
        child = os.fork()
        if child == 0:
            os._exit(0 if resident.serve(channel, code, call, host_peak) else 1)
        has_more = os.waitpid(child, 0)[1] == 0


def serve(path: str, plan: str, mode: str, *modules: str) -> None:
    channel = Channel()
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    for module in PRELOADABLE.intersection(modules):
        __import__(module)
    call = __import__("banrye_call").Call(plan) if plan else None
    sys.modules["banrye_host"] = sys.modules["__main__"]
    sys.argv = [path]
    resident = None
    if mode == "resident" and IS_CPYTHON:
        resident = __import__("banrye_resident").Resident(sys.modules.keys() & modules)
    if IS_CPYTHON:
        gc.freeze()
    if resident:
        keep_a_resident(channel, code, call, resident)
    else:
        fork_for_each(channel, code, call)


if __name__ == "__main__":
    serve(*sys.argv[1:])
