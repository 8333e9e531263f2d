"""A warm host: compiles a program once, and forks to run it on each input.

Usage: banrye_host.py SOURCE PLAN MODULE...

PLAN is that of banrye_call.py, or empty for a program on standard input. The child's streams are real files,
as they are in a cold run, so `open(0)` and `/dev/stdin` work. The protocol is in src/supervisor/host.rs.
"""

from __future__ import annotations

import atexit
import builtins
import gc
import io
import os
import resource
import sys
from types import CodeType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banrye_call import Call

# Importing these has no effect that a program could miss by finding them loaded.
PRELOADABLE = frozenset(
    "array bisect cmath collections copy dataclasses datetime decimal enum fractions functools heapq io "  # noqa: SIM905
    "itertools math operator pprint queue random re statistics string threading time typing".split()
)
MOST_OUTPUT = 1 << 20
DECLINED = 0xFFFF_FFFF
SIGKILL = 9
# The units of `ru_maxrss` in a kibibyte.
MAXRSS_PER_KIB = 1024 if sys.platform == "darwin" else 1


def replace_streams() -> None:
    """Points descriptors 0, 1 and 2 at files that have no names."""
    for descriptor in (0, 1, 2):
        if descriptor == 2:
            file = os.open(os.devnull, os.O_WRONLY)
        elif sys.platform == "linux" and hasattr(os, "memfd_create"):
            file = os.memfd_create("stream")
        else:
            file = os.open("stream", os.O_RDWR | os.O_CREAT)
            os.unlink("stream")
        os.dup2(file, descriptor)
        os.close(file)
    # The old objects remember that they were opened on pipes.
    stdin = open(0, encoding="utf-8", newline="\n", closefd=False)  # noqa: SIM115
    stdout = open(1, "w", encoding="utf-8", newline="\n", closefd=False)  # noqa: SIM115
    vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)


def limit_output() -> None:
    most = min(2 * MOST_OUTPUT, resource.getrlimit(resource.RLIMIT_FSIZE)[0])
    resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))


def receive(requests: int, length: int) -> bytes:
    data = b""
    while len(data) < length:
        data += os.read(requests, length - len(data)) or sys.exit()
    return data


def decline() -> None:
    """Ends a child in a way that no status of the program's own can be taken for."""
    os.kill(os.getpid(), SIGKILL)


def run(code: CodeType, call: Call | None) -> int:
    """Runs the program, and gives its exit status."""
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
        if abs(stop.code) >= 1 << 31:
            decline()
        return stop.code & 0xFF
    except (RecursionError, MemoryError):
        # The host's own frames and pages count against the program, so it might have had room.
        decline()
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


def shut_down(output: int) -> None:
    """Takes the steps of CPython's exit that a program can see, in a fraction of the time."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    if not getattr(sys.stdout, "closed", False):
        sys.stdout.flush()
    flush(sys.__stdout__)
    # The host's own objects are frozen, so these are the program's.
    if not any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects()))):
        return
    # Freeing them flushes the files that were left open, or closes them first and loses what they hold.
    # That depends on the order of collection, so where it matters only a real exit can tell.
    length = os.fstat(output).st_size
    flush(*(file for file in gc.get_objects() if isinstance(file, io.IOBase)))
    del sys.modules["__main__"]
    gc.collect()
    flush(sys.stdout, sys.__stdout__)
    if os.fstat(output).st_size != length:
        decline()


def answer(child: int, host_peak: int) -> bytes:
    """Waits for a child, and words the reply. `host_peak` stands for the pages that it never touched."""
    _, ending, usage = os.wait4(child, 0)
    length = os.fstat(1).st_size
    if os.WIFEXITED(ending) and length <= MOST_OUTPUT:
        status = os.WEXITSTATUS(ending)
    else:
        status, length = DECLINED, 0
    peak = (host_peak + usage.ru_maxrss) // MAXRSS_PER_KIB
    return b"".join(number.to_bytes(4, "big") for number in (status, peak, length)) + os.pread(1, length, 0)


def serve(path: str, plan: str, modules: list[str]) -> None:
    requests, replies = os.dup(0), os.dup(1)
    replace_streams()
    # A program may close its descriptor 1.
    output = os.dup(1)
    limit_output()
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    for module in PRELOADABLE.intersection(modules):
        __import__(module)
    call = __import__("banrye_call").Call(plan) if plan else None
    sys.modules["banrye_host"] = sys.modules["__main__"]
    sys.argv = [path]
    if hasattr(gc, "freeze"):
        gc.freeze()
    host_peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss

    while True:
        data = receive(requests, int.from_bytes(receive(requests, 4), "big"))
        for descriptor in (0, 1):
            os.ftruncate(descriptor, 0)
            os.lseek(descriptor, 0, os.SEEK_SET)
        if os.pwrite(0, data, 0) < len(data):
            return
        child = os.fork()
        if child == 0:
            os.close(requests)
            os.close(replies)
            status = run(code, call)
            if sys.implementation.name != "cpython":
                # PyPy frees nothing at its exit, so the real one is quick.
                sys.exit(status)
            try:
                shut_down(output)
                os._exit(status)
            finally:
                decline()
        reply = answer(child, host_peak)
        while reply:
            reply = reply[os.write(replies, reply) :]


if __name__ == "__main__":
    serve(sys.argv[1], sys.argv[2], sys.argv[3:])
