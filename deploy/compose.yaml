# Put BOT_TOKEN in a .env beside this file, then: docker compose up -d --build
# With PUBLIC_URL there too, Caddy serves the webhook. Without it, the bot polls.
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
      PUBLIC_URL: ${PUBLIC_URL:-}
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
    # Deleted names must not stay on disk. The bot has the append-only file rewritten, the snapshot
    # is renewed every five minutes, and the copies that a kill leaves behind are removed here.
    entrypoint: ["sh", "-c", 'rm -f temp-*; exec docker-entrypoint.sh "$$@"', "sh"]
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction --save 300 1
    networks: [back]
    volumes: ["redis:/data"]
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s

  caddy:
    <<: *service
    image: caddy:2-alpine
    deploy:
      # Expands to 01 (one replica) if PUBLIC_URL is set, and to 0 if not.
      replicas: 0${PUBLIC_URL:+1}
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-}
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
