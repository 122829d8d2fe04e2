# Patchbay with PostgreSQL, on loopback, for a reverse proxy on the host. Its settings go in .env beside this file.
name: patchbay

services:
  patchbay:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    init: true
    restart: unless-stopped
    depends_on:
      postgres:
        condition: service_healthy
    ports:
      - 127.0.0.1:3000:3000
      # For e-mail to fax, with an MX on the host and PATCHBAY_FAX_DOMAIN in .env:
      # - 127.0.0.1:2525:2525
    env_file: .env
    environment:
      DATABASE_URL: postgres://patchbay:${POSTGRES_PASSWORD:?Set it in deploy/.env}@postgres/patchbay
      PATCHBAY_DATA_DIR: /data
      PATCHBAY_SECRET: ${PATCHBAY_SECRET:?Set it in deploy/.env}
      PATCHBAY_PUBLIC_URL: ${PATCHBAY_PUBLIC_URL:?Set it in deploy/.env}
      # The host's proxy and MX arrive from the gateway of Docker's network.
      PATCHBAY_TRUSTED_PROXIES: 172.16.0.0/12,192.168.0.0/16
      PATCHBAY_FAX_HOST: 0.0.0.0
      PATCHBAY_FAX_RELAYS: 172.16.0.0/12,192.168.0.0/16
    volumes:
      - data:/data

  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: patchbay
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, patchbay]
      interval: 5s
    volumes:
      - postgres:/var/lib/postgresql/data

volumes:
  data:
  postgres:
