# From the project's root: docker build -f packaging/Dockerfile -t labyrinth .
FROM debian:12 AS build
WORKDIR /source
COPY scripts/packages/build.txt scripts/packages/
RUN apt-get update && xargs apt-get install -y --no-install-recommends nodejs npm dpkg-dev file <scripts/packages/build.txt
COPY . .
RUN ./play --version && cpack --config build/release/CPackConfig.cmake -B build/deb

FROM debian:12-slim
COPY --from=build /source/build/deb/labyrinth_*.deb /tmp/
RUN apt-get update && apt-get install -y --no-install-recommends /tmp/labyrinth_*.deb curl \
 && rm -rf /tmp/*.deb /var/lib/apt/lists/* \
 && install -d -m 700 -o labyrinth -g labyrinth /var/lib/labyrinth
USER labyrinth
ENV XDG_DATA_HOME=/var/lib
VOLUME /var/lib/labyrinth
EXPOSE 7777
HEALTHCHECK CMD ["curl", "--fail", "--silent", "http://127.0.0.1:7777/healthz"]
ENTRYPOINT ["labyrinth"]
CMD ["serve", "--listen", "0.0.0.0:7777", "--backups", "/var/lib/labyrinth/backups"]
