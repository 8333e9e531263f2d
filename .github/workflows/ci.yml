name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: |
            pypy3.10
            3.12
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup toolchain install 1.95 --profile minimal --component clippy && rustup default 1.95
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: cargo test --locked
        env:
          BANRYE_REQUIRE_TOOLS: 1

  package:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"

      # A Linux binary needs a glibc as new as the one that it was linked with. So it is built, its
      # C included, in a container with glibc 2.28, and maturin refuses one that needs more.
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: "1.95"
          manylinux: "2_28"
          args: --release --locked --out wheels

      - name: Take the binary from the wheel
        run: |
          mkdir dist
          python -m zipfile --extract wheels/*.whl unpacked
          cp wheels/*.whl unpacked/*.data/scripts/banrye* dist/
          chmod +x dist/banrye*
          dist/banrye solve castle examples/castle.in

      - name: Start both on older Debians
        if: runner.os == 'Linux'
        run: |
          for version in 10 12; do
            docker run --rm --volume "$PWD:/work:ro" --workdir /work "debian:$version" \
              dist/banrye solve castle examples/castle.in
          done
          docker run --rm --volume "$PWD:/work:ro" --workdir /work python:3.8-slim-bookworm sh -ec '
            pip install --no-index dist/*.whl
            banrye solve castle examples/castle.in'

      - uses: actions/upload-artifact@v4
        with:
          name: banrye-${{ runner.os }}-${{ runner.arch }}
          path: dist
