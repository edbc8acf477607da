# From the repository's root: docker build -f deploy/Dockerfile -t make24 .

FROM rust:1-slim-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --profile dist --locked --bin make24

# Root certificates and all texts are compiled in, so the binary needs only the C library.
FROM debian:bookworm-slim
RUN groupadd --gid 10024 make24 \
    && useradd --uid 10024 --gid make24 --no-create-home --shell /usr/sbin/nologin make24 \
    && install -d -o make24 -g make24 -m 700 /data
COPY --from=build /src/target/dist/make24 /usr/local/bin/make24

USER 10024:10024
# The webhook's usual address, on loopback, cannot be reached from outside a container.
ENV MAKE24_DATA_DIR=/data MAKE24_LISTEN=0.0.0.0:8080
VOLUME /data
ENTRYPOINT ["make24"]
