// Package drawings generates programs that mix all calls of graphics.h, with the
// arguments that people really pass, for tests against the real Turbo C.
package drawings

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// A Drawing is the statements between an initgraph and a getch.
type Drawing []string

// Source returns a program that shows each drawing in turn, with a getch after each.
func Source(drawings ...Drawing) string {
	var text strings.Builder
	text.WriteString("#include <graphics.h>\n#include <conio.h>\n#include <stdio.h>\n\n")
	text.WriteString("static char image[8000], text[200];\n")
	for i, drawing := range drawings {
		fmt.Fprintf(&text, "\nstatic void drawing%d(void)\n{\n    %s\n}\n", i, strings.Join(drawing, "\n    "))
	}
	text.WriteString("\nint main(void)\n{\n    int driver, mode;\n")
	for i := range drawings {
		fmt.Fprintf(&text,
			"    driver = DETECT; initgraph(&driver, &mode, \"\"); drawing%d(); getch(); closegraph();\n", i)
	}
	text.WriteString("    return 0;\n}\n")
	return text.String()
}

// Options narrow what is generated.
type Options struct {
	// Only, if not "", leaves out the drawing calls that do not contain it. Settings stay.
	Only string
	// Fonts are the stroked fonts to use.
	Fonts []int
}

// Generate returns drawing number index of the endless series that seed stands for.
func Generate(seed, index uint64, options Options) (drawing Drawing) {
	d := dice{rand.New(rand.NewPCG(seed, index)), options}
	for length := 6 + d.IntN(20); len(drawing) < length; {
		if d.IntN(5) < 2 {
			drawing = append(drawing, d.setting())
			continue
		}
		call := d.call()
		for !strings.Contains(call, options.Only) {
			call = d.call()
		}
		drawing = append(drawing, call)
	}
	return drawing
}

// Shrink drops statements for as long as some shorter drawing still fails. failing gets
// all the candidates of a round at once, and returns the index of one that fails, or -1.
func Shrink(drawing Drawing, failing func([]Drawing) int) Drawing {
	for size := max(len(drawing)/2, 1); size > 0 && len(drawing) > 1; {
		var candidates []Drawing
		for start := 0; start < len(drawing); start += size {
			candidates = append(candidates, append(drawing[:start:start], drawing[min(start+size, len(drawing)):]...))
		}
		i := failing(candidates)
		if i >= 0 {
			drawing, size = candidates[i], min(size, max(len(candidates[i])/2, 1))
		} else {
			size /= 2
		}
	}
	return drawing
}

type dice struct {
	*rand.Rand
	Options
}

func (d dice) between(least, most int) int { return least + d.IntN(most-least+1) }

func (d dice) oneOf(values ...int) int { return values[d.IntN(len(values))] }

// mostly returns a usual value, and at times an odd one.
func (d dice) mostly(usual, odd int) int { return d.oneOf(usual, usual, usual, usual, usual, odd) }

func (d dice) x() int {
	return d.mostly(d.IntN(640), d.oneOf(0, 639, 640, -1, d.between(-150, 790), d.between(-150, 790)))
}
func (d dice) y() int {
	return d.mostly(d.IntN(480), d.oneOf(0, 479, 480, -1, d.between(-150, 630), d.between(-150, 630)))
}

func (d dice) color() int  { return d.mostly(d.IntN(16), d.IntN(200)) }
func (d dice) radius() int { return d.mostly(d.between(1, 90), d.oneOf(0, 1, 2, d.IntN(400))) }
func (d dice) angle() int {
	return d.mostly(d.IntN(361), d.oneOf(0, 90, 180, 270, 360, 360, d.between(-90, 720)))
}

func (d dice) corners() string {
	x, y := d.x(), d.y()
	return list(x, y, x+d.mostly(d.IntN(200), d.between(-200, 0)), y+d.mostly(d.IntN(200), d.between(-200, 0)))
}

func list(values ...int) string {
	return strings.Join(strings.Fields(strings.Trim(fmt.Sprint(values), "[]")), ", ")
}

func call(name string, values ...int) string { return name + "(" + list(values...) + ");" }

func (d dice) text() string {
	text := d.pick("GAME OVER", "Score: 120", "Press any key", "a+b=c?", "W", "quick, jumpy fox", "HIGH (999)",
		"Level 7!")
	return `"` + text + `"`
}

// pattern returns eight bytes as the inside of a string literal. One row is blank or full.
func (d dice) pattern() (escapes string) {
	for row := range 8 {
		if row == 2 {
			escapes += fmt.Sprintf(`\%o`, d.oneOf(0, 255))
		} else {
			escapes += fmt.Sprintf(`\%o`, d.IntN(256))
		}
	}
	return escapes
}

func (d dice) pick(texts ...string) string { return texts[d.IntN(len(texts))] }

