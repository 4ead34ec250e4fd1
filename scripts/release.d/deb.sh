#!/bin/sh
# Sourced by scripts/release: the .deb. It holds the C++ libraries too, so Debian's own compiler builds it.
# shellcheck disable=SC2154 # scripts/release sets the variables

make_deb() {
  install_missing dpkg-dev file
  # The folder of ./yatz and ./check, which have often compiled it all already.
  cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DYATZ_MPI=OFF --log-level=WARNING
  cmake --build build --target yatz yatz_c --parallel "$(cores)"
  cpack --config build/CPackConfig.cmake -B "$scratch/packed"
  mv "$scratch"/packed/*.deb "$release"
}

try_deb() {
  dpkg-deb --extract "$release/yatz_${version}_amd64.deb" .
  expect "yatz $version" usr/bin/yatz --version
  expect 'Keep 6 6 6' usr/bin/yatz advise 11666
}
