# A server on the internet: docker compose -f docker/compose.yaml up -d
# Open UDP port 7350. docs/hosting.md lists every setting.
name: redoubt

services:
  server:
    image: redoubt
    pull_policy: build
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      REDOUBT_NAME: ${REDOUBT_NAME:-Redoubt}
      REDOUBT_MODE: ${REDOUBT_MODE:-coop}
      REDOUBT_PASSWORD: ${REDOUBT_PASSWORD:-}
      REDOUBT_NO_LAN: "true"
    ports:
      - 7350:7350/udp
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # It rotates its files.

volumes:
  data:
