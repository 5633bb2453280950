package cli

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"bgisnake/internal/atomicfile"
	"bgisnake/internal/compare"
	"bgisnake/internal/live"
	"bgisnake/internal/recording"
	"bgisnake/internal/sidebyside"
)

// A watcher shows one game of a comparison on both sides, for --watch and --gif.
type watcher struct {
	watch  bool
	gif    string
	window windowFlags

	game *compare.Game // the one to show so far, or nil
}

func (w *watcher) addFlags(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&w.watch, "watch", false,
		"show both sides in a window, just before the first difference, or else on the longest game")
	addFileFlag(cmd, &w.gif, "gif", "save the same as an animation, with no display")
	w.window.addSize(cmd)
}

func (w *watcher) checkFlags(cmd *cobra.Command) error {
	switch {
	case w.watch:
		return nil
	case w.gif == "":
		return refuseWith(cmd, "without --watch or --gif", "scale", "fill", "fullscreen")
	}
	return refuseWith(cmd, "without --watch", onlyInAWindow...)
}

// consider keeps a game if it is the one that differs, or the longest so far.
func (w *watcher) consider(game compare.Game) {
	if w.game == nil || game.Difference != nil || game.Frames > w.game.Frames {
		w.game = &game
	}
}

// showGame does what --gif and --watch ask for, once the comparison has ended with a verdict.
// It returns how the command ends.
func (cc *compareCommand) showGame(ctx context.Context, verdict error) error {
	w := &cc.watcher
	hasVerdict := verdict == nil || errors.Is(verdict, errDifferent)
	isWanted := w.watch || w.gif != ""
	if !isWanted || !hasVerdict || w.game == nil {
		return verdict
	}
	game, err := cc.playSideBySide(ctx)
	if err == nil && w.gif != "" {
		err = w.saveGIF(ctx, game)
	}
	if err == nil && w.watch {
		err = w.showWindow(ctx, game)
	}
	return cmp.Or(err, verdict)
}

func (cc *compareCommand) playSideBySide(ctx context.Context) (*sidebyside.Game, error) {
	source := sidebyside.Source{Pair: cc.pair, Game: *cc.watcher.game}
	for i, s := range cc.sides {
		source.SideNames[i] = s.name
		if s.inDOS() {
			source.SideNames[i] += " in DOS"
		}
	}
	bar := newProgressBar(1)
	source.Pair.OnStep = func(step recording.Step) { bar.show(0, step) }
	game, err := sidebyside.Play(ctx, source)
	bar.erase()
	if err == nil && game.IsCut() {
		tell("%s has more pictures than can be kept, and is shown up to step %d", game.Name, game.LastStep())
	}
	return game, err
}

func (w *watcher) saveGIF(ctx context.Context, game *sidebyside.Game) error {
	var excerpt sidebyside.Excerpt
	err := atomicfile.Write(w.gif, func(file io.Writer) (err error) {
		excerpt, err = game.WriteGIF(ctx, file, max(w.window.Scale, 1))
		return err
	})
	if err != nil {
		return err
	}
	detail("gif", "%s, steps %d to %d of %s", w.gif, excerpt.First, excerpt.Last, game.Name)
	return nil
}

func (w *watcher) showWindow(ctx context.Context, game *sidebyside.Game) error {
	view := live.NewSideBySideView(game)
	d, err := w.window.openForPictures(ctx, view.Size(), "--gif FILE saves the same, and needs no display")
	if err != nil {
		return err
	}
	defer d.Close()
	err = live.WatchSideBySide(d, game, view)
	return cmp.Or(err, d.Err())
}
