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

      - name: Build the binary and the wheel
        run: |
          python -m pip install 'maturin>=1.9,<2'
          maturin build --release --locked --out dist
          cargo build --release --locked
          cp target/release/banrye${{ runner.os == 'Windows' && '.exe' || '' }} dist/
      - uses: actions/upload-artifact@v4
        with:
          name: banrye-${{ runner.os }}-${{ runner.arch }}
          path: dist
