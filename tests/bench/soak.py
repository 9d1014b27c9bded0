"""A long run under churn, which shows what a server leaks."""

import time
from statistics import fmean

from bench import Bench
from machine import Meter

BOTS = 500
REPLACED_PER_SECOND = 10
SAMPLES = 20
MOST_MEMORY_GROWTH = 1.1


def soak(bench: Bench, minutes: float) -> bool:
    """Whether the bots passed, and the server's memory and descriptors stood still once it was warm."""
    table, seconds = bench.table, 60 * minutes
    table.begin(
        "soak", f"{BOTS} bots for {minutes:g} min, {REPLACED_PER_SECOND} of them replaced each second"
    )
    load = ["--count", BOTS, "--churn", REPLACED_PER_SECOND, "--ramp", 1, "--duration", seconds]
    samples = []
    with bench.build.server(["--max-players", 2 * BOTS]) as server, bench.build.bots(server, load) as report:
        for sample in range(1, SAMPLES + 1):
            meter = Meter(server.pid)
            time.sleep(seconds / SAMPLES)
            samples.append(cost := meter.read())
            table.note(
                f"{minutes * sample / SAMPLES:5.1f} min {cost.memory_mib:7.1f} MiB "
                f"{cost.descriptors:4} descriptors {cost.cpu_ms:5.0f} ms/s"
            )
    bench.heed(report)

    early, late = samples[SAMPLES // 4 : SAMPLES // 2], samples[-SAMPLES // 4 :]
    growth = fmean(cost.memory_mib for cost in late) / fmean(cost.memory_mib for cost in early)
    leaked = min(cost.descriptors for cost in late) - min(cost.descriptors for cost in early)
    table.figure("joins", report["joined"])
    table.figure("memory, last quarter over second quarter", growth, "", ("at most", MOST_MEMORY_GROWTH))
    table.figure("descriptors gained", leaked, "", ("at most", 0))
    return set(table.outcomes) == {"met"}
