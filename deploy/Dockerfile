# From the top of the repository: docker build -f deploy/Dockerfile -t robonim .

FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /built

# Root certificates and the font are inside the binary, so it needs only the C library.
FROM debian:bookworm-slim
RUN useradd --system --uid 10001 --create-home --home-dir /data robonim
COPY --from=build /built/bin/robonim /usr/local/bin/
COPY LICENSE-* /usr/share/doc/robonim/
USER 10001
WORKDIR /data
VOLUME /data
ENV ROBONIM_DATABASE_URL=sqlite:///data/robonim.db
ENTRYPOINT ["robonim"]
CMD ["serve"]
