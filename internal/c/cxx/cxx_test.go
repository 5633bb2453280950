package cxx_test

import (
	"os"
	"strings"
	"testing"

	"bgisnake/internal/c/builtin"
	"bgisnake/internal/c/cc"
	"bgisnake/internal/c/cxx"
	"bgisnake/internal/platform"
)

func TestEachPlatformHasItsOwnHeaders(t *testing.T) {
	for _, c := range []struct {
		platform.Platform
		name string
		want bool
	}{
		{platform.TurboCPP3, "iostream.h", true},
		{platform.TurboCPP3, "strstream.h", true},
		{platform.TurboCPP3, "iostreams.h", true},
		{platform.TurboCPP3, "iostream", false},
		{platform.TurboCPP3, "iostream.h.cpp", false},
		{platform.TurboC2, "iostream.h", false},
		{platform.WindowsConsole, "deque", true},
		{platform.WindowsConsole, "bits", false},
		{platform.WindowsConsole, "../turbo/new.h", false},
	} {
		if _, ok := cxx.Header(c.Platform, c.name); ok != c.want {
			t.Errorf("%v has %s: got %v", c.Platform, c.name, ok)
		}
	}
}

// Two units include each header twice, so that it must have a guard, and define nothing for both.
func TestEachHeaderBuildsAlone(t *testing.T) {
	for folder, p := range map[string]platform.Platform{
		"turbo": platform.TurboCPP3, "windows": platform.WindowsConsole,
	} {
		entries, err := os.ReadDir("include/" + folder)
		if err != nil {
			t.Fatal(err)
		}
		for _, entry := range entries {
			name := entry.Name()
			if _, ok := cxx.Header(p, name); !ok || strings.HasPrefix(name, "_") {
				continue
			}
			includes := strings.Repeat("#include <"+name+">\n", 2)
			units := []cc.Unit{
				{Name: "a.cpp", Text: includes + "int main() { return 0; }", IsCPP: true},
				{Name: "b.cpp", Text: includes, IsCPP: true},
			}
			if _, err := cc.Compile(units, cc.Options{Platform: p, Library: builtin.Library(p)}); err != nil {
				t.Errorf("%s for %v: %v", name, p, err)
			}
		}
	}
}
