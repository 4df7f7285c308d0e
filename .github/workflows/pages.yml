name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read
  pages: read

jobs:
  build:
    runs-on: ubuntu-latest
    outputs:
      newest: ${{ steps.newest.outputs.commit }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: python3 build.py test
      - run: .venv/bin/pytest --numprocesses=2 -m "not slow and not smoke" tests/browser
      - id: pages
        if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
        uses: actions/configure-pages@v6
        continue-on-error: true # With no address, a link's preview only lacks its picture.
      - run: python3 build.py
        env:
          INAROW_SITE_URL: ${{ steps.pages.outputs.base_url }}
          INAROW_RELAYS: ${{ vars.INAROW_RELAYS }}
          INAROW_SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: newest
        name: Look up the newest commit of main
        if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          commit=$(gh api "repos/$GITHUB_REPOSITORY/git/ref/heads/main" --jq .object.sha)
          echo "commit=$commit" >> "$GITHUB_OUTPUT"

  # The deploy does not wait for these, and a failure here does not fail the run.
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    continue-on-error: true
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.15"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: python build.py test

  # Only one deploy can wait for its turn, so an outdated build must not even join the queue.
  deploy:
    if: needs.build.outputs.newest == github.sha
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      # Main may have moved since the build, and this job can be run again by itself, days later.
      # No other deploy runs between this check and the next step.
      - name: Refuse to deploy an outdated build
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          commit=$(gh api "repos/$GITHUB_REPOSITORY/git/ref/heads/main" --jq .object.sha)
          if [ "$commit" != "$GITHUB_SHA" ]; then
            echo "::error::This build is outdated: main is now at $commit."
            exit 1
          fi
      - id: deployment
        uses: actions/deploy-pages@v5
