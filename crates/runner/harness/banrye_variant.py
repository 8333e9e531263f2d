"""Runs the text in the variant's file, and ends it when its time is up. See src/variant.rs."""

from __future__ import annotations

import os
import signal
import sys
from types import CodeType, FrameType

NAME = "<variant>"
SECONDS_PER_SAMPLE = 0.01


class State:
    def __init__(self) -> None:
        self.text = ""
        self.code: CodeType = compile("", NAME, "exec")
        self.seconds_left = 0.0
        self.line = 0
        self.samples: dict[int, int] = {}


state = State()


def at(line: int) -> None:
    state.line = line


def sample(_signal: int, frame: FrameType | None) -> None:
    while frame and frame.f_code.co_filename != NAME:
        frame = frame.f_back
    # The timer goes on between the runs of a warm host.
    if not frame:
        return
    state.samples[state.line] = state.samples.get(state.line, 0) + 1
    state.seconds_left -= SECONDS_PER_SAMPLE
    if state.seconds_left < 0:
        report = "".join(f"\nbanrye-time {line} {count}\n" for line, count in state.samples.items())
        os.write(2, report.encode())
        state.samples.clear()
        sys.exit(1)


def run(names: dict[str, object]) -> None:
    with open("banrye-variant", encoding="utf-8") as file:
        state.seconds_left = int(file.readline()) / 1000
        text = file.read()
    if text != state.text:
        state.code = compile(text, NAME, "exec", dont_inherit=True)
        state.text = text
    if sys.platform != "win32":
        signal.signal(signal.SIGPROF, sample)
        signal.setitimer(signal.ITIMER_PROF, SECONDS_PER_SAMPLE, SECONDS_PER_SAMPLE)
    names["banrye_at"] = at
    exec(state.code, names)  # noqa: S102
