//go:build cgo

package window

/*
// These come with go-sdl2, which knows where SDL is on each system.
int SDL_WaitEventTimeout(void *event, int milliseconds);
int SDL_NumJoysticks(void);
void SDL_JoystickUpdate(void);
unsigned SDL_GetTicks(void);

// With a controller plugged in, SDL's own wait wakes every millisecond. So SDL
// is told to leave controllers alone, and this looks at them now and then. The
// loop is in C because each return to Go wakes the scheduler's threads too.
static void await_event(int milliseconds)
{
	enum { PLAYING = 16, RESTING = 100, UNPLUGGED = 2000 };
	unsigned end = SDL_GetTicks() + milliseconds;
	int left = milliseconds, came = 0;
	while (left > 0 && !came) {
		int slice = SDL_NumJoysticks() <= 0 ? UNPLUGGED : milliseconds < 1000 ? PLAYING : RESTING;
		came = SDL_WaitEventTimeout(0, left < slice ? left : slice);
		SDL_JoystickUpdate();
		left = (int)(end - SDL_GetTicks());
	}
}
*/
import "C"

import (
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

// waitForEvent may return nil early. The event lies in a buffer that the next call overwrites.
func waitForEvent(wait time.Duration) sdl.Event {
	if wait > 0 {
		C.await_event(C.int((wait + time.Millisecond - 1).Milliseconds())) // rounded up, so as not to end just short
	} else {
		sdl.JoystickUpdate()
	}
	return sdl.PollEvent()
}
