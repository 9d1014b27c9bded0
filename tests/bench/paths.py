"""The other paths that users take, timed so that none of them hides a cost."""

import tempfile
import time
from pathlib import Path
from statistics import median

from bench import Bench
from programs import Flags


def show_game(bench: Bench, label: str, players: int, server: Flags = (), spectators: int = 0) -> None:
    game = bench.build.play(players, max(bench.seconds // 3, 1), server, spectators=spectators)
    bench.heed(game.report)
    bench.table.figure(f"{label}: server CPU", game.cost.cpu_ms, "ms/s")
    bench.table.figure("  longest tick", game.report["server"]["tick_ms"]["max"], "ms")
    bench.table.figure("  down for each client", game.bytes_down, "bytes/s")


def modes(bench: Bench) -> None:
    """256 players in the usual rooms of each mode"""
    for mode in ("coop", "deathmatch", "teams", "siege", "ctf"):
        show_game(bench, mode, 256, ["--mode", mode])


def options(bench: Bench) -> None:
    """256 players in co-op, with settings that change the cost"""
    show_game(bench, "--snapshot-rate 30", 256, ["--snapshot-rate", 30])
    show_game(bench, "--record", 256, ["--record", "replays"])


def fill_bots(bench: Bench) -> None:
    """one player in a deathmatch whose other 63 seats the server's bots fill"""
    show_game(bench, "63 bots", 1, ["--mode", "deathmatch", "--room-size", 64, "--fill-bots", 64])


def large_field(bench: Bench) -> None:
    """64 players in teams on a field of 64x64 blocks"""
    with tempfile.TemporaryDirectory() as folder:
        level = Path(folder) / "large.txt"
        level.write_text(bench.build.output("redoubt-level", "generate", "--arena", 64))
        show_game(bench, "64x64", 64, ["--mode", "teams", "--room-size", 64, "--level", level])


def spectators(bench: Bench) -> None:
    """one deathmatch of 16 players with 100 spectators"""
    show_game(bench, "116 clients", 16, ["--mode", "deathmatch"], spectators=100)


def joins(bench: Bench) -> None:
    """1,000 players who join at once"""
    load = ["--count", 1000, "--ramp", 0, "--duration", 4]
    with bench.build.server(["--max-players", 1000]) as server, bench.build.bots(server, load) as report:
        pass
    bench.heed(report)
    bench.table.figure("joined", report["joined"])
    bench.table.figure("median join", report["join_ms"]["p50"], "ms")
    bench.table.figure("slowest join", report["join_ms"]["max"], "ms")
    bench.table.figure("longest snapshot gap meanwhile", report["snapshot_gap_ms"]["max"], "ms")


def show_figures(bench: Bench, name: str) -> None:
    for label, (value, unit) in bench.build.figures("bench-game", name).items():
        bench.table.figure(label, value, unit)


def simulation(bench: Bench) -> None:
    """the step and the bot driver in each mode, small and large, without a network"""
    show_figures(bench, "modes")


def levels(bench: Bench) -> None:
    """loading, generating and checking levels"""
    show_figures(bench, "levels")


def start_up(bench: Bench) -> None:
    """from starting a program, the median of nine"""
    listening, shown = [], []
    for _ in range(9):
        with bench.build.server() as server:
            listening.append(server.start_up_ms)
        began = time.monotonic()
        bench.build.output("redoubt-level", "generate")
        shown.append(1000 * (time.monotonic() - began))
    bench.table.figure("until the server listens", median(listening), "ms")
    bench.table.figure("until redoubt-level has generated a stage", median(shown), "ms")


ROWS = (modes, options, fill_bots, large_field, spectators, joins, simulation, levels, start_up)
