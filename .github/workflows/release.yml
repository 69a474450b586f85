name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Check that the tag is the version in deno.json
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version deno.json)"

  build:
    needs: version
    uses: ./.github/workflows/ci.yml
    with:
      release: true

  # The only job that can write, so it runs none of the project's code or dependencies.
  publish:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
      id-token: write
      attestations: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: assets
          merge-multiple: true
      - name: Add the licence notices and the sums
        working-directory: assets
        run: |
          unzip study-mcp-*-linux-x64.zip THIRD-PARTY-NOTICES.txt
          sha256sum study-mcp-* THIRD-PARTY-NOTICES.txt > SHA256SUMS
      - uses: actions/attest-build-provenance@v4
        with:
          subject-checksums: assets/SHA256SUMS
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          IS_PRERELEASE: ${{ contains(github.ref_name, '-') }}
        run: gh release create "$GITHUB_REF_NAME" assets/* --verify-tag --generate-notes --prerelease="$IS_PRERELEASE"
