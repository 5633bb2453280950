package listing

import (
	"strings"
	"testing"

	"bgisnake/internal/c/source"
	"bgisnake/internal/reference"
)

func TestARestoredLineKeepsItsComment(t *testing.T) {
	damaged := reference.Edited(t, reference.Snake(), "#include <bios.h>", "#include /* lost */")
	file, err := source.Load(damaged)
	if err != nil {
		t.Fatal(err)
	}
	programs, err := file.Readings()
	if err != nil {
		t.Fatal(err)
	}
	p := &programs[0]
	want := strings.Replace(p.Units()[0].Bytes, "#include /* lost */", "#include <stdio.h> /* lost */", 1)
	repairs := Restore(p)
	if len(repairs) != 1 || p.Units()[0].Bytes != want {
		t.Errorf("after %v the text is\n%s", repairs, p.Units()[0].Bytes)
	}
}

func TestNothingIsRestoredInAnotherProgram(t *testing.T) {
	if _, lines := repaired(t, reference.Write(t, "a.c", "#include\nmain() { initgraph(); }"), true); lines != nil {
		t.Errorf("restored lines %v", lines)
	}
}
