name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  web-player:
    runs-on: ubuntu-24.04
    container: debian:12
    env:
      TILEWRIGHT_WEB_CACHE: /opt/web
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates bzip2
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with: {micromamba-binary-path: /usr/local/bin/micromamba, init-shell: none}
      - uses: actions/cache@v4
        with:
          path: |
            /opt/web/compiler
            /opt/web/prefix
          key: web-${{ hashFiles('scripts/build-web-player', 'scripts/cross.sh') }}
      - run: scripts/build-web-player
      - run: scripts/test-web-player
      - uses: actions/upload-artifact@v4
        with: {name: web-player, path: build/bin/web-player.html}

  linux:
    needs: web-player
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - name: Install Arcade, and the software OpenGL that it draws with
        run: |
          apt-get update
          apt-get install -y --no-install-recommends python3-venv libegl1 libgl1 libglu1-mesa libgl1-mesa-dri libfontconfig1
          python3 -m venv /opt/arcade
          /opt/arcade/bin/pip install 'arcade==3.3.*'
      - run: .ci/run
        env: {TILEWRIGHT_TEST_PYTHON: /opt/arcade/bin/python}
      - run: scripts/check-includes
      - uses: actions/download-artifact@v4
        with: {name: web-player}
      - run: scripts/package-linux
        env: {TILEWRIGHT_WEB_PLAYER: web-player.html}
      - uses: actions/upload-artifact@v4
        with: {name: package-linux, path: build/*.deb}

  windows-packages:
    needs: web-player
    runs-on: ubuntu-24.04
    container: debian:12
    env:
      TILEWRIGHT_WINDOWS_CACHE: /opt/windows
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: /opt/windows/prefix
          key: windows-${{ hashFiles('scripts/windows-dependencies', 'scripts/cross.sh') }}
      - uses: actions/download-artifact@v4
        with: {name: web-player}
      - run: scripts/package-windows
        env: {TILEWRIGHT_WEB_PLAYER: web-player.html}
      - uses: actions/upload-artifact@v4
        with:
          name: package-windows
          path: |
            build-windows/*.zip
            build-windows/*-setup.exe

  windows-native:
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
      - uses: jurplel/install-qt-action@v4
        with: {version: 6.8.*, modules: qtmultimedia, cache: true}
      # Qt comes ready built, so vcpkg is used without the manifest.
      - run: vcpkg install --triplet x64-windows box2d libyaml zlib rapidcheck
        working-directory: ${{ runner.temp }}
      - run: >-
          cmake --preset test -DVCPKG_MANIFEST_MODE=OFF
          "-DCMAKE_TOOLCHAIN_FILE=$env:VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
      - run: cmake --build --preset test
      - run: ctest --preset test --parallel 4

  macos:
    needs: web-player
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test
        env: {CI: ""}
      - uses: actions/download-artifact@v4
        with: {name: web-player}
      - run: scripts/package-macos
        env: {TILEWRIGHT_WEB_PLAYER: web-player.html}
      - uses: actions/upload-artifact@v4
        with: {name: package-macos, path: build/*.dmg}

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, windows-packages, windows-native, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: {pattern: package-*, merge-multiple: true}
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
