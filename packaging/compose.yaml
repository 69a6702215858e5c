# One server with its world in a volume, behind Caddy, which gets a certificate for DOMAIN.
#   DOMAIN=example.org docker compose -f packaging/compose.yaml up -d
name: labyrinth

services:
  labyrinth:
    build: { context: .., dockerfile: packaging/Dockerfile }
    command: >-
      serve --listen 0.0.0.0:7777 --backups /var/lib/labyrinth/backups
      --public-url https://${DOMAIN:?name the domain} --trusted-proxy 172.30.77.0/24
    environment: [DISCORD_TOKEN, LABYRINTH_METRICS_TOKEN]
    volumes: ["world:/var/lib/labyrinth"]
    restart: unless-stopped
    stop_grace_period: 1m

  proxy:
    image: caddy:2
    command: caddy reverse-proxy --from ${DOMAIN} --to labyrinth:7777
    ports: ["80:80", "443:443"]
    volumes: ["certificates:/data"]
    restart: unless-stopped

networks:
  default:
    ipam: { config: [subnet: 172.30.77.0/24] }

volumes: { world: {}, certificates: {} }
