"""One run of a program in a warm host, from its first line to the steps of the interpreter's exit."""

from __future__ import annotations

import atexit
import builtins
import gc
import io
import sys
from types import CodeType, ModuleType

from banrye_channel import DECLINED, Channel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banrye_call import Call


def run(code: CodeType, call: Call | None) -> int:
    """Runs the program, and gives its exit status or DECLINED."""
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__file__=code.co_filename, __builtins__=builtins)
    try:
        if call:
            call.run(code)
        else:
            exec(code, vars(main))  # noqa: S102
    except SystemExit as stop:
        if not isinstance(stop.code, int):
            return int(stop.code is not None)
        return stop.code & 0xFF if abs(stop.code) < 1 << 31 else DECLINED
    except (RecursionError, MemoryError):
        # The host's own frames and pages count against the program, so it might have had room.
        return DECLINED
    except BaseException:  # noqa: BLE001
        return 1
    return 0


def flush(*streams: object) -> None:
    for stream in streams:
        try:
            stream.flush()  # type: ignore[attr-defined]
        except ValueError:
            # It has been closed or detached, and holds nothing.
            pass


def shut_down() -> None:
    """Takes the first steps of CPython's exit, in a fraction of the time."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush_output()


def flush_output() -> None:
    if not getattr(sys.stdout, "closed", False):
        sys.stdout.flush()
    flush(sys.__stdout__)


def has_finalizers() -> bool:
    # The host's own objects are frozen, so these are the program's.
    return any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects())))


def frees_quietly(channel: Channel) -> bool:
    """Frees the program's objects, and says whether that printed nothing.

    A real exit flushes the files that were left open, or closes them first and loses what they hold. That
    depends on the order of collection, so where it matters only a real exit can tell.
    """
    length = channel.output_length()
    objects = gc.get_objects()
    files = {kind for kind in set(map(type, objects)) if issubclass(kind, io.IOBase)}
    flush(*(file for file in objects if type(file) in files))
    del objects
    for name in ("__main__", "__solution__"):
        sys.modules.pop(name, None)
    gc.collect()
    flush(sys.stdout, sys.__stdout__)
    return channel.output_length() == length
