package cli

import (
	"image"
	"path/filepath"
	"slices"
	"time"

	"bgisnake/bgi"
	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/atomicfile"
	"bgisnake/internal/diagram"
	"bgisnake/internal/export"
	"bgisnake/internal/screen"
	"bgisnake/internal/ui"
)

// A display is the window as a device of package ui. It has the keys that work in every mode, F12 and Ctrl-C.
// What it lays over the picture is on a copy, and so reaches no screenshot.
type display struct {
	*window.Window
	view image.Rectangle
	// savedView is the part of it that a screenshot has: all but any room for the caption.
	savedView image.Rectangle
	// It shows a program's screen or a ready picture. The other is nil.
	screen *screen.Screen
	ready  *image.Paletted

	status      ui.Status
	captions    captionPolicy
	captionLeft int // keeps a caption beside the map, where the view ends just below that
	overlay     ui.Overlay
	copied      image.Paletted

	// message stands in for the caption until messageEnd.
	message    string
	messageEnd time.Time

	// blinkEnabled makes text mode's cursor and blinking characters blink.
	blinkEnabled bool
	// screenBlinks says that the screen that is shown has any.
	screenBlinks bool
}

const (
	blinkTime   = 267 * time.Millisecond
	messageTime = 4 * time.Second
)

func (d *display) Overlay() *ui.Overlay { return &d.overlay }

func (d *display) Show(s *screen.Screen) {
	d.screen = s
	d.screenBlinks = d.blinkEnabled && s.Blinks()
	d.redraw()
}

func (d *display) ShowPicture(picture *image.Paletted) {
	d.ready = picture
	d.redraw()
}

func (d *display) hasPicture() bool { return d.screen != nil || d.ready != nil }

func (d *display) redraw() {
	if d.hasPicture() {
		d.ShowImage(d.withPanel(d.picture(time.Now())))
	}
}

// picture returns what is shown as it looks at a moment, with the diagram.
func (d *display) picture(now time.Time) *image.Paletted {
	if d.screen == nil {
		return d.ready
	}
	picture := d.screen.Picture()
	snake := d.overlay.Diagram()
	if snake != nil {
		picture = diagram.Over(d.screen, snake, d.view)
	}
	inSecondHalf := now.UnixNano()/int64(blinkTime)%2 == 1
	if d.screenBlinks && inSecondHalf {
		picture = d.copyOf(picture)
		d.screen.Blink(picture)
	}
	if d.view == wholeScreen { // the mode's lines fill the window, as they do a monitor
		picture = picture.SubImage(image.Rect(0, 0, bgi.Width, d.screen.Lines())).(*image.Paletted)
	}
	return picture
}

// copyOf returns a picture that may be drawn on, until the next call.
func (d *display) copyOf(picture *image.Paletted) *image.Paletted {
	pixels := append(d.copied.Pix[:0], picture.Pix...)
	d.copied = *picture
	d.copied.Pix = pixels
	return &d.copied
}

func (d *display) SetStatus(status ui.Status) {
	oldCaption, oldKeys := d.caption(), d.status.Keys
	if status.Waiting && !d.status.Waiting {
		d.message = "" // what the keys do now matters more
	}
	d.status = status
	if !slices.Equal(oldCaption, d.caption()) || !slices.Equal(oldKeys, status.Keys) {
		d.redraw()
	}
	d.SetTitle("bgisnake - " + status.Text)
}

func (d *display) Next(deadline time.Time) window.Event {
	const scanF12, keyCtrlC = bios.ScanCode(0x58), bios.Key(0x2e03)
	event := d.nextWhileRedrawing(deadline)
	switch {
	case event.Kind == window.FullscreenChanged:
		d.redraw()
	case event.Kind != window.KeyDown || event.Repeat:
	case event.Key == keyCtrlC:
		return window.Event{Kind: window.Closed}
	case event.Scan == scanF12 && d.hasPicture():
		d.saveScreenshot()
	}
	return event
}

// nextWhileRedrawing waits for an event. Meanwhile the cursor blinks, and a message comes to its end.
func (d *display) nextWhileRedrawing(deadline time.Time) window.Event {
	for {
		change := d.nextChange(time.Now())
		endsSooner := !deadline.IsZero() && deadline.Before(change)
		if change.IsZero() || endsSooner {
			return d.Window.Next(deadline)
		}
		event := d.Window.Next(change)
		if event.Kind != window.Timeout {
			return event
		}
		if !time.Now().Before(d.messageEnd) {
			d.message = ""
		}
		d.redraw()
	}
}

// nextChange returns when the window must be drawn again though nothing happens, or zero for never.
func (d *display) nextChange(now time.Time) time.Time {
	switch {
	case d.screenBlinks:
		return now.Add(blinkTime - time.Duration(now.UnixNano())%blinkTime)
	case d.message != "":
		return d.messageEnd
	}
	return time.Time{}
}

func (d *display) saveScreenshot() {
	var picture image.Image = d.ready
	if d.screen != nil {
		picture = export.Part(d.screen.Picture(), d.savedView, 1)
	}
	path := newFileName(".png")
	message := reportSaved(path, export.PNG(path, picture))
	tell("%s", message)
	d.Notify(message)
}

func (d *display) Notify(message string) {
	d.message, d.messageEnd = message, time.Now().Add(messageTime)
	d.redraw()
}

// newFileName returns a name in the current folder for something that a key saves.
func newFileName(extension string) string {
	return atomicfile.UnusedName(time.Now().Format("bgisnake-20060102-150405") + extension)
}

// reportSaved says where such a file is, or why it is not. The folder is named, since a double click does not show it.
func reportSaved(path string, err error) string {
	if err != nil {
		return err.Error()
	}
	folder, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return "Saved " + path
	}
	return "Saved " + filepath.Base(path) + " in " + folder
}
