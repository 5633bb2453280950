module example/pong

go 1.26.0

require bgisnake v0.0.0

require (
	github.com/gammazero/deque v1.2.5 // indirect
	github.com/veandco/go-sdl2 v0.4.40 // indirect
	golang.org/x/text v0.45.0 // indirect
)

replace bgisnake => ../../..
