name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  # The same as in pages.yml.
  RUSTUP_TOOLCHAIN: 1.95.0
  ARCHIVE: pyk-site.tar.gz

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN"
          --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
      # This leaves the site that it tested in dist/.
      - run: scripts/test
      - run: tar --create --gzip --file "$ARCHIVE" --transform 's/^dist/pyk/' dist
      - uses: actions/upload-artifact@v5
        with:
          name: site
          path: ${{ env.ARCHIVE }}

  # Apart from the build, so that no dependency runs with the right to write.
  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v6
        with:
          name: site
      # A release that was made on GitHub's own page exists before its tag is pushed.
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" "$ARCHIVE" --clobber
