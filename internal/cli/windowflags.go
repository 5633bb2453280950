package cli

import (
	"context"
	"errors"
	"fmt"
	"image"

	"github.com/spf13/cobra"

	"bgisnake/bgi"
	"bgisnake/bgi/window"
	"bgisnake/internal/recording"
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
	f.addSize(cmd)
	cmd.Flags().BoolVar(&f.zoom, "zoom", false, "show only the part of the screen that the game uses")
}

func (f *windowFlags) addSize(cmd *cobra.Command) {
	addFlag(cmd, &f.Scale, "scale", "N", between(1, 16),
		"size of the window, PNG or GIF, as a multiple of the picture's (default: to suit the desktop, or 1)")
	cmd.Flags().BoolVar(&f.Fill, "fill", false, "fill the window, even if the scale is then not a whole number")
	cmd.Flags().BoolVar(&f.Fullscreen, "fullscreen", false, "start in fullscreen; Alt+Enter and F11 switch")
}

var wholeScreen = image.Rect(0, 0, bgi.Width, bgi.Height)

// viewOf returns the part of the screen to show of a game.
func viewOf(game recording.Game, isZoomed bool) image.Rectangle {
	if isZoomed {
		return zoomedView(game)
	}
	return wholeScreen
}

func zoomedView(game recording.Game) image.Rectangle {
	if game == recording.Board {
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
	return &display{Window: w, view: view, savedView: view}, err
}

// openForPictures opens it for pictures of a size, which are no screen's.
func (f *windowFlags) openForPictures(ctx context.Context, size image.Point, instead string) (*display, error) {
	f.Size = size
	return f.open(ctx, image.Rectangle{Max: size}, instead)
}

const terminalHint = "The console game needs no display: bgisnake play console --terminal"
