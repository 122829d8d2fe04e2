#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL set to a throw-away PostgreSQL cluster, which is removed afterwards:
#   .ci/postgres.sh npm test -- --selectProjects server
# The command can crash the cluster and start it again with "$TEST_DATABASE_CONTROL" stop, and start.
set -euo pipefail

if (($# == 0)); then
  echo "Usage: $0 <command> [argument...]" >&2
  exit 2
fi

# Debian keeps the server's programs off the PATH.
initdb=$(compgen -G '/usr/lib/postgresql/*/bin/initdb' | sort -V | tail -n 1) || initdb=$(command -v initdb) || {
  echo 'The PostgreSQL server is not installed.' >&2
  exit 1
}
programs=$(dirname "$initdb")
cluster=$(mktemp -d /tmp/patchbay-postgres.XXXXXX)

# PostgreSQL refuses to run as root.
run_program() (
  cd "$cluster"
  if ((EUID == 0)); then runuser -u postgres -- "$programs/$1" "${@:2}"; else "$programs/$1" "${@:2}"; fi
)

control() {
  case $1 in
    start) run_program pg_ctl start --silent -D data --log log -o "-h 127.0.0.1 -p $port -k $cluster -c fsync=off" ;;
    stop) run_program pg_ctl stop --silent -D data --mode immediate ;;
  esac
}

remove_cluster() {
  if [[ -f $cluster/data/postmaster.pid ]]; then control stop; fi
  rm -rf "$cluster"
}
trap remove_cluster EXIT
if ((EUID == 0)); then chown postgres "$cluster"; fi

port=$(node -e "
  const server = require('node:net').createServer().listen(0, '127.0.0.1', () => {
    process.stdout.write(String(server.address().port));
    server.close();
  });")
password=$(node -p "require('node:crypto').randomUUID()")

run_program initdb -D data --username postgres --encoding UTF8 --locale C.UTF-8 \
  --auth-local trust --auth-host scram-sha-256 --no-sync >/dev/null
control start || {
  cat "$cluster/log" >&2
  exit 1
}

# Hosted databases give no superuser, so the tests get none either.
run_program psql --quiet --no-psqlrc --host "$cluster" --port "$port" --username postgres \
  --set ON_ERROR_STOP=1 <<SQL
create role patchbay login createrole createdb password '$password';
create database patchbay owner patchbay;
SQL

{
  echo '#!/usr/bin/env bash'
  declare -p programs cluster port
  declare -f run_program control
  echo 'control "$1"'
} >"$cluster/control"
chmod +x "$cluster/control"

export TEST_DATABASE_CONTROL="$cluster/control"
export TEST_DATABASE_URL="postgres://patchbay:$password@127.0.0.1:$port/patchbay"
"$@"
