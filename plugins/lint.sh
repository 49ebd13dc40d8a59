#!/usr/bin/env bash
# Lints, type-checks and unit-tests the Python and TypeScript SDKs and examples, and the Ansible runner.
# It needs python3 (3.11 or later) and Node.js (20.19 or later), and installs the rest.
set -euo pipefail
cd "$(dirname "$0")/.."

root=$PWD
python_tools=(ruff==0.16.9 mypy==1.20.0 pytest==9.1.1 componentize-py==0.25.1 PyYAML==6.0.5 types-PyYAML==6.0.12.20261226)
venv=${OARLOCK_CACHE:-$HOME/.cache/oarlock}/lint
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

install_python_tools() {
  [[ $(cat "$venv/pins" 2>/dev/null) == "${python_tools[*]}" ]] && return
  python3 -m venv --clear "$venv"
  "$venv/bin/pip" install --quiet --disable-pip-version-check "${python_tools[@]}"
  echo "${python_tools[*]}" >"$venv/pins"
}

install_node_tools() {
  cmp -s "$1/package-lock.json" "$1/node_modules/.installed" && return
  (cd "$1" && npm ci --no-audit --no-fund --loglevel=error)
  cp "$1/package-lock.json" "$1/node_modules/.installed"
}

check_python() {
  local sdk=plugins/sdk-python example=examples/secret-copier
  "$venv/bin/ruff" check "$sdk" "$example"
  "$venv/bin/ruff" format --check "$sdk" "$example"
  "$venv/bin/componentize-py" --quiet --wit-path wit --world plugin bindings "$scratch/bindings"
  # Errors in the generated bindings are not ours to mend.
  MYPYPATH=$sdk/src:$scratch/bindings "$venv/bin/mypy" --strict --follow-imports=silent \
    "$sdk/src" "$sdk/tests/sampler.py" "$sdk/tests/manual.py" "$example/src"
  "$venv/bin/pytest" --quiet "$sdk"
}

check_ansible_runner() {
  local plugin=plugins/ansible-operator
  "$venv/bin/ruff" format --check "$plugin"
  # ansible-runner comes with the operator's image, and has no types.
  "$venv/bin/mypy" --strict --ignore-missing-imports "$plugin/runner"
  PYTHONPATH=$plugin/runner "$venv/bin/pytest" --quiet "$plugin/tests"
}

check_typescript() {
  local sdk=$root/plugins/sdk-typescript example=$root/examples/record-keeper
  local bin=$sdk/node_modules/.bin
  rm -rf "$sdk/.oarlock" "$example/.oarlock/sdk"
  "$example/node_modules/.bin/jco" guest-types wit --world-name plugin --quiet \
    --out-dir "$sdk/.oarlock/types"
  # As `oarlock build` would.
  mkdir -p "$example/.oarlock"
  cp -R "$sdk/src" "$example/.oarlock/sdk"

  "$bin/prettier" --check --print-width 100 "$sdk/src" "$sdk/tests" "$example/src"
  (cd "$sdk" && "$bin/tsc" && "$bin/eslint" src tests)
  (cd "$example" && node_modules/.bin/tsc && "$bin/eslint" --config "$sdk/eslint.config.js" src)
  (cd "$sdk" && "$bin/rolldown" tests/*.test.ts --platform node --dir .oarlock/tests --logLevel warn)
  node --test --test-reporter=spec "$sdk"/.oarlock/tests/*.test.js
}

install_python_tools
install_node_tools plugins/sdk-typescript
install_node_tools examples/record-keeper
check_python
check_ansible_runner
check_typescript
