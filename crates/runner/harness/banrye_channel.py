"""A warm host's side of the protocol in src/supervisor/host.rs.

A program's streams are real files, as they are in a cold run, so `open(0)` and `/dev/stdin` work.
"""

from __future__ import annotations

import os
import resource
import sys

MOST_OUTPUT = 1 << 20
# The status that leaves an input to a fresh process.
DECLINED = 0xFFFF_FFFF
# The units of `ru_maxrss` in a kibibyte.
MAXRSS_PER_KIB = 1024 if sys.platform == "darwin" else 1


def nameless_file() -> int:
    if sys.platform == "linux" and hasattr(os, "memfd_create"):
        return os.memfd_create("stream")
    file = os.open("stream", os.O_RDWR | os.O_CREAT)
    os.unlink("stream")
    return file


def own_peak() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


class Channel:
    def __init__(self) -> None:
        self.requests, self.replies = os.dup(0), os.dup(1)
        # A program may close its own descriptors of these.
        self.input, self.output = nameless_file(), nameless_file()
        self.errors = os.open(os.devnull, os.O_WRONLY)
        self.connect_streams()
        most = min(2 * MOST_OUTPUT, resource.getrlimit(resource.RLIMIT_FSIZE)[0])
        resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))

    def connect_streams(self) -> None:
        """Gives `sys` new streams, which remember nothing of an earlier file."""
        for descriptor, file in enumerate((self.input, self.output, self.errors)):
            os.dup2(file, descriptor)
        stdin = open(0, encoding="utf-8", newline="\n", closefd=False)  # noqa: SIM115
        stdout = open(1, "w", encoding="utf-8", newline="\n", closefd=False)  # noqa: SIM115
        vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)

    def take_input(self) -> bool:
        """Waits for an input, puts it in its file, and empties the output. False if no more will come."""
        try:
            data = self.receive(int.from_bytes(self.receive(4), "big"))
        except EOFError:
            return False
        for file in (self.input, self.output):
            os.ftruncate(file, 0)
            os.lseek(file, 0, os.SEEK_SET)
        return os.pwrite(self.input, data, 0) == len(data)

    def receive(self, length: int) -> bytes:
        data = b""
        while len(data) < length:
            part = os.read(self.requests, length - len(data))
            if not part:
                raise EOFError
            data += part
        return data

    def output_length(self) -> int:
        return os.fstat(self.output).st_size

    def reply(self, status: int, peak: int) -> None:
        """`peak` is in the units of `ru_maxrss`."""
        length = self.output_length()
        if status == DECLINED or length > MOST_OUTPUT:
            status, length = DECLINED, 0
        numbers = (status, peak // MAXRSS_PER_KIB, length)
        reply = b"".join(number.to_bytes(4, "big") for number in numbers) + os.pread(self.output, length, 0)
        while reply:
            reply = reply[os.write(self.replies, reply) :]
