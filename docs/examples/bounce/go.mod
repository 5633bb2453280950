module example/bounce

go 1.26.0

require bgisnake v0.0.0

require github.com/veandco/go-sdl2 v0.4.40 // indirect

replace bgisnake => ../../..
