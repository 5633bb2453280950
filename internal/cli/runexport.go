package cli

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"time"

	"bgisnake/internal/c"
	"bgisnake/internal/c/listing"
	"bgisnake/internal/export"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// export runs a program on a recording, with no display.
func (r *runCommand) export(
	ctx context.Context, program *c.Program, options c.RunOptions, rec recording.Recording,
) error {
	copyOf := listing.CopyOf(program.Program)
	playsItsGame := copyOf != "" && rec.Game != ""
	if playsItsGame && rec.Game.IsConsole() != copyOf.IsConsole() {
		tell("%v", otherGameError(r.keys, rec.Game, program.Path, copyOf))
		playsItsGame, rec.Game = false, ""
	}
	options.Game = cmp.Or(rec.Game, copyOf)
	options.CountMoves = playsItsGame && listing.CountsMoves(program.Program, rec.Game)
	rec.End = min(rec.End, r.exports.to)

	cam := camera{wholeScreen, max(r.window.Scale, 1), func(m *machine.Machine) time.Duration {
		return time.Duration(float64(m.Elapsed+m.Busy) * r.timeScale)
	}}
	if r.window.zoom {
		cam.view = usedArea(ctx, program, options, rec)
	}
	scripted := options
	scripted.Script = machine.NewScript(rec)
	onMachine := program.OnMachine(ctx, scripted)
	onMachine.OnMistake = noticeMistakes(options.OnNotice)
	if r.exports.gif != "" {
		onMachine.DelayScale = r.scaleOfDelays(ctx, program, options)
	}
	inputLog := &machine.InputLog{Player: scripted.Script, Setup: recording.Setup{Seed: options.Seed}}
	m, err := r.exports.write(ctx, onMachine, inputLog, cam)
	if err != nil {
		return err
	}
	return cmp.Or(r.saveRecording(ctx, program, options, rec, inputLog.Exact(m)), abortError(program, m))
}

// abortError tells of a program that has aborted. What it has printed, as in DOS, is on its last screen.
func abortError(program *c.Program, m *machine.Machine) error {
	if !m.Aborted {
		return nil
	}
	return fmt.Errorf("%s: the program has ended by abort or a failed assertion after step %d", program.Path, m.Step)
}

// saveRecording writes what --record asks for. given is what the program was to play, and played what it got.
func (r *runCommand) saveRecording(
	ctx context.Context, program *c.Program, options c.RunOptions, given, played recording.Recording,
) (err error) {
	switch {
	case r.record == "":
		return nil
	case listing.CopyOf(program.Program) == "":
		played = program.Simplify(ctx, options, played)
	case given.Game != "":
		played.Game = given.Game
		played = program.Simplify(ctx, options, played)
	default: // a listing's recording always counts moves, so that replay and compare take it
		given.End = played.End
		played, err = program.InMoves(ctx, options, given)
	}
	if err != nil {
		return err
	}
	return played.Save(r.record)
}

// usedArea finds the part of the screen that a program draws on, by playing it games unseen.
func usedArea(
	ctx context.Context, program *c.Program, options c.RunOptions, games ...recording.Recording,
) image.Rectangle {
	game := listing.CopyOf(program.Program)
	if game != "" {
		return zoomedView(game)
	}
	var bounds export.Bounds
	options = options.Unseen()
	for _, rec := range games {
		options.Script = machine.NewScript(rec)
		unseen := program.OnMachine(ctx, options)
		// Trouble will show in the run itself.
		_, _ = machine.Run(ctx, unseen, options.Script, machine.Observers{OnPicture: bounds.Observe})
	}
	return bounds.View()
}
