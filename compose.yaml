# Taba on Postgres, behind nginx: docker compose up --build
# More instances: TABA_INSTANCES=4 docker compose up --build

# Taba's settings, from your shell or from a file .env beside this one. An empty one counts as unset.
# This file itself decides where the instances listen, and which database they use.
x-settings: &settings
  ADMIN_KEYS: ${ADMIN_KEYS:-}
  ANONYMOUS_ACCESS: ${ANONYMOUS_ACCESS:-}
  CONNECTIONS_PER_ADDRESS: ${CONNECTIONS_PER_ADDRESS:-}
  CORS_ORIGINS: ${CORS_ORIGINS:-}
  DATABASE_POOL_SIZE: ${DATABASE_POOL_SIZE:-}
  DATABASE_TIMEOUT_MS: ${DATABASE_TIMEOUT_MS:-}
  HEARTBEAT_SECONDS: ${HEARTBEAT_SECONDS:-}
  KEEP_ALIVE_SECONDS: ${KEEP_ALIVE_SECONDS:-}
  KEEP_ENDED_DAYS: ${KEEP_ENDED_DAYS:-}
  LOG_LEVEL: ${LOG_LEVEL:-}
  OIDC_AUDIENCE: ${OIDC_AUDIENCE:-}
  OIDC_ISSUER: ${OIDC_ISSUER:-}
  OIDC_JWKS_URL: ${OIDC_JWKS_URL:-}
  OIDC_SAME_USERS: ${OIDC_SAME_USERS:-}
  RATE_LIMIT_PER_MINUTE: ${RATE_LIMIT_PER_MINUTE:-}
  SESSION_SECONDS: ${SESSION_SECONDS:-}
  SIGNUP: ${SIGNUP:-}
  SOLVER_MEMORY_MB: ${SOLVER_MEMORY_MB:-}
  SOLVER_PRELOAD: ${SOLVER_PRELOAD:-}
  STREAMS_PER_CALLER: ${STREAMS_PER_CALLER:-}
  STREAMS_PER_INSTANCE: ${STREAMS_PER_INSTANCE:-}
  TURN_REMINDER_SECONDS: ${TURN_REMINDER_SECONDS:-}
  # The folder that you name is mounted here.
  LANGUAGES_DIR: ${LANGUAGES_DIR:+/languages}
  # nginx is one proxy. Count any that you put in front of it too.
  TRUST_PROXY: ${TRUST_PROXY:-1}

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: taba
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-taba}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, taba]
      interval: 2s
      retries: 30

  taba:
    build: .
    restart: unless-stopped
    environment:
      <<: *settings
      DATABASE_URL: postgres://taba@postgres/taba
      # Outside the URL, a password may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:-taba}
    volumes:
      # A mount needs a folder, even if LANGUAGES_DIR is unset and nothing reads it.
      - { type: bind, source: '${LANGUAGES_DIR:-./deploy}', target: /languages, read_only: true }
    deploy:
      replicas: ${TABA_INSTANCES:-2}
    depends_on:
      postgres:
        condition: service_healthy

  nginx:
    image: nginx:1.28
    restart: unless-stopped
    ports:
      - ${TABA_ADDRESS:-127.0.0.1:3000}:8080
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    depends_on:
      taba:
        condition: service_healthy
        restart: true

volumes:
  postgres:
