#!/bin/sh
# Tries the package and the examples away from the checkout. Usage: tests/package.sh BUILD_FOLDER
set -eu
root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export YATZ_CACHE_DIR="$scratch/cache" LC_ALL=C
passed=0

# Usage: expect TEXT COMMAND...
expect() {
  text=$1
  shift
  if ! "$@" >"$scratch/log" 2>&1 || ! grep -q "$text" "$scratch/log"; then
    cat "$scratch/log"
    echo "$* did not print '$text': $passed passed, 1 failed"
    exit 1
  fi
  passed=$((passed + 1))
}

# Usage: example FOLDER CMAKE_OPTION...
example() {
  folder=$1
  shift
  cmake -S usr/share/doc/yatz/examples/cpp -B "$folder" "$@" && cmake --build "$folder" --parallel 2 && "$folder/example"
}

# Usage: c_program SOURCE
c_program() {
  flags=$(PKG_CONFIG_PATH=$libraries/pkgconfig pkg-config --cflags --libs yatz)
  # shellcheck disable=SC2086 # a list of words
  cc -std=c99 -Wall -Wextra -pedantic -Werror -pthread "$1" $flags -o program && LD_LIBRARY_PATH=$libraries ./program
}

expect 'generated' cpack --config "$1/CPackConfig.cmake" -B "$scratch"
cd "$scratch"
dpkg-deb --extract yatz_*.deb .
PATH=$scratch/usr/bin:$PATH
libraries=$(dirname "$(find "$scratch/usr" -name libyatz.so)")

expect 'Generating done' cmake -S "$root" -B bare -DCMAKE_DISABLE_FIND_PACKAGE_doctest=ON
expect 'libtbb' dpkg-deb --field yatz_*.deb Depends
expect '^yatz [0-9]' yatz --version
expect 'Keep 6 6 6' yatz advise 11666
expect 'advise' cat usr/share/man/man1/yatz.1
# shellcheck disable=SC2016 # for the inner shell
expect '^yams-4-columns$' bash -c '. usr/share/bash-completion/completions/yatz
  COMP_WORDS=(yatz advise --rules yams-4) COMP_CWORD=3; _yatz; echo "${COMPREPLY[@]}"'
expect 'Final score' python3 usr/share/doc/yatz/examples/play_one_game.py
expect 'keep 666' c_program usr/share/doc/yatz/examples/c/advise.c
expect 'The C library works' c_program "$root/tests/c/library.c"
expect 'keep 666' example found -DCMAKE_PREFIX_PATH="$scratch/usr"
expect 'keep 666' example fetched -DYATZ_GIT="file://$root" -DYATZ_TAG="$(git -C "$root" rev-parse HEAD)"
echo "$passed passed, 0 failed"
