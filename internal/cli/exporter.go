package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"image"
	"time"

	"bgisnake/internal/c/library"
	"bgisnake/internal/export"
	"bgisnake/internal/machine"
	"bgisnake/internal/screen"
)

// An exporter follows one run, for its trace, its GIF and its last picture.
type exporter struct {
	*exportFlags
	camera
	lines     *bufio.Writer
	animation *export.GIF // or nil

	m       *machine.Machine
	last    export.LastPicture
	ranOn   bool               // the program was stopped because nobody else would
	added   screen.Fingerprint // the animation's newest picture
	addedAt time.Duration
}

func (e *exporter) run(ctx context.Context, program machine.Program, player machine.Player) (err error) {
	e.m, err = machine.Run(ctx, program, player, e.observers())
	if errors.Is(err, library.ErrRunsOn) {
		e.ranOn, err = true, nil
	}
	err = cmp.Or(err, e.lines.Flush())
	if err != nil {
		return err
	}
	if e.ranOn {
		e.tellOfStop()
	}
	if e.animation == nil {
		return nil
	}
	return cmp.Or(e.animation.Add(e.lastPicture(), e.addedAt), e.animation.Finish())
}

func (e *exporter) tellOfStop() {
	const stopped = "the program neither ends nor waits for a key, and was stopped"
	if e.m.Step == 0 {
		tell(stopped)
		return
	}
	tell("%s after step %d; --to sets the step", stopped, e.m.Step)
}

func (e *exporter) observers() machine.Observers {
	observers := machine.Observers{BeforeDrawing: e.last.ObservePause}
	if e.trace {
		observers.OnFrame = export.Trace{Output: e.lines, From: e.from, GraphicsOnly: e.graphicsOnly}.Observe
	}
	if e.png != "" || e.animation != nil {
		observers.OnPicture = e.observePicture
	}
	if e.animation != nil {
		observers.OnBusy = e.observeWork
	}
	return observers
}

func (e *exporter) observePicture(m *machine.Machine, picture machine.Picture) error {
	err := e.last.Observe(m, picture)
	if err != nil || e.animation == nil {
		return err
	}
	return e.addToAnimation(m, picture.Fingerprint)
}

func (e *exporter) observeWork(m *machine.Machine, _ time.Duration) error {
	fingerprint := m.Screen.Fingerprint()
	if fingerprint == e.added {
		return nil
	}
	return e.addToAnimation(m, fingerprint)
}

func (e *exporter) addToAnimation(m *machine.Machine, fingerprint screen.Fingerprint) error {
	// A run that nobody ends is bounded by its work, and so is its GIF if each frame counts for what it costs.
	const readsOfAFrame = 100
	m.ScreenReads += readsOfAFrame
	e.added, e.addedAt = fingerprint, e.time(m)
	return e.animation.Add(m.Screen.Picture(), e.addedAt)
}

func (e *exporter) lastPicture() *image.Paletted {
	if e.ranOn {
		return e.last.WholePicture(e.m)
	}
	return e.last.Picture(e.m)
}
