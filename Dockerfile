FROM rust:1-bookworm AS build
COPY --from=node:22-bookworm /usr/local/ /usr/local/
WORKDIR /parlor
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --create-home --home-dir /data parlor
COPY --from=build /parlor/target/release/parlor /usr/local/bin/
USER parlor
ENV PARLOR_DATABASE=/data/parlor.db
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["parlor"]
