name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian, as root: the tests install its Chromium.
    container: node:26-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          # Under a newer Chromium, the pictures are drawn again from the commit that accepted them.
          fetch-depth: 0
      - run: git config --global --add safe.directory '*' && .ci/run
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: results
          path: |
            test-results
            playwright-report

  engines-and-git:
    runs-on: ubuntu-latest
    container: node:26-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install -y chromium firefox-esr webkit2gtk-driver xvfb xauth
      - run: npm run test:browsers
        env:
          # Firefox refuses to run as root in a home that another user owns.
          HOME: /root
      - run: git config --global --add safe.directory '*' && npm run test:git-install
