package cli

import (
	"context"
	"image"

	"bgisnake/internal/recording"
)

// A portWindow is the display of a port's game or replay.
type portWindow struct {
	*display
	game     recording.Game
	isZoomed bool
	isStrict bool
	scale    int // of --scale
}

// openForPort opens the window for a game. A strict one shows nothing but the port's picture.
func (f *windowFlags) openForPort(
	ctx context.Context, game recording.Game, strict bool, instead string,
) (*portWindow, error) {
	w := &portWindow{game: game, isZoomed: f.zoom, isStrict: strict, scale: f.Scale}
	view, captionLeft := w.layout()
	d, err := f.open(ctx, view, instead)
	if err != nil {
		return nil, err
	}
	d.overlay.Offered = !strict
	d.captions, d.captionLeft = captionsAlways, captionLeft
	if strict {
		d.captions = captionsNever
	}
	w.display = d
	w.savedView = viewOf(game, f.zoom)
	return w, nil
}

// layout returns the part of the screen to show, and where a caption may begin.
func (w *portWindow) layout() (view image.Rectangle, captionLeft int) {
	const boardRight, captionWidth = 232, 250
	view = viewOf(w.game, w.isZoomed)
	switch {
	case !w.isZoomed || w.isStrict:
		return view, 0
	case w.game == recording.Board:
		return view, boardRight
	}
	// The console game's map fills its part of the screen, so the caption needs room of its own.
	captionLeft = view.Max.X
	view.Max.X += captionWidth
	return view, captionLeft
}

func (w *portWindow) SetGame(game recording.Game) {
	w.game = game
	w.updateView()
}

func (w *portWindow) SwitchZoom() {
	w.isZoomed = !w.isZoomed
	w.updateView()
}

func (w *portWindow) updateView() {
	old := w.view
	w.view, w.captionLeft = w.layout()
	w.savedView = viewOf(w.game, w.isZoomed)
	if w.view != old {
		w.ZoomTo(w.view)
	}
}
