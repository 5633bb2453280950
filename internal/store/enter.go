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

// A Contender is a game being played for a place in the scores. It has one
// file however often it is saved, and shares one entry with the game that it continues.
type Contender struct {
	store  Store
	origin *recording.Recording
	id     string // ends the file's name
	path   string
	rivals []Entry // the entries of the same game, once looked up
	looked bool
}

// Contend starts a game. origin is the recording that it was taken over from, or nil.
func (s Store) Contend(origin *recording.Recording) *Contender {
	c := &Contender{store: s, origin: origin, id: strings.ToLower(rand.Text()[:6])}
	if origin != nil { // so that all that is played on from one recording is known for one game
		c.id = fmt.Sprintf("%08x", crc32.ChecksumIEEE(fmt.Append(nil, *origin)))
	}
	return c
}

// sameGame reports whether two recordings are a game and its continuation.
// A console recording scores its last game, so one with more games is another entry.
func sameGame(a, b recording.Recording) bool {
	return (a.LeadsTo(b) || b.LeadsTo(a)) && a.GamesOver() == b.GamesOver()
}

func (c *Contender) rivalsAmong(entries []Entry, rec recording.Recording) []Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool {
		related := sameGame(e.Game, rec) ||
			c.origin != nil && e.Game.GamesOver() == rec.GamesOver() && (sameGame(e.Game, *c.origin) || strings.HasSuffix(e.Path, c.id+".keys"))
		return e.Path == c.path || !related
	})
}

func counts(rec recording.Recording, score int) bool {
	const boardStartScore = 100
	return !rec.Demo && score > 0 && (rec.Game != recording.Board || score > boardStartScore)
}

// Save writes the game so far, unless an entry of the same game has done as well.
// A demo, or a game without a meal, is not entered.
func (c *Contender) Save(rec recording.Recording, score int) error {
	if !counts(rec, score) {
		return nil
	}
	if !c.looked && c.origin != nil {
		c.looked, c.rivals = true, c.rivalsAmong(c.store.Best(context.Background(), KindOf(rec.Setup)), rec)
	}
	// A continuation with the same score is no better, but it is the whole game.
	if slices.ContainsFunc(c.rivals, func(e Entry) bool {
		return e.Score > score || e.Score == score && (rec.End <= e.Game.End || !e.Game.LeadsTo(rec))
	}) {
		return nil
	}
	if c.path == "" {
		c.path = filepath.Join(c.store.scoresDir(), time.Now().Format(timeLayout)+"-"+c.id+".keys")
	}
	err := save(rec, c.path)
	if err == nil {
		err = remove(slices.DeleteFunc(c.rivals, func(e Entry) bool { return e.Path == c.path }))
		c.rivals = nil
	}
	return err
}

// A Standing is how a game has done.
type Standing struct {
	Best int // the best score of its kind, or 0 if there is none
	Rank int // from 1, or 0 if it has no place
}

// Finish saves the game, and removes the games of its kind that then have no place.
func (c *Contender) Finish(rec recording.Recording, score int) (standing Standing, err error) {
	kind := KindOf(rec.Setup)
	entries := c.store.Best(context.Background(), kind)
	if c.origin != nil {
		c.looked, c.rivals = true, c.rivalsAmong(entries, rec)
	}
	if err := c.Save(rec, score); err != nil {
		return standing, err
	}
	mine := c.path
	if len(c.rivals) > 0 {
		mine = c.rivals[0].Path
	}
	// Whatever another program adds meanwhile, a game with ten better ones has no place.
	if c.path != "" {
		entries = c.store.Best(context.Background(), kind)
		err = remove(entries[min(Places, len(entries)):])
	}
	entries = entries[:min(Places, len(entries))]
	if len(entries) > 0 {
		standing.Best = entries[0].Score
	}
	standing.Rank = 1 + slices.IndexFunc(entries, func(e Entry) bool { return e.Path == mine && e.Score == score })
	return standing, err
}

func remove(entries []Entry) error {
	for _, entry := range entries {
		if err := os.Remove(entry.Path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
