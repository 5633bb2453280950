package e2e

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bgisnake/internal/reference"
)

// releasedLines returns the lines of a file that each release has in testdata/released.
func releasedLines(t *testing.T, name string) (lines []string) {
	files, _ := filepath.Glob(filepath.Join("testdata", "released", "*", name))
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, strings.Split(strings.TrimSpace(string(text)), "\n")...)
	}
	if len(lines) == 0 {
		t.Fatal("no release has", name)
	}
	return lines
}

func TestTheReleasedAPIStays(t *testing.T) {
	t.Parallel()
	api := publicAPI(t)
	for _, line := range releasedLines(t, "api.txt") {
		if !slices.Contains(api, line) {
			t.Errorf("gone or changed: %s", line)
		}
	}
}

// publicAPI has a line for each exported name. An interface is one line, so that a new method changes it.
func publicAPI(t *testing.T) (api []string) {
	list := exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}", "./bgi/...", "./bios",
		"./fonts", "./game")
	list.Dir = reference.Root()
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	exports := map[string]string{}
	for line := range strings.Lines(string(output)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[path] = file
	}
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(exports[path])
	})
	for path := range exports {
		if !strings.HasPrefix(path, "bgisnake/") || strings.Contains(path, "/internal/") {
			continue
		}
		pkg, err := packages.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				api = append(api, describe(pkg.Name()+"."+name, object)...)
			}
		}
	}
	slices.Sort(api)
	return api
}

func describe(name string, object types.Object) (lines []string) {
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprint(name, " ", spell(object.Type()), " = ", object.Val())}
	case *types.TypeName:
		if fields, ok := object.Type().Underlying().(*types.Struct); ok {
			lines = append(lines, name+" struct")
			for field := range fields.Fields() {
				if field.Exported() {
					lines = append(lines, name+"."+field.Name()+" "+spell(field.Type()))
				}
			}
		} else {
			lines = append(lines, name+" "+spell(object.Type().Underlying()))
		}
		for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
			if method.Obj().Exported() {
				lines = append(lines, name+"."+method.Obj().Name()+" "+spell(method.Type()))
			}
		}
		return lines
	}
	return []string{name + " " + spell(object.Type())}
}

// spell leaves out the names of parameters, which no caller depends on.
func spell(t types.Type) string {
	var parts []string
	switch t := t.(type) {
	case *types.Signature:
		return fmt.Sprint("func", spell(t.Params()), map[bool]string{true: "..."}[t.Variadic()], spell(t.Results()))
	case *types.Tuple:
		for v := range t.Variables() {
			parts = append(parts, spell(v.Type()))
		}
		return "(" + strings.Join(parts, ", ") + ")"
	case *types.Interface:
		for method := range t.Methods() {
			parts = append(parts, method.Name()+" "+spell(method.Type()))
		}
		return "interface{" + strings.Join(parts, "; ") + "}"
	}
	return types.TypeString(t, (*types.Package).Name)
}
