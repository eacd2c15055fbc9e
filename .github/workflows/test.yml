name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-22.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        job: [test, test-drivers, test-consumers, test-release]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
      - run: ./dev ${{ matrix.job }}

  natives:
    runs-on: ubuntu-22.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
      - run: ./dev publish :tests:portableTests
      - uses: actions/upload-artifact@v4
        with:
          name: portable-tests
          path: tests/build/portable

  # The cross-built libraries that a release ships, each on its own system.
  native:
    needs: natives
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, windows-2022, macos-15, macos-15-intel]
        java: [17, 25]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: portable-tests
          path: tests/build/portable
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y pocl-opencl-icd
      - if: runner.os == 'macOS'
        run: |
          brew install pocl opencl-icd-loader
          echo "OCL_ICD_VENDORS=$(brew --prefix pocl)/etc/OpenCL/vendors" >>"$GITHUB_ENV"
          echo "OPENCL=$(brew --prefix opencl-icd-loader)/lib/libOpenCL.dylib" >>"$GITHUB_ENV"
      - if: runner.os == 'Windows'
        shell: pwsh
        # The loader ignores its environment variables in an elevated process, so the driver goes in the registry.
        run: |
          $prefix = "$env:RUNNER_TEMP\opencl"
          & "$env:CONDA\Scripts\conda.exe" create -y -p $prefix --override-channels -c conda-forge intel-opencl-rt khronos-opencl-icd-loader
          $driver = Get-ChildItem $prefix -Recurse -Filter intelocl64.dll | Select-Object -First 1
          reg add HKLM\SOFTWARE\Khronos\OpenCL\Vendors /f /t REG_DWORD /d 0 /v $driver.FullName
          "$prefix\Library\bin", $driver.DirectoryName >> $env:GITHUB_PATH
      - run: ./dev test-portable ${OPENCL:+"-Dferrocl.opencl.library=$OPENCL"}
