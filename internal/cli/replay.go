package cli

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"bgisnake/internal/atomicfile"
	"bgisnake/internal/export"
	"bgisnake/internal/live"
	"bgisnake/internal/machine"
	"bgisnake/internal/port"
	"bgisnake/internal/recording"
)

const viewerKeys = `In the window:
  Space        pause and go on        Up, Down     faster, slower
  Left, Right  a step back, forward   PgUp, PgDn   100 steps
  Home, End    first and last step    Enter        take over the controls
  F1, F12      keys, screenshot       V            show how the snake is kept
  Esc          quit                   Z            zoom`

// A replayer shows a recording in the window, or writes it out with no display.
type replayer struct {
	window   windowFlags
	player   playerFlags
	exports  exportFlags
	speed    time.Duration
	fairFood bool
	explain  bool
}

func newReplay() *cobra.Command {
	var r replayer
	cmd := &cobra.Command{
		Use:   "replay last|best|N|FILE.keys [GAME]",
		Short: "Watch a recorded game, play on from it, or export it",
		Long: `Watch a recorded game, play on from any step of it, or export it. The game is a
file, the last one played, or the best or a row N of the scores: those of the board
game, unless GAME names another.

` + viewerKeys,
		Example: `  bgisnake replay last
  bgisnake replay best console
  bgisnake replay my.keys --at 120
  bgisnake replay my.keys --zoom --scale 2 --to 200 --gif my.gif`,
		Args: needs("a .keys file, or last, best or a row of the scores", 2),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return []string{"keys"}, cobra.ShellCompDirectiveFilterFileExt
		},
		RunE: r.run,
	}
	r.window.add(cmd)
	r.exports.add(cmd)
	r.player.add(cmd)
	r.addExplainFlag(cmd)
	addFlag(cmd, &r.exports.from, "at", "STEP", recording.ParseStep, "start at this step; with --png, save its screen")
	addSpeedFlag(cmd, &r.speed, "as recorded")
	cmd.Flags().BoolVar(&r.fairFood, "fair-food", false,
		"take best or N from the scores of the console game with fair food")
	return cmd
}

func (r *replayer) run(cmd *cobra.Command, args []string) error {
	path, err := findGame(cmd.Context(), args, recording.Setup{Game: recording.Board, FairFood: r.fairFood})
	if err != nil {
		return err
	}
	rec, err := recording.Load(path)
	if err != nil {
		return err
	}
	if err := r.exports.checkFiles(r.player.record, atomicfile.Use{Role: "the recording", Path: path}); err != nil {
		return err
	}
	if err := r.checkExplain(cmd, !r.exports.any()); err != nil {
		return err
	}
	if err := r.checkSteps(cmd, path, rec); err != nil {
		return err
	}
	rec.Speed = cmp.Or(r.speed, rec.Speed)
	if !r.exports.any() {
		return r.watch(cmd, rec)
	}
	needAWindow := slices.Concat(onlyInAWindow, playerFlagNames, []string{"record"})
	if err := refuseWith(cmd, "without a window", needAWindow...); err != nil {
		return err
	}
	return r.export(cmd, rec)
}

func (r *replayer) checkSteps(cmd *cobra.Command, path string, rec recording.Recording) error {
	at := r.exports.from
	if r.exports.to < at {
		return usageError(cmd, fmt.Errorf("--to %d lies before --at %d", r.exports.to, at))
	}
	rec.End = min(rec.End, at)
	if at == 0 { // every game has that step
		return nil
	}
	m, err := port.Replay(cmd.Context(), rec, machine.Observers{})
	if err == nil && m.Step < at {
		return fmt.Errorf("%s: there is no step %d; the game ends at step %d", path, at, m.Step)
	}
	return err
}

func (r *replayer) watch(cmd *cobra.Command, rec recording.Recording) error {
	if err := refuseWith(cmd, "in the window", "to"); err != nil {
		return err
	}
	const instead = "--trace, --png and --gif need no display. " + terminalHint
	w, err := r.window.openForPort(cmd.Context(), rec.Game, r.player.Strict, instead)
	if err != nil {
		return err
	}
	defer w.Close()
	w.overlay.On = r.explain
	start, err := live.Watch(cmd.Context(), w, rec, r.exports.from, cmd.Flags().Changed("at"))
	if start == nil {
		return cmp.Or(err, w.Err())
	}
	if rec.Demo && !cmd.Flags().Changed("speed") {
		start.Speed = 0 // nobody can play at the autopilot's pace
	}
	return r.player.playInWindow(cmd.Context(), w, live.Session{NextSeed: fixedSeed(rec.Seed)}, *start)
}

// portCamera returns the camera for a port's game, whose GIF begins at a step. A scale of 0 counts as 1.
func portCamera(rec recording.Recording, view image.Rectangle, scale int, from recording.Step) camera {
	// Earlier pictures fall on time zero, where only the last of them is kept.
	timeOf := func(m *machine.Machine) time.Duration { return time.Duration(max(m.Step-from, 0)) * rec.MoveTime() }
	return camera{view, max(scale, 1), timeOf}
}

func (r *replayer) export(cmd *cobra.Command, rec recording.Recording) error {
	moving := r.exports
	cam := portCamera(rec, viewOf(rec.Game, r.window.zoom), r.window.Scale, moving.from)
	rec.End = min(rec.End, moving.to)
	moving.png = ""
	if r.explain && moving.gif != "" {
		moving.gif = ""
		if err := r.writeExplainedGIF(cmd.Context(), rec, cam); err != nil {
			return err
		}
	}
	if moving.any() {
		_, err := moving.write(cmd.Context(), port.New(rec.Setup).Program, machine.NewScript(rec), cam)
		if err != nil {
			return err
		}
	}
	if r.exports.png == "" {
		return nil
	}
	// A port's screen always stands where it stops, so its PNG needs no observer to slow the run.
	if cmd.Flags().Changed("at") {
		rec.End = moving.from
	}
	picture, err := r.lastPicture(cmd.Context(), rec, cam.view)
	if err != nil {
		return err
	}
	return export.PNG(r.exports.png, export.Part(picture, cam.view, cam.scale))
}
