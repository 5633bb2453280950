package cli

import (
	"context"
	"image"
	"io"

	"github.com/spf13/cobra"

	"bgisnake/internal/atomicfile"
	"bgisnake/internal/diagram"
	"bgisnake/internal/export"
	"bgisnake/internal/machine"
	"bgisnake/internal/port"
	"bgisnake/internal/recording"
)

func (r *replayer) addExplainFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&r.explain, "explain", false,
		"show how the port keeps its snake, as V does, in the window, a PNG or a GIF")
}

// checkExplain refuses --explain where nothing would have it.
func (r *replayer) checkExplain(cmd *cobra.Command, opensWindow bool) error {
	savesPictures := r.exports.png != "" || r.exports.gif != ""
	switch {
	case r.player.Strict:
		return refuseWith(cmd, "with --strict", "explain")
	case !opensWindow && !savesPictures:
		return refuseWith(cmd, "without a window, --png or --gif", "explain")
	}
	return nil
}

// writeExplainedGIF saves a game with the diagram on each step.
func (r *replayer) writeExplainedGIF(ctx context.Context, rec recording.Recording, cam camera) error {
	return atomicfile.Write(r.exports.gif, func(file io.Writer) error {
		animation := export.NewGIF(file, cam.view, cam.scale)
		add := func(m *machine.Machine, d diagram.Diagram) error {
			return animation.Add(diagram.Over(m.Screen, d, cam.view), cam.time(m))
		}
		if err := port.ReplayDiagrams(ctx, rec, r.exports.from, add); err != nil {
			return err
		}
		return animation.Finish()
	})
}

// lastPicture returns the screen at the end of a game, with the diagram if that is asked for.
func (r *replayer) lastPicture(
	ctx context.Context, rec recording.Recording, view image.Rectangle,
) (*image.Paletted, error) {
	game := port.New(rec.Setup)
	m, err := machine.Run(ctx, game.Program, machine.NewScript(rec), machine.Observers{})
	if err != nil || !r.explain {
		return m.Screen.Picture(), err
	}
	return diagram.Over(m.Screen, game.Diagram(), view), nil
}
