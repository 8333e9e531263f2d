"""Runs a program on one input after another in the same process, which saves a fork for each.

It is for programs whose modules keep no state that matters: src/language/python/hosting.rs picks them. Each
run has new globals and new streams. One that changes a module, or a class in one, is this process's last.
"""

from __future__ import annotations

import gc
import sys
from types import CodeType, FunctionType

from banrye_channel import DECLINED, Channel, own_peak
from banrye_run import flush_output, frees_quietly, run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from banrye_call import Call

STREAMS = ("stdin", "__stdin__", "stdout", "__stdout__")
# Classes without this flag are written in C, and cannot be changed.
HEAP_TYPE = 1 << 9
# A cache of the library's, such as that of `typing`, can keep a run's objects alive.
MOST_SURVIVORS = 2000


def is_changeable(value: object) -> bool:
    return isinstance(value, FunctionType) or isinstance(value, type) and bool(value.__flags__ & HEAP_TYPE)


def reset_modules() -> None:
    if "random" in sys.modules:
        sys.modules["random"].seed()
    if "decimal" in sys.modules:
        decimal = sys.modules["decimal"]
        decimal.setcontext(decimal.Context())


class Resident:
    def __init__(self, modules: Iterable[str]) -> None:
        """Notes what these modules hold, with their classes and functions."""
        owners: list[object] = [sys.modules[name] for name in {"builtins", "sys", *modules}]
        owners += [value for module in owners for value in vars(module).values() if is_changeable(value)]
        self.namespaces = [vars(owner) for owner in owners]
        self.copies = [dict(namespace) for namespace in self.namespaces]
        self.streams = {name: getattr(sys, name) for name in STREAMS}
        self.recursion_limit = sys.getrecursionlimit()

    def serve(self, channel: Channel, code: CodeType, call: Call | None, host_peak: int) -> bool:
        """Says whether another process is to take over. `host_peak` stands for pages that this never touches."""
        while channel.take_input():
            channel.connect_streams()
            reset_modules()
            status = run(code, call)
            sys.setrecursionlimit(self.recursion_limit)
            try:
                flush_output()
                status = status if frees_quietly(channel) else DECLINED
                vars(sys).update(self.streams)
                is_clean = status != DECLINED and self.is_clean()
            except Exception:  # noqa: BLE001
                status, is_clean = DECLINED, False
            channel.reply(status, host_peak + own_peak())
            if not is_clean:
                return True
        return False

    def is_clean(self) -> bool:
        has_leaked = len(gc.get_objects()) > MOST_SURVIVORS
        return not has_leaked and not sys.stderr.closed and self.namespaces == self.copies
