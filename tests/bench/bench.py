"""What the rows share: the build, the table, and measurements that several of them compare with."""

from dataclasses import dataclass, field

from machine import BenchError
from peers import Peer, PeerRun, measure_peer
from programs import Build, Flags, Game, Report
from table import Table


@dataclass
class Bench:
    build: Build
    seconds: int  # of each measurement
    isolated: bool
    table: Table = field(default_factory=Table)
    peer_runs: dict[tuple[Peer, int, int], PeerRun] = field(default_factory=dict)

    def peer(self, peer: Peer, players: int, ack_delay: int = 0) -> PeerRun | None:
        # A peer may look for its master servers, so it runs only where it can reach none.
        if not (peer.installed and self.isolated):
            needs = (
                f"teeworlds-server and {peer.name.lower()}-server" if peer.slots > 16 else "teeworlds-server"
            )
            self.table.note(f"{peer.name} is left out: it needs Debian's {needs}, and a network namespace.")
            return None
        key = peer, players, ack_delay
        if key not in self.peer_runs:
            try:
                self.peer_runs[key] = measure_peer(peer, players, self.seconds if players else 3, ack_delay)
            except BenchError as error:
                self.table.note(f"{peer.name} is left out: {error}")
                return None
        return self.peer_runs[key]

    def bare_enet_cpu_ms(self, clients: int) -> float | None:
        try:
            return self.build.bare_enet(clients, self.seconds).cpu_ms
        except BenchError as error:
            self.table.note(str(error))
            return None

    def play(self, players: int, server: Flags = (), bots: Flags = ()) -> Game:
        game = self.build.play(players, self.seconds, server, bots)
        self.heed(game.report)
        return game

    def heed(self, report: Report) -> None:
        """A server that serves too few players, or too slowly, is cheap for the wrong reason."""
        if report["verdict"] != "pass":
            self.table.doubt = "invalid" if report["verdict"] == "invalid" else "MISSED"
            self.table.note(f"The bots' verdict is {report['verdict']}. {report['causes'][0]}")
