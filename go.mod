module bgisnake

go 1.26.0

require (
	github.com/gammazero/deque v1.2.5
	github.com/spf13/cobra v1.10.2
	github.com/veandco/go-sdl2 v0.4.40
	golang.org/x/sys v0.51.0
	golang.org/x/term v0.49.0
	golang.org/x/text v0.44.0
)

require (
	github.com/inconshreveable/mousetrap v1.1.0 // indirect
	github.com/spf13/pflag v1.0.9 // indirect
)
