FROM rust:1.100-trixie AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /usr/local

# The image holds no PostgreSQL: set DATABASE_URL and SPENDONCE_SECRET_KEY.
FROM debian:trixie-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates libssl3t64 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /usr/local/bin/spendonce /usr/local/bin/
USER nobody
ENV SPENDONCE_LISTEN=0.0.0.0:8080
EXPOSE 8080
ENTRYPOINT ["spendonce"]
