"""The server's figures in docs/performance.md: `servers.py peers|soak PARLOR FOLDER`."""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import Any

ROUNDS = 5
SYNCS = 1000
SPEED = "moves_per_cpu_second"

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


def driven(name: str, parlor: str) -> Figures:
    """One server's figures, from the driver that they all share."""
    driver = ["node", str(Path(__file__).with_name("driver.js")), name]
    environment = {**os.environ, "PARLOR": str(Path(parlor).resolve())}
    return json.loads(subprocess.check_output(driver, env=environment))


def spread(values: list[float], digits: int) -> str:
    middle, least, most = (f"{pick(values):,.{digits}f}" for pick in (median, min, max))
    return f"{middle} ({least} to {most})"


def peers(parlor: str, _folder: str) -> None:
    names = ("parlor", "colyseus", "boardgameio")
    rounds = [{name: driven(name, parlor) for name in names} for _ in range(ROUNDS)]
    for name in names:
        print(name)
        for figure, digits in ((SPEED, 0), ("kib_per_table", 1), ("bytes_to_each_player", 0)):
            print(f"  {figure}: {spread([run[name][figure] for run in rounds], digits)}")
        if name != "parlor":
            ratios = [run["parlor"][SPEED] / run[name][SPEED] for run in rounds]
            print(f"  Parlor makes {spread(ratios, 2)} times its moves")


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
