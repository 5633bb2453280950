package cprog

import (
	"fmt"

	"bgisnake/bgi"
)

func draws(arity int, do func(*bgi.Screen, [valueCount]int)) call {
	return output(arity, func(s *session, r *request) { do(s.Screen, r.args) })
}

func draws2(do func(*bgi.Screen, int, int)) call {
	return draws(2, func(g *bgi.Screen, a [valueCount]int) { do(g, a[0], a[1]) })
}

func draws4(do func(*bgi.Screen, int, int, int, int)) call {
	return draws(4, func(g *bgi.Screen, a [valueCount]int) { do(g, a[0], a[1], a[2], a[3]) })
}

func tells[T ~int | ~uint8](get func(*bgi.Screen) T) call {
	return answers(func(g *bgi.Screen, _ *request) reply { return values(int(get(g))) })
}

func answers(get func(*bgi.Screen, *request) reply) call {
	return call{inTextMode: true, do: func(s *session, r *request) reply { return get(s.Screen, r) }}
}

// graphicsCalls is graphics.h.
var graphicsCalls = map[string]call{
	"initgraph":      {inTextMode: true, refusal: otherVideoMode, do: switchMode(graphicsMode)},
	"closegraph":     {inTextMode: true, do: switchMode(leavingGraphics)},
	"restorecrtmode": {inTextMode: true, do: switchMode(textMode)},
	"cleardevice":    draws(0, func(g *bgi.Screen, _ [valueCount]int) { g.ClearDevice() }),
	"setviewport":    draws(5, func(g *bgi.Screen, a [valueCount]int) { g.SetViewport(a[0], a[1], a[2], a[3], a[4] != 0) }),
	"clearviewport":  draws(0, func(g *bgi.Screen, _ [valueCount]int) { g.ClearViewport() }),
	"getmaxx":        tells((*bgi.Screen).GetMaxX),
	"getmaxy":        tells((*bgi.Screen).GetMaxY),
	"setcolor":       draws(1, func(g *bgi.Screen, a [valueCount]int) { g.SetColor(bgi.Color(a[0])) }),
	"getcolor":       tells((*bgi.Screen).GetColor),
	"setbkcolor":     draws(1, func(g *bgi.Screen, a [valueCount]int) { g.SetBkColor(bgi.Color(a[0])) }),
	"getbkcolor":     tells((*bgi.Screen).GetBkColor),
	"graphresult":    tells((*bgi.Screen).GraphResult),
	"grapherrormsg": answers(func(_ *bgi.Screen, r *request) reply {
		return reply{data: []byte(bgi.GraphErrorMsg(bgi.Result(r.args[0])))}
	}),

	"putpixel": draws(3, func(g *bgi.Screen, a [valueCount]int) { g.PutPixel(a[0], a[1], bgi.Color(a[2])) }),
	"getpixel": answers(func(g *bgi.Screen, r *request) reply { return values(int(g.GetPixel(r.args[0], r.args[1]))) }),
	"moveto":   draws2((*bgi.Screen).MoveTo),
	"moverel":  draws2((*bgi.Screen).MoveRel),
	"getx":     tells((*bgi.Screen).GetX),
	"gety":     tells((*bgi.Screen).GetY),
	"setlinestyle": draws(3, func(g *bgi.Screen, a [valueCount]int) {
		g.SetLineStyle(bgi.LineStyle(a[0]), uint16(a[1]), bgi.Thickness(a[2]))
	}),
	"line":      draws4((*bgi.Screen).Line),
	"lineto":    draws2((*bgi.Screen).LineTo),
	"linerel":   draws2((*bgi.Screen).LineRel),
	"rectangle": draws4((*bgi.Screen).Rectangle),
	"drawpoly":  output(1, func(s *session, r *request) { s.Screen.DrawPoly(r.points()) }),

	"setfillstyle": draws(2, func(g *bgi.Screen, a [valueCount]int) { g.SetFillStyle(bgi.FillStyle(a[0]), bgi.Color(a[1])) }),
	"bar":          draws4((*bgi.Screen).Bar),
	"bar3d":        draws(6, func(g *bgi.Screen, a [valueCount]int) { g.Bar3D(a[0], a[1], a[2], a[3], a[4], a[5] != 0) }),
	"fillpoly":     output(1, func(s *session, r *request) { s.Screen.FillPoly(r.points()) }),
	"floodfill":    draws(3, func(g *bgi.Screen, a [valueCount]int) { g.FloodFill(a[0], a[1], bgi.Color(a[2])) }),

	"circle":      draws(3, func(g *bgi.Screen, a [valueCount]int) { g.Circle(a[0], a[1], a[2]) }),
	"arc":         draws(5, func(g *bgi.Screen, a [valueCount]int) { g.Arc(a[0], a[1], a[2], a[3], a[4]) }),
	"ellipse":     draws(6, func(g *bgi.Screen, a [valueCount]int) { g.Ellipse(a[0], a[1], a[2], a[3], a[4], a[5]) }),
	"fillellipse": draws4((*bgi.Screen).FillEllipse),

	"settextstyle":    output(3, setTextStyle),
	"settextjustify":  draws(2, func(g *bgi.Screen, a [valueCount]int) { g.SetTextJustify(bgi.Justify(a[0]), bgi.Justify(a[1])) }),
	"gettextsettings": answers(getTextSettings),
	"outtext":         output(0, func(s *session, r *request) { s.Screen.OutText(string(r.data)) }),
	"outtextxy":       output(2, func(s *session, r *request) { s.Screen.OutTextXY(r.args[0], r.args[1], string(r.data)) }),
	"textwidth":       answers(func(g *bgi.Screen, r *request) reply { return values(g.TextWidth(string(r.data))) }),
	"textheight":      answers(func(g *bgi.Screen, r *request) reply { return values(g.TextHeight(string(r.data))) }),

	// Turbo C's answer for an image past 64 KB is 0xffff.
	"imagesize": answers(func(g *bgi.Screen, r *request) reply { return values(min(imageSize(g, r), maxData)) }),
	"getimage":  {refusal: imageTooLarge, do: getImage},
	"putimage": output(3, func(s *session, r *request) {
		s.Screen.PutImage(r.args[0], r.args[1], r.data, bgi.PutOp(r.args[2]))
	}),
}

