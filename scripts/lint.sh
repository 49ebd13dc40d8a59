#!/usr/bin/env bash
# Every formatter, linter and type checker but those of Go and of the benchmark, and the checks that generated files
# are not stale.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo fmt --all --check
# In the profile of the build, whose macros and C libraries it shares.
[[ ${PROFILE:-} == release ]] && profile=release || profile=dev
cargo clippy --locked --package oarlock --profile "$profile" --all-targets -- --deny warnings
# The plugins' macros take longer to optimise than to run.
guests=(--locked --config 'profile.dev.package."*".opt-level=0')
cargo clippy "${guests[@]}" --workspace --exclude oarlock --all-targets --all-features -- --deny warnings
# The guests with code for WebAssembly alone again, as they are really built.
PATH=${OARLOCK_CARGO:+$(dirname "$OARLOCK_CARGO"):}$PATH cargo clippy "${guests[@]}" --package oarlock-sdk --package puppet \
  --target wasm32-unknown-unknown --target-dir "${CARGO_TARGET_DIR:-target}/guest-lint" -- --deny warnings
cargo-deny --locked --workspace check licenses bans

ruff check .
ruff format --check host deploy
git ls-files -z '*.sh' .ci/run | xargs -0 shellcheck --external-sources --source-path=SCRIPTDIR
plugins/lint.sh
helm lint --quiet deploy/chart
deploy/render.sh --check
