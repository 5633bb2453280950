# "make play" and "make test" install what they need first.

SCRIPTS := internal/scripts
VERSION := $(shell git describe --always --dirty 2>/dev/null)
STAMP   := -X bgisnake/internal/cli.commit=$(VERSION)

.PHONY: play build test lint bench dist try-dist pictures clean

play: build
	./bgisnake $(ARGS)

build:
	@sh $(SCRIPTS)/need.sh build
	@test -x bgisnake || echo "The first build compiles the SDL2 bindings, which takes a few minutes."
	go build -ldflags '$(STAMP)' -o bgisnake .

test:
	@sh $(SCRIPTS)/need.sh build test
	go test $(TESTFLAGS) ./...

lint:
	@sh $(SCRIPTS)/need.sh build
	sh $(SCRIPTS)/lint.sh

bench:
	@sh $(SCRIPTS)/need.sh build test
	go test -p 1 -run '^$$' -bench . -benchmem -timeout 30m ./...

dist:
	@sh $(SCRIPTS)/need.sh build dist
	sh $(SCRIPTS)/dist.sh '$(VERSION)' '$(STAMP)'

try-dist: dist
	@sh $(SCRIPTS)/need.sh test try-dist
	GOFLAGS=-tags=static go test ./internal/e2e
	sh $(SCRIPTS)/try-dist.sh '$(VERSION)'

pictures: build
	./bgisnake replay internal/reference/testdata/board/bites-itself.keys --zoom --speed 80 --gif docs/images/board.gif
	./bgisnake replay internal/reference/testdata/board/bites-itself.keys --png docs/images/board.png
	./bgisnake replay internal/reference/testdata/console/food-on-body.keys --zoom --png docs/images/console.png
	go test -run '^$$' -bench LargeBoard ./internal/methods | go run ./internal/methods/plot docs/images/methods.svg

clean:
	rm -rf bgisnake dist