func otherVideoMode(_ *session, r *request) string {
	const vga, vgaHi = 9, 2
	driver, mode := r.args[0], r.args[1]
	if driver == vga && mode == vgaHi {
		return ""
	}
	name := fmt.Sprintf("driver %d, mode %d", driver, mode)
	if drivers := []string{1: "CGA", "MCGA", "EGA", "EGA64", "EGAMONO", "IBM8514", "HERCMONO", "ATT400", "VGA", "PC3270"}; driver > 0 && driver < len(drivers) {
		name = fmt.Sprintf("%s, mode %d", drivers[driver], mode)
	}
	if driver == vga && (mode == 0 || mode == 1) {
		name = "VGA, " + []string{"VGALO", "VGAMED"}[mode]
	}
	return "bgisnake lacks the video mode that initgraph asks for (" + name + "); it has only DETECT, or VGA with VGAHI"
}

func setTextStyle(s *session, r *request) {
	font := bgi.Font(r.args[0])
	s.Screen.SetTextStyle(font, bgi.Direction(r.args[1]), r.args[2])
	if font != bgi.DefaultFont && s.OnMissingFont != nil {
		s.OnMissingFont()
		s.OnMissingFont = nil
	}
}

func getTextSettings(g *bgi.Screen, _ *request) reply {
	text := g.GetTextSettings()
	return values(int(text.Font), int(text.Direction), text.CharSize, int(text.Horiz), int(text.Vert))
}

func imageSize(g *bgi.Screen, r *request) int {
	return g.ImageSize(r.args[0], r.args[1], r.args[2], r.args[3])
}

func imageTooLarge(s *session, r *request) string {
	if size := imageSize(s.Screen, r); size > maxData {
		return fmt.Sprintf("getimage asks for %d bytes, and Turbo C's limit is 64 KB", size)
	}
	return ""
}

func getImage(s *session, r *request) reply {
	bitmap := s.pipe.data[:imageSize(s.Screen, r)]
	s.Screen.GetImage(r.args[0], r.args[1], r.args[2], r.args[3], bitmap)
	return reply{data: bitmap}
}
