# Two images: `proxy` is Caddy with the two sites, and `server`, the default, is one node.
ARG NODE_VERSION=26

FROM node:${NODE_VERSION}-slim AS build
WORKDIR /app
COPY . .
# COPY keeps the checkout's modes. Under umask 077 only root could read them, and neither image runs as root.
RUN chmod -R a+rX .
RUN --mount=type=cache,target=/root/.npm npm ci --ignore-scripts --no-audit --no-fund
RUN npm run build
RUN npx tsx deploy/export-sites.ts sites
# The workspaces are bundled into dist/, so their links would lead nowhere.
RUN npm prune --omit=dev --ignore-scripts --no-audit --no-fund && rm -rf node_modules/@parlour

FROM caddy:2-alpine AS proxy
ENV SITES_FOLDER=/srv XDG_DATA_HOME=/var/lib/caddy XDG_CONFIG_HOME=/var/lib/caddy/config
RUN mkdir -p /var/lib/caddy && chown nobody /var/lib/caddy
COPY --from=build /app/deploy/Caddyfile /app/deploy/start-caddy.sh /etc/caddy/
COPY --from=build /app/sites /srv
USER nobody
CMD ["sh", "/etc/caddy/start-caddy.sh"]

FROM node:${NODE_VERSION}-slim AS server
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/migrations migrations
COPY --from=build /app/dist dist
RUN ln -s /app/dist/parlour.js /usr/local/bin/parlour
# A new volume takes the owner and mode of the folder that it is mounted on.
RUN install -d -o node -g node /data && install -d -o node -g node -m 700 /backups
USER node
# A folder that this user can write to, so `parlour backup games.backup` works.
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=5s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["parlour"]
