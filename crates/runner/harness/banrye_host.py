"""A warm host: compiles a program once, and forks to run it on each input.

Usage: banrye_host.py SOURCE FUNCTION MODULE...

FUNCTION is empty for a program on standard input. The child's streams are real files, as they are in a
cold run, so `open(0)` and `/dev/stdin` work. The protocol is in src/supervisor/host.rs.
"""

from __future__ import annotations

import atexit
import gc
import os
import sys
from types import CodeType, ModuleType

# Importing these has no effect that a program could miss by finding them loaded.
PRELOADABLE = frozenset(
    "array bisect cmath collections copy dataclasses datetime decimal enum fractions functools heapq io "  # noqa: SIM905
    "itertools math operator pprint queue random re statistics string threading time typing".split()
)
MOST_OUTPUT = 1 << 20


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
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (2 * MOST_OUTPUT, 2 * MOST_OUTPUT))


def receive(requests: int, length: int) -> bytes:
    data = b""
    while len(data) < length:
        data += os.read(requests, length - len(data)) or sys.exit()
    return data


def run(code: CodeType, function: str, main: ModuleType) -> int:
    """Runs the program, and then those steps of an interpreter's exit that a program can rely on."""
    try:
        if function:
            sys.modules["banrye_call"].call(code, function)
        else:
            exec(code, main.__dict__)  # noqa: S102
        status = 0
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    except BaseException:  # noqa: BLE001
        status = 1
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__):
        if stream and not getattr(stream, "closed", False):
            stream.flush()
    # Files that the program opened and left open are flushed as they are freed.
    main.__dict__.clear()
    return status


def serve(path: str, function: str, modules: list[str]) -> None:
    requests, replies = os.dup(0), os.dup(1)
    replace_streams()
    limit_output()
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    for module in PRELOADABLE.intersection(modules).union(["banrye_call"] if function else []):
        __import__(module)
    main, host = ModuleType("__main__"), sys.modules["__main__"]
    main.__file__ = path
    sys.modules.update({"banrye_host": host, "__main__": main})
    sys.argv = [path]
    # The frames of this host must not count against the program's recursion.
    sys.setrecursionlimit(sys.getrecursionlimit() + 4)
    if hasattr(gc, "freeze"):
        gc.freeze()

    while True:
        data = receive(requests, int.from_bytes(receive(requests, 4), "big"))
        for descriptor in (0, 1):
            os.ftruncate(descriptor, 0)
            os.lseek(descriptor, 0, os.SEEK_SET)
        os.pwrite(0, data, 0)
        child = os.fork()
        if child == 0:
            status = 120
            try:
                os.close(requests)
                os.close(replies)
                status = run(code, function, main)
            finally:
                os._exit(status & 0xFF)
        ending, length = os.waitpid(child, 0)[1], os.fstat(1).st_size
        if not os.WIFEXITED(ending) or length > MOST_OUTPUT:
            return
        reply = os.WEXITSTATUS(ending).to_bytes(4, "big") + length.to_bytes(4, "big") + os.pread(1, length, 0)
        while reply:
            reply = reply[os.write(replies, reply) :]


if __name__ == "__main__":
    serve(sys.argv[1], sys.argv[2], sys.argv[3:])
