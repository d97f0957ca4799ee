#!/bin/sh
# Runs the Caddyfile beside this script. Takes TRUST_PROXY as a node reads it, and words it as Caddy does.
TRUSTED_PROXIES=$(echo "$TRUSTED_PROXIES $TRUST_PROXY" | sed \
  -e 's|,| |g' \
  -e 's|loopback|127.0.0.0/8 ::1|g' \
  -e 's|linklocal|169.254.0.0/16 fe80::/10|g' \
  -e 's|uniquelocal|10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 fc00::/7|g')
export TRUSTED_PROXIES
exec caddy run --config "$(dirname "$0")/Caddyfile"
