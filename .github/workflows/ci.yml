name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Let Codex's sandbox create user namespaces
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run

  portability:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npx -y pnpm@12.30.1 typecheck
      - run: npx -y pnpm@12.30.1 demo
      - name: Run all tests
        if: runner.os == 'macOS'
        run: npx -y pnpm@12.30.1 test:all
      - name: Run the tests that need no POSIX shell, signals or file modes
        if: runner.os == 'Windows'
        run: >-
          npx -y pnpm@12.30.1 test:all test/manual test/readme-examples test/lint test/release
          packages/review-schema test/options features/gate/properties
