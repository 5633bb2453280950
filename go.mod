module bgisnake

go 1.26.0

require (
	github.com/gammazero/deque v1.2.5
	golang.org/x/text v0.44.0
)
