package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"bgisnake/internal/atomicfile"
	"bgisnake/internal/export"
	"bgisnake/internal/live"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

const viewerKeys = `In the window:
  Space        pause and go on        Up, Down     faster, slower
  Left, Right  a step back, forward   PgUp, PgDn   100 steps
  Home, End    first and last step    Enter        take over the controls
  F12          save a screenshot      Esc          quit`

// A replayer shows a recording in the window, or writes it out with no display.
type replayer struct {
	window   windowFlags
	player   playerFlags
	at       recording.Step
	speed    time.Duration
	trace    bool
	png, gif string
}

func (r *replayer) addOutputs(cmd *cobra.Command) {
	r.window.addWithZoom(cmd)
	cmd.Flags().BoolVar(&r.trace, "trace", false, "print each frame's step and checksum, with no display")
	addFileFlag(cmd, &r.png, "png", "save the last screen, with no display")
	addFileFlag(cmd, &r.gif, "gif", "save the game as an animation, with no display")
}

func newReplay() *cobra.Command {
	var r replayer
	cmd := &cobra.Command{
		Use:   "replay FILE.keys",
		Short: "Watch a recorded game, play on from it, or export it",
		Long:  "Watch a recorded game, play on from any step of it, or export it.\n\n" + viewerKeys,
		Example: `  bgisnake replay my.keys --at 120
  bgisnake replay my.keys --trace
  bgisnake replay my.keys --zoom --gif my.gif --png end.png`,
		Args: needs("a .keys file", 1),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return []string{"keys"}, cobra.ShellCompDirectiveFilterFileExt
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			rec, err := recording.Load(args[0])
			if err != nil {
				return err
			}
			if err := checkStep(args[0], rec, r.at); err != nil {
				return err
			}
			rec.Speed = cmp.Or(r.speed, rec.Speed)
			if !r.exports() {
				return r.watch(cmd, rec)
			}
			if err := refuseWith(cmd, "without a window", slices.Concat(windowFlagNames, playerFlagNames, []string{"record"})...); err != nil {
				return err
			}
			return r.export(cmd, rec)
		},
	}
	r.addOutputs(cmd)
	r.player.add(cmd)
	addFlag(cmd, &r.at, "at", "STEP", recording.ParseStep, "start at this step; with --png, save its screen")
	addSpeedFlag(cmd, &r.speed, "as recorded")
	return cmd
}

func checkStep(path string, rec recording.Recording, at recording.Step) error {
	rec.End = min(rec.End, at)
	if m, _ := machine.Replay(rec, machine.Observers{}); m.Step < at {
		return fmt.Errorf("%s: there is no step %d; the game ends at step %d", path, at, m.Step)
	}
	return nil
}

func (r *replayer) exports() bool { return r.trace || r.png != "" || r.gif != "" }

func (r *replayer) watch(cmd *cobra.Command, rec recording.Recording) error {
	next := rec.Setup
	next.Demo = false // a fresh game is the person's own
	if rec.Demo && !cmd.Flags().Changed("speed") {
		next.Speed = 0 // nobody can play at the autopilot's pace
	}
	sitting, keeper, err := r.player.sitting(func() recording.Setup { return next })
	if err != nil {
		return err
	}
	display, err := r.window.open(cmd.Context(), rec.Game, "--trace, --png and --gif need no display. "+terminalHint)
	if err != nil {
		return err
	}
	defer display.Close()
	takenOver, err := live.Watch(display, rec, r.at, cmd.Flags().Changed("at"))
	if takenOver == nil {
		return err
	}
	sitting.Device, takenOver.Speed = display, next.Speed
	return errors.Join(sitting.Play(*takenOver), keeper.report())
}

func (r *replayer) export(cmd *cobra.Command, rec recording.Recording) error {
	if r.trace {
		if _, err := trace(cmd.Context(), machine.Port(rec.Setup), machine.NewScript(rec), r.at); err != nil {
			return err
		}
	}
	if r.gif != "" {
		if err := atomicfile.Write(r.gif, func(w io.Writer) error { return r.writeGIF(cmd.Context(), w, rec) }); err != nil {
			return err
		}
	}
	if r.png == "" {
		return nil
	}
	if cmd.Flags().Changed("at") {
		rec.End = r.at
	}
	m, _ := machine.Replay(rec, machine.Observers{})
	return export.PNG(r.png, m.Screen.Image().SubImage(r.window.view(rec.Game)))
}

func (r *replayer) writeGIF(ctx context.Context, w io.Writer, rec recording.Recording) error {
	animation := export.NewGIF(w, r.window.view(rec.Game))
	add := func(m *machine.Machine) error {
		// Frames before --at all fall on time zero, where only the last of them is kept.
		return animation.Add(m.Screen.Image(), time.Duration(max(m.Step-r.at, 0))*rec.MoveTime())
	}
	m, err := machine.Replay(rec, machine.Observers{OnFrame: func(m *machine.Machine, _ machine.Frame) error {
		return cmp.Or(context.Cause(ctx), add(m))
	}})
	if err != nil {
		return err
	}
	// A console game that ends before its first move has had no frame.
	return cmp.Or(add(m), animation.Finish())
}
