# This has not been run under Docker. It passes `docker compose config`.
# docs/deployment.md says what to put in `.env`.
name: dueling-club

x-part: &part
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 15s
  environment:
    DATABASE_URL: postgres://club:${POSTGRES_PASSWORD:?make one with openssl rand -hex 32}@postgres/club
    REDIS_URL: redis://redis:6379/0
    DUELING_CLUB_PUBLIC_URL: ${DUELING_CLUB_PUBLIC_URL:?such as https://duel.example.org}
    DUELING_CLUB_PROXIES: ${DUELING_CLUB_PROXIES:-1}
    # These pass through if they are set.
    DUELING_CLUB_EMAIL_DELAY:
    DUELING_CLUB_EMAIL_FROM:
    DUELING_CLUB_EMAIL_URL:
    DUELING_CLUB_HOSTS:
    DUELING_CLUB_LOG:
    DUELING_CLUB_SECRET_KEY:
    DUELING_CLUB_THROTTLE:
  volumes:
    - data:/data
  depends_on:
    prepare:
      condition: service_completed_successfully

services:
  prepare:
    <<: *part
    command: prepare
    restart: "no"
    healthcheck: &serves-no-pages
      disable: true
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy

  web:
    <<: *part
    command: web --host 0.0.0.0
    scale: 2

  worker:
    <<: *part
    command: worker
    scale: 2
    healthcheck: *serves-no-pages

  beat:
    <<: *part
    command: beat
    healthcheck: *serves-no-pages

  proxy:
    image: nginx:1.28
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./deploy/nginx/dueling-club.conf:/etc/nginx/conf.d/default.conf:ro
      - ./deploy/nginx/upstream-compose.conf:/etc/nginx/conf.d/upstream.conf:ro
      - ${TLS_CERTIFICATE:?the path of the certificate chain}:/etc/ssl/dueling-club/fullchain.pem:ro
      - ${TLS_KEY:?the path of the certificate's key}:/etc/ssl/dueling-club/privkey.pem:ro
    depends_on:
      - web

  postgres:
    image: postgres:17
    restart: unless-stopped
    command: postgres -c max_connections=200
    environment:
      POSTGRES_USER: club
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?make one with openssl rand -hex 32}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it makes the database, it answers only on its socket.
      test: pg_isready --host 127.0.0.1 --username club
      interval: 5s
      start_period: 60s

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds nothing that must last, and only the containers above can reach it.
    command: ["redis-server", "--save", ""]
    healthcheck:
      test: redis-cli ping
      interval: 5s

volumes:
  data:
  postgres:
