package builtin_test

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"bgisnake/bios"
	"bgisnake/internal/c/builtin"
	"bgisnake/internal/c/cc/preprocess"
	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/dosfile"
	"bgisnake/internal/crand"
	"bgisnake/internal/platform"
	"bgisnake/internal/reference"
)

var update = flag.Bool("update", false, "write the list of calls in docs/c-library.md again")

var deviceHeaders = []string{"graphics.h", "conio.h", "bios.h", "dos.h"}

// allHeaders returns them in the order of the docs, which list a call under the first that has it.
func allHeaders(t *testing.T) []string {
	headers := []string{
		"graphics.h", "dos.h", "conio.h", "bios.h", "stdio.h", "math.h", "alloc.h", "stdlib.h", "string.h", "time.h",
	}
	include := os.DirFS("../libc/include")
	top, _ := fs.Glob(include, "[a-z]*.h")
	below, _ := fs.Glob(include, "*/*.h")
	if len(top) == 0 {
		t.Fatal("found no headers")
	}
	for _, name := range slices.Concat(top, below) {
		if !slices.Contains(headers, name) {
			headers = append(headers, name)
		}
	}
	return headers
}

var (
	versions  = map[platform.Platform]string{tc2: "0x0200", tc3: "0x0401"}
	prototype = regexp.MustCompile(`(\w+) \( [^*]`)
)

// declared returns the functions that a header declares, and its macros.
func declared(t *testing.T, p platform.Platform, header string) (names, macros []string) {
	options := preprocess.Options{Header: builtin.Library(p).Header, Model: types.NewDOSModel(types.Near)}
	options.Prelude = "#define __TURBOC__ " + versions[p] + "\n"
	output, err := preprocess.Run("a.c", "#include <"+header+">\n", options)
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	for _, token := range output.Tokens {
		text.WriteString(token.Text + " ")
	}
	for declaration := range strings.SplitSeq(text.String(), ";") {
		match := prototype.FindStringSubmatch(declaration)
		if match != nil && !strings.Contains(declaration, "typedef") {
			names = append(names, match[1])
		}
	}
	slices.Sort(names)
	return slices.Compact(names), output.Macros
}

func declaredInAll(t *testing.T, p platform.Platform, headers []string) (all []string) {
	for _, header := range headers {
		names, _ := declared(t, p, header)
		all = append(all, names...)
	}
	return all
}

// A caller is a program that makes one call in graphics mode. Its only key says which.
type caller struct {
	program
	names []string
}

// newCaller fails if one of the names cannot be linked. argument is the C for each word that is passed.
func newCaller(t *testing.T, p platform.Platform, names []string, argument string) caller {
	code := fmt.Sprintf(`int %s(), rand(), bioskey(), initgraph();
		int (*calls[])() = {%s};
		int odd[] = {0, 1, -1, 2, 9, 80, 300, 1000, 32767, -32768};
		main() { int d = 0, m; initgraph((int far *)&d, (int far *)&m, (char far *)""); calls[bioskey(0) - 1](%s 0); }`,
		strings.Join(names, "(), "), strings.Join(names, ", "), strings.Repeat(argument+", ", 12))
	return caller{build(t, reference.Write(t, "a.c", code), p), names}
}

func (c caller) call(t *testing.T, name string, r run) error {
	r.events = at(0, bios.Key(slices.Index(c.names, name)+1))
	r.Timeout = shortTimeout
	_, err := c.play(t.Context(), r)
	return err
}

func TestOddArgumentsBringNoCallDown(t *testing.T) {
	t.Parallel()
	names := declaredInAll(t, tc3, deviceHeaders)
	c := newCaller(t, tc3, names, "odd[rand() % 10]")
	disk := dosfile.Disk{Folder: t.TempDir()}
	for i, name := range names {
		for round := range 3 {
			var r run
			r.Disk, r.Seed = disk, crand.Seed(1+3*i+round)
			if err := c.call(t, name, r); err != nil && !strings.Contains(err.Error(), "a.c:4: ") {
				t.Errorf("%s ends the run without naming the line: %v", name, err)
			}
		}
	}
}

// listOfCalls returns a table of what the headers declare. It finds out which calls are refused by making them.
// The headers that are for no device share a row, which has only those.
func listOfCalls(t *testing.T) string {
	headers := allHeaders(t)
	newCaller(t, tc2, declaredInAll(t, tc2, headers), "0")
	c := newCaller(t, tc3, declaredInAll(t, tc3, headers), "0")
	var r run
	r.Disk.Folder = t.TempDir()

	table := tableHeading + "|---|---|---|\n"
	var otherHeaders, otherRefused []string
	listed := map[string]bool{}
	for _, header := range headers {
		var served, refused []string
		old := slices.Concat(declared(t, tc2, header))
		names, _ := declared(t, tc3, header)
		for _, name := range names {
			if listed[name] {
				continue
			}
			listed[name] = true
			err := c.call(t, name, r)
			switch {
			case err != nil && strings.Contains(err.Error(), "bgisnake lacks "+name+"\n"):
				refused = append(refused, name)
			case slices.Contains(old, name):
				served = append(served, name)
			default:
				served = append(served, name+"*")
			}
		}
		if slices.Contains(deviceHeaders, header) {
			table += fmt.Sprintf("| `%s` | %s | %s |\n", header, cell(served), cell(refused))
		} else if len(served)+len(refused) > 0 {
			otherHeaders = append(otherHeaders, header)
			otherRefused = append(otherRefused, refused...)
		}
	}
	return table + fmt.Sprintf("| Others | Those of %s | %s |\n", cell(otherHeaders), cell(otherRefused))
}

const tableHeading = "| Header | Calls | Refused when called |\n"

func cell(names []string) string {
	if len(names) == 0 {
		return ""
	}
	return "`" + strings.Join(names, "` `") + "`"
}

func TestTheDocsListEachCallThatTheHeadersDeclare(t *testing.T) {
	t.Parallel()
	path := filepath.Join(reference.Root(), "docs", "c-library.md")
	docs, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	prose, _, _ := strings.Cut(string(docs), tableHeading)
	want := []byte(prose + listOfCalls(t))
	if *update {
		if err := os.WriteFile(path, want, 0o666); err != nil {
			t.Fatal(err)
		}
		return
	}
	if changes := diff.Diff("docs", docs, "library", want); changes != nil {
		t.Errorf("make the list again with: go test ./internal/c/builtin -run Docs -update\n%s", changes)
	}
}
