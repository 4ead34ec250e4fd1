#!/bin/sh
# Sourced by ./check and scripts/release, after packages.sh: the tools that both test with.

ENGINE_PACKAGES='firefox-esr webkit2gtk-driver xvfb xauth'

# Usage: need COMMAND..., each of which is also the name of its Debian package
need() {
  install_missing "$@"
  for name in "$@"; do
    command -v "$name" >/dev/null || { echo "yatz: this step needs $name" >&2 && exit 1; }
  done
}

node_tools() {
  command -v npm >/dev/null || install_missing npm
  [ -n "$(find web/node_modules/.package-lock.json -newer web/package-lock.json 2>/dev/null)" ] ||
    npm --prefix web ci --no-audit --no-fund
}

# Chromium's headless shell runs the tests in half the time, but not every system has it.
need_browser() {
  install_missing chromium-headless-shell || true
  command -v chromium-headless-shell >/dev/null || need chromium
}

# Usage: from_conda COMMAND. Puts on the PATH what Debian lacks and conda-forge has.
from_conda() {
  PATH="$PATH:$PWD/build/$1/bin"
  command -v "$1" >/dev/null && return
  command -v micromamba >/dev/null || { echo "yatz: this needs $1, or micromamba to fetch it" >&2 && return 1; }
  micromamba create --yes --quiet --prefix "$PWD/build/$1" --channel conda-forge "$1"
}

need_three_browsers() {
  need_browser
  # shellcheck disable=SC2086 # a list of words
  install_missing $ENGINE_PACKAGES
  from_conda geckodriver
}
