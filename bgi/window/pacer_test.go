package window

import (
	"testing"
	"time"
)

// A showLog is a Pacer whose time passes at once, and that notes which pictures it has shown.
type showLog struct {
	Pacer
	picture string
	shown   map[string]int
}

func newShowLog() *showLog {
	l := &showLog{shown: map[string]int{}}
	l.Show = func() { l.shown[l.picture]++ }
	l.Next = func(time.Time) Event { return Event{Kind: Timeout} }
	return l
}

// hold keeps a picture for a time, or with none only polls.
func (l *showLog) hold(t *testing.T, picture string, d time.Duration) {
	l.picture = picture
	l.shownAt = time.Now().Add(time.Hour) // so that a busy machine makes no picture stale
	err := l.Poll()
	if d > 0 && err == nil {
		err = l.Delay(d)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestAPictureThatHardlyStandsIsNotShown(t *testing.T) {
	l := newShowLog()
	for range 50 {
		l.hold(t, "at a poll", 0)
		l.hold(t, "for a moment", time.Millisecond)
		l.hold(t, "whole", 100*time.Millisecond)
	}
	if len(l.shown) != 1 || l.shown["whole"] != 50 {
		t.Errorf("shown: %v", l.shown)
	}
}

func TestShortPicturesAreShownAsAMonitorCatchesThem(t *testing.T) {
	l := newShowLog()
	for range 80 {
		l.hold(t, "one", 5*time.Millisecond)
		l.hold(t, "other", 5*time.Millisecond)
	}
	if one, other := l.shown["one"], l.shown["other"]; one+other != 100 || min(one, other) < 40 {
		t.Errorf("shown: %v", l.shown)
	}
}

func TestAProgramThatNeverDelaysIsShownAtItsPolls(t *testing.T) {
	l := newShowLog()
	l.shownAt = time.Now().Add(-staleTime)
	if err := l.Poll(); err != nil || len(l.shown) == 0 {
		t.Errorf("nothing is shown; %v", err)
	}
}
