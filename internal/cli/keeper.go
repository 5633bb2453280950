package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"bgisnake/internal/atomicfile"
	"bgisnake/internal/recording"
	"bgisnake/internal/store"
)

// A keeper saves each game as it ends. No trouble stops play; it is told afterwards.
type keeper struct {
	record    string // the file of --record, or ""
	written   bool
	run       int
	recordErr error
	storeErr  error
}

func newKeeper(record string) (*keeper, error) {
	k := &keeper{record: record}
	if record == "" {
		return k, nil
	}
	return k, atomicfile.Check(record)
}

func (k *keeper) keep(run int, rec recording.Recording, score int) {
	if k.record != "" {
		k.recordErr = k.writeRecord(run, rec)
	}
	if len(rec.Presses) == 0 && rec.End <= 1 {
		return // a game that still waits for its first key must not replace the last real one
	}
	data, err := store.Default()
	if err == nil {
		err = cmp.Or(data.SaveLast(rec), data.Enter(rec, score))
	}
	k.storeErr = cmp.Or(k.storeErr, err)
}

// writeRecord keeps the latest game under the name that was asked for, and the earlier ones beside it.
func (k *keeper) writeRecord(run int, rec recording.Recording) error {
	if info, err := os.Lstat(k.record); k.written && run != k.run && err == nil && info.Mode().IsRegular() {
		extension := filepath.Ext(k.record)
		if err := os.Rename(k.record, unusedName(strings.TrimSuffix(k.record, extension), extension)); err != nil {
			return err
		}
	}
	k.written, k.run = true, run
	return rec.Save(k.record)
}

// report warns of trouble with the data folder, and fails if the file that was asked for is missing.
func (k *keeper) report() error {
	if k.storeErr != nil {
		tell("a game could not be kept: %v", k.storeErr)
	}
	return k.recordErr
}
