package cli

import (
	"context"
	"image"

	"bgisnake/internal/machine"
	"bgisnake/internal/port"
	"bgisnake/internal/recording"
	"bgisnake/internal/store"
)

// A gameSaver is the data folder's saver, with the GIF that a key asks for.
type gameSaver struct {
	*store.Saver
	ctx context.Context
	// view returns the part of the screen that the person sees.
	view  func() image.Rectangle
	scale int
}

func (s gameSaver) SaveGIF(rec recording.Recording) string {
	exports := exportFlags{gif: newFileName(".gif"), from: rec.LastGameStart()}
	cam := portCamera(rec, s.view(), s.scale, exports.from)
	_, err := exports.write(s.ctx, port.New(rec.Setup).Program, machine.NewScript(rec), cam)
	return reportSaved(exports.gif, err)
}

// reportErrors waits for what is being saved, and returns the error with the file of --record.
func (s gameSaver) reportErrors() error {
	recordErr, storeErr := s.Errors()
	if storeErr != nil {
		tell("a game could not be kept: %v", storeErr)
	}
	return recordErr
}
