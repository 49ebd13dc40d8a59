#!/usr/bin/env bash
# Installs the last commit with cargo, from git and from its package, and follows the tutorial with each.
# The one from the package also builds a project of every kind.
set -euo pipefail
cd "$(dirname "$0")/.."

root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git clone --quiet . "$work/clone"
cd "$work"

cargo install --locked --git "file://$work/clone" --root from-git oarlock

(cd clone && cargo package --locked --no-verify --package oarlock --target-dir ../packaged)
tar --extract --file packaged/package/oarlock-*.crate
# So that nothing can be found there by accident.
rm -rf clone
cargo install --locked --path oarlock-* --root from-package

frozen=$root/host/tests/frozen/1.1/projects

# Keeps the sources that a build writes. With no PATH, it then stops for want of its compiler.
write_sources() {
  local project=$1 compiler=$2
  shift 2
  env -i PATH=/nonexistent "$OARLOCK_BIN" build "$project" "$@" 2>build.log || true
  grep --quiet "$compiler was not found" build.log || { cat build.log >&2 && return 1; }
}

for installed in from-git from-package; do
  export OARLOCK_BIN=$work/$installed/bin/oarlock
  pytest "$root/host/tests/test_tutorial.py" -k 'leads_from_new and rust'
  # Both write in the same place, since the name of an Ansible plugin's crate depends on its path.
  mkdir written
  (
    cd written
    new=("$OARLOCK_BIN" new --group example.com --kind Greeting)
    for language in python typescript go; do
      "${new[@]}" $language --lang $language
    done
    "${new[@]}" helm --chart "$frozen/helm/helm-charts/harbour"
    cp --recursive "$frozen/ansible" .
    write_sources helm go
    write_sources ansible cargo --image buoys:1
  )
  mv written $installed/
done
# The package has all that the repository has, so one of the binaries can stand for both in the slow builds.
diff --recursive from-git/written from-package/written
OARLOCK_BIN=$work/from-package/bin/oarlock pytest "$root/host/tests/test_frozen.py" -m long
