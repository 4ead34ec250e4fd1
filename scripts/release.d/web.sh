#!/bin/sh
# Sourced by scripts/release: yatz.html, the site as a zip, and the npm package.
# shellcheck disable=SC2154 # scripts/release sets the variables

make_web() {
  need zip unzip
  need_three_browsers
  scripts/build-web
  node_tools
  cp build/yatz.html "$release"
  # zip would add to an earlier archive.
  rm -f "$release/yatz-$version-site.zip"
  (cd build/site && zip --quiet --recurse-paths "$release/yatz-$version-site.zip" .)
  npm pack --silent --pack-destination "$release" ./build/npm
}

try_web() {
  npm install --silent --no-audit --no-fund --prefix . "$release/yatz-$version.tgz"
  expect 'keep 666' node --input-type=module --eval "import { open } from 'yatz';
    const yatz = await open();
    console.log((await yatz.call('advise', { dice: '11666' })).moves[0].move);"

  unzip -q "$release/yatz-$version-site.zip" -d site
  cd "$root" || exit
  YATZ_SITE=$scratch/site node --test web/tests/site_reference.test.js
  YATZ_HTML=$release/yatz.html node --test web/tests/release/
}
