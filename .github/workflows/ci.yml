# Tests every change on three systems. To publish, run it by hand (Actions → CI → Run workflow) with
# "publish" ticked; the page needs Settings → Pages → Source set to "GitHub Actions".
name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish the page, the zip and the command
        type: boolean
        default: false

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.event_name }}-${{ github.ref }}
  cancel-in-progress: ${{ !inputs.publish }}

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      # Beside the checkout, where one cache step finds it on every system.
      TILESHARK_TOOLS: ${{ github.workspace }}-tools
      # A fixed version, so that a new Clippy does not fail an old commit.
      RUSTUP_TOOLCHAIN: 1.96.0
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: actions/cache@v5
        with:
          path: |
            ${{ env.TILESHARK_TOOLS }}
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'package-lock.json', 'scripts/tools.js') }}
          restore-keys: ${{ runner.os }}-
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal -c clippy -c rustfmt -t wasm32-unknown-unknown
      - name: Install a Korean font
        if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -y -qq fonts-nanum
      - run: npm test
      - if: runner.os == 'Linux'
        run: npm run lint
      - if: runner.os == 'Linux' && inputs.publish
        run: npm run release
      - if: runner.os == 'Linux' && inputs.publish
        uses: actions/upload-artifact@v7
        with:
          name: release
          path: release
          if-no-files-found: error

  publish:
    if: inputs.publish
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      - name: Attach the two files to a new release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          tag="v$(node tileshark.mjs --version)-${GITHUB_SHA::7}"
          gh release view "$tag" > /dev/null 2>&1 || gh release create "$tag" --target "$GITHUB_SHA" --generate-notes
          gh release upload "$tag" tileshark.zip tileshark.mjs --clobber
      - run: unzip -q tileshark.zip -d site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: pages
        uses: actions/deploy-pages@v5
