# Reads two secrets from the environment or from a .env file beside this one; see docs/operations/install.md.
name: spendonce

services:
  spendonce:
    build: ..
    environment:
      DATABASE_URL: postgresql://spendonce:${POSTGRES_PASSWORD:?}@postgres/spendonce
      SPENDONCE_SECRET_KEY: ${SPENDONCE_SECRET_KEY:?}
    ports: ["127.0.0.1:8080:8080"]
    depends_on:
      postgres: { condition: service_healthy }
    stop_grace_period: 30s
    restart: unless-stopped

  postgres:
    image: postgres:18
    command: ["-c", "shared_buffers=512MB", "-c", "min_wal_size=1GB", "-c", "max_wal_size=4GB"]
    environment:
      POSTGRES_USER: spendonce
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["data:/var/lib/postgresql"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "spendonce"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  data:
