# Two nodes behind nginx, with a durable Redis and PostgreSQL. See docs/deployment.md.
name: plenum

x-node: &node
  build: ..
  restart: unless-stopped
  read_only: true
  stop_grace_period: 20s
  ulimits: &files
    nofile: 65536
  environment:
    PLENUM_PUBLIC_URL: ${PLENUM_PUBLIC_URL:?set it to the URL that people will open}
    PLENUM_REDIS: redis://:${REDIS_PASSWORD:?set it in deploy/.env}@redis:6379
    PLENUM_DATABASE: postgres://plenum:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres:5432/plenum
    PLENUM_TRUSTED_PROXIES: 172.29.80.10
  depends_on:
    redis: { condition: service_healthy }
    postgres: { condition: service_healthy }

services:
  # Fixed addresses: the nodes trust the proxy's alone, and nginx looks the nodes up only when it starts.
  proxy:
    image: nginx:stable
    restart: unless-stopped
    ulimits: *files
    ports: ["${HTTP_PORT:-80}:80"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    networks: { default: { ipv4_address: 172.29.80.10 } }
    depends_on:
      node1: { condition: service_healthy }
      node2: { condition: service_healthy }

  node1:
    <<: *node
    command: [--node, node1]
    networks: { default: { ipv4_address: 172.29.80.11 } }

  node2:
    <<: *node
    command: [--node, node2]
    networks: { default: { ipv4_address: 172.29.80.12 } }

  redis:
    image: redis:7
    restart: unless-stopped
    # "always" puts a vote on the disk before it is acknowledged.
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction, --requirepass, "${REDIS_PASSWORD:?}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?}
    volumes: ["redis:/data"]
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 2s
      retries: 30

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: plenum
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the image's first start runs a temporary server on the socket alone.
      test: pg_isready -h 127.0.0.1 -U plenum
      interval: 2s
      retries: 30

networks:
  default:
    ipam:
      config: [{ subnet: 172.29.80.0/24, ip_range: 172.29.80.128/25 }]

volumes:
  redis:
  postgres:
