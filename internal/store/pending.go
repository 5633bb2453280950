package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"bgisnake/internal/recording"
)

// A PendingEntry is a game that is still being played, as an entry of the scores. It has one
// file however often it is saved, and shares one entry with the game that it continues.
type PendingEntry struct {
	store  Store
	origin *recording.Recording
	id     string // ends the file's name
	path   string

	duplicates      []Entry // the other entries of the same game
	knowsDuplicates bool
}

// NewEntry starts a game. origin is the recording that it was taken over from, or nil.
func (s Store) NewEntry(origin *recording.Recording) *PendingEntry {
	p := &PendingEntry{store: s, origin: origin, id: strings.ToLower(rand.Text()[:6])}
	if origin != nil { // so that all that is played on from one recording is known for one game
		p.id = fmt.Sprintf("%08x", crc32.ChecksumIEEE(fmt.Append(nil, *origin)))
	}
	return p
}

// sameGame reports whether two recordings are a game and its continuation.
// A console recording scores its last game, so one with more games is another entry.
func sameGame(a, b recording.Recording) bool {
	return (a.LeadsTo(b) || b.LeadsTo(a)) && a.GamesOver() == b.GamesOver()
}

// findDuplicates looks for the entries of the game that this one was taken over from.
func (p *PendingEntry) findDuplicates(entries []Entry, rec recording.Recording) {
	p.duplicates, p.knowsDuplicates = nil, true
	for _, e := range entries {
		hasSameOrigin := sameGame(e.Game, *p.origin) || strings.HasSuffix(e.Path, p.id+".keys")
		isBranch := hasSameOrigin && e.Game.GamesOver() == rec.GamesOver()
		if e.Path != p.path && (isBranch || sameGame(e.Game, rec)) {
			p.duplicates = append(p.duplicates, e)
		}
	}
}

func hasEaten(game recording.Game, score int) bool {
	const boardStartScore = 100
	if game == recording.Board {
		return score > boardStartScore
	}
	return score > 0
}

// Save writes the game so far, unless an entry of the same game has done as well.
// A demo, or a game without a meal, is not entered.
func (p *PendingEntry) Save(rec recording.Recording, score int) error {
	if rec.Demo || !hasEaten(rec.Game, score) {
		return nil
	}
	if p.origin != nil && !p.knowsDuplicates {
		p.findDuplicates(p.store.Best(context.Background(), KindOf(rec.Setup)), rec)
	}
	isAsGood := func(e Entry) bool {
		// A continuation with the same score is no better, but it is the whole game.
		isContinued := rec.End > e.Game.End && e.Game.LeadsTo(rec)
		return e.Score > score || e.Score == score && !isContinued
	}
	if slices.ContainsFunc(p.duplicates, isAsGood) {
		return nil
	}
	if p.path == "" {
		p.path = filepath.Join(p.store.scoresDir(), time.Now().Format(timeLayout)+"-"+p.id+".keys")
	}
	err := save(rec, p.path)
	if err == nil {
		err = remove(slices.DeleteFunc(p.duplicates, func(e Entry) bool { return e.Path == p.path }))
		p.duplicates = nil
	}
	return err
}

// A Ranking is how a game has done.
type Ranking struct {
	Best []Entry // the scores of its kind
	Rank int     // from 1, or 0 if it is not among them
}

// Finish saves the game, and removes the games of its kind that are then not among the best.
func (p *PendingEntry) Finish(rec recording.Recording, score int) (Ranking, error) {
	kind := KindOf(rec.Setup)
	entries := p.store.Best(context.Background(), kind)
	if p.origin != nil {
		p.findDuplicates(entries, rec)
	}
	err := p.Save(rec, score)
	if err != nil {
		return Ranking{}, err
	}
	ownPath := p.path
	if len(p.duplicates) > 0 {
		ownPath = p.duplicates[0].Path
	}
	// Whatever another program adds meanwhile, a game with ten better ones can go.
	if p.path != "" {
		entries = p.store.Best(context.Background(), kind)
		err = remove(entries[min(MaxEntries, len(entries)):])
	}
	entries = entries[:min(MaxEntries, len(entries))]
	index := slices.IndexFunc(entries, func(e Entry) bool { return e.Path == ownPath && e.Score == score })
	return Ranking{Best: entries, Rank: index + 1}, err
}

func remove(entries []Entry) error {
	for _, entry := range entries {
		err := os.Remove(entry.Path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
