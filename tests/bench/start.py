#!/usr/bin/env python3
"""Start-up, memory, wake-ups at rest and the answer to a click: start.py 'COMMAND'...

The programs take turns on an Xvfb of their own, each with its own home folder. The screen is watched in the file that
Xvfb draws into. Figures are the medians of seven launches, after one that is not counted.
"""
import ctypes
import mmap
import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

WIDTH, HEIGHT = 1280, 800
LAUNCHES = 7
PICTURE_COLOURS = 6


class Screen:
    def __init__(self, folder: Path):
        self.server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-noreset", "-nocursor", "-fbdir", folder, "-screen",
                                        "0", f"{WIDTH}x{HEIGHT}x24"], stdout=subprocess.PIPE, text=True)
        self.name = ":" + self.server.stdout.readline().strip()
        with open(folder / "Xvfb_screen0", "rb") as file:
            dump = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self.pixels = memoryview(dump)[-4 * WIDTH * HEIGHT:].cast("I")
        self.x11, self.xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(self.name.encode()))

    def sample(self) -> list[int]:
        return self.pixels[::251].tolist()

    def ms_until(self, is_done, since: float, seconds: float) -> float:
        while not is_done(self.sample()):
            if time.perf_counter() > since + seconds:
                return float("nan")
            time.sleep(0.0003)
        return (time.perf_counter() - since) * 1000

    def click_ms(self) -> float:
        """A little off the middle of what is drawn, which may be a gap between tiles."""
        drawn = [divmod(251 * index, WIDTH) for index, colour in enumerate(self.sample()) if colour != 0]
        y, x = (int(min(axis) + (max(axis) - min(axis)) * 0.56) for axis in zip(*drawn))
        self.xtest.XTestFakeMotionEvent(self.display, 0, x, y, 0)
        self.x11.XFlush(self.display)
        time.sleep(0.5)
        before, since = self.sample(), time.perf_counter()
        for is_down in (1, 0):
            self.xtest.XTestFakeButtonEvent(self.display, 1, is_down, 0)
        self.x11.XFlush(self.display)
        return self.ms_until(lambda now: now != before, since, 1)


def total_of(pattern: str, files) -> int:
    return sum(int(figure) for file in files for figure in re.findall(pattern, file.read_text()))


def measure(command: str, screen: Screen, home: Path) -> tuple[float, ...]:
    environment = {"PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home, "DISPLAY": screen.name,
                   "LANG": "C.UTF-8", "SDL_AUDIODRIVER": "dummy", "NO_AT_BRIDGE": "1"}
    screen.ms_until(lambda now: not any(now), time.perf_counter(), 5)
    since = time.perf_counter()
    with subprocess.Popen(shlex.split(command), env=environment, stderr=subprocess.DEVNULL) as program:
        try:
            start = screen.ms_until(lambda now: len(set(now)) >= PICTURE_COLOURS, since, 10)
            time.sleep(1.5)
            process = Path(f"/proc/{program.pid}")
            memory = total_of(r"VmRSS:\s*(\d+)", [process / "status"]) / 1024
            switches = total_of(r"ctxt_switches:\s*(\d+)", process.glob("task/*/status"))
            time.sleep(1)
            wake_ups = max(0, total_of(r"ctxt_switches:\s*(\d+)", process.glob("task/*/status")) - switches)
            return start, memory, wake_ups, screen.click_ms()
        finally:
            program.kill()


def main(commands: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        screen = Screen(Path(scratch))
        try:
            homes = [Path(tempfile.mkdtemp(dir=scratch)) for _ in commands]
            rounds = [[measure(command, screen, home) for command, home in zip(commands, homes)]
                      for _ in range(1 + LAUNCHES)]
        finally:
            screen.server.terminate()
            screen.server.wait()
    print("start, ms   memory, MB   wake-ups a second   click, ms")
    for command, launches in zip(commands, zip(*rounds[1:])):
        print("{:9.0f} {:12.1f} {:19.0f} {:11.1f}  ".format(*map(statistics.median, zip(*launches))), command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if sys.argv[1:] else __doc__)
