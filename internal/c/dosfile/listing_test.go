package dosfile

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestAFolderIsListedAgainOnlyWhenItHasChanged(t *testing.T) {
	root := folder(t, "a")
	s := NewSystem(Disk{Folder: root}, nil)
	_, _ = s.Stat("LATE")
	first := s.listings[root]
	_, _ = s.Stat("other")
	if first == nil || s.listings[root] != first {
		t.Error("the listing is not kept")
	}
	if err := os.WriteFile(filepath.Join(root, "late"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Chtimes(root, time.Time{}, first.modified.Add(time.Second)); err != nil {
		t.Fatal(err)
	}
	if _, err := s.Stat("LATE"); err != nil {
		t.Errorf("another program's file gives %v", err)
	}
}

func TestOnlyMuchListingIsCounted(t *testing.T) {
	s := NewSystem(Disk{Folder: folder(t, "a", "b", "c")}, nil)
	work := func() int {
		_, _ = s.Search("*.sav", 0)
		_ = write(s, "new", "")
		_ = s.Remove("new")
		return s.TakeWalked()
	}
	if got := work(); got != 0 {
		t.Errorf("a little counts as %d", got)
	}
	s.walked = freeEntries
	if got, again := work(), s.TakeWalked(); got != 6 || again != 0 {
		t.Errorf("two listings of three count as %d, and then as %d", got, again)
	}
}
