# A server that the LAN's players find by themselves: docker compose -f docker/compose.lan.yaml up -d
# Broadcasts do not cross Docker's bridge, so it uses the host's network: UDP ports 7349 and 7350.
name: redoubt

services:
  server:
    extends:
      file: compose.yaml
      service: server
    network_mode: host
    ports: !reset []
    environment:
      REDOUBT_NO_LAN: "false"

volumes:
  data:
