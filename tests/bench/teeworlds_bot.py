"""A client of the Teeworlds 0.7 protocol, which DDNet speaks too."""

import math
import random
import socket
import struct
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from machine import BenchError
from teeworlds_coding import Huffman, pack, unpack

ADDRESS = ("127.0.0.1", 8303)
AUDITED_BOTS = 4  # bots whose snapshots are rebuilt in full after the run

# Protocol facts. A message id is (number << 1) | is_system_message.
FLAG_CONTROL, FLAG_HUFFMAN = 0x04, 0x10
CONNECT, ACCEPT, CLOSE, TOKEN = 1, 2, 4, 5
INFO, MAP_CHANGE, CON_READY, SNAP_PART, SNAP_EMPTY, SNAP_SINGLE, READY, ENTER, INPUT = (
    n << 1 | 1 for n in (1, 2, 5, 6, 7, 8, 18, 19, 20)
)
READY_TO_ENTER, CLIENT_INFO, START_INFO = (n << 1 for n in (8, 18, 27))
CHARACTER = 10
ITEM_INTS = dict(enumerate((10, 6, 5, 3, 3, 3, 2, 4, 15, 22, 3, 4, 58, 5, 32, 2, 2, 2, 2, 3, 3, 7), 1))

Items = dict[tuple[int, int], list[int]]  # (type, id) -> fields


