package atomicfile

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// A Use is a file together with what a command wants it for, such as "--gif".
type Use struct{ Role, Path string }

// CheckAll is the rule for all outputs, to be applied before any work: each
// can be written, and none is an input or another output. Empty paths are skipped.
func CheckAll(inputs, outputs []Use) error {
	taken := inputs[:len(inputs):len(inputs)]
	for _, output := range outputs {
		if output.Path == "" {
			continue
		}
		for _, other := range taken {
			if other.Path != "" && Same(output.Path, other.Path) {
				return fmt.Errorf("%s would overwrite %s: %s is the same file as %s",
					output.Role, other.Role, output.Path, other.Path)
			}
		}
		if err := Check(output.Path); err != nil {
			return err
		}
		taken = append(taken, output)
	}
	return nil
}

// Same reports whether two paths name one regular file, or would once it is written.
func Same(a, b string) bool {
	aInfo, aErr := os.Stat(a)
	bInfo, bErr := os.Stat(b)
	if aErr == nil || bErr == nil {
		return aErr == nil && bErr == nil && aInfo.Mode().IsRegular() && os.SameFile(aInfo, bInfo)
	}
	aDir, aName := filepath.Split(followLinks(a))
	bDir, bName := filepath.Split(followLinks(b))
	aInfo, aErr = os.Stat(aDir + ".")
	bInfo, bErr = os.Stat(bDir + ".")
	sameName := aName == bName || runtime.GOOS != "linux" && strings.EqualFold(aName, bName)
	return sameName && aErr == nil && bErr == nil && os.SameFile(aInfo, bInfo)
}

// UnusedName returns path, with a number before its extension if that file exists.
func UnusedName(path string) string {
	extension := filepath.Ext(path)
	base := strings.TrimSuffix(path, extension)
	for n := 1; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprintf("%s-%d%s", base, n, extension)
	}
}

// SetAside copies a regular file to an unused name beside it, before it is replaced.
func SetAside(path string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return Write(UnusedName(path), func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}
