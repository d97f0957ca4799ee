name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        node: ["20.19", "lts/*"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: bash .ci/run

  stack:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: lts/*
          cache: npm
      - run: npm ci --ignore-scripts
      - name: Start the stack, with no settings
        run: |
          chmod -R go-rwx deploy migrations packages package.json # As in a checkout made under umask 077.
          docker compose up --build --wait --wait-timeout 180
      - name: Smoke-test it
        run: |
          curl --fail --silent --show-error --retry 10 --retry-all-errors http://localhost/readyz
          npx tsx deploy/smoke-test.ts
          docker compose logs node-1 | grep --count 'http://localhost:8081/admin/set-up#'
      - name: Check that neither image runs as root
        run: |
          for service in node-1 caddy; do
            user=$(docker compose exec -T "$service" id -u)
            test "$user" -ne 0
          done
      - name: Serve on with one node drained, then with the other killed
        run: |
          docker compose stop node-1
          test "$(docker compose ps --all --format '{{.ExitCode}}' node-1)" -eq 0
          npx tsx deploy/smoke-test.ts
          docker compose up --detach --no-deps --wait node-1
          docker compose kill node-2
          npx tsx deploy/smoke-test.ts
      - name: Back up to the host, and restore
        run: |
          docker compose exec node-1 parlour backup games.backup
          docker compose cp node-1:/data/games.backup games.backup
          docker compose down --volumes
          docker compose run --rm -T node-1 \
            sh -c 'cat > /tmp/games.backup && parlour restore --replace /tmp/games.backup' < games.backup
      - name: Keep the data when the containers are replaced
        run: |
          docker compose down
          docker compose up --wait --wait-timeout 180 postgres
          test "$(docker compose exec -T postgres psql -U parlour -Atc 'select count(*) from matches.match')" -eq 3
      - if: failure()
        run: docker compose logs --no-color
