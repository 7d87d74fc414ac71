#!/usr/bin/env python3
"""List a replay's commands and hashes, following docs/replay-format.md.

Usage: read_replay.py FILE. Exits 0 if the file is whole, 3 if it is cut, and 2 if it is damaged or unsupported.
"""
import ctypes
import ctypes.util
import sys
from typing import List, Tuple

SIGNATURE = b"\x89LHR\r\n\x1a\n"
KINDS = ("order", "seat_joined", "seat_left")
WIDTHS = (1, 2, 4, 8, 1, 2, 4, 8, 1, 4, 8, 8, 8, 4)
MAX_PAYLOAD = 64 << 20
OPTIONAL = 1 << 31
XXH3 = ctypes.CDLL(ctypes.util.find_library("xxhash") or "libxxhash.so.0").XXH3_64bits_withSeed
XXH3.argtypes, XXH3.restype = [ctypes.c_char_p, ctypes.c_size_t, ctypes.c_uint64], ctypes.c_uint64


def xxh3(data: bytes, seed: int = 0) -> int:
    return int(XXH3(data, len(data), seed))


class Fault(Exception):
    """Its arguments are the offset, the cause and the verdict: incomplete, corrupt or unsupported."""


class Cursor:
    """Reads the fields of `data`, which starts at offset `base` of the file. `short` is the verdict if it runs out."""

    def __init__(self, data: bytes, base: int = 0, short: str = "corrupt") -> None:
        self.data, self.base, self.short, self.at, self.field = data, base, short, 0, base

    def need(self, good: bool, cause: str, verdict: str = "corrupt") -> None:
        if not good:
            raise Fault(self.field, cause, verdict)

    def take(self, size: int, what: str) -> bytes:
        self.field, self.at = self.base + self.at, self.at + size
        self.need(self.at <= len(self.data), f"too few bytes for the {what}", self.short)
        return self.data[self.at - size:self.at]

    def uint(self, size: int, what: str, low: int = 0, high: int = 2**64) -> int:
        value = int.from_bytes(self.take(size, what), "little")
        self.need(low <= value <= high, f"the {what} is {value}, not {low}" + (f" to {high}" if high > low else ""))
        return value

    def blob(self, what: str, limit: int = MAX_PAYLOAD, size: int = 4) -> bytes:
        return self.take(self.uint(size, f"length of the {what}", 0, limit), what)

    def varint(self) -> int:
        groups = [self.uint(1, "varint")]
        while groups[-1] > 127 and len(groups) < 10:
            groups.append(self.uint(1, "varint", 1))
        self.need(groups[-1] < 128, "a varint is too long")
        return sum((group & 127) << 7 * index for index, group in enumerate(groups))

    def text(self) -> bytes:
        return self.take(self.varint(), "text")

    def checksum(self, data: bytes, seed: int, what: str) -> int:
        value = self.uint(8, f"checksum of the {what}")
        self.need(value == xxh3(data, seed), f"the checksum of the {what} is wrong")
        return value

    def finish(self, what: str) -> None:
        self.field = self.base + self.at
        self.need(self.at == len(self.data), f"bytes follow the {what}")


def snapshot(data: bytes, base: int, identity: Tuple[bytes, int, int]) -> Tuple[int, int]:
    """Check a snapshot against the header's name, version and rules' hash, and return its tick and hash."""
    body = Cursor(data[:-8], base)
    body.need(body.take(4, "snapshot's signature") == b"LHSS", "the snapshot's signature is wrong")
    Cursor(data[-8:], base + len(body.data)).checksum(body.data, 0, "snapshot")
    body.need(body.uint(4, "snapshot's format") == 1, "the snapshot's format is not 1", "unsupported")
    found = body.text(), body.uint(4, "behaviour version"), body.uint(8, "rules' hash")
    body.need(found == identity, "the snapshot's simulation, version or rules are not the header's")
    hashed: List[bytes] = []
    room = 100_000
    while not hashed or body.at < len(body.data):
        table, name, kind, labels = body.text(), body.text(), body.uint(1, "column's type", 0, 13), body.varint()
        body.need(bool(hashed) or (table, name, kind) == (b"", b"tick", 2), "the first column is not the tick")
        room -= 1 + labels
        body.need(room >= 0, "the snapshot has over 100,000 columns and labels")
        for _ in range(labels):
            body.text()
        rows, width = body.uint(4, "row count") if table else body.uint(4, "lone value's row count", 1, 1), WIDTHS[kind]
        values, lowest = body.take(rows * width, "column's values"), bytes(width - 1) + b"\x80"
        body.need(kind != 8 or max(values, default=0) < 2, "a bool is not 0 or 1")
        body.need(not 9 <= kind <= 12 or all(values[i:i + width] != lowest for i in range(0, len(values), width)),
                  "a column holds its type's most negative value")
        hashed += [rows.to_bytes(4, "little"), values]
    return int.from_bytes(hashed[1], "little"), xxh3(b"".join(hashed))


