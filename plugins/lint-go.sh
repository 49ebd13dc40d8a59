#!/usr/bin/env bash
# Lints the Go toolchain and the operators that it builds, and runs its unit tests.
set -euo pipefail
cd "$(dirname "$0")/.."

sdk=$PWD/plugins/sdk-go
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

git ls-files -z '*.go' ':!host/tests/frozen' | xargs -0 gofmt -d | diff /dev/null -
(cd "$sdk/builder" && go vet -trimpath ./... && go test -trimpath ./... && go build -trimpath -o "$scratch/builder")

# They are vetted as they are built into plugins, so the build finds their dependencies compiled.
for project in plugins/fixtures/go-operator host/benches/peers/controller-runtime; do
  mkdir -p "$project/.oarlock/go"
  (cd "$project" && "$scratch/builder" -vet -guest "$sdk/guest" -work .oarlock/go)
done

mkdir "$scratch/helm"
(cd plugins/helm-operator && "$scratch/builder" -vet -plain -guest "$sdk/guest" -work "$scratch/helm" && go test -trimpath ./...)
