"""How the Teeworlds 0.7 protocol packs numbers and compresses packets."""

import struct
from collections.abc import Iterator
from pathlib import Path


def pack(*values: int) -> bytes:
    """Variable-length ints: 6 bits and a sign first, then 7 bits a byte; bit 7 = more."""
    out = bytearray()
    for value in values:
        rest = ~value if value < 0 else value
        byte, rest = rest & 63 | (64 if value < 0 else 0), rest >> 6
        while rest:
            out.append(byte | 128)
            byte, rest = rest & 127, rest >> 7
        out.append(byte)
    return bytes(out)


def unpack(stream: Iterator[int]) -> Iterator[int]:
    """Inverse of pack. Lazy, so what follows the ints stays in the stream."""
    for first in stream:
        value, shift, byte = first & 63, 6, first
        while byte & 128:
            byte = next(stream)
            value |= (byte & 127) << shift
            shift += 7
        yield ~value if first & 64 else value


class Huffman:
    """The protocol's fixed code. Its byte weights are read from the installed server."""

    END = 256

    def __init__(self, binary: Path) -> None:
        image = binary.read_bytes()
        weights: tuple[int, ...] = struct.unpack_from(
            "<256I", image, image.index(struct.pack("<2I", 1 << 30, 4545))
        )
        forest = [(weight, {symbol: ""}) for symbol, weight in enumerate((*weights, 1))]
        while len(forest) > 1:
            forest.sort(key=lambda tree: -tree[0])  # the stable order decides ties
            lightest = forest.pop(), forest.pop()
            merged = {s: bit + c for bit, tree in zip("01", lightest) for s, c in tree[1].items()}
            forest.append((lightest[0][0] + lightest[1][0], merged))
        self.codes = forest[0][1]
        symbols = {code: symbol for symbol, code in self.codes.items()}
        prefixes = {code[:n] for code in symbols for n in range(len(code))}
        # (bits pending, next byte) -> (bytes decoded, bits pending); "end" swallows padding.
        self.steps = {"end": [(b"", "end")] * 256}
        for prefix in prefixes:
            self.steps[prefix] = [self._step(symbols, prefix, byte) for byte in range(256)]

    def _step(self, symbols: dict[str, int], pending: str, byte: int) -> tuple[bytes, str]:
        out = bytearray()
        for bit in f"{byte:08b}"[::-1]:
            pending += bit
            if pending in symbols:
                if symbols[pending] == self.END:
                    return bytes(out), "end"
                out.append(symbols[pending])
                pending = ""
        return bytes(out), pending

    def encode(self, data: bytes) -> bytes:
        bits = "".join(self.codes[symbol] for symbol in (*data, self.END))
        return int(bits[::-1], 2).to_bytes(len(bits) // 8 + 1, "little")

    def decode(self, data: bytes) -> Iterator[int]:
        """Lazy: most bots read only the head of a snapshot, which keeps 64 of them cheap."""
        pending = ""
        for byte in data:
            piece, pending = self.steps[pending][byte]
            yield from piece
