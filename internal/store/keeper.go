package store

import (
	"cmp"
	"fmt"
	"os"
	"sync"

	"bgisnake/internal/atomicfile"
	"bgisnake/internal/recording"
)

// A Keeper saves games as they go: as the last game, as a score, and in a file of
// the user's choice. No trouble stops play; see [Keeper.Trouble].
type Keeper struct {
	// Record is the user's file, or "". It gets the latest run, and earlier ones move beside it.
	Record string
	// Scorer tells the scores of the games that are there.
	Scorer Scorer

	busy      sync.Mutex // held while saving, which Progress does in the background
	start     recording.Start
	contender *Contender
	games     int // that were over before the contender's began
	saved     recording.Recording

	recordedAny, recordedThisRun bool
	recordErr, storeErr          error
}

// Begin starts on a run of a port.
func (k *Keeper) Begin(start recording.Start) {
	k.busy.Lock()
	defer k.busy.Unlock()
	k.start, k.contender, k.saved, k.recordedThisRun = start, nil, recording.Recording{}, false
}

// Progress saves in the background, so that a slow disk does not hold up a move.
func (k *Keeper) Progress(rec recording.Recording, score int) {
	if !k.busy.TryLock() {
		return
	}
	go func() {
		defer k.busy.Unlock()
		if k.isPlayed(rec) && (rec.End != k.saved.End || len(rec.Events) != len(k.saved.Events)) {
			k.keep(rec, func(c *Contender) error { return c.Save(rec, score) })
		}
	}()
}

// Finish saves the game, and says how it stands among the scores.
func (k *Keeper) Finish(rec recording.Recording, score int) (words string) {
	k.busy.Lock()
	defer k.busy.Unlock()
	k.keep(rec, func(c *Contender) error {
		standing, err := c.Finish(rec, score)
		switch {
		case standing.Rank > 0:
			words = fmt.Sprintf("score %d, rank %d, best %d. ", score, standing.Rank, standing.Best)
		case standing.Best > 0:
			words = fmt.Sprintf("score %d, no rank, best %d. ", score, standing.Best)
		}
		return err
	})
	return words
}

// isPlayed reports whether the person has played: a game with no move of theirs replaces nothing.
func (k *Keeper) isPlayed(rec recording.Recording) bool {
	if k.start.End > 0 {
		return rec.End > k.start.End || len(rec.Events) > len(k.start.Events)
	}
	if rec.Game != recording.Board && len(rec.Events) == 0 {
		return rec.End > 1 // the console game makes its first move by itself
	}
	return rec.End > 0
}

func (k *Keeper) keep(rec recording.Recording, enter func(*Contender) error) {
	k.saved = rec
	played, moved := k.isPlayed(rec), rec.End > k.start.End
	if _, absent := os.Lstat(k.Record); k.Record != "" && (played && moved || k.start.End > 0 && (absent != nil || k.recordedThisRun)) {
		k.recordErr = k.writeRecord(rec)
	}
	data, err := Default(k.Scorer)
	if err == nil {
		if k.contender == nil {
			k.contender = data.Contend(k.start.Origin)
		} else if rec.GamesOver() != k.games {
			k.contender = data.Contend(nil)
		}
		k.games = rec.GamesOver()
		if played && (moved || !data.lastGoesBeyond(rec)) {
			err = data.SaveLast(rec)
		}
		err = cmp.Or(enter(k.contender), err)
	}
	k.storeErr = cmp.Or(k.storeErr, err)
}

func (k *Keeper) writeRecord(rec recording.Recording) error {
	if k.recordedAny && !k.recordedThisRun {
		if err := atomicfile.SetAside(k.Record); err != nil {
			return err
		}
	}
	k.recordedAny, k.recordedThisRun = true, true
	return rec.Save(k.Record)
}

// Trouble waits for what is being saved. It returns the last error with the
// user's file, and the first with the data folder.
func (k *Keeper) Trouble() (recordErr, storeErr error) {
	k.busy.Lock()
	defer k.busy.Unlock()
	return k.recordErr, k.storeErr
}
