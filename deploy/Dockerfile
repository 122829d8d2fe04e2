# Build from the repository's root: docker build -f deploy/Dockerfile -t patchbay .
FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm run package

# Not Alpine: the embedded database's folder lock has no binary for musl.
FROM node:24-bookworm-slim
RUN --mount=from=build,source=/source,target=/source \
  npm install --global /source/patchbay-*.tgz && npm cache clean --force
RUN install -d -o node -g node -m 700 /data

USER node
ENV HOST=0.0.0.0 PATCHBAY_DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:3000/readyz').then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["patchbay"]
CMD ["serve"]
