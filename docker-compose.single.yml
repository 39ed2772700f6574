# One node on SQLite, with Caddy for HTTPS:
#   DOMAIN=cards.example.org docker compose -f docker-compose.single.yml up --detach
# Not compose.yaml, which Docker would prefer to the cluster's docker-compose.yml. It shares no volume with that.
name: nyumba-single

# Docker would otherwise keep each log until the disk is full.
x-logging: &logging
  driver: json-file
  options: { max-size: 10m, max-file: "5" }

services:
  nyumba:
    build: .
    restart: unless-stopped
    logging: *logging
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    volumes:
      - data:/data
    environment:
      TRUST_PROXY: "1"
      BASE_PATH: ${BASE_PATH:-}
      STRANGERS: ${STRANGERS:-}
      CONTACT_URL: ${CONTACT_URL:-}
      ADMIN_TOKEN: ${ADMIN_TOKEN:-}
      METRICS_TOKEN: ${METRICS_TOKEN:-}
      MAX_TABLES: ${MAX_TABLES:-}
      MATCH_DAYS: ${MATCH_DAYS:-}
      GUEST_DAYS: ${GUEST_DAYS:-}
      LOG_LEVEL: ${LOG_LEVEL:-}

  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    logging: *logging
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      DOMAIN: ${DOMAIN:?set it to the name of the site, such as cards.example.org}
      UPSTREAM: nyumba:2567
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      nyumba: { condition: service_healthy }

networks:
  default:
    # Without it Docker relays IPv6 visitors itself, and they all share one address and its limits.
    enable_ipv6: true

volumes:
  data:
  certificates:
