name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  downloads:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update -qq && apt-get install -y -qq bzip2 ca-certificates curl git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
      - run: scripts/test-neon
      - run: scripts/release
      - run: scripts/test-release
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: dist/
      # An artifact loses its files' permissions, and an archive does not.
      - run: tar -czf codec-sources.tar.gz build/sources
      - uses: actions/upload-artifact@v4
        with:
          name: codec-sources
          path: codec-sources.tar.gz

  # For every version of Python, and older systems than Debian 12. pyproject.toml has the settings.
  wheels:
    needs: downloads
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: build/artifacts
      - run: |
          tar -xf build/artifacts/codec-sources/codec-sources.tar.gz
          unzip -j build/artifacts/downloads/*.whl '*/LICENSE-BUNDLED.txt'
      - run: pipx run cibuildwheel==4.4.0 --output-dir dist
      - run: find build/artifacts -name DO-NOT-PUBLISH.txt -exec cp {} dist ';'
      - uses: actions/upload-artifact@v4
        with:
          name: wheels
          path: dist/

  other-compilers:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2022, macos-14]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install .
      - run: 'python -c "import floodfront; assert floodfront.expand([[1, 0, 0, 2]]).counts == {1: 2, 2: 2}"'
      - run: floodfront clicks examples/clicks.txt
