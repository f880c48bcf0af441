# robonim with PostgreSQL. Put DISCORD_TOKEN and POSTGRES_PASSWORD in a .env file beside this one,
# in 'single quotes', then: docker compose up --detach --build
name: robonim

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put the bot's token in .env}
      ROBONIM_DATABASE_URL: postgres://robonim@database/robonim
      PGPASSWORD: ${POSTGRES_PASSWORD:?put a password of your choice in .env}
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: robonim
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a password of your choice in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, robonim]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  database:
