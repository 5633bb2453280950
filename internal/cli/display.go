package cli

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"time"

	"github.com/spf13/cobra"

	"bgisnake/bgi"
	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/export"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// windowFlags are the flags of every command that opens a window.
type windowFlags struct {
	window.Options
	zoom bool
}

var windowFlagNames = []string{"scale", "fill", "fullscreen"}

func (f *windowFlags) add(cmd *cobra.Command) {
	addFlag(cmd, &f.Scale, "scale", "N", between(1, 16), "size of the window, as a multiple of the picture's (default: to suit the desktop)")
	cmd.Flags().BoolVar(&f.Fill, "fill", false, "fill the window, even if the scale is then not a whole number")
	cmd.Flags().BoolVar(&f.Fullscreen, "fullscreen", false, "start in fullscreen; Alt+Enter and F11 switch")
}

func (f *windowFlags) addWithZoom(cmd *cobra.Command) {
	f.add(cmd)
	cmd.Flags().BoolVar(&f.zoom, "zoom", false, "show only the part of the screen that the game uses")
}

// view returns the part of the screen to show of a game.
func (f *windowFlags) view(game recording.Game) image.Rectangle {
	switch {
	case !f.zoom:
		return image.Rect(0, 0, bgi.Width, bgi.Height)
	case game == recording.Board:
		return image.Rect(8, 8, 482, 233)
	}
	return image.Rect(0, 0, 16*8, 17*16)
}

// open opens the window. If there is no display, the error ends with what to do instead.
func (f *windowFlags) open(ctx context.Context, game recording.Game, instead string) (*display, error) {
	options := f.Options
	options.Title, options.View = "bgisnake", f.view(game)
	w, err := window.Open(ctx, options)
	if errors.Is(err, window.ErrNoDisplay) {
		return nil, fmt.Errorf("%w\n%s", err, instead)
	}
	return &display{Window: w, view: options.View}, err
}

const terminalHint = "The console game needs no display: bgisnake play console --terminal"

// A display is the window as a live.Device. It has the keys that work in every mode: F12 and Ctrl-C.
type display struct {
	*window.Window
	view   image.Rectangle
	screen *bgi.Screen
}

func (d *display) Show(m *machine.Machine) {
	d.screen = m.Screen
	d.Window.Show(m.Screen)
}

func (d *display) SetStatus(status string) { d.SetTitle("bgisnake - " + status) }

func (d *display) Next(deadline time.Time) window.Event {
	const scanF12, keyCtrlC = bios.ScanCode(0x58), bios.Key(0x2e03)
	event := d.Window.Next(deadline)
	switch {
	case event.Kind != window.KeyDown || event.Repeat:
	case event.Key == keyCtrlC:
		return window.Event{Kind: window.Closed}
	case event.Scan == scanF12 && d.screen != nil:
		d.saveScreenshot()
	}
	return event
}

func (d *display) saveScreenshot() {
	path := unusedName(time.Now().Format("bgisnake-20060102-150405"), ".png")
	if err := export.PNG(path, d.screen.Image().SubImage(d.view)); err != nil {
		tell("%v", err)
		return
	}
	tell("saved %s", path)
}

// unusedName returns base+extension, with a number between them if that file exists.
func unusedName(base, extension string) string {
	path := base + extension
	for n := 1; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprintf("%s-%d%s", base, n, extension)
	}
}
