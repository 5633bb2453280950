package dos

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"bgisnake/internal/c/dosfile"
	"bgisnake/internal/platform"
)

// A TurboC is a folder with one of Borland's compilers in it.
type TurboC struct {
	Name     string // such as "Turbo C 2.01"
	Platform platform.Platform
	// Compiler is the path of TCC.EXE.
	Compiler string
	// files has the path of each file that is needed, by its name in upper case.
	files map[string]string
}

// Find looks for the parts of Turbo C in a folder, or in its BIN, INCLUDE, LIB and BGI.
func Find(folder string) (*TurboC, error) {
	if _, err := os.ReadDir(folder); err != nil {
		return nil, fmt.Errorf("cannot read the Turbo C folder: %w", err)
	}
	tc := &TurboC{files: map[string]string{}}
	roots := []string{folder}
	if strings.EqualFold(filepath.Base(folder), "BIN") {
		roots = append(roots, filepath.Join(folder, ".."))
	}
	for _, root := range roots {
		for _, within := range []string{"BIN", "INCLUDE", "INCLUDE/SYS", "LIB", "BGI", ""} {
			dir, _ := dosfile.Find(root, within)
			tc.collect(dir, within)
		}
	}
	required := []string{"TCC.EXE", "TLINK.EXE", "STDIO.H", "DOS.H", "C0S.OBJ", "CS.LIB", "C0L.OBJ", "CL.LIB"}
	for _, name := range required {
		if tc.files[name] == "" {
			return nil, fmt.Errorf("%s has no Turbo C: %s is neither there nor in its BIN, INCLUDE or LIB",
				folder, name)
		}
	}
	tc.Compiler = tc.files["TCC.EXE"]
	return tc, tc.identify()
}

func (tc *TurboC) collect(dir, within string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		name := strings.ToUpper(entry.Name())
		isData := slices.Contains([]string{".H", ".LIB", ".BGI", ".CHR"}, filepath.Ext(name))
		isTool := name == "TCC.EXE" || name == "TLINK.EXE" || strings.HasPrefix(name, "DPMI")
		isStartup := strings.HasPrefix(name, "C0") && strings.HasSuffix(name, ".OBJ")
		needed := isData || isTool || isStartup
		if within == "INCLUDE/SYS" {
			name = filepath.Join("SYS", name)
		}
		if needed && tc.files[name] == "" {
			tc.files[name] = filepath.Join(dir, entry.Name())
		}
	}
}

// identify goes by the banner that the compiler prints.
func (tc *TurboC) identify() error {
	const largest = 4 << 20
	file, err := os.Open(tc.Compiler)
	if err != nil {
		return err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, largest))
	if err != nil {
		return err
	}
	has := func(text string) bool { return bytes.Contains(content, []byte(text)) }
	switch {
	case has("Turbo C++") && has("3.00"):
		tc.Name, tc.Platform = "Turbo C++ 3.0", platform.TurboCPP3
	case has("Turbo C") && has("Version 2.01"):
		tc.Name, tc.Platform = "Turbo C 2.01", platform.TurboC2
	case has("Turbo C") && has("Version 2.0"):
		tc.Name, tc.Platform = "Turbo C 2.0", platform.TurboC2
	default:
		return fmt.Errorf("%s is none of Turbo C 2.0, Turbo C 2.01 and Turbo C++ 3.0", tc.Compiler)
	}
	return nil
}

// FontFolder returns the folder that has the compiler's stroked fonts, or "".
func (tc *TurboC) FontFolder() string {
	path := tc.files["TRIP.CHR"]
	if path != "" {
		return filepath.Dir(path)
	}
	return ""
}

// copyTo copies the files that wanted picks into one flat folder.
func (tc *TurboC) copyTo(dir string, wanted func(name string) bool) error {
	for name, path := range tc.files {
		if wanted(name) {
			if _, err := dosfile.CopyFile(filepath.Join(dir, name), path, math.MaxInt32); err != nil {
				return err
			}
		}
	}
	return nil
}
