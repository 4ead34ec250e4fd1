#!/bin/sh
# Sourced by scripts/release: the Linux program, with every library but glibc beside it.
# shellcheck disable=SC2154 # scripts/release sets the variables

make_program() {
  build_portable
  folder=$scratch/packed/yatz-$version-linux-x86_64
  mkdir -p "$folder/bin" "$folder/lib" "$folder/licenses"
  cp "$portable/yatz" "$folder/bin"
  for name in tbb.so.12 fmt.so.9 zstd.so.1 stdc++.so.6 gcc_s.so.1; do
    cp "$toolchain/lib/lib$name" "$folder/lib"
  done
  cp /usr/lib/x86_64-linux-gnu/libqrencode.so.4 "$folder/lib"
  strip "$folder/bin/yatz" "$folder"/lib/*
  # An RPATH comes before LD_LIBRARY_PATH, and also serves the libraries' own needs.
  # shellcheck disable=SC2016 # for the loader
  "$toolchain/bin/patchelf" --force-rpath --set-rpath '$ORIGIN/../lib' "$folder/bin/yatz"

  cp -R LICENSE README.md CONTRIBUTING.md CHANGELOG.md docs examples "$folder"
  cp --parents data/protocol.schema.json "$folder"
  cp scripts/release.d/NOTICES "$folder"
  for package in libtbb-dev libfmt-dev libzstd-dev libstdc++6 libqrencode-dev libeigen3-dev nlohmann-json3-dev \
    libhwy-dev libxxhash-dev libedit-dev libtinfo6 libbsd-dev libmd-dev libminizip-dev zlib1g-dev libpugixml-dev \
    libuchardet-dev libutf8proc-dev; do
    cp "/usr/share/doc/$package/copyright" "$folder/licenses/${package%-dev}"
  done
  for licence in Apache-2.0 GPL-3 LGPL-2.1 MPL-1.1 MPL-2.0; do
    cp "/usr/share/common-licenses/$licence" "$folder/licenses"
  done
  tar --create --gzip --file "$release/${folder##*/}.tar.gz" --owner=0 --group=0 --exclude=__pycache__ \
    --directory "$scratch/packed" "${folder##*/}"
  rm -r "$scratch/packed"
}

# Usage: on_old_glibc PROGRAM [ARGUMENT...]
# glibc 2.28's own loader doesn't know Debian's folders, so it refuses a missing library as well as a newer symbol.
on_old_glibc() {
  LD_BIND_NOW=1 "$old_glibc/ld-linux-x86-64.so.2" --inhibit-cache --library-path "$old_glibc" "$@"
}

try_program() {
  tar --extract --file "$release/yatz-$version-linux-x86_64.tar.gz" --strip-components=1
  expect "yatz $version" bin/yatz --version
  expect 'Keep 6 6 6' on_old_glibc bin/yatz advise 11666
  # The answers that earlier releases promised.
  python3 "$root/tests/release/replay.py" "$scratch/bin/yatz"
}
