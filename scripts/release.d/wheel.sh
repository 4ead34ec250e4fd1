#!/bin/sh
# Sourced by scripts/release: the manylinux wheel, for Python 3.10 and later.
# shellcheck disable=SC2154 # scripts/release sets the variables

wheel_tools=$PWD/build/wheel-tools
export PIP_DISABLE_PIP_VERSION_CHECK=1

make_wheel() {
  install_missing python3-venv
  build_portable
  # The oldest Python that the wheel is for.
  [ -d "$wheel_tools" ] || micromamba create --yes --quiet --prefix "$wheel_tools" --channel conda-forge python=3.10 pip
  "$wheel_tools/bin/pip" install --quiet --no-compile --root-user-action=ignore auditwheel==6.8.2 abi3audit==0.0.26
  # The module needs a newer libstdc++ than manylinux_2_28 allows, so it holds its own.
  CXX=$compiler LDFLAGS=-static-libstdc++ "$wheel_tools/bin/pip" wheel --quiet --no-deps --wheel-dir "$scratch/built" \
    --config-settings "cmake.define.YATZ_PREBUILT=$portable" \
    --config-settings "cmake.define.CMAKE_PREFIX_PATH=$toolchain" \
    --config-settings "cmake.define.CMAKE_PROJECT_INCLUDE=$root/cmake/portable.cmake" .
  # This gives the wheel its tag, and fails if any symbol is too new for it.
  PATH=$toolchain/bin:$PATH "$wheel_tools/bin/auditwheel" repair --plat manylinux_2_28_x86_64 --only-plat \
    --wheel-dir "$release" "$scratch"/built/*.whl
}

try_wheel() {
  wheel=$release/yatz-$version-cp310-abi3-manylinux_2_28_x86_64.whl
  "$wheel_tools/bin/abi3audit" --strict "$wheel"
  cp "$root/scripts/release.d/try_wheel.py" .
  for python in "$wheel_tools/bin/python" /usr/bin/python3; do
    "$python" -m venv --clear venv
    venv/bin/pip install --quiet --no-compile --only-binary :all: "${wheel}[gym]"
    expect "yatz $version: keep 666" venv/bin/python try_wheel.py
  done
}
