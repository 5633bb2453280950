package cli

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"bgisnake/bgi"
	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/atomicfile"
	"bgisnake/internal/diagram"
	"bgisnake/internal/export"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
	"bgisnake/internal/ui"
)

// windowFlags are the flags of every command that opens a window.
type windowFlags struct {
	window.Options
	zoom bool
}

// onlyInAWindow are the flags that exports have no use for.
var onlyInAWindow = []string{"fill", "fullscreen"}

var notInATerminal = []string{"scale", "fill", "fullscreen", "zoom"}

func (f *windowFlags) add(cmd *cobra.Command) {
	addFlag(cmd, &f.Scale, "scale", "N", between(1, 16), "size of the window, PNG or GIF, as a multiple of the picture's (default: to suit the desktop, or 1)")
	cmd.Flags().BoolVar(&f.Fill, "fill", false, "fill the window, even if the scale is then not a whole number")
	cmd.Flags().BoolVar(&f.Fullscreen, "fullscreen", false, "start in fullscreen; Alt+Enter and F11 switch")
	cmd.Flags().BoolVar(&f.zoom, "zoom", false, "show only the part of the screen that the game uses")
}

var wholeScreen = image.Rect(0, 0, bgi.Width, bgi.Height)

// view returns the part of the screen to show of a game.
func (f *windowFlags) view(game recording.Game) image.Rectangle {
	switch {
	case !f.zoom:
		return wholeScreen
	case game == recording.Board:
		return image.Rect(8, 8, 482, 233)
	}
	return image.Rect(0, 0, 16*8, 17*16)
}

// open opens the window. If there is no display, the error ends with what to do instead.
func (f *windowFlags) open(ctx context.Context, view image.Rectangle, instead string) (*display, error) {
	options := f.Options
	options.Title, options.View = "bgisnake", view
	w, err := window.Open(ctx, options)
	if errors.Is(err, window.ErrNoDisplay) {
		return nil, fmt.Errorf("%w\n%s", err, instead)
	}
	return &display{Window: w, view: view, canvas: bgi.New()}, err
}

const terminalHint = "The console game needs no display: bgisnake play console --terminal"

// A display is the window as a ui.Device. It has the keys that work in every mode, F12 and Ctrl-C.
// What it lays over the picture is on a canvas of its own, and so reaches no screenshot.
type display struct {
	*window.Window
	view    image.Rectangle
	screen  *screen.Screen
	status  ui.Status
	overlay ui.Overlay
	canvas  *bgi.Screen
	pixels  [bgi.Width * bgi.Height]byte // of the canvas

	// blinks makes text mode's cursor and blinking characters blink.
	blinks bool
	// blinking says that the screen that is shown has any.
	blinking bool
}

const blinkTime = 267 * time.Millisecond

func (d *display) setView(view image.Rectangle) {
	d.view = view
	d.SetView(view)
}

func (d *display) Overlay() *ui.Overlay { return &d.overlay }

func (d *display) Show(s *screen.Screen) {
	d.screen = s
	d.blinking = d.blinks && s.Blinks()
	d.ShowImage(d.picture(time.Now(), d.status.Waiting && d.Fullscreen()))
}

// picture returns the screen as it looks at a moment, with what lies over it.
func (d *display) picture(now time.Time, caption bool) *image.Paletted {
	picture := d.screen.Picture()
	snake := d.overlay.Diagram()
	if snake != nil {
		picture = diagram.Over(d.screen, snake, d.view)
	}
	if caption || d.status.Keys != nil || d.blinking {
		d.canvas.SetFramebuffer(&d.pixels, picture.Rect.Dy())
		d.canvas.GraphDefaults()
		picture = screen.CopyPicture(d.canvas.Image(), picture)
	}
	inSecondHalf := now.UnixNano()/int64(blinkTime)%2 == 1
	if d.blinking && inSecondHalf {
		d.screen.Blink(picture)
	}
	if d.view == wholeScreen { // the mode's lines fill the window, as they do a monitor
		picture = picture.SubImage(image.Rect(0, 0, bgi.Width, d.screen.Lines())).(*image.Paletted)
	}
	// inPicture turns an area of the monitor into the picture's rows.
	inPicture := func(area image.Rectangle) image.Rectangle {
		rows := picture.Rect.Dy()
		return image.Rect(area.Min.X, area.Min.Y*rows/bgi.Height, area.Max.X, area.Max.Y*rows/bgi.Height)
	}
	if d.status.Keys != nil {
		drawPanel(d.canvas, inPicture(d.view), d.status.Keys, true)
	} else if caption {
		drawPanel(d.canvas, inPicture(d.captionArea()), []string{d.status.Text}, false)
	}
	return picture
}

// captionArea keeps a caption off the board, where the view ends just below that.
func (d *display) captionArea() image.Rectangle {
	const boardRight = 232
	area := d.view
	if d.screen.Mode() == screen.Graphics && area != wholeScreen && area.Max.X > 2*boardRight {
		area.Min.X = boardRight
	}
	return area
}

func (d *display) SetStatus(status ui.Status) {
	old := d.status
	d.status = status
	if overlaid := old.Waiting || status.Waiting; d.screen != nil && (overlaid && old.Text != status.Text || !slices.Equal(old.Keys, status.Keys)) {
		d.Show(d.screen)
	}
	d.SetTitle("bgisnake - " + status.Text)
}

func (d *display) Next(deadline time.Time) window.Event {
	const scanF12, keyCtrlC = bios.ScanCode(0x58), bios.Key(0x2e03)
	event := d.nextOrBlink(deadline)
	switch {
	case d.screen == nil && event.Kind != window.KeyDown:
	case event.Kind == window.FullscreenChanged:
		d.Show(d.screen)
	case event.Kind != window.KeyDown || event.Repeat:
	case event.Key == keyCtrlC:
		return window.Event{Kind: window.Closed}
	case event.Scan == scanF12 && d.screen != nil:
		d.saveScreenshot()
	}
	return event
}

func (d *display) nextOrBlink(deadline time.Time) window.Event {
	for {
		blink := time.Now().Add(blinkTime - time.Duration(time.Now().UnixNano())%blinkTime)
		if !d.blinking || !d.blinks || !deadline.IsZero() && deadline.Before(blink) {
			return d.Window.Next(deadline)
		}
		if event := d.Window.Next(blink); event.Kind != window.Timeout {
			return event
		}
		d.Show(d.screen)
	}
}

func (d *display) saveScreenshot() {
	path := atomicfile.UnusedName(time.Now().Format("bgisnake-20060102-150405") + ".png")
	if err := export.PNG(path, export.Part(d.screen.Picture(), d.view, 1)); err != nil {
		tell("%v", err)
		return
	}
	tell("saved %s", path)
}
