name: Release

on:
  push:
    tags: ["v[0-9]*"]
  # A rehearsal: builds the downloads, and releases nothing.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The Linux bundle needs the glibc that it was built with, so it is built on an old one.
          - { name: linux, runner: ubuntu-24.04, container: "ubuntu:22.04" }
          - { name: windows, runner: windows-2022 }
          - { name: macos-arm64, runner: macos-15 }
          - { name: macos-x86_64, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - name: Prepare the container
        if: matrix.container
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends binutils ca-certificates git lsb-release \
            libexpat1 libffi8 libreadline8 libsqlite3-0 libssl3
          # The runner's cached Pythons need its newer glibc. An empty cache makes setup-python
          # fetch the one for the container's system.
          echo "AGENT_TOOLSDIRECTORY=/opt/python" >> "$GITHUB_ENV"
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install --editable ".[test,bundle]"
      - name: Check that the tag is the version
        if: github.event_name == 'push'
        run: |
          version=$(python -c "import game; print(game.__version__, end='')")
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but game/__init__.py says $version."
            exit 1
          fi
      - run: python -m pytest --numprocesses auto
      - run: python -m build.package.bundle
      - run: python -m build.package.smoke
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.name }}
          path: dist/Wildtable-*
          if-no-files-found: error

  release:
    if: github.event_name == 'push'
    needs: bundle
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - name: Attach the downloads to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum Wildtable-* > SHA256SUMS
          if gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" --clobber Wildtable-* SHA256SUMS
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes Wildtable-* SHA256SUMS
          fi
