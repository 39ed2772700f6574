# The cluster: `docker compose up`, then open http://localhost:8080. Only nginx has a port on the host.
# For one small server with a domain name, see docker-compose.single.yml.
name: nyumba

# Docker would otherwise keep each log until the disk is full.
x-logging: &logging
  driver: json-file
  options: { max-size: 10m, max-file: "5" }

x-node: &node
  build: .
  restart: unless-stopped
  logging: *logging
  read_only: true
  cap_drop: [ALL]
  networks: [front, back]
  volumes:
    - postgres-socket:/var/run/postgresql
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

x-settings: &settings
  DATABASE_URL: postgres:///nyumba?host=/var/run/postgresql&user=nyumba
  REDIS_URL: redis://redis:6379
  TRUST_PROXY: ${TRUST_PROXY:-1}
  BASE_PATH: ${BASE_PATH:-}
  STRANGERS: ${STRANGERS:-}
  CONTACT_URL: ${CONTACT_URL:-}
  ADMIN_TOKEN: ${ADMIN_TOKEN:-}
  METRICS_TOKEN: ${METRICS_TOKEN:-}
  MAX_TABLES: ${MAX_TABLES:-}
  MATCH_DAYS: ${MATCH_DAYS:-}
  GUEST_DAYS: ${GUEST_DAYS:-}
  LOG_LEVEL: ${LOG_LEVEL:-}

services:
  node1:
    <<: *node
    environment:
      <<: *settings
      PUBLIC_ADDRESS: /node1

  node2:
    <<: *node
    environment:
      <<: *settings
      PUBLIC_ADDRESS: /node2

  nginx:
    image: nginxinc/nginx-unprivileged:1.28-alpine
    restart: unless-stopped
    logging: *logging
    networks: [front]
    ports:
      - ${NYUMBA_PORT:-8080}:8080
    volumes:
      - ./deploy/nginx-main.conf:/etc/nginx/nginx.conf:ro
      - ./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro
    depends_on:
      node1: { condition: service_healthy }
      node2: { condition: service_healthy }
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]
      interval: 10s

  # It holds nothing that the nodes cannot put back, so it saves nothing.
  redis:
    image: redis:7-alpine
    command: [redis-server, --save, ""]
    restart: unless-stopped
    logging: *logging
    networks: [back]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s

  # It has no network, and so no password to guess: the nodes reach it through the socket in a shared volume.
  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    logging: *logging
    network_mode: none
    environment:
      POSTGRES_USER: nyumba
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - postgres-data:/var/lib/postgresql/data
      - postgres-socket:/var/run/postgresql
    healthcheck:
      # Over its own loopback, which the temporary server that sets the database up does not listen on.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, nyumba]
      interval: 2s
      start_period: 60s

networks:
  front:
    # Without it Docker relays IPv6 visitors itself, and they all share one address and its limits.
    enable_ipv6: true
  back:
    internal: true

volumes:
  postgres-data:
  postgres-socket:
