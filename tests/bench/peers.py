"""Measures Debian's Teeworlds 0.7.5 and DDNet 16.4 servers, on map dm1 at 50 snapshots a second.

A measurement fails if a bot never enters, is dropped, falls behind, or rebuilds a snapshot that misses its checksum.
"""

import select
import struct
import tempfile
import time
import zlib
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from machine import SERVER_CORE, BenchError, Cost, Meter, running
from teeworlds_bot import ADDRESS, AUDITED_BOTS, CHARACTER, TOKEN, Bot
from teeworlds_coding import Huffman

TICK = 0.02  # both servers simulate at 50 Hz
WARM_UP = 4.0  # seconds to join, spawn and fill the server's 3 s snapshot history
IP_UDP_HEADER = 28


@dataclass(frozen=True)
class Peer:
    name: str
    binary: Path
    slots: int
    settings: tuple[str, ...]

    @property
    def dm1(self) -> Path:
        return Path(f"/usr/share/games/{self.name.lower()}/data/maps/dm1.map")

    @property
    def installed(self) -> bool:
        """DDNet needs Teeworlds' map too, for clients of this protocol."""
        return self.binary.exists() and TEEWORLDS.dm1.exists()


TEEWORLDS = Peer(
    "Teeworlds", Path("/usr/games/teeworlds-server"), 16, ("sv_player_slots 16", "sv_scorelimit 0")
)
DDNET = Peer("DDNet", Path("/usr/games/DDNet-Server"), 64, ("sv_ipv4only 1", "sv_connlimit 100"))


@dataclass(frozen=True)
class PeerRun:
    cost: Cost
    bytes_down: float  # for each client and second, on the wire


def without_hearts(dm1: bytes) -> bytes:
    """In DDNet a heart freezes whoever touches it, so swap hearts (tile 198) for shields (197)."""
    size, _, types, items, count, _, data_size = struct.unpack_from("<7i", dm1, 8)
    table, data = 36 + 12 * types + 4 * items, len(dm1) - data_size
    starts = struct.unpack_from(f"<{count}i", dm1, table)
    blocks = [bytearray(zlib.decompressobj().decompress(dm1[data + start :])) for start in starts]
    for block in blocks:
        if len(block) == 60 * 50 * 4:  # a tile layer
            block[::4] = block[::4].replace(bytes([198]), bytes([197]))
    packed = [zlib.compress(block) for block in blocks]
    *offsets, total = accumulate(map(len, packed), initial=0)
    out = bytearray(dm1[:data]) + b"".join(packed)
    struct.pack_into("<i", out, 8, size + total - data_size)
    struct.pack_into("<i", out, 32, total)
    struct.pack_into(f"<{count}i", out, table, *offsets)
    return bytes(out)


def furnish(home: Path, peer: Peer) -> None:
    """The server sees only `home`, so no packaged or personal configuration is loaded."""
    (home / "storage.cfg").write_text("add_path $CURRENTDIR\n")
    for folder, owner in (("maps", peer), ("maps7", TEEWORLDS)):
        dm1 = owner.dm1.read_bytes()
        (home / folder).mkdir()
        (home / folder / "dm1.map").write_bytes(without_hearts(dm1) if owner is DDNET else dm1)


def command_of(peer: Peer) -> list[str]:
    settings = ["sv_register 0", f"bindaddr {ADDRESS[0]}", f"sv_port {ADDRESS[1]}", "sv_map dm1"]
    settings += [f"sv_max_clients {peer.slots}", f"sv_max_clients_per_ip {peer.slots}", "sv_high_bandwidth 1"]
    return [str(peer.binary), *settings, *peer.settings]


def wait_until_serving(probe: Bot) -> None:
    for _ in range(5000):
        try:
            probe.handshake(TOKEN)
            if select.select([probe.sock], [], [], 0.001)[0] and probe.sock.recv(2048):
                return
        except ConnectionRefusedError:
            time.sleep(0.001)
    raise BenchError("the server did not answer")


def drive(bots: list[Bot], seconds: float) -> None:
    """Step the bots in turn, spread evenly over each tick, reading packets in between."""
    if not bots:
        time.sleep(seconds)
        return
    by_descriptor = {bot.sock.fileno(): bot for bot in bots}
    with select.epoll() as poller:
        for descriptor in by_descriptor:
            poller.register(descriptor, select.EPOLLIN)
        start, turn, gap = time.monotonic(), 0, TICK / len(bots)
        while (elapsed := time.monotonic() - start) < seconds:
            while turn * gap <= elapsed:
                bots[turn % len(bots)].play()
                turn += 1
            for descriptor, _ in poller.poll(max(0, start + turn * gap - time.monotonic())):
                by_descriptor[descriptor].receive()


def audit(bot: Bot) -> None:
    """Rebuilds every snapshot that the bot got, which checks them, and looks for its own character."""
    if sum((CHARACTER, bot.slot) in items for _, items in bot.rebuild()) == 0:
        raise BenchError(f"bot {bot.index} never spawned")


def measure_peer(peer: Peer, players: int, seconds: float, ack_delay: int = 0) -> PeerRun:
    """`ack_delay` stands in for latency: snapshots are acknowledged so many ticks late."""
    huffman, totals = Huffman(peer.binary), Counter[str]()
    probe, *bots = (Bot(index, huffman, totals, ack_delay) for index in (255, *range(players)))
    with ExitStack() as stack:
        for bot in (probe, *bots):
            stack.enter_context(bot.sock)
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        furnish(home, peer)
        server = stack.enter_context(running(command_of(peer), SERVER_CORE, home))
        wait_until_serving(probe)
        for bot in bots:
            bot.handshake(TOKEN)
        drive(bots, WARM_UP if bots else 1)
        if not all(bot.complete for bot in bots):
            raise BenchError("not every bot entered the game")
        totals.clear()
        meter = Meter(server.pid)
        drive(bots, seconds)
        cost = meter.read()
    if bots and (rate := totals["snapshots"] / players / cost.seconds) < 45:
        raise BenchError(f"its clients got only {rate:.0f} of 50 snapshots a second; is the machine busy?")
    for bot in bots[:AUDITED_BOTS]:
        audit(bot)
    on_wire = totals["down_bytes"] + IP_UDP_HEADER * totals["down_packets"]
    return PeerRun(cost, on_wire / max(players, 1) / cost.seconds)
