# The release workflow's image, of archives that are unpacked in amd64/ and arm64/ beside an empty data/.
# It runs no command, so one machine builds it for both.
FROM debian:bookworm-slim
ARG TARGETARCH
COPY $TARGETARCH/make24 /usr/local/bin/make24
COPY $TARGETARCH/*LICENSE* /usr/share/doc/make24/
COPY --chown=10024:10024 data /data
USER 10024:10024
ENV MAKE24_DATA_DIR=/data MAKE24_LISTEN=0.0.0.0:8080
VOLUME /data
ENTRYPOINT ["make24"]
