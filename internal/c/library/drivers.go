package library

import (
	"fmt"

	"bgisnake/bgi"
	"bgisnake/internal/screen"
)

// driverCalls are the part of graphics.h that is about drivers and their modes.
var driverCalls = []*call{
	def(11, plain, "void initgraph(int *driver, int *mode, const char *path)", (*server).initGraph).costing(screenWork),
	def(12, plain, "void setgraphmode(int mode)", (*server).setGraphMode).costing(screenWork),
	def(13, plain, "void closegraph(void)", (*server).closeGraph),
	def(14, plain, "void restorecrtmode(void)", (*server).restoreCRTMode),
	def(15, plain, "void detectgraph(int *driver, int *mode)", detectGraph),
	def(16, plain, "void getmoderange(int driver, int *first, int *last)", (*server).getModeRange),
	def(17, plain, "int getgraphmode(void)", func(s *server) bgi.Mode { return s.driver.mode }),
	def(18, plain, "int getmaxmode(void)", (*server).getMaxMode),
	def(28, plain, "int getmaxx(void)", (*server).getMaxX),
	def(29, plain, "int getmaxy(void)", (*server).getMaxY),
	def(19, plain, "char *getdrivername(void)", (*canvas).GetDriverName),
	def(20, plain, "char *getmodename(int mode)", (*canvas).GetModeName),
	def(21, measures, "void setactivepage(int page)", (*server).setActivePage),
	def(22, measures, "void setvisualpage(int page)", func(s *server, page int) { s.Screen.ShowPage(page) }),
	def(23, plain, "unsigned setgraphbufsize(unsigned size)", func(int) int { return graphBufferSize }),
	def(24, plain, "int graphresult(void)", (*canvas).GraphResult),
	def(25, plain, "char *grapherrormsg(int code)", bgi.GraphErrorMsg),

	// The driver and the fonts are always there, so there is nothing to link in and register.
	ignored("int registerbgidriver(__bgi_linked driver)"),
	ignored("int registerfarbgidriver(void *driver)"),
	ignored("int registerbgifont(__bgi_linked font)"),
	ignored("int registerfarbgifont(void *font)"),
	ignored("void ATT_driver(void)"),
	ignored("void CGA_driver(void)"),
	ignored("void EGAVGA_driver(void)"),
	ignored("void Herc_driver(void)"),
	ignored("void IBM8514_driver(void)"),
	ignored("void PC3270_driver(void)"),
	ignored("void gothic_font(void)"),
	ignored("void sansserif_font(void)"),
	ignored("void small_font(void)"),
	ignored("void triplex_font(void)"),

	lacking("int installuserdriver(const char *name, __bgi_detector detect)"),
	lacking("int installuserfont(const char *name)"),
	lacking("void far *_graphgetmem(unsigned size)"),
	lacking("void _graphfreemem(void *block, unsigned size)"),
}

// graphBufferSize is what Turbo C starts with. Ours never runs out.
const graphBufferSize = 4096

func detectGraph(driver, mode *int) {
	found, highest := bgi.DetectGraph()
	*driver, *mode = int(found), int(highest)
}

// A driverMode is a mode of EGAVGA.BGI, which serves EGA, EGA64 and VGA alike.
type driverMode struct {
	videoMode screen.VideoMode
	rows      int
	aspect    int // the width of a pixel, if its height is 10000
	pageSize  int // in bytes; the BIOS, which shows the pages, has another for VGAHI
}

var driverModes = [...]driverMode{
	bgi.VGALo:  {screen.Graphics200, 200, 4500, 0x4000},
	bgi.VGAMed: {screen.Graphics350, 350, 7750, 0x8000},
	bgi.VGAHi:  {screen.Graphics480, 480, 10000, 0x9600},
}

// A graphicsDriver is what Borland's library knows of the video card.
type graphicsDriver struct {
	isOpen bool
	card   bgi.Driver
	mode   bgi.Mode // as the program has given it
	// set is the mode that the card was put in, and measures the one that the library draws for.
	set, measures  driverMode
	defaultPalette bgi.Palette

	// isDrawing says that the library takes the card to be in graphics mode.
	isDrawing bool
	textMode  screen.VideoMode // to go back to
}

var closedDriver = graphicsDriver{card: bgi.VGA, mode: bgi.VGAHi, defaultPalette: new(canvas).GetDefaultPalette()}

func (s *server) getModeRange(driver bgi.Driver, first, last *int) {
	if driver == bgi.CurrentDriver {
		driver = s.driver.card
	}
	lowest, highest := bgi.GetModeRange(driver)
	*first, *last = int(lowest), int(highest)
}

func (s *server) getMaxMode() bgi.Mode {
	_, highest := bgi.GetModeRange(s.driver.card)
	return highest
}

