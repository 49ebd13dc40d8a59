#!/usr/bin/env bash
# Builds the last release from git, with its own Makefile, and prints the folder that holds its tree
# and its dist/. That folder is in $OARLOCK_CACHE/released, and a later run only prints it.
set -euo pipefail

readonly COMMIT=bc83d6e5c24e2f53bb1c18dc63f36d520a705d58 # 1.0.0

root=$(cd "$(dirname "$0")/../.." && pwd)
tree=$(realpath --canonicalize-missing "${OARLOCK_CACHE:-$HOME/.cache/oarlock}/released/$COMMIT")

build() {
  if ! git -C "$root" cat-file -e "$COMMIT^{commit}" 2>/dev/null; then
    echo "error: this clone lacks the release's commit $COMMIT: run \`git fetch --unshallow\`" >&2
    exit 1
  fi
  rm -rf "$tree"
  mkdir -p "$tree"
  git -C "$root" archive "$COMMIT" | tar --extract --directory "$tree"

  # A release that lists other tools would replace the shared ones.
  if cmp -s {"$root","$tree"}/environment.yml; then
    export OARLOCK_TOOLS=${OARLOCK_TOOLS:-$root/.tools}
  else
    unset OARLOCK_TOOLS
  fi
  # In a shared target folder, cargo could take a newer build for that of these older files.
  # The image must have the name that the release's chart installs.
  env --unset IMAGE --unset MAKEFLAGS CARGO_TARGET_DIR="$tree/target" make --directory "$tree" image
  rm -rf "$tree/target"
  touch "$tree/done"
}

[[ -f $tree/done ]] || build >&2
echo "$tree"
