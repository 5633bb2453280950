#!/bin/sh
# Checks all Go code, tests and the example modules too, in each way that it is built.
set -eu

unformatted=$(gofmt -l .)
if [ -n "$unformatted" ]; then
    echo "gofmt would change:" $unformatted >&2
    exit 1
fi

tools=$(mktemp -d)
trap 'rm -rf "$tools"' EXIT
GOBIN=$tools go install honnef.co/go/tools/cmd/staticcheck@v0.8.2

check() {
    go vet ./...
    "$tools/staticcheck" ./...
}

check
(cd docs/examples/bounce && check)
(cd docs/examples/pong && check)
(export GOFLAGS=-tags=dos && check)
(export CGO_ENABLED=0 && check)
(export CGO_ENABLED=0 GOOS=windows && go vet ./...)
(export CGO_ENABLED=0 GOOS=darwin && go vet ./...)
