package cli

import (
	"time"

	"github.com/spf13/cobra"

	"bgisnake/internal/autopilot"
	"bgisnake/internal/recording"
)

func newDemo() *cobra.Command {
	r := replayer{speed: 15 * time.Millisecond} // five minutes, where the game's own pace would take an hour
	var seed seedChoice
	var record string
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Watch the autopilot fill the board",
		Long: "Watch the autopilot play the board game, through keys alone, until all 400 cells are full.\n\n" +
			viewerKeys,
		Example: `  bgisnake demo --zoom
  bgisnake demo --explain --speed 200
  bgisnake demo --seed 7 --record full.keys`,
		Args: needs("", 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := r.exports.checkFiles(record); err != nil {
				return err
			}
			opensWindow := record == "" && !r.exports.any()
			if err := r.checkExplain(cmd, opensWindow); err != nil {
				return err
			}
			rec := autopilot.FillBoard(recording.Setup{Game: recording.Board, Seed: seed(), Speed: r.speed})
			if opensWindow {
				return r.watch(cmd, rec)
			}
			if err := refuseWith(cmd, "without a window", onlyInAWindow...); err != nil {
				return err
			}
			if record != "" {
				if err := rec.Until(r.exports.to).Save(record); err != nil {
					return err
				}
			}
			return r.export(cmd, rec)
		},
	}
	r.window.add(cmd)
	r.exports.add(cmd)
	r.addExplainFlag(cmd)
	addSeedFlag(cmd, &seed, "where the random numbers start (default 1, as in the original)")
	addSpeedFlag(cmd, &r.speed, "15")
	addFileFlag(cmd, &record, "record", "write the game to a .keys file, with no display")
	return cmd
}
