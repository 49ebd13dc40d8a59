#!/usr/bin/env bash
# Runs or lints the benchmark, with Python packages of its own.
#
#   tools.sh run BUILT [OPTION...]    BUILT holds the binaries, and gets the results
#   tools.sh lint
set -euo pipefail
cd "$(dirname "$0")"

venv=${OARLOCK_TOOLS:-$PWD/../../.tools}/bench
export PYTHONPATH=$PWD/../tests CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/../../target}
export CGO_ENABLED=0 GOFLAGS=-trimpath

command -v go >/dev/null || {
  echo "error: missing: Go, for the controller-runtime peer. See https://go.dev/dl." >&2
  exit 1
}
if ! cmp -s requirements.txt "$venv/requirements.txt"; then
  python3 -m venv --clear "$venv"
  "$venv/bin/pip" install --quiet --disable-pip-version-check --requirement requirements.txt
  cp requirements.txt "$venv/"
fi

if [[ $1 == lint ]]; then
  MYPYPATH=$PYTHONPATH "$venv/bin/mypy" --strict --follow-imports=silent --ignore-missing-imports \
    --untyped-calls-exclude kubernetes bench peers/kopf
  cd peers
  cargo fmt --check
  exec cargo clippy --locked --release -- --deny warnings
fi

export OARLOCK_BENCH_BUILT=$2
shift 2
mkdir -p "$OARLOCK_BENCH_BUILT"
# These builds take minutes, so a run of some works leaves out what only the others need.
works=all
if [[ "$*" =~ --works(( [a-z_]+)+) ]]; then works=${BASH_REMATCH[1]}; fi
if [[ ! $works =~ ^( (go|helm)_[a-z]+)+$ ]]; then
  (cd peers && cargo build --locked --release)
  install "$CARGO_TARGET_DIR"/release/{kube-rs-peer,kube-rs-reader,native-call} "$OARLOCK_BENCH_BUILT"
fi
(cd peers/controller-runtime && go build -o "$OARLOCK_BENCH_BUILT/controller-runtime")
if [[ $works == all || $works == *" go_"* ]]; then
  (cd peers/controller-runtime && env -u GOFLAGS "$OARLOCK_BIN" build . --name go-webpage --main . \
    --manifests config/crd.yaml --manifests config/role.yaml --output "$OARLOCK_BENCH_BUILT/go-webpage.wasm")
fi
if [[ $works == all || $works == *" helm_"* ]]; then
  env -u GOFLAGS "$OARLOCK_BIN" build ../../plugins/fixtures/helm-operator --output "$OARLOCK_BENCH_BUILT/helm-operator.wasm"
fi
exec "$venv/bin/python" -m bench "$@"
