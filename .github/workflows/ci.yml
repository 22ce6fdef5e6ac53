name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    container: gcc:16
    timeout-minutes: 30
    steps:
      # Results record their commit only if git makes the checkout, and trusts its owner.
      - run: |
          apt-get update -qq && apt-get install -qq --no-install-recommends ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - run: .ci/install pipx && PIPX_BIN_DIR=/usr/local/bin pipx install 'cmake~=4.4'
      - run: .ci/run
      - name: Show the regression gate
        if: always()
        run: if [ -f results/local/gate.md ]; then cat results/local/gate.md >> "$GITHUB_STEP_SUMMARY"; fi
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: gate
          path: results/local/gate.xml
