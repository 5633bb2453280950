package e2e

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"bgisnake/internal/reference"
)

// mayImport lists which of our packages the ones outside internal may import.
var mayImport = map[string][]string{
	"bgisnake":       {"bgisnake/internal/cli"},
	"bgisnake/fonts": {},
	"bgisnake/bios":  {},
	"bgisnake/bgi":   {"bgisnake/fonts"},
	"bgisnake/bgi/replay": {"bgisnake/bgi", "bgisnake/bios", "bgisnake/internal/export", "bgisnake/internal/machine",
		"bgisnake/internal/recording", "bgisnake/internal/screen"},
	"bgisnake/bgi/window": {"bgisnake/bgi", "bgisnake/bios"},
	"bgisnake/game":       {"bgisnake/bgi", "bgisnake/bios", "bgisnake/internal/crand"},
}

// mayNotNeed lists what some of our packages must do without, even by way of others.
var mayNotNeed = map[string][]string{
	"internal/machine": {"game", "internal/port", "internal/move", "internal/calllog", "internal/mouse",
		"internal/winconsole"},
	"internal/store":     {"game", "internal/live"},
	"internal/terminal":  {"game", "internal/live"},
	"internal/c/library": {"game", "internal/live"},
}

func TestWhatPackagesDoWithout(t *testing.T) {
	for name, forbidden := range mayNotNeed {
		list := exec.Command("go", "list", "-deps", "./"+name)
		list.Dir = reference.Root()
		output, err := list.Output()
		if err != nil {
			t.Fatal(err)
		}
		for _, other := range forbidden {
			if slices.Contains(strings.Fields(string(output)), "bgisnake/"+other) {
				t.Errorf("%s needs %s", name, other)
			}
		}
	}
}

func TestImports(t *testing.T) {
	list := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
	list.Dir, list.Env = reference.Root(), append(list.Environ(), "CGO_ENABLED=1")
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	var sdlUsers []string
	for line := range strings.Lines(string(output)) {
		name, imports := strings.Fields(line)[0], strings.Fields(line)[1:]
		allowed, public := mayImport[name]
		if !public && !strings.HasPrefix(name, "bgisnake/internal/") {
			t.Errorf("%s is a new public package", name)
		}
		for _, imported := range imports {
			if public && strings.HasPrefix(imported, "bgisnake") && !slices.Contains(allowed, imported) {
				t.Errorf("%s imports %s", name, imported)
			}
			if name == "bgisnake/game" && (imported == "time" || imported == "os") {
				t.Errorf("the ports know of %s", imported)
			}
			if strings.Contains(imported, "go-sdl2") {
				sdlUsers = append(sdlUsers, name)
			}
		}
	}
	if !slices.Equal(sdlUsers, []string{"bgisnake/bgi/window"}) {
		t.Errorf("SDL is imported by %v", sdlUsers)
	}
}
