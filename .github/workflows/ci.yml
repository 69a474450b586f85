name: CI

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:
    inputs:
      release:
        description: Build every target, and keep the files to publish
        type: boolean
        default: false

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

env:
  DENO_VERSION: 2.9.6

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - run: deno install --frozen
      - run: deno task check
      - run: deno task package:npm
      - if: inputs.release
        uses: actions/upload-artifact@v7
        with:
          name: npm
          path: release/assets/
          if-no-files-found: error

  executable:
    needs: check
    strategy:
      fail-fast: false
      matrix:
        target: >-
          ${{ fromJSON(inputs.release
            && '["linux-x64", "linux-arm64", "macos-x64", "macos-arm64", "windows-x64"]'
            || '["linux-x64", "macos-arm64", "windows-x64"]') }}
    # Each executable is compiled and tested on its own kind of machine.
    runs-on: >-
      ${{ fromJSON('{
        "linux-x64": "ubuntu-24.04",
        "linux-arm64": "ubuntu-24.04-arm",
        "macos-x64": "macos-15-intel",
        "macos-arm64": "macos-15",
        "windows-x64": "windows-2025"
      }')[matrix.target] }}
    timeout-minutes: 45
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - run: deno install --frozen
      - run: deno task compile --target "$TARGET"
      - name: Test the executable
        run: deno task test
        env:
          STUDY_MCP_COMMAND: ${{ github.workspace }}/release/${{ matrix.target }}/study-mcp${{ runner.os == 'Windows' && '.exe' || '' }}
      - run: deno task package --target "$TARGET"
      - name: Validate the MCPB manifest
        run: |
          npx -y @anthropic-ai/mcpb@2.1.2 unpack release/assets/*.mcpb release/unpacked
          npx -y @anthropic-ai/mcpb@2.1.2 validate release/unpacked/manifest.json
      - if: inputs.release
        uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: release/assets/study-mcp-*
          if-no-files-found: error
