#!/usr/bin/env bash
# Runs the end-to-end tests on the local test node, against what is in dist/. Needs root.
# Arguments go to pytest. Without any, the node's own clean-up is tested first.
#
#   run.sh -k etcd            the short form of the etcd tests
#   run.sh -k etcd -m long    their long form
#
# If OARLOCK_RELEASED names the folder that released.sh prints, the node gets that image too.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
dist=$(cd "$here/../.." && pwd)/dist

for file in oarlock oarlock-image.tar {webpage,webpage-tiered,bestie,etcd,puppet}.wasm; do
  if [[ ! -f $dist/$file ]]; then
    echo "error: dist/$file is missing: \`make e2e\` builds it" >&2
    exit 1
  fi
done

images=(--load "$dist/oarlock-image.tar")
[[ -z ${OARLOCK_RELEASED:-} ]] || images+=(--load "$OARLOCK_RELEASED/dist/oarlock-image.tar")

"$here/setup.sh"
"$here/images.sh"
(($#)) || pytest --verbose "$here/../node"
exec "$here/../node/with-node.sh" "${images[@]}" pytest "$here/tests" "$@"
