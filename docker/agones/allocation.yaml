# Finds a server for a player: one that is in use and has room, or else a fresh one.
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  scheduling: Packed
  selectors:
    - matchLabels:
        agones.dev/fleet: redoubt
      gameServerState: Allocated
      counters:
        players:
          # The count lags behind those who are on their way.
          minAvailable: 16
    - matchLabels:
        agones.dev/fleet: redoubt
      gameServerState: Ready
