#!/usr/bin/env bash
# Runs a command with the tools that a job needs: those that this machine has, else conda-forge's,
# which go into .tools (or $OARLOCK_TOOLS).
#
#   with-tools.sh build|demo|test|ci COMMAND...
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
tools=${OARLOCK_TOOLS:-$root/.tools}
job=${1:?usage: with-tools.sh build|demo|test|ci COMMAND...}
shift
readonly WASM=wasm32-unknown-unknown OLDEST_RUST=95

export PATH=${KUBEBUILDER_ASSETS:+$KUBEBUILDER_ASSETS:}$PATH:$tools/conda/bin:$tools/bin

fail() {
  printf 'error: %s\n' "$@" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

rust_is_recent() { has cargo && has rustc && (($(rustc --version | cut -d. -f2) >= OLDEST_RUST)); }

has_wasm() { [[ -d $("$1" --print target-libdir --target $WASM 2>/dev/null) ]]; }

python_is_recent() { "$1" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; }

# install_conda MISSING...
install_conda() {
  local installer
  installer=$(command -v micromamba mamba conda | head -n 1) || true
  [[ $installer ]] || fail "missing: $*" \
    "Install micromamba, mamba or conda, and this installs the rest. Or install them yourself:" \
    "Rust 1.$OLDEST_RUST or later from https://rustup.rs; etcd; kube-apiserver, kube-controller-manager" \
    "and kubectl from https://kubernetes.io/releases/download; the others as in environment.yml."
  echo "installing environment.yml into $tools/conda, for: $*" >&2
  rm -rf "$tools/conda" "$tools/python"
  "$installer" env create --quiet --yes --prefix "$tools/conda" --file "$root/environment.yml" >&2
  cp "$root/environment.yml" "$tools/conda/"
}

find_rust() {
  if rust_is_recent && ! has_wasm rustc && ! has_wasm "$tools/conda/bin/rustc" && has rustup; then
    rustup target add $WASM >&2 || true
  fi
  rust_is_recent && has_wasm rustc && return
  has_wasm "$tools/conda/bin/rustc" || missing+=("Rust with the $WASM target")
  # The host still builds with the machine's own Rust, if that is recent enough.
  export OARLOCK_CARGO=$tools/conda/bin/cargo
  rust_is_recent || PATH=$tools/conda/bin:$PATH
}

install_python_packages() {
  local requirements=$root/host/tests/requirements.txt python=$tools/conda/bin/python3
  if ! cmp -s "$requirements" "$tools/python/requirements.txt"; then
    [[ -x $python ]] || python=python3
    "$python" -m venv --clear "$tools/python"
    "$tools/python/bin/pip" install --quiet --disable-pip-version-check --requirement "$requirements"
    cp "$requirements" "$tools/python/"
  fi
  PATH=$tools/python/bin:$PATH
}

# unpack_debian PROGRAM PACKAGE: conda-forge lacks these. Unpacking needs no root and starts no service.
unpack_debian() {
  has "$1" && return
  local scratch
  scratch=$(mktemp -d)
  mkdir -p "$tools/bin"
  (cd "$scratch" && apt-get download -qq "$2" && dpkg --extract ./*.deb . && install "usr/bin/$1" "$tools/bin/") >&2 ||
    fail "missing: $1. Put it on the PATH; in Debian it is in the package $2."
  rm -rf "$scratch"
}

cluster=(etcd kube-apiserver kube-controller-manager kubectl)
case $job in
  build) programs=(cc) ;;
  demo) programs=("${cluster[@]}") ;;
  test) programs=("${cluster[@]}" cosign oras helm) ;;
  ci) programs=("${cluster[@]}" cosign oras helm kustomize coredns shellcheck cargo-deny) ;;
  *) fail "no job is called $job" ;;
esac

has cc || fail "missing: a C compiler. Install gcc or clang; in Debian, build-essential."
if [[ -d $tools/conda ]] && ! cmp -s "$root/environment.yml" "$tools/conda/environment.yml"; then
  rm -rf "$tools/conda"
fi
missing=()
find_rust
for program in "${programs[@]}"; do
  has "$program" || missing+=("$program")
done
if [[ $job == test || $job == ci ]]; then
  has go || fail "missing: Go 1.26 or later, for Go and Helm operators. See https://go.dev/dl."
  has npm || fail "missing: Node.js 20.19 or later, for the TypeScript SDK. See https://nodejs.org."
  python_is_recent python3 || python_is_recent "$tools/conda/bin/python3" || missing+=("Python 3.11")
fi
if ((${#missing[@]})); then
  install_conda "${missing[@]}"
fi
if [[ $job == test || $job == ci ]]; then
  install_python_packages
  unpack_debian promtool prometheus
  unpack_debian docker-registry docker-registry
fi
# With conda's API server, its kubectl: the machine's own may be too far from it in version.
if [[ $(command -v kube-apiserver) == "$tools"/conda/* ]]; then
  mkdir -p "$tools/bin"
  ln -sf "$tools/conda/bin/kubectl" "$tools/bin/"
  PATH=$tools/bin:$PATH
fi
hash -r
exec "$@"
