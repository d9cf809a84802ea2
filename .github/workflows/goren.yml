name: Goren

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  CARGO_INCREMENTAL: 0
  # The oldest that the README promises.
  RUSTUP_TOOLCHAIN: "1.95"
  NODE_VERSION: "20.19"

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ env.NODE_VERSION }}
      - run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          --component rustfmt,clippy --target wasm32-unknown-unknown
      - run: sudo apt-get update && sudo apt-get install -y fonts-noto-cjk postgresql
      - run: scripts/test
      - run: cargo test --workspace --locked --test online -- --ignored postgres_
      - run: .ci/lint
      - run: .ci/site
      - run: npm --prefix web run e2e:site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: web/site/dist

  package:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          # Cargo cannot fetch from a shallow clone.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ env.NODE_VERSION }}
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/package

  binaries:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older Ubuntu, so that the binaries need only an older glibc.
          - { system: linux-x86_64, runner: ubuntu-22.04 }
          - { system: macos-arm64, runner: macos-latest }
          # Gomocup managers expect an engine that needs no library beside it.
          - { system: windows-x86_64, runner: windows-latest, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.runner }}
    env:
      FOLDER: goren-${{ matrix.system }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ env.NODE_VERSION }}
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo install --locked --path crates/cli --root installed
      - name: Check that this processor searches the same tree
        run: cargo test --locked -p goren-engine --lib -- bench network
      - name: Make the archive
        run: |
          installed/bin/goren --version
          mv installed/bin "$FOLDER"
          cp -R README.md docs LICENSE-APACHE LICENSE-MIT "$FOLDER"
          mkdir archive
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "archive/$FOLDER.zip" "$FOLDER"
          else
            tar czf "archive/$FOLDER.tar.gz" "$FOLDER"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.FOLDER }}
          path: archive

  site:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: site
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4

  release:
    if: github.ref_type == 'tag'
    needs: [test, package, binaries]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: goren-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes goren-*
        env:
          GH_TOKEN: ${{ github.token }}