func (d dice) setting() string {
	switch d.IntN(22) {
	case 0, 1, 2, 3, 4:
		return call("setcolor", d.color())
	case 5, 6, 7, 8:
		return call("setfillstyle", d.mostly(d.oneOf(1, d.IntN(12)), d.IntN(14)), d.color())
	case 9:
		return fmt.Sprintf(`setfillpattern("%s", %d);`, d.pattern(), d.color())
	case 10, 11, 12:
		style := d.mostly(d.oneOf(0, d.IntN(5)), d.IntN(9))
		return call("setlinestyle", style, d.IntN(1<<15), d.mostly(d.oneOf(1, 3), d.IntN(6)))
	case 13:
		return call("setwritemode", d.mostly(d.IntN(2), d.IntN(5)))
	case 14, 15, 16:
		font := d.oneOf(0, d.oneOf(append(d.Fonts[:len(d.Fonts):len(d.Fonts)], 0)...))
		return call("settextstyle", font, d.mostly(d.oneOf(0, 0, 1), 2), d.mostly(d.between(1, 5), d.IntN(12)))
	case 17:
		return call("settextjustify", d.IntN(3), d.IntN(3))
	case 18:
		return call("setusercharsize", d.between(1, 4), d.between(1, 3), d.between(1, 4), d.between(1, 3))
	case 19:
		x, y := d.IntN(300), d.IntN(200)
		return call("setviewport", x, y, x+d.between(60, 380), y+d.between(60, 300), d.oneOf(1, 1, 0))
	case 20:
		return call("moveto", d.x(), d.y())
	}
	return d.pick(
		call("setbkcolor", d.color()),
		call("setpalette", d.IntN(17), d.IntN(64)),
		call("setrgbpalette", d.IntN(64), d.IntN(64), d.IntN(64), d.IntN(256)),
		"graphdefaults();",
		call("setaspectratio", d.oneOf(10000, 5000, 7750), d.oneOf(10000, 10000, 8000)),
		call("textattr", d.IntN(256)),
	)
}

func (d dice) call() string {
	x, y := d.x(), d.y()
	switch d.IntN(24) {
	case 0:
		return call("line", x, y, d.oneOf(x, d.x(), d.x()), d.oneOf(y, d.y(), d.y()))
	case 1:
		// After a thin curve, Turbo C's lineto starts from whatever is in memory.
		before := d.pick(call("moveto", d.x(), d.y()), "bar3d("+d.corners()+", 9, 1);", "outtext("+d.text()+");")
		return before + " " + call("lineto", x, y) + " " + call("linerel", d.between(-50, 50), d.between(-50, 50))
	case 2:
		return "rectangle(" + d.corners() + ");"
	case 3:
		return "bar(" + d.corners() + ");"
	case 4:
		return "bar3d(" + d.corners() + ", " + list(d.mostly(d.IntN(30), d.between(-20, 0)), d.IntN(2)) + ");"
	case 5:
		return call("circle", x, y, d.radius())
	case 6:
		return call("arc", x, y, d.angle(), d.angle(), d.radius())
	case 7:
		return call("ellipse", x, y, d.angle(), d.angle(), d.radius(), d.radius())
	case 8:
		return call("fillellipse", x, y, d.radius(), d.radius())
	case 9:
		return call("pieslice", x, y, d.angle(), d.angle(), d.radius())
	case 10:
		// With one radius of 0 the rim is known to differ by a few pixels.
		return call("sector", x, y, d.angle(), d.angle(), max(d.radius(), 1), max(d.radius(), 1))
	case 11, 12:
		return d.polygon(x, y)
	case 13:
		return call("floodfill", x, y, d.oneOf(15, d.color()))
	case 14:
		return call("circle", x, y, d.between(5, 90)) +
			fmt.Sprintf(" floodfill(%d, %d, getcolor());", x+d.between(-3, 3), y)
	case 15:
		return call("rectangle", x, y, x+d.between(8, 150), y+d.between(8, 150)) +
			fmt.Sprintf(" floodfill(%d, %d, getcolor());", x+4, y+4)
	case 16, 17:
		return fmt.Sprintf("outtextxy(%d, %d, %s);", x, y, d.text())
	case 18:
		return fmt.Sprintf("outtext(%s); linerel(textwidth(%[1]s) / 8, textheight(%[1]s));", d.text())
	case 19:
		left, top := d.IntN(250), d.IntN(180)
		area := list(left, top, left+d.IntN(90), top+d.IntN(90))
		return fmt.Sprintf("getimage(%s, image); putimage(%d, %d, image, %d);", area, x, y, d.IntN(5))
	case 20:
		return fmt.Sprintf("putpixel(%d, %d, getpixel(%d, %d) + %d);", x, y, d.IntN(300), d.IntN(200), d.color())
	case 21:
		return call("gotoxy", d.between(1, 82), d.between(1, 27)) +
			fmt.Sprintf(` %s("%%s\n\t%%d", %s, wherey());`, d.pick("printf", "printf", "cprintf"), d.text())
	case 22:
		// A thick or an empty curve would leave ends that other calls may have used the memory of.
		start := d.angle()
		curve := call("ellipse", x, y, start, start+d.between(1, 400), d.radius(), d.radius())
		return "{ struct arccoordstype a; setlinestyle(0, 0, 1); " + curve +
			" getarccoords(&a); line(a.xstart, a.ystart, a.xend, a.yend); }"
	}
	return d.pick("clearviewport();", "clrscr();", "cleardevice();", `printf("\n\n\n\n\n\n\n\n\n\n%d", graphresult());`)
}

func (d dice) polygon(x, y int) string {
	var points []int
	for range d.between(2, 7) {
		points = append(points, x+d.between(-90, 90))
		points = append(points, y+d.oneOf(0, d.between(-90, 90), d.between(-90, 90), d.between(-90, 90)))
	}
	if d.IntN(2) == 0 {
		points = append(points, points[0], points[1])
	}
	name := d.pick("drawpoly", "fillpoly")
	return fmt.Sprintf("{ static int p[] = {%s}; %s(%d, p); }", list(points...), name, len(points)/2)
}
