# PostgreSQL, two servers and a proxy that ends TLS. Settings come from .env beside this file; see docs/hosting.md.
name: leyline

x-server: &server
  build:
    context: ..
    dockerfile: infra/Dockerfile
  restart: unless-stopped
  env_file: .env
  environment:
    LEYLINE_DB: postgres://leyline@postgres/leyline
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    LEYLINE_PUBLIC_URL: https://${LEYLINE_DOMAIN:?set it in .env}
    # Only the other containers can reach it.
    LEYLINE_METRICS_HOST: 0.0.0.0
    LEYLINE_METRICS_PORT: 9464
  # The servers share it, and make one backup a day between them.
  volumes:
    - backups:/data
  depends_on:
    postgres:
      condition: service_healthy
  stop_grace_period: 30s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: leyline
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new database listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, leyline]
      interval: 5s
      retries: 20

  one: *server
  two: *server

  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      LEYLINE_DOMAIN: ${LEYLINE_DOMAIN:?set it in .env}
      LEYLINE_SERVERS: one:8080 two:8080
    ports: ['80:80', '443:443']
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [one, two]

volumes:
  postgres:
  backups:
  certificates:
