package library

import (
	"fmt"
	"image"

	"bgisnake/bgi"
	"bgisnake/internal/screen"
)

type args = [argCount]int

func draw(signature string, do func(*bgi.Screen, *args)) call {
	return def(draws, signature, func(s *Session, r *request) { do(s.Screen.BGI, &r.args) })
}

func draw0(signature string, do func(*bgi.Screen)) call {
	return draw(signature, func(g *bgi.Screen, _ *args) { do(g) })
}

func draw1[T ~int | ~uint8](signature string, do func(*bgi.Screen, T)) call {
	return draw(signature, func(g *bgi.Screen, a *args) { do(g, T(a[0])) })
}

func draw2[T, U ~int | ~uint8 | ~int8](signature string, do func(*bgi.Screen, T, U)) call {
	return draw(signature, func(g *bgi.Screen, a *args) { do(g, T(a[0]), U(a[1])) })
}

func draw3[T ~int | ~uint8](signature string, do func(*bgi.Screen, int, int, T)) call {
	return draw(signature, func(g *bgi.Screen, a *args) { do(g, a[0], a[1], T(a[2])) })
}

func draw4(signature string, do func(*bgi.Screen, int, int, int, int)) call {
	return draw(signature, func(g *bgi.Screen, a *args) { do(g, a[0], a[1], a[2], a[3]) })
}

func draw5(signature string, do func(*bgi.Screen, int, int, int, int, int)) call {
	return draw(signature, func(g *bgi.Screen, a *args) { do(g, a[0], a[1], a[2], a[3], a[4]) })
}

func draw6(signature string, do func(*bgi.Screen, int, int, int, int, int, int)) call {
	return draw(signature, func(g *bgi.Screen, a *args) { do(g, a[0], a[1], a[2], a[3], a[4], a[5]) })
}

// query makes a call that only reads. It works in text mode too, where Turbo C's would mostly end the program.
func query(signature string, do func(*bgi.Screen, *request)) call {
	return def(plain, signature, func(s *Session, r *request) { do(s.Screen.BGI, r) })
}

func getter[T ~int | ~uint8](signature string, get func(*bgi.Screen) T) call {
	return query(signature, func(g *bgi.Screen, r *request) { r.result = int(get(g)) })
}

// extent makes a getter that gives 0 before the first initgraph, as a global object's constructor finds it.
func extent(signature string, get func(*bgi.Screen) int) call {
	return def(plain, signature, func(s *Session, r *request) { r.result = get(s.Screen.BGI) * truth(s.hadGraphics) })
}

func ignored(signature string) call { return def(plain, signature, func(*Session, *request) {}) }

const pointsSize = "2L * count * sizeof(int)"

var graphicsCalls = []call{
	def(plain, "void initgraph(int *driver, int *mode, const char *path)", initGraph),
	def(plain, "void setgraphmode(int mode)", func(s *Session, r *request) { s.enterGraphics(bgi.VGA, bgi.Mode(r.args[0])) }),
	def(plain, "void closegraph(void)", leaveGraphics),
	def(plain, "void restorecrtmode(void)", leaveGraphics),
	query("void detectgraph(int *driver, int *mode)", func(_ *bgi.Screen, r *request) { r.give(int(bgi.VGA), int(bgi.VGAHi)) }),
	query("void getmoderange(int driver, int *first, int *last)", func(_ *bgi.Screen, r *request) {
		first, last := bgi.GetModeRange(bgi.Driver(r.args[0]))
		r.give(int(first), int(last))
	}),
	getter("int getgraphmode(void)", (*bgi.Screen).GetGraphMode),
	getter("int getmaxmode(void)", (*bgi.Screen).GetMaxMode),
	query("char *getdrivername(void)", func(g *bgi.Screen, r *request) { r.answer = []byte(g.GetDriverName()) }),
	query("char *getmodename(int mode)", func(g *bgi.Screen, r *request) { r.answer = []byte(g.GetModeName(bgi.Mode(r.args[0]))) }),
	def(measures, "void setactivepage(int page)", onlyPageZero),
	def(measures, "void setvisualpage(int page)", onlyPageZero),
	ignored("unsigned setgraphbufsize(unsigned size)"),
	getter("int graphresult(void)", (*bgi.Screen).GraphResult),
	query("char *grapherrormsg(int code)", func(_ *bgi.Screen, r *request) { r.answer = []byte(bgi.GraphErrorMsg(bgi.Result(r.args[0]))) }),
	draw0("void graphdefaults(void)", (*bgi.Screen).GraphDefaults),
	draw0("void cleardevice(void)", (*bgi.Screen).ClearDevice),
	extent("int getmaxx(void)", (*bgi.Screen).GetMaxX),
	extent("int getmaxy(void)", (*bgi.Screen).GetMaxY),
	draw("void setviewport(int left, int top, int right, int bottom, int clip)", func(g *bgi.Screen, a *args) { g.SetViewport(a[0], a[1], a[2], a[3], a[4] != 0) }),
	draw0("void clearviewport(void)", (*bgi.Screen).ClearViewport),
	query("void getviewsettings(struct viewporttype *view)", giveViewport),

	draw1("void setcolor(int color)", (*bgi.Screen).SetColor),
	getter("int getcolor(void)", (*bgi.Screen).GetColor),
	getter("int getmaxcolor(void)", (*bgi.Screen).GetMaxColor),
	draw1("void setbkcolor(int color)", (*bgi.Screen).SetBkColor),
	getter("int getbkcolor(void)", (*bgi.Screen).GetBkColor),
	draw2("void setpalette(int index, int value)", (*bgi.Screen).SetPalette),
	def(draws, "void setallpalette(const struct palettetype *palette)", setAllPalette).sending("sizeof *palette"),
	draw("void setrgbpalette(int value, int red, int green, int blue)", func(g *bgi.Screen, a *args) { g.SetRGBPalette(bgi.EGAColor(a[0]), a[1], a[2], a[3]) }),
	query("void getpalette(struct palettetype *palette)", func(g *bgi.Screen, r *request) { givePalette(r, g.GetPalette()) }),
	query("struct palettetype *getdefaultpalette(void)", func(g *bgi.Screen, r *request) { givePalette(r, g.GetDefaultPalette()) }),
	getter("int getpalettesize(void)", (*bgi.Screen).GetPaletteSize),

	draw3("void putpixel(int x, int y, int color)", (*bgi.Screen).PutPixel).inC("put_pixel(x, y, color, remote);"),
	query("unsigned getpixel(int x, int y)", func(g *bgi.Screen, r *request) {
		r.result = int(g.GetPixel(r.args[0], r.args[1]))
	}).inC("return get_pixel(x, y, remote);"),
	draw2("void moveto(int x, int y)", (*bgi.Screen).MoveTo),
	draw2("void moverel(int dx, int dy)", (*bgi.Screen).MoveRel),
	getter("int getx(void)", (*bgi.Screen).GetX),
	getter("int gety(void)", (*bgi.Screen).GetY),
	draw("void setlinestyle(int style, unsigned pattern, int thickness)", func(g *bgi.Screen, a *args) {
		g.SetLineStyle(bgi.LineStyle(a[0]), uint16(a[1]), bgi.Thickness(a[2]))
	}),
	query("void getlinesettings(struct linesettingstype *settings)", func(g *bgi.Screen, r *request) {
		line := g.GetLineSettings()
		r.give(int(line.LineStyle), int(line.UPattern), int(line.Thickness))
	}),
	draw1("void setwritemode(int mode)", (*bgi.Screen).SetWriteMode),
	draw4("void line(int x1, int y1, int x2, int y2)", (*bgi.Screen).Line),
	draw2("void lineto(int x, int y)", (*bgi.Screen).LineTo),
	draw2("void linerel(int dx, int dy)", (*bgi.Screen).LineRel),
	draw4("void rectangle(int left, int top, int right, int bottom)", (*bgi.Screen).Rectangle),
	def(draws, "void drawpoly(int count, const int *points)", func(s *Session, r *request) { s.Screen.BGI.DrawPoly(points(r)) }).sending(pointsSize),

	draw2("void setfillstyle(int style, int color)", (*bgi.Screen).SetFillStyle),
	def(draws, "void setfillpattern(const void *pattern, int color)", func(s *Session, r *request) {
		var pattern bgi.FillPattern
		copy(pattern[:], r.data)
		s.Screen.BGI.SetFillPattern(pattern, bgi.Color(r.args[0]))
	}).sending("8"),
	query("void getfillpattern(void *pattern)", func(g *bgi.Screen, r *request) {
		pattern := g.GetFillPattern()
		r.answer = pattern[:]
	}),
	query("void getfillsettings(struct fillsettingstype *settings)", func(g *bgi.Screen, r *request) {
		r.give(int(g.GetFillSettings().Pattern), int(g.GetFillSettings().Color))
	}),
	draw4("void bar(int left, int top, int right, int bottom)", (*bgi.Screen).Bar),
	draw("void bar3d(int left, int top, int right, int bottom, int depth, int with_top)", func(g *bgi.Screen, a *args) { g.Bar3D(a[0], a[1], a[2], a[3], a[4], a[5] != 0) }),
	def(draws, "void fillpoly(int count, const int *points)", func(s *Session, r *request) { s.Screen.BGI.FillPoly(points(r)) }).sending(pointsSize),
	draw3("void floodfill(int x, int y, int border)", (*bgi.Screen).FloodFill),

	draw3("void circle(int x, int y, int radius)", (*bgi.Screen).Circle),
	draw5("void arc(int x, int y, int start, int end, int radius)", (*bgi.Screen).Arc),
	draw6("void ellipse(int x, int y, int start, int end, int x_radius, int y_radius)", (*bgi.Screen).Ellipse),
	draw4("void fillellipse(int x, int y, int x_radius, int y_radius)", (*bgi.Screen).FillEllipse),
	draw5("void pieslice(int x, int y, int start, int end, int radius)", (*bgi.Screen).PieSlice),
	draw6("void sector(int x, int y, int start, int end, int x_radius, int y_radius)", (*bgi.Screen).Sector),
	query("void getarccoords(struct arccoordstype *ends)", func(g *bgi.Screen, r *request) {
		arc := g.GetArcCoords()
		r.give(arc.X, arc.Y, arc.XStart, arc.YStart, arc.XEnd, arc.YEnd)
	}),
	draw2("void setaspectratio(int x, int y)", (*bgi.Screen).SetAspectRatio),
	query("void getaspectratio(int *x, int *y)", func(g *bgi.Screen, r *request) { r.give(g.GetAspectRatio()) }),

	def(draws, "void settextstyle(int font, int direction, int size)", setTextStyle),
	draw4("void setusercharsize(int multx, int divx, int multy, int divy)", (*bgi.Screen).SetUserCharSize),
	draw2("void settextjustify(int horiz, int vert)", (*bgi.Screen).SetTextJustify),
	query("void gettextsettings(struct textsettingstype *settings)", func(g *bgi.Screen, r *request) {
		text := g.GetTextSettings()
		r.give(int(text.Font), int(text.Direction), text.CharSize, int(text.Horiz), int(text.Vert))
	}),
	def(draws, "void outtext(const char *text)", func(s *Session, r *request) { s.Screen.BGI.OutText(s.shown(r)) }),
	def(draws, "void outtextxy(int x, int y, const char *text)", func(s *Session, r *request) { s.Screen.BGI.OutTextXY(r.args[0], r.args[1], s.shown(r)) }),
	query("int textwidth(const char *text)", func(g *bgi.Screen, r *request) { r.result = g.TextWidth(r.text()) }),
	query("int textheight(const char *text)", func(g *bgi.Screen, r *request) { r.result = g.TextHeight(r.text()) }),

	// Turbo C's answer for an image past 64 KB is 0xffff.
	query("unsigned imagesize(int left, int top, int right, int bottom)", func(g *bgi.Screen, r *request) { r.result = min(imageSize(g, r), maxData) }),
	def(measures, "void getimage(int left, int top, int right, int bottom, void *bitmap)", getImage),
	def(draws, "void putimage(int left, int top, const void *bitmap, int op)", func(s *Session, r *request) {
		s.Screen.BGI.PutImage(r.args[0], r.args[1], r.data, bgi.PutOp(r.args[2]))
	}).sending("image_size(bitmap)"),
}

func initGraph(s *Session, r *request) {
	driver, mode := bgi.Driver(r.args[0]), bgi.Mode(r.args[1])
	if driver == bgi.Detect {
		driver, mode = bgi.DetectGraph()
	}
	if driver == bgi.VGA && (mode < bgi.VGALo || mode > bgi.VGAHi) {
		mode = bgi.VGAHi // programs leave it unset, and the driver takes its highest
	}
	s.enterGraphics(driver, mode)
	r.give(int(driver), int(mode))
}

func (s *Session) enterGraphics(driver bgi.Driver, mode bgi.Mode) {
	if driver == bgi.VGA && mode == bgi.VGAHi {
		s.Screen.BGI.InitGraph()
		s.setMode(screen.Graphics)
		s.hadGraphics = true
		return
	}
	name := fmt.Sprintf("driver %d, mode %d", driver, mode)
	if drivers := []string{1: "CGA", "MCGA", "EGA", "EGA64", "EGAMONO", "IBM8514", "HERCMONO", "ATT400", "VGA", "PC3270"}; driver > 0 && int(driver) < len(drivers) {
		name = fmt.Sprintf("%s, mode %d", drivers[driver], mode)
	}
	if driver == bgi.VGA && (mode == bgi.VGALo || mode == bgi.VGAMed) {
		name = "VGA, " + []string{"VGALO", "VGAMED"}[mode]
	}
	s.refuse("bgisnake lacks the video mode that initgraph asks for (%s); it has only DETECT, or VGA with VGAHI", name)
}

func leaveGraphics(s *Session, _ *request) {
	if s.Screen.Mode() == screen.Graphics {
		s.enterTextMode()
	}
}

func (s *Session) enterTextMode() {
	if s.Screen.Mode() == screen.Graphics {
		s.FlushPicture()
	}
	s.setMode(screen.Text)
}

func (s *Session) setMode(mode screen.Mode) {
	s.Screen.SetMode(mode)
	s.mouse.FollowMode()
}

func onlyPageZero(s *Session, r *request) {
	if r.args[0] != 0 {
		s.refuse("bgisnake lacks %s(%d); VGAHI has only page 0", r.name, r.args[0])
	}
}

func giveViewport(g *bgi.Screen, r *request) {
	view := g.GetViewSettings()
	r.give(view.Left, view.Top, view.Right, view.Bottom, truth(view.Clip))
}

func givePalette(r *request, palette bgi.Palette) {
	r.answer = append(r.answer, byte(len(palette)))
	for _, c := range palette {
		r.answer = append(r.answer, byte(c))
	}
}

func setAllPalette(s *Session, r *request) {
	var palette bgi.Palette
	for i := range min(len(palette), len(r.data)-1) {
		palette[i] = bgi.EGAColor(r.data[1+i])
	}
	s.Screen.BGI.SetAllPalette(palette)
}

func points(r *request) (points []image.Point) {
	for words := r.words(); len(words) >= 2; words = words[2:] {
		points = append(points, image.Pt(words[0], words[1]))
	}
	return points
}

func imageSize(g *bgi.Screen, r *request) int {
	return g.ImageSize(r.args[0], r.args[1], r.args[2], r.args[3])
}

func getImage(s *Session, r *request) {
	size := imageSize(s.Screen.BGI, r)
	if size > maxData {
		s.refuse("getimage asks for %d bytes, and Turbo C's limit is 64 KB", size)
		return
	}
	r.answer = append(r.answer, make([]byte, size)...)
	s.Screen.BGI.GetImage(r.args[0], r.args[1], r.args[2], r.args[3], r.answer)
}
