name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  release:
    needs: test
    runs-on: ubuntu-22.04
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
      - run: ./dev publish "-PprojectUrl=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
        env:
          FERROCL_SIGNING_KEY: ${{ secrets.SIGNING_KEY }}
          FERROCL_SIGNING_PASSWORD: ${{ secrets.SIGNING_PASSWORD }}
      - name: Check that the tag is the version, and that it is signed
        run: test -f "build/repo/dev/ferrocl/ferrocl/${GITHUB_REF_NAME#v}/ferrocl-${GITHUB_REF_NAME#v}.jar.asc"
      - name: Bundle for Maven Central
        run: cd build/repo && zip -r ../central-bundle.zip dev -x '*/maven-metadata.*'
      - run: gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md build/central-bundle.zip build/repo/dev/ferrocl/*/*/*.jar
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Upload to Maven Central
        if: vars.CENTRAL_UPLOAD_URL != ''
        run: curl --fail-with-body --oauth2-bearer "$TOKEN" --form bundle=@build/central-bundle.zip "$URL"
        env:
          TOKEN: ${{ secrets.CENTRAL_TOKEN }}
          URL: ${{ vars.CENTRAL_UPLOAD_URL }}
