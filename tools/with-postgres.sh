#!/usr/bin/env bash
# Runs a command with WARMAP_TEST_POSTGRES naming a throwaway PostgreSQL server, which ends when the command does.
set -euo pipefail

# Debian keeps the server's programs off the PATH.
PATH=$PATH:$(printf '%s:' /usr/lib/postgresql/*/bin)
directory=$(mktemp -d)
port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })')

# PostgreSQL refuses to run as root.
as_owner=(env -C "$directory")
if [ "$(id -u)" = 0 ]; then
  chown postgres "$directory"
  as_owner=(runuser -u postgres -- "${as_owner[@]}")
fi

trap '"${as_owner[@]}" "$(command -v pg_ctl)" -D data -s -m immediate stop; rm -rf "$directory"' EXIT
"${as_owner[@]}" "$(command -v initdb)" -D data -U warmap -A trust -E UTF8 --no-locale --no-sync >/dev/null
"${as_owner[@]}" "$(command -v pg_ctl)" -D data -s -l log -o "-h 127.0.0.1 -p $port -k '' -c fsync=off" start

WARMAP_TEST_POSTGRES=postgres://warmap@127.0.0.1:$port/postgres "$@"
