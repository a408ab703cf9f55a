name: Update the list

on:
  # In a public repository, GitHub disables the schedule after 60 days without activity.
  schedule:
    - cron: "17 6 1 * *"
  workflow_dispatch:

permissions: {}

concurrency: sync-list

# The list's text is passed only in files, never in an expression or a shell argument.
jobs:
  # Builds and runs third-party code, so it has no write permission.
  sync:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
    outputs:
      changed: ${{ steps.prepare.outputs.changed }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup default 1.100
      - id: prepare
        run: |
          .github/prepare-update.sh "$RUNNER_TEMP/update"
          if [ -s "$RUNNER_TEMP/update/update.patch" ]; then echo changed=true >>"$GITHUB_OUTPUT"; fi
      - if: steps.prepare.outputs.changed
        run: cargo test
      - if: steps.prepare.outputs.changed
        uses: actions/upload-artifact@v7
        with:
          name: update
          path: ${{ runner.temp }}/update

  # Has write permission, so it builds nothing. The tests of a pull request that GITHUB_TOKEN
  # opens wait for a maintainer's approval, which is why `sync` runs them first.
  propose:
    needs: sync
    if: needs.sync.outputs.changed
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: update
          path: ${{ runner.temp }}/update
      - env:
          GH_TOKEN: ${{ github.token }}
          TITLE: Update the Public Suffix List
        run: |
          branch="list-update-$GITHUB_RUN_ID-$GITHUB_RUN_ATTEMPT"
          git switch --create "$branch"
          git apply --include=Cargo.toml --include=Cargo.lock --include=data/public_suffix_list.dat \
            "$RUNNER_TEMP/update/update.patch"
          git -c user.name='github-actions[bot]' \
            -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --all --message "$TITLE"
          git push origin "$branch"
          gh pr create --head "$branch" --title "$TITLE" --body-file "$RUNNER_TEMP/update/body.md"
