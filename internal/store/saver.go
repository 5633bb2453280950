package store

import (
	"bytes"
	"cmp"
	"os"
	"sync"
	"sync/atomic"

	"bgisnake/internal/atomicfile"
	"bgisnake/internal/recording"
)

// A Saver saves games as they go: as the last game, as a score, and in a file of
// the user's choice. No error stops play; see [Saver.Errors]. It is for one goroutine.
type Saver struct {
	// Record is the user's file, or "". It gets the latest run, and earlier ones move beside it.
	Record string
	// Scorer tells the scores of the games that are there.
	Scorer Scorer

	background sync.WaitGroup
	unsaved    atomic.Pointer[progress]
	writing    sync.Mutex // lets one background save run at a time

	start     recording.Start
	entry     *PendingEntry
	gamesOver int // before the entry's began
	saved     recording.Recording
	// knownLast is the last game's file as this run found it or left it.
	knownLast []byte

	recordedAny, recordedThisRun bool
	recordErr, storeErr          error
}

type progress struct {
	rec   recording.Recording
	score int
}

// Begin starts on a run of a port.
func (s *Saver) Begin(start recording.Start) {
	s.background.Wait()
	s.start, s.saved = start, start.Recording
	s.entry, s.recordedThisRun = nil, false
	data, err := Default(s.Scorer)
	if err == nil {
		s.knownLast = data.readLast()
	}
}

// Progress saves in the background, so that a slow disk does not hold up a move.
func (s *Saver) Progress(rec recording.Recording, score int) {
	s.unsaved.Store(&progress{rec, score})
	s.background.Go(s.saveProgress)
}

func (s *Saver) saveProgress() {
	s.writing.Lock()
	defer s.writing.Unlock()
	p := s.unsaved.Swap(nil)
	if p == nil {
		return
	}
	isNew := p.rec.End != s.saved.End || len(p.rec.Events) != len(s.saved.Events)
	if isNew && s.isPlayed(p.rec) {
		s.save(p.rec, func(entry *PendingEntry) error { return entry.Save(p.rec, p.score) })
	}
}

// Finish saves the game, and returns how it has done among the scores.
func (s *Saver) Finish(rec recording.Recording, score int) (ranking Ranking) {
	s.background.Wait()
	s.save(rec, func(entry *PendingEntry) (err error) {
		ranking, err = entry.Finish(rec, score)
		return err
	})
	return ranking
}

// isPlayed reports whether the person has played: a game with no move of theirs replaces nothing.
func (s *Saver) isPlayed(rec recording.Recording) bool {
	if s.start.End > 0 {
		return rec.End > s.start.End || len(rec.Events) > len(s.start.Events)
	}
	if rec.Game != recording.Board && len(rec.Events) == 0 {
		return rec.End > 1 // the console game makes its first move by itself
	}
	return rec.End > 0
}

func (s *Saver) save(rec recording.Recording, saveEntry func(*PendingEntry) error) {
	if s.replacesRecord(rec) {
		s.recordErr = s.writeRecord(rec)
	}
	data, err := Default(s.Scorer)
	if err == nil {
		lastErr := s.saveLast(data, rec)
		err = cmp.Or(saveEntry(s.entryOf(data, rec)), lastErr)
	}
	s.saved = rec
	s.storeErr = cmp.Or(s.storeErr, err)
}

// entryOf returns the entry of a recording's latest game.
func (s *Saver) entryOf(data Store, rec recording.Recording) *PendingEntry {
	if s.entry == nil {
		s.entry = data.NewEntry(s.start.Origin)
	} else if rec.GamesOver() != s.gamesOver {
		s.entry = data.NewEntry(nil)
	}
	s.gamesOver = rec.GamesOver()
	return s.entry
}

// saveLast leaves the file to the game that has moved last, which may be that of another window.
func (s *Saver) saveLast(data Store, rec recording.Recording) error {
	if !s.isPlayed(rec) {
		return nil
	}
	if rec.End == s.saved.End {
		changedByAnotherWindow := !bytes.Equal(data.readLast(), s.knownLast)
		wouldLoseMoves := rec.End == s.start.End && data.lastGoesBeyond(rec)
		if changedByAnotherWindow || wouldLoseMoves {
			return nil
		}
	}
	err := data.SaveLast(rec)
	s.knownLast = data.readLast()
	return err
}

// replacesRecord reports whether a game goes to the user's file. One that was only taken over replaces no other.
func (s *Saver) replacesRecord(rec recording.Recording) bool {
	switch {
	case s.Record == "":
		return false
	case s.isPlayed(rec) && rec.End > s.start.End:
		return true
	}
	_, err := os.Lstat(s.Record)
	isFree := err != nil || s.recordedThisRun
	return s.start.End > 0 && isFree
}

func (s *Saver) writeRecord(rec recording.Recording) error {
	if s.recordedAny && !s.recordedThisRun {
		if err := atomicfile.SetAside(s.Record); err != nil {
			return err
		}
	}
	s.recordedAny, s.recordedThisRun = true, true
	return rec.Save(s.Record)
}

// Errors waits for what is being saved. It returns the last error with the
// user's file, and the first with the data folder.
func (s *Saver) Errors() (recordErr, storeErr error) {
	s.background.Wait()
	return s.recordErr, s.storeErr
}
