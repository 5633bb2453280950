package library

import (
	"encoding/binary"
	"image"

	"bgisnake/bgi"
)

// canvas keeps the entries short.
type canvas = bgi.Screen

const pointsSize = "2L * count * sizeof(int)"

// graphicsCalls that only read work in text mode too, where Turbo C's would mostly end the program.
var graphicsCalls = []*call{
	def(26, draws, "void graphdefaults(void)", (*server).graphDefaults),
	def(27, draws, "void cleardevice(void)", (*server).clearDevice).costing(screenWork),
	def(30, draws, "void setviewport(int left, int top, int right, int bottom, int clip)", (*canvas).SetViewport),
	def(31, draws, "void clearviewport(void)", (*canvas).ClearViewport).costing(viewportWork),
	def(32, plain, "void getviewsettings(struct viewporttype *view)", getViewSettings),

	def(33, draws, "void setcolor(int color)", (*canvas).SetColor),
	def(34, plain, "int getcolor(void)", (*canvas).GetColor),
	def(35, plain, "int getmaxcolor(void)", (*canvas).GetMaxColor),
	def(36, draws, "void setbkcolor(int color)", (*server).setBkColor),
	def(37, plain, "int getbkcolor(void)", (*canvas).GetBkColor),
	def(38, draws, "void setpalette(int index, int value)", (*server).setPalette),
	def(39, draws, "void setallpalette(const struct palettetype *palette)", (*server).setAllPalette).
		sending("sizeof *palette"),
	def(40, draws, "void setrgbpalette(int value, int red, int green, int blue)", (*server).setRGBPalette),
	def(41, plain, "void getpalette(struct palettetype *palette)", getPalette),
	def(42, plain, "struct palettetype *getdefaultpalette(void)", (*server).getDefaultPalette),
	def(43, plain, "int getpalettesize(void)", (*canvas).GetPaletteSize),

	def(44, draws, "void putpixel(int x, int y, int color)", (*canvas).PutPixel).inC("put_pixel(x, y, color, remote);"),
	def(45, plain, "unsigned getpixel(int x, int y)", (*canvas).GetPixel).inC("return get_pixel(x, y, remote);"),
	def(46, draws, "void moveto(int x, int y)", (*canvas).MoveTo),
	def(47, draws, "void moverel(int dx, int dy)", (*canvas).MoveRel),
	def(48, plain, "int getx(void)", (*canvas).GetX),
	def(49, plain, "int gety(void)", (*canvas).GetY),
	def(50, draws, "void setlinestyle(int style, unsigned pattern, int thickness)", (*canvas).SetLineStyle),
	def(51, plain, "void getlinesettings(struct linesettingstype *settings)", getLineSettings),
	def(52, draws, "void setwritemode(int mode)", (*canvas).SetWriteMode),
	def(53, draws, "void line(int x1, int y1, int x2, int y2)", (*canvas).Line).costing(lineWork),
	def(54, draws, "void lineto(int x, int y)", (*canvas).LineTo).costing(lineToWork),
	def(55, draws, "void linerel(int dx, int dy)", (*canvas).LineRel).costing(strokeWork),
	def(56, draws, "void rectangle(int left, int top, int right, int bottom)", (*canvas).Rectangle).costing(lineWork),
	def(57, draws, "void drawpoly(int count, const int *points)", drawPoly).sending(pointsSize).costing(outlineWork),

	def(58, draws, "void setfillstyle(int style, int color)", (*canvas).SetFillStyle),
	def(59, draws, "void setfillpattern(const void *pattern, int color)", setFillPattern).sending("8"),
	def(60, plain, "void getfillpattern(void *pattern)", getFillPattern),
	def(61, plain, "void getfillsettings(struct fillsettingstype *settings)", getFillSettings),
	def(62, draws, "void bar(int left, int top, int right, int bottom)", (*canvas).Bar).costing(boxWork),
	def(63, draws, "void bar3d(int left, int top, int right, int bottom, int depth, int with_top)", (*canvas).Bar3D).
		costing(boxWork),
	def(64, draws, "void fillpoly(int count, const int *points)", fillPoly).sending(pointsSize).costing(polygonWork),
	def(65, draws, "void floodfill(int x, int y, int border)", (*canvas).FloodFill).costing(floodWork),

	def(66, draws, "void circle(int x, int y, int radius)", (*canvas).Circle).costing(circleWork),
	def(67, draws, "void arc(int x, int y, int start, int end, int radius)", (*canvas).Arc).costing(arcWork),
	def(68, draws, "void ellipse(int x, int y, int start, int end, int x_radius, int y_radius)", (*canvas).Ellipse).
		costing(ellipseWork),
	def(69, draws, "void fillellipse(int x, int y, int x_radius, int y_radius)", (*canvas).FillEllipse).
		costing(discWork),
	def(70, draws, "void pieslice(int x, int y, int start, int end, int radius)", (*canvas).PieSlice).costing(pieWork),
	def(71, draws, "void sector(int x, int y, int start, int end, int x_radius, int y_radius)", (*canvas).Sector).
		costing(sectorWork),
	def(72, plain, "void getarccoords(struct arccoordstype *ends)", getArcCoords),
	def(73, draws, "void setaspectratio(int x, int y)", (*canvas).SetAspectRatio),
	def(74, plain, "void getaspectratio(int *x, int *y)", func(g *canvas, x, y *int) { *x, *y = g.GetAspectRatio() }),

	def(75, draws, "void settextstyle(int font, int direction, int size)", (*server).setTextStyle),
	def(76, draws, "void setusercharsize(int multx, int divx, int multy, int divy)", (*canvas).SetUserCharSize),
	def(77, draws, "void settextjustify(int horiz, int vert)", (*canvas).SetTextJustify),
	def(78, plain, "void gettextsettings(struct textsettingstype *settings)", getTextSettings),
	def(79, draws, "void outtext(const char *text)", (*server).outText).costing(textWork),
	def(80, draws, "void outtextxy(int x, int y, const char *text)", (*server).outTextXY).costing(textAtWork),
	def(81, plain, "int textwidth(const char *text)", (*canvas).TextWidth),
	def(82, plain, "int textheight(const char *text)", (*canvas).TextHeight),

	def(83, plain, "unsigned imagesize(int left, int top, int right, int bottom)", imageSize),
	def(84, measures, "void getimage(int left, int top, int right, int bottom, void *bitmap)", (*server).getImage).
		costing(getImageWork),
	def(85, draws, "void putimage(int left, int top, const void *bitmap, int op)", putImage).
		sending("image_size(bitmap)").costing(putImageWork),
}

