#!/bin/sh
# Usage: tests/mpi.sh BUILD. yatz-mpi gives yatz's table on any number of ranks, and after a rank is killed.
set -eu
build=$1
rules=$(dirname "$0")/data/duel.json
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# One machine: shared memory between the ranks, and loopback to start them.
export OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader OMPI_MCA_oob_tcp_if_include=lo OMPI_MCA_plm=isolated
export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 LC_ALL=C

# Usage: on_ranks COUNT [FLAG...]. It replaces its shell, so that a caller in the background knows mpirun's id.
on_ranks() {
  ranks=$1
  shift
  exec mpirun --oversubscribe -n "$ranks" "$build/yatz-mpi" --threads 1 --json --output "$work/shared" "$@"
}

fail() {
  echo "mpi: $1" >&2
  exit 1
}

"$build/yatz" solve --duel --rules "$rules" --output "$work/alone" >/dev/null
for ranks in 1 2; do
  (on_ranks "$ranks" --rules "$rules") | grep -q "\"processes\":$ranks" || fail "no answer from $ranks ranks"
  cmp "$work/alone" "$work/shared"
  rm "$work/shared"
done

on_ranks 2 --rules "$rules" >/dev/null 2>&1 &
job=$!
until [ -n "$(find "$work" -name '*.partial' -size +500k)" ]; do
  [ ! -e "$work/shared" ] || fail "the solve ended before a rank could be killed"
  kill -0 "$job"
  sleep 0.02
done
kill -KILL "$(pgrep --newest --parent "$job")"
if wait "$job"; then fail "a killed rank went unnoticed"; fi
(on_ranks 3 --rules "$rules") | grep -q '"stages_resumed":[1-9]' || fail "three ranks did not go on from two"
cmp "$work/alone" "$work/shared"

# Open MPI binds a lone rank to one core.
threads() { sed -n 's/.*"threads":\([0-9]*\).*/\1/p'; }
[ "$(mpirun -n 1 "$build/yatz-mpi" --json --force --output "$work/bound" --rules "$rules" | threads)" = \
  "$("$build/yatz" solve --json --output "$work/values" --rules "$rules" | threads)" ] || fail "a rank left cores idle"

if (on_ranks 2 --rules maxi-yatzy) 2>"$work/said"; then fail "a game far too large was not refused"; fi
[ "$(grep -c core-hours "$work/said")" = 1 ] || fail "the refusal was not given once"
