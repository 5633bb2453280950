//go:build linux

package e2e

import (
	"bufio"
	"encoding/binary"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bgisnake/internal/export"
	"bgisnake/internal/reference"
	"bgisnake/internal/screen"
)

// A desktop is a user with an X server of their own.
// Without a window manager a window of the screen's size covers it exactly.
type desktop struct {
	*user
	server *process
}

func newDesktop(t testing.TB, size string) desktop {
	if !hasWindow {
		t.Skip("a build without cgo has no window")
	}
	u := newUser(t)
	server := u.command("Xvfb", "-displayfd", "1", "-screen", "0", size+"x24", "-fbdir", u.home, "-nocursor",
		"-noreset", "-nolisten", "tcp")
	output, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	started := u.start(server)
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start:", err)
	}
	u.env = append(u.env, "DISPLAY=:"+strings.TrimSpace(number))
	return desktop{u, started}
}

func (d desktop) launch(args ...string) *process {
	return d.user.launch(d.command("bgisnake", args...))
}

func (d desktop) press(keys ...string) { d.run("xdotool", append([]string{"key"}, keys...)...) }

// awaitTitle returns the window whose title matches a regular expression.
func (d desktop) awaitTitle(title string) (window string) {
	d.Helper()
	d.await("a window titled "+title, func() bool {
		output, _ := d.command("xdotool", "search", "--onlyvisible", "--name", title).Output()
		window = strings.TrimSpace(string(output))
		return window != ""
	})
	return window
}

// A screenshot is the X server's framebuffer, which Xvfb keeps in a file in XWD format.
type screenshot struct {
	pixels []byte
	bounds image.Rectangle
	stride int
}

func (d desktop) screenshot() screenshot {
	data, err := os.ReadFile(d.path("Xvfb_screen0"))
	if err != nil {
		d.Fatal(err)
	}
	const headerSize, width, height, bytesPerLine, colors, colorSize = 0, 4, 5, 12, 19, 12
	field := func(index int) int { return int(binary.BigEndian.Uint32(data[4*index:])) }
	return screenshot{data[field(headerSize)+colorSize*field(colors):], image.Rect(0, 0, field(width), field(height)),
		field(bytesPerLine)}
}

func (s screenshot) ColorModel() color.Model { return color.RGBAModel }
func (s screenshot) Bounds() image.Rectangle { return s.bounds }

func (s screenshot) At(x, y int) color.Color {
	pixel := s.pixels[y*s.stride+4*x:]
	return color.RGBA{pixel[2], pixel[1], pixel[0], 255}
}

// awaitPicture waits until the screen shows a PNG file, enlarged, with its corner at a point, and nothing over it.
func (d desktop) awaitPicture(path string, corner image.Point, scale int) {
	d.Helper()
	want := enlarged{reference.ReadPNG(d, path), corner, scale}
	d.await("the picture "+path, func() bool { return reference.DifferingPixels(d.screenshot(), want) == 0 })
}

// awaitCaptioned waits until the screen shows a PNG file with a caption, which must cover nothing but black.
func (d desktop) awaitCaptioned(path string, scale int) {
	d.Helper()
	want := enlarged{reference.ReadPNG(d, path), image.Point{}, scale}
	d.await("a caption on "+path, func() bool {
		screen := d.screenshot()
		hadCaption := screen.erasePanel()
		return hadCaption && reference.DifferingPixels(screen, want) == 0
	})
}

// erasePanel paints a panel black, and reports whether there was one.
func (s screenshot) erasePanel() bool {
	var panel image.Rectangle
	for y := range s.bounds.Dy() {
		for x := range s.bounds.Dx() {
			if s.At(x, y) == panelBorder {
				panel = panel.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	for y := panel.Min.Y; y < panel.Max.Y; y++ {
		clear(s.pixels[y*s.stride:][4*panel.Min.X : 4*panel.Max.X])
	}
	return !panel.Empty()
}

// awaitCaptionedReplay is awaitReplay for a game that waits.
func (d desktop) awaitCaptionedReplay(args ...string) {
	d.Helper()
	d.run("bgisnake", append(args, "--png", "expected.png")...)
	d.awaitCaptioned(d.path("expected.png"), 1)
}

type enlarged struct {
	*image.Paletted
	corner image.Point
	scale  int
}

func (e enlarged) Bounds() image.Rectangle {
	return image.Rectangle{Max: e.Rect.Size().Mul(e.scale)}.Add(e.corner)
}

func (e enlarged) At(x, y int) color.Color {
	return e.Paletted.At((x-e.corner.X)/e.scale, (y-e.corner.Y)/e.scale)
}

// awaitReplay waits until the screen shows what a command saves with --png.
func (d desktop) awaitReplay(args ...string) {
	d.Helper()
	d.run("bgisnake", append(args, "--png", "expected.png")...)
	d.awaitPicture(d.path("expected.png"), image.Point{}, 1)
}

func (d desktop) awaitColor(want color.RGBA, area image.Rectangle) {
	d.Helper()
	d.await("a colour in "+area.String(), func() bool {
		screen := d.screenshot()
		for i := range area.Dx() * area.Dy() {
			if screen.At(area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx()) == want {
				return true
			}
		}
		return false
	})
}

// awaitText is awaitReplay for text mode, whose 400 lines fill the window but not a PNG.
func (d desktop) awaitText(args ...string) {
	d.Helper()
	d.run("bgisnake", append(args, "--png", "text.png")...)
	lines := reference.ReadPNG(d, d.path("text.png")).SubImage(image.Rect(0, 0, 640, 400))
	err := export.PNG(d.path("stretched.png"), screen.Stretch(lines.(*image.Paletted)))
	if err != nil {
		d.Fatal(err)
	}
	d.awaitPicture(d.path("stretched.png"), image.Point{}, 1)
}

func (d desktop) awaitSize(window, size string) {
	d.Helper()
	d.await("a window of "+size, func() bool {
		return strings.Contains(d.run("xdotool", "getwindowgeometry", window), size)
	})
}

// savedFiles returns the files that keys have saved.
func (d desktop) savedFiles(extension string) []string {
	paths, _ := filepath.Glob(d.path("bgisnake-*" + extension))
	return paths
}

// expectScreenshot checks that F12 has saved one picture, which is that of a PNG file.
func (d desktop) expectScreenshot(path string) {
	d.Helper()
	d.await("a screenshot", func() bool { return len(d.savedFiles(".png")) == 1 })
	saved := reference.ReadPNG(d, d.savedFiles(".png")[0])
	if reference.DifferingPixels(saved, reference.ReadPNG(d, path)) > 0 {
		d.Errorf("F12 saved another picture than %s", path)
	}
}

// expectGIF checks that G has saved one animation, which is that of a file of the user's.
func (d desktop) expectGIF(name string) {
	d.Helper()
	saved := d.savedFiles(".gif")
	if len(saved) != 1 || d.read(filepath.Base(saved[0])) != d.read(name) {
		d.Errorf("G saved %v, or another game than %s", saved, name)
	}
}
