package live

import (
	"fmt"
	"slices"

	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/sidebyside"
	"bgisnake/internal/ui"
)

const scanM bios.ScanCode = 0x32

var differenceKeys = []string{"Enter   the first difference", "M       marks on, off"}

// NewSideBySideView returns the view that [WatchSideBySide] wants, with a hint of its keys.
func NewSideBySideView(game *sidebyside.Game) *sidebyside.View {
	hint := "Space play/pause   \x1b \x1a step   \x18 \x19 speed   F1 keys"
	_, differs := game.FirstDifference()
	if differs {
		hint = "Space play/pause   \x1b \x1a step   Enter first difference   M marks   F1 keys"
	}
	return sidebyside.NewView(game, hint)
}

// WatchSideBySide shows both sides of a game until the person leaves.
// It opens paused just before the first difference, or else plays from the start.
func WatchSideBySide(device ui.PictureDevice, game *sidebyside.Game, view *sidebyside.View) error {
	v := &pairViewer{device: device, game: game, view: view}
	v.viewer = viewer{controls: device, keys: viewerKeys, last: position(len(game.Moments) - 1), period: game.Period}
	first, differs := game.FirstDifference()
	if differs {
		v.firstDifference = position(first)
		v.target, v.paused = v.firstDifference-1, true
		v.keys = slices.Concat(differenceKeys, viewerKeys)
	}
	for {
		v.advance()
		v.draw()
		err := v.stayAt(v.at, v)
		if err != nil {
			return quitIsFine(err)
		}
	}
}

// A pairViewer shows a comparison. Its positions are the game's moments.
type pairViewer struct {
	viewer
	device ui.PictureDevice
	game   *sidebyside.Game
	view   *sidebyside.View

	firstDifference position // or 0 if there is none
	at              position
	finding         string
	// buttonIsDown follows the mouse's left button, and drags says that it went down on the timeline.
	buttonIsDown, drags bool
}

// advance goes to the target. Play stops at the first difference, and at the end.
func (v *pairViewer) advance() {
	passesDifference := v.at < v.firstDifference && v.target >= v.firstDifference
	if passesDifference && !v.paused {
		v.target, v.paused = v.firstDifference, true
	}
	v.at = v.target
	if v.at == v.last {
		v.paused = true
	}
}

func (v *pairViewer) draw() {
	picture, finding := v.view.Draw(int(v.at))
	v.finding = finding
	v.device.ShowPicture(picture)
}

func (v *pairViewer) status() ui.Status {
	pace := fmt.Sprint(v.roundedPeriod(), " a picture")
	if v.paused {
		pace = "paused"
	}
	step := v.game.Moments[v.at].Step
	return ui.Status{Text: fmt.Sprintf("Step %d of %d, %s: %s", step, v.game.LastStep(), pace, v.finding)}
}

func (v *pairViewer) obeyOwn(event window.Event) error {
	switch {
	case event.Kind == window.MouseChanged:
		v.followMouse(event)
	case event.Key == bios.KeyEnter && v.firstDifference > 0:
		v.paused = true
		v.seek(v.firstDifference)
	case event.Scan == scanM && !event.Repeat:
		v.view.HidesMarks = !v.view.HidesMarks
		v.draw()
	}
	return nil
}

func (v *pairViewer) followMouse(event window.Event) {
	isDown := event.Buttons&window.LeftButton != 0
	if isDown != v.buttonIsDown {
		v.buttonIsDown = isDown
		v.drags = isDown && v.view.IsOnTimeline(event.Pointer)
	}
	if v.drags {
		v.paused = true
		v.seek(position(v.view.MomentAt(event.Pointer.X)))
	}
}