class Bot:
    """One player: joins, then runs, jumps, aims and fires at random and acks snapshots."""

    def __init__(self, index: int, huffman: Huffman, totals: Counter[str], ack_delay: int) -> None:
        self.index, self.huffman, self.totals, self.ack_delay = index, huffman, totals, ack_delay
        self.rng = random.Random(index)
        self.sock = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self.sock.connect(ADDRESS)
        self.token = b"\xff" * 4
        self.sent_seq = self.received_seq = self.tick = self.last_sent_tick = 0
        self.slot = -1
        self.complete: list[int] = []  # ticks of the snapshots received in full
        self.acked = {-1}
        self.parts = b""
        self.next_part = 0, 0  # tick and number
        self.log: list[tuple[int, int, int | None, bytes]] = []  # tick, base, checksum, delta
        self.direction = self.jump = self.fire = 0
        self.aim = 0.0

    def transmit(self, flags: int, chunks: int, body: bytes) -> None:
        header = struct.pack(">HB", flags << 8 | self.received_seq, chunks) + self.token
        self.sock.send(header + body)

    def handshake(self, step: int) -> None:
        self.transmit(FLAG_CONTROL, 0, bytes([step, 1, 2, 3, self.index]).ljust(513, b"\0"))

    def send(self, message: bytes, reliable: bool = True) -> None:
        high, low = divmod(len(message), 64)
        if reliable:
            self.sent_seq += 1  # a bot sends four of these, so it never wraps
        body = bytes([64 | high, low, self.sent_seq] if reliable else [high, low]) + message
        small = self.huffman.encode(body)
        self.transmit(*((FLAG_HUFFMAN, 1, small) if len(small) < len(body) else (0, 1, body)))

    def receive(self) -> None:
        packet = self.sock.recv(2048)
        self.totals["down_packets"] += 1
        self.totals["down_bytes"] += len(packet)
        if packet[0] & FLAG_CONTROL:
            if packet[7] == TOKEN:
                self.token = packet[8:12]
                self.handshake(CONNECT)
            elif packet[7] == ACCEPT:
                self.send(pack(INFO) + b"0.7 802f1be60a05665f\0\0" + pack(0x0705))
            elif packet[7] == CLOSE:
                raise BenchError(f"bot {self.index} was dropped: {packet[8:]!r}")
            return
        body = self.huffman.decode(packet[7:]) if packet[0] & FLAG_HUFFMAN else iter(packet[7:])
        for chunks_left in reversed(range(packet[2])):
            high, low = next(body), next(body)
            sequence = low >> 6 << 8 | next(body) if high & 64 else None
            message: Iterator[int] = islice(body, (high & 63) << 6 | low & 63)
            if chunks_left:
                message = iter(bytes(message))
            if sequence is None:
                self.handle(message)
            elif sequence == (self.received_seq + 1) % 1024:
                self.received_seq = sequence
                self.handle(message)

    def handle(self, stream: Iterator[int]) -> None:
        ints = unpack(stream)
        kind = next(ints)
        if kind == MAP_CHANGE:
            self.send(pack(READY))
        elif kind == CON_READY:
            skin = b"standard\0\0\0standard\0standard\0standard\0" + pack(*[0] * 12)
            self.send(pack(START_INFO) + b"bot%d\0\0" % self.index + pack(-1) + skin)
        elif kind == READY_TO_ENTER:
            self.send(pack(ENTER))
        elif kind == CLIENT_INFO:
            slot, is_me = next(ints), next(ints)
            self.slot = slot if is_me else self.slot
        elif kind in (SNAP_EMPTY, SNAP_SINGLE, SNAP_PART):
            tick, age = next(ints), next(ints)
            count, part = (next(ints), next(ints)) if kind == SNAP_PART else (1, 0)
            checksum, _size = (None, 0) if kind == SNAP_EMPTY else (next(ints), next(ints))
            if part and (tick, part) != self.next_part:
                return  # one before it was lost
            self.next_part = tick, part + 1
            if self.index < AUDITED_BOTS:
                self.parts = (self.parts if part else b"") + bytes(stream)
            if part == count - 1:
                self.on_snapshot(tick, tick - age, checksum)

    def on_snapshot(self, tick: int, base: int, checksum: int | None) -> None:
        if base not in self.acked:
            raise BenchError(f"bot {self.index} got a delta against a tick it never acked")
        self.complete.append(tick)
        self.totals["snapshots"] += 1
        self.tick = max(self.tick, tick)
        if self.index < AUDITED_BOTS:
            self.log.append((tick, base, checksum, self.parts))

    def play(self) -> None:
        """One 50 Hz step. Like the stock client, send on a button change or after 40 ms."""
        if not self.complete:
            return
        self.tick += 1
        before = self.direction, self.jump, self.fire
        if self.rng.random() < 0.03:
            self.direction = self.rng.choice((-1, -1, 0, 1, 1))
        self.jump ^= self.rng.random() < (0.2 if self.jump else 0.02)
        self.fire = (self.fire + (self.rng.random() < 0.1)) % 64  # odd = held; 2.5 presses/s
        self.aim += self.rng.gauss(0, 0.1)
        if before == (self.direction, self.jump, self.fire) and self.tick - self.last_sent_tick < 2:
            return
        self.last_sent_tick = self.tick
        newest = self.complete[-1]
        ack = next((t for t in reversed(self.complete) if t <= newest - self.ack_delay), -1)
        self.acked.add(ack)
        x, y = int(200 * math.cos(self.aim)), int(200 * math.sin(self.aim))
        controls = self.direction, x, y, self.jump, self.fire, 0, 0, 0, 0, 0
        self.send(pack(INPUT, ack, self.tick + 1, 4 * len(controls), *controls, 0), reliable=False)

    def rebuild(self) -> Iterator[tuple[int, Items]]:
        """Apply every logged delta to its base and hold the result to the server's checksum."""
        history: dict[int, Items] = {-1: {}}
        for tick, base, checksum, delta in self.log:
            items = history[tick] = dict(history[base])
            if checksum is not None:
                ints = unpack(iter(delta))
                removed, changed, _ = next(ints), next(ints), next(ints)
                for _ in range(removed):
                    items.pop(divmod(next(ints), 1 << 16), None)
                for _ in range(changed):
                    key = next(ints), next(ints)
                    size = ITEM_INTS.get(key[0]) or next(ints)
                    items[key] = [old + next(ints) for old in history[base].get(key, [0] * size)]
                if (sum(sum(fields) for fields in items.values()) - checksum) % (1 << 32):
                    raise BenchError(f"bot {self.index}: wrong checksum at tick {tick}")
            yield tick, items
