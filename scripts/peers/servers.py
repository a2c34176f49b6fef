"""The server's figures in docs/performance.md: `servers.py peers|soak PARLOR FOLDER`."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import Any

ROUNDS = 5
SYNCS = 1000
TURNS = 6
AT_ONCE = (32, 256)
SERVERS = ("parlor", "colyseus", "boardgameio", "bare")

Figures = dict[str, Any]


def load(parlor: str, folder: str, *flags: str) -> Figures:
    """Runs `parlor load` against a new server, whose database is on the folder's disk."""
    environment = {**os.environ, "PARLOR_ADMIN_SECRET": "only for this benchmark"}
    with TemporaryDirectory(dir=folder) as scratch:
        serve = [
            parlor,
            "--listen",
            "127.0.0.1:0",
            "--no-rate-limits",
            "--database",
            f"{scratch}/db",
        ]
        with subprocess.Popen(serve, env=environment, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = next(iter(server.stdout or [])).split()[-1]
                play = [parlor, "load", address, "--json", "--keep", *flags]
                report = json.loads(subprocess.check_output(play, env=environment))
            finally:
                server.terminate()
    return {**report, **(report["server"] or {})}


class Driver:
    """One server, under the driver that they all share."""

    def __init__(self, name: str, parlor: str, stack: ExitStack) -> None:
        command = ["node", str(Path(__file__).with_name("driver.js")), name]
        environment = {**os.environ, "PARLOR": str(Path(parlor).resolve())}
        pipes: Figures = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = stack.enter_context(
            subprocess.Popen(command, env=environment, text=True, **pipes)
        )
        self.kib_per_table = self.read()["kib_per_table"]
        self.turns: dict[int, list[Figures]] = {count: [] for count in AT_ONCE}

    def read(self) -> Figures:
        return json.loads(next(iter(self.process.stdout or [])))

    def take_turn(self, at_once: int) -> None:
        print(at_once, file=self.process.stdin, flush=True)
        self.turns[at_once].append(self.read())

    def per(self, at_once: int, counted: str, unit: str) -> float:
        turns = self.turns[at_once]
        return sum(turn[counted] for turn in turns) / sum(turn[unit] for turn in turns)

    def speed(self, at_once: int) -> float:
        return self.per(at_once, "moves", "cpu_seconds")


def spread(values: list[float], digits: int) -> str:
    middle, least, most = (f"{pick(values):,.{digits}f}" for pick in (median, min, max))
    return f"{middle} ({least} to {most})"


def one_round(parlor: str) -> dict[str, Driver]:
    """The servers take turns of half a second, so that a busy machine slows them alike."""
    with ExitStack() as stack:
        drivers = {name: Driver(name, parlor, stack) for name in SERVERS}
        for at_once in AT_ONCE * TURNS:
            for driver in drivers.values():
                driver.take_turn(at_once)
    return drivers


def peers(parlor: str, _folder: str) -> None:
    rounds = [one_round(parlor) for _ in range(ROUNDS)]
    for name in SERVERS:
        runs = [drivers[name] for drivers in rounds]
        print(f"{name}: {spread([run.kib_per_table for run in runs], 1)} KiB a table")
        sizes = [run.per(AT_ONCE[0], "bytes", "moves") / 4 for run in runs]
        print(f"  {spread(sizes, 0)} bytes to a player for a move")
        for count in AT_ONCE:
            speeds = [run.speed(count) for run in runs]
            ratios = [speed / each["colyseus"].speed(count) for each, speed in zip(rounds, speeds)]
            print(f"  {count} at once: {spread(speeds, 0)} moves a CPU-second")
            print(f"    {spread(ratios, 2)} times as many as Colyseus")


def sync_times(folder: str) -> str:
    times = []
    with TemporaryDirectory(dir=folder) as scratch, open(f"{scratch}/probe", "wb", 0) as probe:
        for _ in range(SYNCS):
            began = perf_counter()
            probe.write(bytes(4096))
            os.fsync(probe.fileno())
            times.append((perf_counter() - began) * 1000)
            sleep(0.005)
    return f"p50 {median(times):.1f} ms, p99 {quantiles(times, n=100)[98]:.1f} ms"


def soak(parlor: str, folder: str) -> None:
    print(f"The disk's sync before: {sync_times(folder)}")
    print(load(parlor, folder, "--tables", "4000", "--pace", "2000", "--seconds", "600"))
    print(f"The disk's sync after: {sync_times(folder)}")


if __name__ == "__main__":
    {"peers": peers, "soak": soak}[sys.argv[1]](*sys.argv[2:])
