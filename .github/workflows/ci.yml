name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # The format and the lint checks are those of Debian 12's LLVM 14.
  linux:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --security-opt seccomp=unconfined # lets ThreadSanitizer turn address randomization off
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: .ci/run
      - run: scripts/package
      - name: Try the package
        run: |
          apt-get install --yes ./build/drafter_*.deb
          drafter -f samples/objc/Foo.m -t call
      - uses: actions/upload-artifact@v4
        with:
          name: debian-12
          path: build/drafter_*.deb

  macos:
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: scripts/run -f samples/objc/Foo.m -t call
      - run: scripts/test release
      - name: Try the installation
        run: |
          cmake --install build --prefix "$RUNNER_TEMP/prefix"
          "$RUNNER_TEMP/prefix/bin/drafter" -f samples/swift -t inherit -o types.svg
