# From the checkout's root: docker build -f docker/Dockerfile -t redoubt .

FROM debian:13-slim AS build
WORKDIR /src
# On their own, so that a change to the code installs nothing again.
COPY scripts/common.sh scripts/install scripts/
RUN scripts/install compiler
COPY . .
RUN --mount=type=cache,target=/root/.cache/ccache ./run server
RUN docker/make-root build/server-only /image

FROM scratch
LABEL org.opencontainers.image.title="Redoubt" \
      org.opencontainers.image.description="Dedicated server and load tester of the tank game Redoubt"
COPY --from=build /image /
ENV PATH=/usr/bin REDOUBT_DATA_DIR=/data
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 7350/udp
HEALTHCHECK --interval=15s --timeout=10s --start-period=5s CMD ["redoubt-server", "health"]
ENTRYPOINT ["redoubt-server"]
