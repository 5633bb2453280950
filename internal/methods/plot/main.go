// Plot reads the output of BenchmarkLargeBoard and draws it as an SVG file.
package main

import (
	"fmt"
	"io"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"

	"bgisnake/internal/methods"
)

const (
	left, bottom  = 70, 330 // the origin, in pixels
	xStep, yStep  = 95, 50  // pixels for a factor of ten
	xTicks        = 5
	width, height = 640, 380
)

var (
	result = regexp.MustCompile(`BenchmarkLargeBoard/(\w+)/(\d+)\S*\s+\d+\s+([\d.]+) ns/op`)
	yTicks = []string{"1 ns", "10 ns", "100 ns", "1 µs", "10 µs", "100 µs", "1 ms"}
	colors = []string{"#0072b2", "#d55e00", "#009e73"}
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "plot:", err)
		os.Exit(2)
	}
}

func run() error {
	input, err := io.ReadAll(os.Stdin)
	if err != nil {
		return err
	}
	results := result.FindAllStringSubmatch(string(input), -1)
	if len(results) == 0 || len(os.Args) != 2 {
		return fmt.Errorf("usage: go test -bench LargeBoard ./internal/methods | plot FILE.svg")
	}
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" `, width, height)
	fmt.Fprintln(&svg, `font-family="sans-serif" font-size="13">`)
	fmt.Fprintf(&svg, `<rect width="%d" height="%d" fill="white"/>`+"\n", width, height)
	drawAxes(&svg)
	for i, method := range methods.All {
		drawCurve(&svg, i, method.Name, results)
	}
	return os.WriteFile(os.Args[1], []byte(svg.String()+"</svg>\n"), 0o666)
}

func drawAxes(svg io.Writer) {
	for i, label := range yTicks {
		y := bottom - i*yStep
		fmt.Fprintf(svg, `<path d="M%d %dh%d" stroke="#ddd"/><text x="%d" y="%d" text-anchor="end">%s</text>`+"\n",
			left, y, xTicks*xStep, left-8, y+4, label)
	}
	for i := range xTicks + 1 {
		fmt.Fprintf(svg, `<text x="%d" y="%d" text-anchor="middle">%.0f</text>`+"\n",
			left+i*xStep, bottom+18, math.Pow10(i))
	}
	fmt.Fprintf(svg, `<text x="%d" y="%d" text-anchor="middle">length of the snake</text>`+"\n",
		left+xTicks*xStep/2, bottom+40)
	fmt.Fprintf(svg, `<text x="%d" y="18">time of one move</text>`+"\n", left)
}

func drawCurve(svg io.Writer, index int, name string, results [][]string) {
	fmt.Fprintf(svg, `<polyline fill="none" stroke="%s" stroke-width="2.5" points="`, colors[index])
	for _, r := range results {
		if r[1] == name {
			length, _ := strconv.ParseFloat(r[2], 64)
			nanoseconds, _ := strconv.ParseFloat(r[3], 64)
			fmt.Fprintf(svg, "%.1f,%.1f ", left+xStep*math.Log10(length), bottom-yStep*math.Log10(nanoseconds))
		}
	}
	fmt.Fprintf(svg, `"/>`+"\n"+`<text x="%d" y="%d" fill="%s" font-weight="bold">%s</text>`+"\n",
		left+xTicks*xStep+20, 140+20*index, colors[index], name)
}
