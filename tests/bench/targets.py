"""The rows that have targets. A row's first line of documentation is its heading."""

import time

from bench import Bench
from machine import Meter
from peers import DDNET, TEEWORLDS, Peer
from programs import Flags, Game
from table import Table


def ratio(ours: float, theirs: float | None) -> float | None:
    return ours / theirs if theirs else None


def deathmatch_flags(players: int) -> Flags:
    """The match never ends, as the peers' does not."""
    return ["--mode", "deathmatch", "--room-size", players, "--fill-bots", 0, "--score-limit", 9999]


def compare_deathmatch(bench: Bench, peer: Peer, cpu_share: float, bytes_share: float) -> None:
    table, players = bench.table, peer.slots
    game = bench.play(players, deathmatch_flags(players))
    bare, theirs = bench.bare_enet_cpu_ms(players), bench.peer(peer, players)
    their_cpu = theirs.cost.cpu_ms if theirs else None
    table.figure("server CPU", game.cost.cpu_ms, "ms/s")
    table.figure("  bare ENet", bare, "ms/s")
    table.figure(f"  {peer.name}", their_cpu, "ms/s")
    table.figure(
        f"CPU as a share of {peer.name}", ratio(game.cost.cpu_ms, their_cpu), "", ("at most", cpu_share)
    )
    compare_bytes(table, game, peer, theirs.bytes_down if theirs else None, bytes_share)
    table.figure("shots", sum(game.each_second("shots")) / bench.seconds, "a second")
    table.figure("kills", sum(game.each_second("kills")) / bench.seconds, "a second")


def compare_bytes(table: Table, game: Game, peer: Peer, theirs: float | None, share: float) -> None:
    table.figure("down for each client, on the wire", game.bytes_down, "bytes/s")
    table.figure(f"  {peer.name}", theirs, "bytes/s")
    table.figure(f"bytes as a share of {peer.name}", ratio(game.bytes_down, theirs), "", ("at most", share))


def deathmatch_16(bench: Bench) -> None:
    """one deathmatch of 16 players"""
    compare_deathmatch(bench, TEEWORLDS, cpu_share=1 / 4, bytes_share=1 / 2)


def latency_80(bench: Bench) -> None:
    """one deathmatch of 16 players, at a round trip of 80 ms"""
    game = bench.play(16, deathmatch_flags(16), ["--latency", 80])
    theirs = bench.peer(TEEWORLDS, 16, ack_delay=4)
    compare_bytes(bench.table, game, TEEWORLDS, theirs.bytes_down if theirs else None, 1 / 2)


def deathmatch_64(bench: Bench) -> None:
    """one deathmatch of 64 players"""
    compare_deathmatch(bench, DDNET, cpu_share=1 / 10, bytes_share=1 / 8)


def show_timeliness(table: Table, game: Game) -> None:
    ticks, overruns = sum(game.each_second("server.ticks")), sum(game.each_second("server.overruns"))
    table.figure(
        "ticks that finish within their period", 100 * max(1 - overruns / ticks, 0), "%", ("at least", 99)
    )
    table.figure("inputs lost to a full socket", game.report["server"]["socket_drops"], "", ("at most", 0))
    table.figure("inputs that came late", sum(game.each_second("server.late_inputs")))
    table.figure("the tester's core in use", 100 * max(game.each_second("tester.cpu_share")), "%")


def coop_1024(bench: Bench) -> None:
    """1,024 players in co-op rooms of four"""
    table, game = bench.table, bench.play(1024)
    bare_ms, peer = bench.bare_enet_cpu_ms(1024), bench.peer(TEEWORLDS, 16)
    ours = game.cpu_us_per_player
    bare = 1000 * bare_ms / 1024 if bare_ms else None
    theirs = 1000 * peer.cost.cpu_ms / 16 if peer else None
    table.figure("server CPU for each player", ours, "us/s")
    table.figure("  bare ENet", bare, "us/s")
    table.figure("  Teeworlds, with its 16", theirs, "us/s")
    table.figure("CPU as a share of Teeworlds", ratio(ours, theirs), "", ("at most", 1 / 10))
    table.figure("CPU as a multiple of bare ENet", ratio(ours, bare), "", ("at most", 1.3))
    table.figure("memory", game.cost.memory_mib, "MiB", ("under", 100))
    show_timeliness(table, game)


def small_buffer(bench: Bench) -> None:
    """1,024 players in co-op, with the 208 KiB socket buffer that Linux usually allows"""
    game = bench.play(1024, ["--socket-buffer", 208])
    bench.table.figure("server CPU for each player", game.cpu_us_per_player, "us/s")
    show_timeliness(bench.table, game)


def find_capacity(bench: Bench, snapshot_rate: int) -> int:
    search = ["--find-capacity", "--duration", 9 * bench.seconds, "--step", max(bench.seconds // 3, 1)]
    flags = ["--max-players", 3500, "--snapshot-rate", snapshot_rate]
    with bench.build.server(flags) as server, bench.build.bots(server, search) as report:
        pass
    bench.table.note(report["capacity"]["explanation"])
    return int(report["capacity"]["players"])


def capacity(bench: Bench) -> None:
    """redoubt-bots --find-capacity in co-op, with one core each for server and tester"""
    bench.table.figure("holds", find_capacity(bench, 60), "players", ("at least", 1200))


def capacity_30(bench: Bench) -> None:
    """the same search with --snapshot-rate 30"""
    bench.table.figure("holds", find_capacity(bench, 30), "players")


def empty(bench: Bench) -> None:
    """a server without players"""
    with bench.build.server() as server:
        time.sleep(1)
        meter = Meter(server.pid)
        time.sleep(3)
        cost = meter.read()
    bench.table.figure("wake-ups", cost.wake_ups, "a second", ("under", 1))
    bench.table.figure("memory", cost.memory_mib, "MiB", ("under", 12))
    for peer in (TEEWORLDS, DDNET):
        if theirs := bench.peer(peer, 0):
            bench.table.figure(f"  {peer.name}: wake-ups", theirs.cost.wake_ups, "a second")
            bench.table.figure(f"  {peer.name}: memory", theirs.cost.memory_mib, "MiB")


def coop_step(bench: Bench) -> None:
    """a co-op step with 4 players and at least 6 enemies"""
    figures = bench.build.figures("bench-game", "step")
    bench.table.figure("mean time", *figures["step"], ("under", 2))
    bench.table.figure("allocations", *figures["allocations"], ("at most", 0))


def client_frame(bench: Bench) -> None:
    """a client's frame with 64 tanks at 100 ms and 1920x1080, without the graphics driver"""
    if not bench.build.program("bench-client-frame").exists():
        bench.table.figure("whole frame: this build has no desktop client", None, "ms", ("under", 1))
        return
    for label, (value, unit) in bench.build.figures("bench-client-frame").items():
        bench.table.figure(label, value, unit, ("under", 1) if label == "whole frame, mean" else None)


ROWS = (
    *(deathmatch_16, latency_80, deathmatch_64, coop_1024, small_buffer),
    *(capacity, capacity_30, empty, coop_step, client_frame),
)