func getViewSettings(g *canvas, settings output) {
	view := g.GetViewSettings()
	settings.putInts(view.Left, view.Top, view.Right, view.Bottom, truth(view.Clip))
}

func getLineSettings(g *canvas, settings output) {
	line := g.GetLineSettings()
	settings.putInts(int(line.LineStyle), int(line.UPattern), int(line.Thickness))
}

func getFillSettings(g *canvas, settings output) {
	fill := g.GetFillSettings()
	settings.putInts(int(fill.Pattern), int(fill.Color))
}

func getTextSettings(g *canvas, settings output) {
	text := g.GetTextSettings()
	settings.putInts(int(text.Font), int(text.Direction), text.CharSize, int(text.Horiz), int(text.Vert))
}

func getArcCoords(g *canvas, ends output) {
	arc := g.GetArcCoords()
	ends.putInts(arc.X, arc.Y, arc.XStart, arc.YStart, arc.XEnd, arc.YEnd)
}

func setFillPattern(g *canvas, given input, color bgi.Color) {
	var pattern bgi.FillPattern
	copy(pattern[:], given.bytes(len(pattern)))
	g.SetFillPattern(pattern, color)
}

func getFillPattern(g *canvas, pattern output) {
	rows := g.GetFillPattern()
	pattern.putBytes(rows[:]...)
}

func drawPoly(g *canvas, count int, points input) { g.DrawPoly(readPoints(count, points)) }

func fillPoly(g *canvas, count int, points input) { g.FillPoly(readPoints(count, points)) }

func readPoints(count int, given input) (points []image.Point) {
	for values := given.ints(2 * count); len(values) >= 2; values = values[2:] {
		points = append(points, image.Pt(values[0], values[1]))
	}
	return points
}

func (s *server) outText(text string) {
	s.noticeChinese()
	s.Screen.BGI.OutText(text)
}

func (s *server) outTextXY(x, y int, text string) {
	s.noticeChinese()
	s.Screen.BGI.OutTextXY(x, y, text)
}

// imageSize gives 0xffff for an image past 64 KB, as Turbo C does.
func imageSize(g *canvas, left, top, right, bottom int) int {
	return min(g.ImageSize(left, top, right, bottom), maxData)
}

func (s *server) getImage(left, top, right, bottom int, bitmap output) {
	size := s.Screen.BGI.ImageSize(left, top, right, bottom)
	if size > maxData {
		s.refuse("getimage asks for %d bytes, and Turbo C's limit is 64 KB", size)
		return
	}
	data := make([]byte, size)
	s.Screen.BGI.GetImage(left, top, right, bottom, data)
	bitmap.putBytes(data...)
}

func putImage(g *canvas, left, top int, bitmap input, op bgi.PutOp) {
	g.PutImage(left, top, bitmap.bytes(bitmapSize(bitmap)), op)
}

// bitmapSize returns the size that a bitmap's header gives it, or 0 if no bitmap is so large.
func bitmapSize(bitmap input) int {
	const headerSize, spareBytes, planes = 4, 2, 4
	header := bitmap.bytes(headerSize)
	if len(header) < headerSize {
		return 0
	}
	lastColumn := int64(binary.LittleEndian.Uint16(header))
	lastRow := int64(binary.LittleEndian.Uint16(header[2:]))
	size := headerSize + planes*(lastColumn/8+1)*(lastRow+1) + spareBytes
	if size > maxData {
		return 0
	}
	return int(size)
}
