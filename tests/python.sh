#!/bin/sh
# Builds the wheel, installs it away from the checkout, deletes its source, and tests it.
# Usage: tests/python.sh BUILD_FOLDER TOOLS_VENV [PYTEST_OPTION...]
set -eu
build=$(readlink -f "$1")
tools=$(readlink -f "$2")/bin/python
shift 2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export YATZ_CACHE_DIR="$scratch/cache" MPLCONFIGDIR="$scratch/matplotlib" PIP_DISABLE_PIP_VERSION_CHECK=1
export YATZ_PROGRAM="$build/yatz" YATZ_DATA="$PWD/data"

mkdir "$scratch/source"
cp -R CMakeLists.txt LICENSE pyproject.toml bindings cmake data docs engine service solver "$scratch/source"
mkdir "$scratch/source/web"
cp -R web/styles "$scratch/source/web"
cp -R tests/python "$scratch/tests"
cp -R tests/data/reference data/games examples/python docs/python.md "$scratch/tests"
cd "$scratch"
"$tools" -m pip wheel --quiet --no-build-isolation --no-deps --config-settings "cmake.define.YATZ_PREBUILT=$build" ./source
rm -rf source

# The new environment borrows NumPy and the rest, which saves installing them again.
"$tools" -m venv --without-pip venv
packages='import sysconfig; print(sysconfig.get_path("purelib"))'
"$tools" -m pip --python venv/bin/python install --quiet --no-deps --no-index ./yatz-*.whl
"$tools" -c "$packages" >"$(venv/bin/python -c "$packages")/tools.pth"
venv/bin/python -m pytest --quiet tests "$@"