func (s *server) initGraph(driver, mode *int, _ string) {
	const monochrome = 3
	if bgi.Driver(*driver) == bgi.Detect {
		detectGraph(driver, mode)
	}
	card, number := bgi.Driver(*driver), uint8(*mode) // the driver reads only the low byte
	if card != bgi.EGA && card != bgi.EGA64 && card != bgi.VGA || number == monochrome {
		s.refuse("bgisnake lacks the video mode that initgraph asks for (%s); "+
			"it has DETECT, and the 16-colour modes of EGA and VGA", modeName(card, *mode))
		return
	}
	s.driver.card = card
	if int(number) >= len(driverModes) {
		// Programs leave it unset. What Borland's code has left in that variable is not known here.
		s.notice("gives initgraph no mode that the driver has, and gets the highest; under DOS initgraph fails")
		*mode = int(s.getMaxMode())
	}
	if *mode == int(bgi.VGALo) && !s.source.Uses("VGALO", "EGALO", "EGA64LO") {
		s.notice("gives initgraph mode 0, which is 640x200; if it has left the mode unset, set it or use DETECT")
	}
	s.driver.isOpen = true
	s.driver.measures = driverModes[uint8(*mode)]
	s.enterGraphics(bgi.Mode(*mode))
}

func (s *server) setGraphMode(mode bgi.Mode) {
	switch {
	case !s.driver.isOpen:
		s.refuse("setgraphmode is called while graphics are closed; initgraph must come first")
	case mode < 0 || mode > s.getMaxMode():
		s.Screen.BGI.SetGraphMode(-1) // for its result
	case s.compiler() == bgi.TurboC2: // which keeps the size and the aspect ratio that initgraph has found
		s.enterGraphics(mode)
	default:
		s.driver.measures = driverModes[mode]
		s.enterGraphics(mode)
	}
}

func (s *server) enterGraphics(mode bgi.Mode) {
	const pixelHeight = 10000
	d, g := &s.driver, s.Screen.BGI
	if !d.isDrawing {
		d.isDrawing, d.textMode = true, s.Screen.VideoMode()
	}
	d.mode, d.set = mode, driverModes[uint8(mode)]
	s.setVideoMode(d.set.videoMode)
	s.setActivePage(0)
	g.InitGraph()
	g.SetAspectRatio(d.measures.aspect, pixelHeight)
	d.defaultPalette = s.Screen.Palette()
	s.loadPalette(d.defaultPalette)
}

var driverNames = []string{
	"DETECT", "CGA", "MCGA", "EGA", "EGA64", "EGAMONO", "IBM8514", "HERCMONO", "ATT400", "VGA", "PC3270",
}

func modeName(driver bgi.Driver, mode int) string {
	if 0 <= driver && int(driver) < len(driverNames) {
		return fmt.Sprintf("%s, mode %d", driverNames[driver], mode)
	}
	return fmt.Sprintf("driver %d, mode %d", driver, mode)
}

func (s *server) restoreCRTMode() {
	if s.driver.isDrawing {
		s.driver.isDrawing = false
		s.setVideoMode(s.driver.textMode)
	}
}

func (s *server) closeGraph() {
	s.restoreCRTMode()
	s.driver.isOpen = false
}

// canDraw reports whether a call that needs the driver can be made, and refuses it if not.
func (s *server) canDraw(c *call) bool {
	switch {
	case !s.driver.isDrawing:
		s.refuse("%s is called while the screen is not in graphics mode; initgraph must come first", c.name)
	case s.Screen.Mode() == screen.Text && c.kind == draws:
		s.notice(`draws after textmode or system("cls") has ended graphics; as in DOSBox, that is not seen`)
	}
	return s.driver.isDrawing
}

// getMaxX gives 0 before the first initgraph, as a global object's constructor finds it.
func (s *server) getMaxX() int {
	if s.driver.measures.rows == 0 {
		return 0
	}
	return s.Screen.BGI.GetMaxX()
}

func (s *server) getMaxY() int { return max(s.driver.measures.rows-1, 0) }

// setActivePage takes any page, as the driver does. What is drawn past the card's memory is never seen.
func (s *server) setActivePage(page int) {
	s.Screen.DrawAt(page*s.driver.set.pageSize, s.driver.measures.rows)
}

// clearDevice blanks a page of the driver's, which may be more or less than the library takes the screen to be.
func (s *server) clearDevice() {
	s.Screen.ClearDrawn(s.driver.set.pageSize)
	s.Screen.BGI.MoveTo(0, 0)
}

func (s *server) graphDefaults() {
	s.Screen.BGI.GraphDefaults()
	s.loadPalette(s.driver.defaultPalette)
}
