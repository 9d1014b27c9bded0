"""Runs programs on a core of their own in a private network, and reads what they cost from /proc."""

import ctypes
import fcntl
import os
import signal
import socket
import struct
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

LIBC = ctypes.CDLL(None, use_errno=True)
CORES = sorted(os.sched_getaffinity(0))
SERVER_CORE, TESTER_CORE = CORES[-1], CORES[0]


class BenchError(Exception):
    """A measurement could not be made."""


def isolate_network() -> bool:
    """Moves this process into a network with nothing but loopback. False if the system forbids that."""
    new_net, new_user, set_interface_flags, up = 0x40000000, 0x10000000, 0x8914, 1
    user, group = os.geteuid(), os.getegid()
    if LIBC.unshare(new_net | (new_user if user else 0)):
        return False
    if user:
        Path("/proc/self/uid_map").write_text(f"{user} {user} 1")
        Path("/proc/self/setgroups").write_text("deny")
        Path("/proc/self/gid_map").write_text(f"{group} {group} 1")
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sock:
        fcntl.ioctl(sock, set_interface_flags, struct.pack("16sH22x", b"lo", up))
    return True


def describe_machine() -> str:
    names = [line for line in Path("/proc/cpuinfo").read_text().splitlines() if line.startswith("model name")]
    processor = names[0].partition(": ")[2] if names else os.uname().machine
    return f"{processor}, {len(CORES)} cores, Linux {os.uname().release}, load {os.getloadavg()[0]:.1f}"


@contextmanager
def running(command: Sequence[object], core: int, home: Path) -> Iterator[subprocess.Popen[bytes]]:
    """The program inherits no settings, and never outlives the block. It writes to output_of()."""

    def prepare() -> None:
        set_parent_death_signal = 1
        LIBC.prctl(set_parent_death_signal, signal.SIGKILL)
        os.sched_setaffinity(0, {core})

    words = [str(word) for word in command]
    with output_of(words[0], home).open("wb") as output:
        process = subprocess.Popen(
            words,
            cwd=home,
            env={"HOME": str(home)},
            stdout=output,
            stderr=output,
            preexec_fn=prepare,  # noqa: PLW1509 (this program has no threads)
        )
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def output_of(program: object, home: Path) -> Path:
    return home / f"{Path(str(program)).name}.out"


def await_line(program: object, home: Path, text: str = "") -> str:
    """The first whole line of the program's output that holds `text`."""
    deadline = time.monotonic() + 20
    while time.monotonic() < deadline:
        for line in output_of(program, home).read_text().split("\n")[:-1]:
            if text in line:
                return line
        time.sleep(0.0005)
    raise BenchError(f"{program} did not start: {output_of(program, home).read_text()}")


def status_of(task: Path, field: str) -> int:
    return int((task / "status").read_text().split(f"\n{field}:")[1].split()[0])


@dataclass(frozen=True)
class Cost:
    """Of one process with all its threads."""

    seconds: float
    cpu_ms: float  # each second, user and system
    wake_ups: float  # each second
    memory_mib: float  # resident, at the end
    descriptors: int  # at the end


class Meter:
    """Measures a process from now on."""

    def __init__(self, pid: int) -> None:
        self.process = Path(f"/proc/{pid}")
        self.start = self.counters()

    def counters(self) -> tuple[float, int, int]:
        tasks = list((self.process / "task").iterdir())
        cpu_ns = sum(int((task / "schedstat").read_text().split()[0]) for task in tasks)
        return time.monotonic(), cpu_ns, sum(status_of(task, "voluntary_ctxt_switches") for task in tasks)

    def read(self) -> Cost:
        if "\nVmRSS:" not in (self.process / "status").read_text():
            raise BenchError("the server ended while it was measured")
        seconds, cpu_ns, wake_ups = (
            now - then for then, now in zip(self.start, self.counters(), strict=True)
        )
        memory_mib = status_of(self.process, "VmRSS") / 1024
        descriptors = len(list((self.process / "fd").iterdir()))
        return Cost(seconds, cpu_ns / 1e6 / seconds, wake_ups / seconds, memory_mib, descriptors)
