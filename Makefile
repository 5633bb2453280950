# "make play" and "make test" install what they need first.

SCRIPTS := internal/scripts
VERSION := $(shell git describe --always --dirty 2>/dev/null)
STAMP   := -X bgisnake/internal/cli.commit=$(VERSION)

.PHONY: play build test test-dos lint bench dist try-dist pictures clean

play: build
	./bgisnake $(ARGS)

build:
	@sh $(SCRIPTS)/need.sh build
	@test -x bgisnake || echo "The first build compiles the SDL2 bindings, which takes a few minutes."
	go build -ldflags '$(STAMP)' -o bgisnake .

test:
	@sh $(SCRIPTS)/need.sh build test
	go test $(TESTFLAGS) ./...

# TC2 and TC3 are folders with Turbo C 2.0 and Turbo C++ 3.0.
DRAWINGS ?= 2000
PROGRAMS ?= 2000
test-dos:
	@sh $(SCRIPTS)/need.sh build test test-dos
	BGISNAKE_TC2='$(TC2)' BGISNAKE_TC3='$(TC3)' go test -tags dos -count=1 -timeout 60m -v ./internal/c/dos -drawings $(DRAWINGS) -programs $(PROGRAMS) $(TESTFLAGS)
	go test -tags dos -count=1 ./internal/c/cxx
	BGISNAKE_TC2='$(TC2)' go test -tags dos -count=1 ./internal/c -run PlayBackInDOS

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
	sh $(SCRIPTS)/try-dist.sh '$(VERSION)'

pictures: build
	./bgisnake replay internal/reference/testdata/board/bites-itself.keys --zoom --speed 80 --gif docs/images/board.gif
	./bgisnake replay internal/reference/testdata/board/bites-itself.keys --png docs/images/board.png
	./bgisnake replay internal/reference/testdata/console/food-on-body.keys --zoom --png docs/images/console.png
	./bgisnake replay internal/reference/testdata/board/full-board.keys --explain --zoom --scale 2 --at 1460 --to 1540 --speed 300 --gif docs/images/arrows.gif
	./bgisnake run docs/examples/catch.c --seed 4 --keys docs/examples/catch.keys --png docs/images/catch.png
	sed 's/TotalScore += 10/TotalScore += 20/' docs/examples/snake.c >edited.c
	cp internal/reference/testdata/board/five-meals.keys .
	./bgisnake compare edited.c five-meals.keys --out docs/images/difference --gif docs/images/watch.gif; test $$? = 1
	rm edited.c five-meals.keys docs/images/difference.keys
	go test -run '^$$' -bench LargeBoard ./internal/methods | go run ./internal/methods/plot docs/images/methods.svg

clean:
	rm -rf bgisnake dist
