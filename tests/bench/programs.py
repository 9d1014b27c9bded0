"""Measures this build's own programs."""

import json
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from pathlib import Path
from statistics import fmean
from typing import Any

from machine import SERVER_CORE, TESTER_CORE, BenchError, Cost, Meter, await_line, output_of, running

Report = dict[str, Any]  # the JSON of redoubt-bots, or one entry of its timeline
Flags = Sequence[object]

WARM_UP = 5  # seconds for the countdown, and for the tanks to meet
JOINS_PER_SECOND = 500


def figure_in(report: Report, metric: str) -> float | None:
    value: Any = reduce(getitem, metric.split("."), report)
    return None if value is None else float(value)


@dataclass(frozen=True)
class Server:
    pid: int
    address: str
    home: Path
    start_up_ms: float


@dataclass(frozen=True)
class Game:
    """A server under steady load."""

    connections: int
    cost: Cost
    report: Report
    window: list[Report]  # the seconds that `cost` covers

    @property
    def cpu_us_per_player(self) -> float:
        return 1000 * self.cost.cpu_ms / self.connections

    @property
    def bytes_down(self) -> float:
        return fmean(self.each_second("bytes_per_player_second.down"))

    def each_second(self, metric: str) -> list[float]:
        values = [value for entry in self.window if (value := figure_in(entry, metric)) is not None]
        if not values:
            raise BenchError(f"no samples of {metric}: {' '.join(self.report['causes'])}")
        return values


class Build:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def program(self, name: str) -> Path:
        return self.folder / ("test-bin" if name.startswith("bench-") else "bin") / name

    def output(self, name: str, *flags: object) -> str:
        done = subprocess.run(
            [self.program(name), *map(str, flags)], capture_output=True, text=True, check=False
        )
        if done.returncode != 0:
            raise BenchError(f"{name} failed: {done.stderr.strip()}")
        return done.stdout

    def figures(self, name: str, *flags: object) -> dict[str, tuple[float, str]]:
        """Values and units by label, from a program that measures itself."""
        rows = (line.split("\t") for line in self.output(name, *flags).splitlines())
        return {label: (float(value), unit) for label, value, unit in rows}

    @contextmanager
    def server(self, flags: Flags = ()) -> Iterator[Server]:
        program = self.program("redoubt-server")
        usual = ["--bind", "127.0.0.1", "--port", 0, "--no-lan", "--seed", 1, "--data-dir", "data"]
        with tempfile.TemporaryDirectory() as folder:
            home, launched = Path(folder), time.monotonic()
            with running([program, *usual, *flags], SERVER_CORE, home) as process:
                address = await_line(program, home, " listening ").split("address=")[1].split()[0]
                yield Server(process.pid, address, home, 1000 * (time.monotonic() - launched))

    @contextmanager
    def bots(self, server: Server, flags: Flags) -> Iterator[Report]:
        """The bots play during the block. Its end waits for theirs, and fills in the report."""
        program, file = self.program("redoubt-bots"), server.home / "report.json"
        report: Report = {}
        with running(
            [program, server.address, "--quiet", "--json", file, *flags], TESTER_CORE, server.home
        ) as bots:
            yield report
            bots.wait()
        if not file.exists():
            raise BenchError(f"the bots left no report: {output_of(program, server.home).read_text()}")
        report.update(json.loads(file.read_text()))

    def play(
        self, players: int, seconds: int, server: Flags = (), bots: Flags = (), spectators: int = 0
    ) -> Game:
        connections = players + spectators
        ramp = connections // JOINS_PER_SECOND
        load = [
            "--count",
            players,
            "--spectators",
            spectators,
            "--ramp",
            ramp,
            "--duration",
            WARM_UP + seconds,
        ]
        with (
            self.server(["--max-players", connections, *server]) as host,
            self.bots(host, [*load, *bots]) as report,
        ):
            time.sleep(ramp + WARM_UP)
            meter = Meter(host.pid)
            time.sleep(seconds - 0.1)  # so that the goodbyes stay out
            cost = meter.read()
        window = [entry for entry in report["timeline"] if entry["time"] > ramp + WARM_UP + 0.5]
        return Game(connections, cost, report, window)

    def bare_enet(self, clients: int, seconds: int) -> Cost:
        program, warm_up = self.program("bench-bare-enet"), 2
        with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
            host, home = Path(first), Path(second)
            with running([program, "serve", clients, seconds + 30], SERVER_CORE, host) as server:
                play = [program, "play", clients, warm_up + seconds, await_line(program, host)]
                with running(play, TESTER_CORE, home):
                    time.sleep(warm_up)
                    meter = Meter(server.pid)
                    time.sleep(seconds)
                    cost = meter.read()
                    packets = float(await_line(program, home))
        if packets < 54:
            raise BenchError(
                f"bare ENet reached only {packets:.0f} of 60 packets a second; is the machine busy?"
            )
        return cost