def list_replay(data: bytes) -> None:
    """Print the lines of each chunk once all of it has passed, and raise Fault at the first that does not."""
    file = Cursor(data, 0, "incomplete")
    file.need(SIGNATURE.startswith(data[:8]), "the signature is wrong")
    preamble = file.take(12, "preamble")
    chain, form = file.checksum(preamble, 0, "preamble"), int.from_bytes(preamble[8:], "little")
    if form not in (1, 2):
        raise Fault(8, f"the format is {form}, not 1 or 2", "unsupported")

    def shown(value: int) -> str:
        return "unagreed" if form == 2 and value == 0 else f"{value:016x}"

    kind = tick = digest = total = evidence = full = 0
    keyframes: List[Tuple[int, int]] = []
    while kind != 6:
        offset, first = file.at, kind == 0
        head = Cursor(file.take(8, "next chunk"), offset)
        chain = file.checksum(head.data, chain, "chunk's type and length")
        kind = head.uint(4, "chunk's type")
        head.need(kind == 1 if first else 2 <= kind <= 6 or kind >= OPTIONAL, f"a chunk of type {kind} is out of place")
        body = Cursor(file.take(head.uint(4, "payload's length", 0, MAX_PAYLOAD), "payload"), offset + 16)
        chain = file.checksum(body.data, chain, "payload")
        if kind >= OPTIONAL:
            continue
        body.uint(1, "payload's first byte", 1, 1)
        lines = []
        if kind == 1:
            name, version = body.blob("simulation's name", 256), body.uint(4, "behaviour version")
            body.uint(4, "tick rate", 1, 1000)
            identity = name, version, xxh3(body.blob("rules"))
            tick = snapshot(body.blob("starting state"), body.field, identity)[0]
            digest = body.uint(8, "starting hash")
            for _ in range(body.uint(4, "metadata count", 0, 256)):
                body.blob("metadata key", 256)
                body.blob("metadata value", 65_536)
            lines.append(f"start {tick} {digest:016x}")
        elif kind == 2:
            body.uint(4, "first tick", tick + 1, tick + 1)
            room = 16_000
            for _ in range(body.uint(4, "tick count", 1, min(1000, 2**32 - 1 - tick))):
                for _ in range(body.uint(2, "command count", 0, room)):
                    verb = body.uint(1, "command's kind", 0, 2)
                    seat, number = body.uint(1, "seat"), body.uint(4, "command's number")
                    order, room = body.blob("command's bytes", 0 if verb else 1024, 2), room - 1
                    lines.append(f"command {seat} {number} {KINDS[verb]} {order.hex() or '-'}")
                tick, total, digest = tick + 1, total + 1, body.uint(8, "tick's hash")
                lines.append(f"tick {tick} {shown(digest)}")
        elif kind == 3:
            body.uint(4, "keyframe's tick", tick, tick)
            body.need(form == 1 or digest != 0, "a tick with no hash has a keyframe")
            body.need(not keyframes or keyframes[-1][0] != tick, "a tick has two keyframes")
            body.need(len(keyframes) < 1_000_000, "there are over 1,000,000 keyframes")
            keyframes.append((tick, offset))
            packed, size = body.uint(1, "packed flag", 0, 1), body.uint(4, "keyframe's size", 0, MAX_PAYLOAD)
            state = body.blob("keyframe's state")
            if not packed:
                body.need(len(state) == size, "the keyframe's state is not of its stated size")
                body.need(snapshot(state, body.field, identity) == (tick, digest), "the keyframe is of another state")
        elif kind == 4:
            evidence += 1
            full += form == 1 or len(body.data) > 39
            body.need(evidence <= 4096 and full <= 16, "there are too many evidence chunks")
            body.at = len(body.data)
        elif kind == 5:
            tick = body.uint(4, "resume's tick", tick, 2**32 - 1)
            body.uint(1, "resume's reason", 0, 2)
            found, digest = snapshot(body.blob("resume's state"), body.field, identity)
            body.need(found == tick, "the resume's state is of another tick")
            lines.append(f"resume {tick} {digest:016x}")
        else:
            body.uint(4, "end's tick count", total, total)
            lines.append(f"end {tick} {shown(body.uint(8, 'final hash'))}")
            body.uint(4, "end's keyframe count", len(keyframes), len(keyframes))
            for entry in keyframes:
                body.need((body.uint(4, "index"), body.uint(8, "index")) == entry, "the keyframe index is wrong")
        body.finish("payload's last field")
        sys.stdout.writelines(line + "\n" for line in lines)
    file.finish("end chunk")


def main() -> int:
    if len(sys.argv) != 2:
        print("usage: read_replay.py FILE", file=sys.stderr)
        return 2
    try:
        with open(sys.argv[1], "rb") as file:
            list_replay(file.read())
        return 0
    except Fault as fault:
        offset, cause, verdict = fault.args
    except OSError as error:
        offset, cause, verdict = 0, error.strerror, "unreadable"
    print(f"{sys.argv[1]}: offset {offset}: {verdict}: {cause}", file=sys.stderr)
    return 3 if verdict == "incomplete" else 2


if __name__ == "__main__":
    sys.exit(main())
