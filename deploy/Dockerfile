# From the top of the repository: docker build -f deploy/Dockerfile -t robonim .

FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /built

# The binary needs only the C library, and root certificates with which to check PostgreSQL's.
FROM debian:bookworm-slim
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 10001 --create-home --home-dir /data robonim
COPY --from=build /built/bin/robonim /usr/local/bin/
COPY LICENSE-* /usr/share/doc/robonim/
USER 10001
WORKDIR /data
VOLUME /data
ENV ROBONIM_DATABASE_URL=sqlite:///data/robonim.db
ENTRYPOINT ["robonim"]
CMD ["serve"]
