# `docker compose up` serves players at http://localhost and administrators at http://localhost:8081.
# It needs no settings. To change some, copy .env.example to .env.
name: parlour

# Docker keeps a container's log for ever, unless it is told otherwise.
x-logging: &logging
  driver: json-file
  options:
    max-size: 10m
    max-file: "5"

# The replicas have names, so that Caddy can check each one and an upgrade can take them in turn.
x-node: &node
  build:
    context: .
    target: server
  init: true
  logging: *logging
  restart: unless-stopped
  # Longer than the 20 seconds that a node gives itself to close.
  stop_grace_period: 25s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    postgres:
      condition: service_healthy
  networks: [default, database]
  volumes:
    - files:/data
    # Apart from the database's volume, and shared, so that either node can hand out what the other wrote.
    - ${BACKUPS_FOLDER:-backups}:/backups
    - ${GAMES_FOLDER:-./installed-games}:/games:ro
  environment:
    DATABASE_URL: postgres://parlour@postgres/parlour
    # Apart from the URL, so that it needs no escaping.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:-parlour}
    PUBLIC_URL: ${PUBLIC_URL:-${DOMAIN:+https://}${DOMAIN:-http://localhost:${HTTP_PORT:-80}}}
    ADMIN_ORIGIN: ${ADMIN_ORIGIN:-http://localhost:${ADMIN_PORT:-8081}}
    BACKUP_DIR: /backups
    GAMES: ${GAMES:-}
    ADMIN_EMAIL: ${ADMIN_EMAIL:-}
    ADMIN_PASSWORD: ${ADMIN_PASSWORD:-}
    SMTP_URL: ${SMTP_URL:-}
    MAIL_FROM: ${MAIL_FROM:-}
    OIDC_ISSUER: ${OIDC_ISSUER:-}
    OIDC_CLIENT_ID: ${OIDC_CLIENT_ID:-}
    OIDC_CLIENT_SECRET: ${OIDC_CLIENT_SECRET:-}
    OIDC_NAME: ${OIDC_NAME:-}
    REDIS_URL: ${REDIS_URL:-}
    LOG_LEVEL: ${LOG_LEVEL:-}
    METRICS_PORT: ${METRICS_PORT:-}
    METRICS_HOST: 0.0.0.0
    RATE_LIMITS: ${RATE_LIMITS:-}
    # Caddy, and any proxy in front of it. Nodes publish no port, and Caddy discards others' X-Forwarded-For.
    TRUST_PROXY: uniquelocal${TRUST_PROXY:+,}${TRUST_PROXY:-}
    DRAIN_SECONDS: 3

services:
  node-1: *node
  node-2: *node

  caddy:
    build:
      context: .
      target: proxy
    logging: *logging
    restart: unless-stopped
    depends_on:
      node-1:
        condition: service_healthy
      node-2:
        condition: service_healthy
    ports:
      - ${HTTP_PORT:-80}:80
      - ${HTTPS_PORT:-443}:443
      - ${HTTPS_PORT:-443}:443/udp
      - ${ADMIN_HOST:-127.0.0.1}:${ADMIN_PORT:-8081}:8081
    volumes:
      - certificates:/var/lib/caddy
    environment:
      SITE: ${DOMAIN:-:80}
      ADMIN_SITE: :8081
      # Inside the container. The line in `ports` is what keeps it to loopback.
      ADMIN_LISTEN_HOST: 0.0.0.0
      NODES: node-1:3000 node-2:3000
      TRUST_PROXY: ${TRUST_PROXY:-}

  # It publishes no port, and only the nodes share its network.
  postgres:
    image: postgres:18
    logging: *logging
    restart: unless-stopped
    shm_size: 256mb
    networks: [database]
    volumes:
      - database:/var/lib/postgresql
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: *password
    healthcheck:
      # Over TCP, since the server that sets up a new volume answers on its Unix socket and then stops.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, parlour]
      interval: 2s
      timeout: 3s
      retries: 5
      start_period: 60s

  # Catches all mail, and shows it at http://localhost:8025.
  mailpit:
    image: axllent/mailpit
    logging: *logging
    profiles: [mailpit]
    restart: unless-stopped
    ports:
      - 127.0.0.1:${MAILPIT_PORT:-8025}:8025

networks:
  database:
    internal: true

volumes:
  database:
  backups:
  certificates:
  files:
