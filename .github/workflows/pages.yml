# Publishes the static site. In the repository's settings, choose "GitHub Actions" as the source of Pages.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    # The Emscripten that the site is tested with.
    container: debian:12
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: scripts/build-web
      - run: node --test web/tests/site_reference.test.js
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
