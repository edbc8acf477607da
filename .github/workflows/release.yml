# A tag such as v0.1.0, with the version of Cargo.toml, makes a release and a container image.
name: release
on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]
permissions:
  contents: read
defaults:
  run:
    shell: bash
env:
  REPOSITORY: ${{ github.server_url }}/${{ github.repository }}

jobs:
  archive:
    strategy:
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-latest }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-latest }
          - { target: x86_64-apple-darwin, runner: macos-latest }
          - { target: aarch64-apple-darwin, runner: macos-latest }
          - { target: x86_64-pc-windows-gnu, runner: windows-latest }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: test "$GITHUB_REF_NAME" = "v$(cargo metadata --no-deps --format-version 1 | jq -j '.packages[0].version')"
      - run: rustup target add ${{ matrix.target }}
      - run: cargo install --locked cargo-dist@0.34.0 cargo-bundle-licenses@5.0.0
      - if: runner.os == 'Linux'
        run: pip install --user cargo-zigbuild ziglang
      - run: deploy/build-release "$REPOSITORY" ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: |
            target/distrib/*.tar.gz
            target/distrib/*.zip
            target/distrib/*.sha256
            target/distrib/*-dist-manifest.json

  publish:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { path: target/distrib, merge-multiple: true }
      - run: cargo install --locked cargo-dist@0.34.0
      - run: deploy/build-release "$REPOSITORY"
      - run: gh release create "$GITHUB_REF_NAME" --notes-file docs/changelog.md target/distrib/{make24-*,sha256.sum}
        env:
          GH_TOKEN: ${{ github.token }}

  image:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { pattern: "*-linux-gnu", path: archives, merge-multiple: true }
      - run: |
          for pair in x86_64:amd64 aarch64:arm64; do
            mkdir -p "image/${pair#*:}" image/data
            tar -xf "archives/make24-${pair%:*}-unknown-linux-gnu.tar.gz" -C "image/${pair#*:}" --strip-components 1
          done
      - uses: docker/setup-buildx-action@v3
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - run: |
          name="ghcr.io/${GITHUB_REPOSITORY,,}"
          docker buildx build --push --platform linux/amd64,linux/arm64 -f deploy/release.Dockerfile \
            -t "$name:$GITHUB_REF_NAME" -t "$name:latest" image
