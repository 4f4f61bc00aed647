# From the repository's root: docker build -f infra/Dockerfile -t leyline .

FROM node:24-bookworm AS build
WORKDIR /src
COPY . .
RUN npm pack && npm install --global --prefix /opt/leyline ./leyline-*.tgz

FROM node:24-bookworm-slim
COPY --from=build /opt/leyline /opt/leyline
RUN install -d -o node -g node /data
USER node
VOLUME /data
ENV PATH=/opt/leyline/bin:$PATH \
    NODE_ENV=production \
    LEYLINE_HOST=0.0.0.0 \
    LEYLINE_PORT=8080 \
    LEYLINE_DB=/data/leyline.db \
    LEYLINE_BACKUP_DIR=/data/backups \
    LEYLINE_NO_LINKS=true
EXPOSE 8080
HEALTHCHECK --interval=10s --start-period=30s \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.LEYLINE_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["leyline"]
CMD ["serve"]
