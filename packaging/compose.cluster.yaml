# Three equal nodes on one PostgreSQL and NATS, behind Caddy. Put DOMAIN and POSTGRES_PASSWORD in
# packaging/.env, and then:
#   docker compose -f packaging/compose.cluster.yaml up -d
name: labyrinth-cluster

services:
  node:
    build: { context: .., dockerfile: packaging/Dockerfile }
    command: >-
      serve --listen 0.0.0.0:7777 --backups /var/lib/labyrinth/backups
      --world postgres://labyrinth@postgres/labyrinth --nats nats://nats:4222
      --public-url https://${DOMAIN:?name the domain} --trusted-proxy 172.30.78.0/24
    environment:
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password}
      DISCORD_TOKEN:
      LABYRINTH_METRICS_TOKEN:
    volumes: ["backups:/var/lib/labyrinth"]
    deploy: { replicas: 3 }
    depends_on:
      postgres: { condition: service_healthy }
      nats: { condition: service_started }
    restart: unless-stopped
    stop_grace_period: 1m

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: labyrinth
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck: { test: pg_isready -h 127.0.0.1 -U labyrinth, interval: 2s, retries: 30 }
    volumes: ["database:/var/lib/postgresql/data"]
    restart: unless-stopped

  nats:
    image: nats:2
    restart: unless-stopped

  proxy:
    image: caddy:2
    environment: [DOMAIN]
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    restart: unless-stopped

networks:
  default:
    ipam: { config: [subnet: 172.30.78.0/24] }

volumes: { database: {}, backups: {}, certificates: {} }
