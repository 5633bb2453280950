package builtin

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"bgisnake/internal/c/cc"
	"bgisnake/internal/c/source"
	"bgisnake/internal/c/token"
)

// buildError puts the compiler's errors in terms of the user's files.
func buildError(program *source.Program, err error) error {
	failure := &source.BuildError{}
	list, _ := errors.AsType[token.ErrorList](err)
	if link, ok := errors.AsType[*cc.LinkError](err); ok {
		list = link.Errors
		failure.Unlinked = len(link.Missing) > 0
	}
	if len(list) == 0 {
		failure.Add(program, source.Location{}, err.Error())
	}
	for _, e := range list {
		if e.Pos.IsInLibrary() {
			failure.Add(program, inclusion(program, e.Pos.File), fmt.Sprintf("in %s: %s", e.Pos.File, e.Message))
		} else {
			failure.AddAt(program, locationOf(program, e.Pos), int(e.Pos.Column), e.Message)
		}
	}
	return failure
}

func locationOf(program *source.Program, pos token.Pos) source.Location {
	return program.LocationIn(pos.File, int(pos.Line))
}

// inclusion returns the line that includes a header such as "<dos.h>", or no place if only another header does.
func inclusion(program *source.Program, header string) source.Location {
	name := regexp.QuoteMeta(strings.Trim(header, "<>"))
	directive := regexp.MustCompile(`(?im)^[ \t]*#[ \t]*include[ \t]*[<"]` + name + `[>"]`)
	match := directive.FindStringIndex(program.Code)
	if match == nil {
		return source.Location{}
	}
	return program.LocationOf(match[0])
}

// extensionNotice names each kind of extension once, with the first line that has it.
func extensionNotice(program *source.Program, extensions []token.Extension) string {
	type use struct {
		what     string
		location source.Location
	}
	var uses []use
	for _, e := range extensions {
		uses = append(uses, use{e.What, locationOf(program, e.Pos)})
	}
	slices.SortStableFunc(uses, func(a, b use) int {
		return cmp.Or(cmp.Compare(a.location.Part, b.location.Part), cmp.Compare(a.location.Line, b.location.Line))
	})

	var kinds []string
	named := map[string]bool{}
	for _, u := range uses {
		if !named[u.what] {
			named[u.what] = true
			kinds = append(kinds, fmt.Sprintf("%s (%s)", u.what, lineName(program, u.location)))
		}
	}
	last := len(kinds) - 1
	list, pronoun := kinds[last], "it"
	if last > 0 {
		list, pronoun = strings.Join(kinds[:last], ", ")+" and "+kinds[last], "them"
	}
	return fmt.Sprintf("%s: %v would refuse %s; bgisnake takes %s", program.Path, program.Platform, list, pronoun)
}

// lineName leaves out the file, if that is the program's first.
func lineName(program *source.Program, location source.Location) string {
	if location.Part > 0 {
		return program.Name(location)
	}
	return fmt.Sprint("line ", location.Line)
}
