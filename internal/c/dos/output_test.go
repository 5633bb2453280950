//go:build dos

package dos

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"
	"time"
)

// Output builds a source as it stands, runs it without the recorder, and returns what it has printed.
func (b *Box) Output(ctx context.Context, source string, large bool) (string, error) {
	return b.output(ctx, "PLAIN.C", source, large)
}

// CPPOutput is [Box.Output] for a source in C++.
func (b *Box) CPPOutput(ctx context.Context, source string, large bool) (string, error) {
	return b.output(ctx, "PLAIN.CPP", source, large)
}

func (b *Box) output(ctx context.Context, name, source string, large bool) (string, error) {
	const job = "tcc -m%s -w- -It:\\ -Lt:\\ %s > build.log\nif exist plain.exe plain > plain.txt\n"
	model := "s"
	if large {
		model = "l"
	}
	os.Remove(b.tool("PLAIN.EXE"))
	os.Remove(b.tool("PLAIN.TXT"))
	err := cmp.Or(b.writeText(name, source), b.order(ctx, fmt.Sprintf(job, model, name)))
	if err == nil {
		err = b.awaitJob(ctx, 20*time.Second)
	}
	if err != nil {
		b.stop()
	} else if complaints := complaint.FindAllString(b.buildLog(), 1); complaints != nil {
		return "", fmt.Errorf("%s: %s", b.tc.Name, complaints[0])
	}
	printed, _ := os.ReadFile(b.tool("PLAIN.TXT")) // there is none if the compiler has hung
	return strings.ReplaceAll(string(printed), "\r", ""), err
}
