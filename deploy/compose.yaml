# Put BOT_TOKEN and PUBLIC_URL in a .env beside this file, then: docker compose up -d --build
name: igroteka

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

services:
  bot:
    <<: *service
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: .env
    environment:
      BOT_TOKEN: ${BOT_TOKEN:?put the token from BotFather in deploy/.env}
      REDIS_URL: redis://redis:6379/0
      HOST: 0.0.0.0
      PORT: "8080"
    networks: [front, back]
    depends_on:
      redis:
        condition: service_healthy
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    stop_grace_period: 15s

  redis:
    <<: *service
    image: redis:7.4-alpine
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    networks: [back]
    volumes: ["redis:/data"]
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s

  caddy:
    <<: *service
    image: caddy:2-alpine
    environment:
      PUBLIC_URL: ${PUBLIC_URL:?put this server's https address in deploy/.env}
    networks: [front]
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]

networks:
  front:
  back:
    internal: true

volumes:
  redis:
  caddy:
