#!/bin/sh
# Sourced by ./yatz, ./check and build-web: what they need, and how to get it.

BUILD_PACKAGES='cmake ninja-build g++ libboost-dev libtbb-dev libeigen3-dev nlohmann-json3-dev
  libhwy-dev libzstd-dev libxxhash-dev libfmt-dev libedit-dev libqrencode-dev
  libuchardet-dev libutf8proc-dev libminizip-dev zlib1g-dev libpugixml-dev'
# shellcheck disable=SC2034 # for the scripts that source this
WEB_PACKAGES='cmake ninja-build emscripten esbuild zstd libeigen3-dev nlohmann-json3-dev libhwy-dev libxxhash-dev libfmt-dev'

is_debian() {
  command -v dpkg-query >/dev/null && command -v apt-get >/dev/null
}

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "yatz: there is no sudo here. As root, run: $*" >&2
    return 1
  fi
}

# Installs whichever of the named Debian packages are missing. Says nothing on stdout.
install_missing() {
  is_debian || return 0
  missing=''
  for package in "$@"; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
  done
  [ -n "$missing" ] || return 0
  echo "yatz: installing$missing" >&2
  # shellcheck disable=SC2086 # a list of words
  {
    as_root apt-get update -qq || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
  } </dev/null >&2
}

# Names what is missing on a system where nothing can be installed for the user.
require_commands() {
  absent=''
  for name in "$@"; do
    command -v "$name" >/dev/null || absent="$absent $name"
  done
  [ -z "$absent" ] || fail_with_list "these commands are missing:$absent"
}

fail_with_list() {
  echo "yatz: $1" >&2
  echo "yatz: to build, it needs what Debian calls: $(echo "$BUILD_PACKAGES" | tr -s ' \n' ' ')" >&2
  exit 1
}

# Usage: prepare_build [FURTHER_PACKAGE...]
prepare_build() {
  # shellcheck disable=SC2086 # a list of words
  install_missing $BUILD_PACKAGES "$@"
  require_commands cmake "${CXX:-c++}"
  # Ninja compiles the libraries side by side, where make takes them in turn. An existing build keeps its tool.
  if command -v ninja >/dev/null; then export CMAKE_GENERATOR="${CMAKE_GENERATOR:-Ninja}"; fi
}

cores() {
  getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2
}
