# On a tag such as v1.0.0, attaches the files of scripts/release to a GitHub release, and publishes the site.
# In the repository's settings, choose "GitHub Actions" as the source of Pages, and let the tags v* deploy to the
# environment github-pages.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl git python3
      - uses: actions/checkout@v7
      - name: The tag names the version in CMakeLists.txt
        run: grep -F "project(yatz VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: scripts/release
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: build/release
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  attach:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" --title "yatz ${GITHUB_REF_NAME#v}" --notes 'CHANGELOG.md says what is new.' ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  deploy:
    needs: attach
    runs-on: ubuntu-latest
    concurrency:
      group: pages
      cancel-in-progress: false
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
