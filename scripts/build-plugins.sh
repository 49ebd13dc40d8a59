#!/usr/bin/env bash
# Builds plugins into a folder.
#
#   build-plugins.sh OARLOCK FOLDER PLUGIN...
set -euo pipefail
cd "$(dirname "$0")/.."

oarlock=$1 folder=$2
shift 2
for plugin in "$@"; do
  case $plugin in
    webpage | bestie | etcd) project=("plugins/$plugin") ;;
    webpage-tiered) project=(plugins/webpage --features tiered) ;;
    puppet | reader | *-operator) project=("plugins/fixtures/$plugin") ;;
    buoys) project=(plugins/fixtures/ansible-operator --image buoys:1) ;;
    *) project=("examples/$plugin") ;;
  esac
  lock=${project[0]}/package-lock.json installed=${project[0]}/node_modules/.installed
  if [[ -f $lock ]] && ! cmp -s "$lock" "$installed"; then
    npm ci --prefix "${project[0]}" --no-audit --no-fund --loglevel=error
    cp "$lock" "$installed"
  fi
  "$oarlock" build "${project[@]}" --output "$folder/$plugin.wasm"
done
