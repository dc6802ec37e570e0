name: CI

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    # .ci/run installs Debian's packages, as root. Without --init, stopped servers would linger as zombies.
    container:
      image: node:20-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
        env:
          # The public data sets are not part of the repository.
          SCORECARD_WITHOUT_SHARED: "1"
