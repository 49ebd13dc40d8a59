#!/usr/bin/env bash
# Prints a folder with the control plane of one version of Kubernetes, for KUBEBUILDER_ASSETS.
# What is missing goes into .tools (or $OARLOCK_TOOLS) first.
#
#   control-plane.sh newest|1.MINOR
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
version=${1:?usage: control-plane.sh newest|1.MINOR}
# conda-forge has neither of these, and its etcd is too old to stream lists.
readonly NEWEST=1.37.3 ETCD=3.6.18
[[ $version != newest ]] || version=${NEWEST%.*}
prefix=${OARLOCK_TOOLS:-$root/.tools}/kubernetes/$version

fail() {
  printf 'error: %s\n' "$@" >&2
  exit 1
}

has_kubernetes() {
  [[ -x $prefix/bin/kube-apiserver && -x $prefix/bin/kube-controller-manager && -x $prefix/bin/kubectl ]]
}

install_from_conda() {
  local installer
  installer=$(command -v micromamba mamba conda | head -n 1) || true
  [[ $installer ]] || fail "missing: micromamba, mamba or conda, to install Kubernetes $version."
  echo "installing Kubernetes $version into $prefix"
  rm -rf "$prefix"
  "$installer" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
    "kubernetes-server=$version" "kubernetes-client=$version"
}

# new_module NAME: etcd and Kubernetes each get one, so that neither changes the other's dependencies.
new_module() {
  command -v go >/dev/null || fail "missing: Go 1.26 or later, to build $1. See https://go.dev/dl."
  echo "building $1 into $prefix, which takes some minutes"
  export CGO_ENABLED=0 GOFLAGS=-mod=mod GOWORK=off
  rm -rf "$prefix/modules/$1"
  mkdir -p "$prefix/modules/$1"
  cd "$prefix/modules/$1"
  go mod init "$1"
}

build_etcd() (
  new_module etcd
  go get "go.etcd.io/etcd/server/v3@v$ETCD"
  go build -ldflags '-s -w' -o ../../bin/etcd go.etcd.io/etcd/server/v3
)

build_kubernetes() (
  new_module kubernetes
  go mod download "k8s.io/kubernetes@v$NEWEST"
  # Its go.mod takes these modules from folders of its repository, which only works in there.
  sed -n 's|^\t*\(k8s.io/[a-z-]*\) => ./staging.*|\1|p' "$(go env GOMODCACHE)/k8s.io/kubernetes@v$NEWEST/go.mod" |
    while read -r module; do
      go mod edit -replace "$module=$module@v0.${NEWEST#1.}"
    done
  go mod edit -require "k8s.io/kubernetes@v$NEWEST"
  # The API server chooses its features by the version that is linked in.
  flags='-s -w'
  for package in k8s.io/component-base/version k8s.io/client-go/pkg/version; do
    flags+=" -X $package.gitVersion=v$NEWEST -X $package.gitMajor=1 -X $package.gitMinor=${version#1.}"
  done
  go build -ldflags "$flags" -o ../../bin/ k8s.io/kubernetes/cmd/{kube-apiserver,kube-controller-manager,kubectl}
)

[[ $version =~ ^1\.[0-9]+$ ]] || fail "$version is neither \"newest\" nor a version such as 1.30."
if [[ $version == "${NEWEST%.*}" ]]; then
  [[ -x $prefix/bin/etcd ]] || build_etcd >&2
  has_kubernetes || build_kubernetes >&2
else
  has_kubernetes || install_from_conda >&2
fi
# `oarlock dev` takes what this folder lacks from the PATH, and the tests would pass on the wrong version.
has_kubernetes || fail "$prefix/bin lacks a part of Kubernetes $version."
echo "$prefix/bin"
