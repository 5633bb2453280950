package library

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"bgisnake/bgi"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/platform"
	"bgisnake/internal/screen"
)

func isInteger(t reflect.Type) bool {
	return t.ConvertibleTo(reflect.TypeFor[int]()) && t != reflect.TypeFor[vm.Pointer]()
}

// fits reports whether a handler may take an argument of a type in C as a type in Go.
func fits(c *call, given cType, taken reflect.Type) bool {
	switch {
	case !given.isPointer():
		return isInteger(taken) || taken.Kind() == reflect.Bool
	case taken == reflect.TypeFor[vm.Pointer]():
		return c.number == notPiped && !given.isIntPointer()
	case given.isIntPointer():
		return taken == reflect.TypeFor[*int]()
	case taken.Kind() == reflect.String:
		return given == "const char *"
	case given.isInput():
		return taken == reflect.TypeFor[input]()
	}
	return taken == reflect.TypeFor[output]()
}

func resultFits(wanted cType, handler reflect.Type) bool {
	results := slices.Collect(handler.Outs())
	switch {
	case wanted == "void" || len(results) != 1:
		return wanted == "void" && len(results) == 0
	case wanted == "char *":
		return results[0].Kind() == reflect.String
	case wanted.isPointer():
		return results[0] == reflect.TypeFor[[]byte]()
	}
	return isInteger(results[0]) || results[0].Kind() == reflect.Bool
}

func subjectFits(c *call, subject reflect.Type) bool {
	switch subject {
	case nil, reflect.TypeFor[*server](), reflect.TypeFor[*bgi.Screen](), reflect.TypeFor[*screen.Conio]():
		return true
	case reflect.TypeFor[*Process]():
		return c.number == notPiped
	}
	return subject == reflect.TypeFor[*Session]() && !c.isInVM(platform.TurboCPP3)
}

// checkParameters returns how many of the call's parameters a function takes.
func checkParameters(t *testing.T, c *call, function any) int {
	subject, taken := parametersOf(reflect.TypeOf(function))
	if !subjectFits(c, subject) || len(taken) > min(len(c.parameters), maxParameters) {
		t.Errorf("%s cannot be served by a %T", c.signature, function)
		return len(taken)
	}
	for i := range taken {
		if p := c.parameters[i]; !fits(c, p.cType, taken[i]) {
			t.Errorf("%s: %s cannot be taken as %v", c.signature, p.name, taken[i])
		}
	}
	return len(taken)
}

func TestHandlersFollowTheirSignatures(t *testing.T) {
	for _, c := range table {
		if c.isLacking || c.isIgnored {
			continue
		}
		if checkParameters(t, c, c.handler) < len(c.parameters) || !resultFits(c.result, reflect.TypeOf(c.handler)) {
			t.Errorf("%s cannot be served by a %T", c.signature, c.handler)
		}
		if c.work != nil {
			checkParameters(t, c, c.work)
		}
	}
}

func TestARequestHasRoomForEachCall(t *testing.T) {
	for _, c := range pipedCalls() {
		var inputs, outputs, ints int
		for _, p := range c.parameters {
			switch {
			case p.isIntPointer():
				ints = 1 // they share one answer
			case p.isInput():
				inputs++
			case p.isPointer():
				outputs++
			}
		}
		if inputs > 1 || outputs+ints+truth(c.result.isPointer()) > 1 {
			t.Errorf("%s needs more than one block of data each way", c.signature)
		}
	}
}

func TestNamesAndNumbersAreUnique(t *testing.T) {
	names, numbers := map[string]bool{}, map[callNumber]string{}
	for _, c := range table {
		if names[c.name] {
			t.Errorf("%s is in the table twice", c.name)
		}
		names[c.name] = true
		if other, taken := numbers[c.number]; taken && c.number != notPiped || c.number >= wantsReply {
			t.Errorf("%s cannot have number %d, which is too large or that of %q", c.name, c.number, other)
		}
		numbers[c.number] = c.name
	}
}

func TestANumberDoesNotDependOnThePlaceInTheTable(t *testing.T) {
	before := strings.Split(Client(), "\n")
	slices.Reverse(table)
	after := strings.Split(Client(), "\n")
	slices.Reverse(table)
	slices.Sort(before)
	slices.Sort(after)
	if !slices.Equal(before, after) {
		t.Error("the client has other numbers once the table is reversed")
	}
}

func TestWhatResultsPointToFitsTheirBuffers(t *testing.T) {
	g := bgi.New()
	g.InitGraph()
	texts := []string{g.GetDriverName(), string(paletteBytes(g.GetDefaultPalette()))}
	for number := -1 << 15; number < 1<<15; number++ {
		texts = append(texts, bgi.GraphErrorMsg(bgi.Result(number)), g.GetModeName(bgi.Mode(number)))
	}
	for _, text := range texts {
		if len(text) >= maxPointed {
			t.Fatalf("%q is too long", text)
		}
	}
}
