# PostgreSQL, the service, its job workers and nginx. docs/operators.md says how to make the two secrets, in a file named .env.
name: hangtime

x-common: &common
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local  # which rotates

x-hangtime: &hangtime
  <<: *common
  build:
    context: .
    dockerfile: deploy/Dockerfile
  init: true
  volumes:
    - data:/data  # for backups and compiled code
  user: "10001"
  read_only: true
  tmpfs: ["/tmp"]
  cap_drop: [ALL]

x-database: &database
  HANGTIME_DATABASE_URL: postgresql://hangtime@database/hangtime
  PGPASSWORD: ${POSTGRES_PASSWORD:?make one with openssl rand -hex 32}  # apart from the URL, so any character works

services:
  database:
    <<: *common
    image: postgres:17
    command: ["postgres", "-c", "max_connections=200"]
    environment:
      POSTGRES_USER: hangtime
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?make one with openssl rand -hex 32}
    volumes:
      - database:/var/lib/postgresql/data
    shm_size: 256m
    healthcheck:
      # By TCP, since the server that runs during its first start listens on a socket alone.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "hangtime"]
      interval: 5s
      start_period: 30s

  service:
    <<: *hangtime
    command: ["hangtime", "serve", "--host", "0.0.0.0", "--job-workers", "1"]
    environment:
      <<: *database
      HANGTIME_ADMIN_TOKEN: ${HANGTIME_ADMIN_TOKEN:?make one with openssl rand -hex 32}
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/readyz')"]
      interval: 10s
      timeout: 5s
      start_period: 60s
    stop_grace_period: 35s
    depends_on:
      database:
        condition: service_healthy
    deploy:
      replicas: 2

  worker:
    <<: *hangtime
    command: ["hangtime", "worker"]  # a process for each core
    environment: *database
    depends_on:
      service:
        condition: service_healthy

  nginx:
    <<: *common
    image: nginx:1.28
    working_dir: /run
    command: ["nginx", "-p", "/var/cache/nginx", "-c", "/etc/hangtime/nginx.conf"]
    volumes:
      - ./deploy/nginx:/etc/hangtime:ro
    tmpfs: ["/run", "/var/cache/nginx/cache:size=256m,mode=700"]
    ports:
      - ${HANGTIME_PUBLISH:-127.0.0.1:8000}:8080
    depends_on:
      service:
        condition: service_healthy

volumes:
  database:
  data:
