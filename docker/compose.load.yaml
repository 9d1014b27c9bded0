# A load test, which exits as the bots do:
#   BOTS=500 docker compose -f docker/compose.load.yaml up --exit-code-from bots
name: redoubt-load

services:
  server:
    image: redoubt
    pull_policy: build
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      REDOUBT_MODE: deathmatch
      REDOUBT_NO_LAN: "true"
      REDOUBT_MAX_PLAYERS: ${BOTS:-200}
      # The bots share one address, and it is not loopback.
      REDOUBT_MAX_PER_ADDRESS: ${BOTS:-200}
    read_only: true
    healthcheck:
      test: [CMD, redoubt-server, health]
      interval: 2s

  bots:
    image: redoubt
    pull_policy: never
    entrypoint: [redoubt-bots]
    command: [server, --count, "${BOTS:-200}", --ramp, "10", --duration, "${DURATION:-60}"]
    depends_on:
      server:
        condition: service_healthy
    read_only: true
    healthcheck:
      disable: true
    ulimits:
      nofile: 8192 # A socket for each bot.

networks:
  default:
    internal: true
