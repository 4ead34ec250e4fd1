#!/bin/sh
# Sourced by scripts/release: the one build for old systems, from which the Linux program and the wheel are made.
# shellcheck disable=SC2034 # for the other parts

# glibc's own version is the oldest that the results run on. These builds of oneTBB and {fmt} are old enough to
# load with the libstdc++ that manylinux_2_28 allows. Debian's need a newer glibc, as its Zstandard does.
CONDA_PACKAGES='sysroot_linux-64=2.28 gxx_impl_linux-64=12.4 tbb-devel=2021.7.0 fmt=9.1.0 zstd=1.5.7 patchelf'
toolchain=$PWD/build/toolchain
portable=$PWD/build/portable
compiler=$toolchain/bin/x86_64-conda-linux-gnu-g++
old_glibc=$toolchain/x86_64-conda-linux-gnu/sysroot/lib64

fetch_toolchain() {
  [ "$(cat "$toolchain/packages" 2>/dev/null)" != "$CONDA_PACKAGES" ] || return 0
  rm -rf "$toolchain" "$portable"
  # shellcheck disable=SC2086 # a list of words
  micromamba create --yes --quiet --prefix "$toolchain" --channel conda-forge $CONDA_PACKAGES
  # The compiler would otherwise write its own folder into everything that it links.
  sed -i 's/-rpath /-rpath-link /' "$toolchain"/lib/gcc/*/*/specs
  # Another package brings GNU libiconv, whose header would hide that of glibc.
  rm -f "$toolchain/include/iconv.h"
  echo "$CONDA_PACKAGES" >"$toolchain/packages"
}

build_portable() {
  fetch_toolchain
  cmake -S . -B "$portable" -DCMAKE_CXX_COMPILER="$compiler" -DCMAKE_PREFIX_PATH="$toolchain" \
    -DCMAKE_PROJECT_INCLUDE="$PWD/cmake/portable.cmake" -DYATZ_TESTS=OFF --log-level=WARNING
  cmake --build "$portable" --target yatz yatz_session --parallel "$(cores)"
}
