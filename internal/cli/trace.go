package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"os"

	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
)

// trace runs a program and prints its frames from a step on, in the .frames format.
func trace(ctx context.Context, program machine.Program, player machine.Player, from recording.Step) (*machine.Machine, error) {
	out := bufio.NewWriter(os.Stdout)
	m, err := machine.Run(program, player, machine.Observers{OnFrame: func(_ *machine.Machine, frame machine.Frame) (err error) {
		if frame.Step >= from {
			_, err = fmt.Fprintln(out, frame)
		}
		return cmp.Or(err, context.Cause(ctx))
	}})
	return m, cmp.Or(err, out.Flush())
}
