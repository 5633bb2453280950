//go:build cgo

package window

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"bgisnake/bgi"
)

// SDL must be called from the thread that the process started on.
func init() { runtime.LockOSThread() }

// A Window is an open window. A program can have one at a time.
type Window struct {
	sdl     *sdl.Window
	ctx     context.Context
	unwatch func()
	err     error
	title   string
	picture picture
	stick   stick
	speaker speaker
	pending []Event
	buttons Buttons

	fill, fullscreen bool
	fullscreenKey    fullscreenKey
	unmanagedBounds  image.Rectangle                 // before fullscreen, if no window manager will bring them back
	scale            int                             // as in [Options]
	sizeOfView       map[image.Rectangle]image.Point // for [Window.ZoomTo]
}

// Open opens a window, which reports [Closed] once ctx ends.
func Open(ctx context.Context, options Options) (*Window, error) {
	if err := startVideo(); err != nil {
		return nil, err
	}
	picture := newPicture(options.Size)
	picture.view = picture.visiblePart(options.View)
	picture.growth = growthOf(options.Fill, options.Fullscreen)
	size := firstSize(picture.view.Size(), options.Scale)
	flags := uint32(sdl.WINDOW_RESIZABLE | sdl.WINDOW_ALLOW_HIGHDPI)
	if options.Fullscreen {
		flags |= sdl.WINDOW_FULLSCREEN_DESKTOP
	}
	handle, err := sdl.CreateWindow(options.Title, sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED,
		int32(size.X), int32(size.Y), flags)
	if err == nil {
		_, err = handle.GetSurface()
	}
	if err != nil {
		sdl.Quit()
		return nil, fmt.Errorf("%w: %v", ErrNoDisplay, err)
	}
	setMinimumSize(handle, picture.view)
	sdl.StopTextInput()                            // or an input method swallows P
	_ = sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER) // the keyboard works without
	w := &Window{
		sdl: handle, ctx: ctx, unwatch: wakeWhenDone(ctx), title: options.Title,
		fill: options.Fill, fullscreen: options.Fullscreen,
		picture: picture, scale: options.Scale, sizeOfView: map[image.Rectangle]image.Point{},
	}
	if options.Fullscreen {
		w.enterFullscreen(size)
	}
	return w, nil
}

func startVideo() error {
	sdl.SetHint("SDL_AUTO_UPDATE_JOYSTICKS", "0")              // see wait.go
	sdl.SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0") // or KDE turns its effects off
	sdl.SetHint(sdl.HINT_NO_SIGNAL_HANDLERS, "1")
	sdl.SetHint("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
	sdl.SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
	// Without a display SDL would try the Linux console, and complain on the way.
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY")+os.Getenv("SDL_VIDEODRIVER") == "" {
		return fmt.Errorf("%w: there is no display (DISPLAY and WAYLAND_DISPLAY are not set)", ErrNoDisplay)
	}
	if err := sdl.Init(sdl.INIT_VIDEO); err != nil {
		return fmt.Errorf("%w: there is no display (%v)", ErrNoDisplay, err)
	}
	switch driver, _ := sdl.GetCurrentVideoDriver(); driver {
	case "offscreen", "dummy", "evdev":
		sdl.Quit()
		return fmt.Errorf("%w: there is no display (SDL has only its %s driver)", ErrNoDisplay, driver)
	case "x11":
		// Through OpenGL every move would send the whole window, not just what changed.
		sdl.SetHint(sdl.HINT_FRAMEBUFFER_ACCELERATION, "0")
		catchDisplayLoss()
	}
	return nil
}

// wakeWhenDone ends SDL's wait for events when ctx ends, which a signal alone does not.
func wakeWhenDone(ctx context.Context) (unwatch func()) {
	woken := make(chan struct{})
	stop := context.AfterFunc(ctx, func() {
		sdl.PushEvent(&sdl.QuitEvent{Type: sdl.QUIT}) // safe from any thread
		close(woken)
	})
	return func() {
		if !stop() {
			<-woken
		}
	}
}

// displayLost unwinds SDL from a broken connection. It must not be called again after that.
type displayLost struct{}

// guard makes calls of SDL, unless the display is gone.
func (w *Window) guard(calls func()) {
	if w.err != nil {
		return
	}
	defer func() {
		switch r := recover(); r {
		case nil:
		case displayLost{}:
			w.err = errors.New("the display has gone away")
		default:
			panic(r)
		}
	}()
	calls()
}

// Err returns why the window has reported [Closed], if that is because the display has gone away.
func (w *Window) Err() error { return w.err }

// Close closes the window.
func (w *Window) Close() {
	w.guard(func() {
		w.unwatch()
		w.picture.free()
		// On X11 SDL wakes its own wait with a message to the window, over a second
		// connection. If the server gets to it after the window is gone, Xlib ends the process.
		w.sdl.Hide()
		time.Sleep(50 * time.Millisecond)
		sdl.GetGlobalMouseState() // a round trip, in case the server has not run meanwhile
		w.sdl.Destroy()
		sdl.Quit()
	})
}

// SetTitle changes the window's title.
func (w *Window) SetTitle(title string) {
	if title != w.title {
		w.title = title
		w.guard(func() { w.sdl.SetTitle(title) })
	}
}

// SetView changes the part of the screen to show, as [Options.View] sets it. The window keeps its size.
func (w *Window) SetView(view image.Rectangle) {
	view = w.picture.visiblePart(view)
	if view != w.picture.view {
		w.picture.view = view
		w.guard(w.repaint)
	}
}

// Show puts the screen's current picture in the window. Only what has changed costs time.
func (w *Window) Show(screen *bgi.Screen) { w.ShowImage(screen.Image()) }

// ShowImage is [Window.Show] for a picture of the screen's width, or that of [Options.Size], with up to 256 colours.
// One with fewer rows than the screen is stretched to its height, as a monitor does.
func (w *Window) ShowImage(picture *image.Paletted) {
	w.guard(func() { w.picture.present(w.sdl, w.picture.take(picture)) })
}
