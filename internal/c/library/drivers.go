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
	def(13, plain, "void closegraph(void)", (*server).leaveGraphics),
	def(14, plain, "void restorecrtmode(void)", (*server).leaveGraphics),
	def(15, plain, "void detectgraph(int *driver, int *mode)", detectGraph),
	def(16, plain, "void getmoderange(int driver, int *first, int *last)", getModeRange),
	def(17, plain, "int getgraphmode(void)", (*canvas).GetGraphMode),
	def(18, plain, "int getmaxmode(void)", (*canvas).GetMaxMode),
	def(28, plain, "int getmaxx(void)", (*server).getMaxX),
	def(29, plain, "int getmaxy(void)", (*server).getMaxY),
	def(19, plain, "char *getdrivername(void)", (*canvas).GetDriverName),
	def(20, plain, "char *getmodename(int mode)", (*canvas).GetModeName),
	def(21, measures, "void setactivepage(int page)", onlyPageZero("setactivepage")),
	def(22, measures, "void setvisualpage(int page)", onlyPageZero("setvisualpage")),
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

func getModeRange(driver bgi.Driver, first, last *int) {
	lowest, highest := bgi.GetModeRange(driver)
	*first, *last = int(lowest), int(highest)
}

func (s *server) initGraph(driver, mode *int, _ string) {
	if bgi.Driver(*driver) == bgi.Detect {
		detectGraph(driver, mode)
	}
	isVGAMode := int(bgi.VGALo) <= *mode && *mode <= int(bgi.VGAHi)
	if bgi.Driver(*driver) == bgi.VGA && !isVGAMode {
		*mode = int(bgi.VGAHi) // programs leave it unset, and the driver takes its highest
	}
	s.enterGraphics(bgi.Driver(*driver), bgi.Mode(*mode))
}

func (s *server) setGraphMode(mode bgi.Mode) { s.enterGraphics(bgi.VGA, mode) }

func (s *server) enterGraphics(driver bgi.Driver, mode bgi.Mode) {
	if driver != bgi.VGA || mode != bgi.VGAHi {
		s.refuse("bgisnake lacks the video mode that initgraph asks for (%s); it has only DETECT, or VGA with VGAHI",
			modeName(driver, mode))
		return
	}
	s.Screen.BGI.InitGraph()
	s.setMode(screen.Graphics)
	s.hadGraphics = true
}

var driverNames = []string{
	"DETECT", "CGA", "MCGA", "EGA", "EGA64", "EGAMONO", "IBM8514", "HERCMONO", "ATT400", "VGA", "PC3270",
}

func modeName(driver bgi.Driver, mode bgi.Mode) string {
	switch {
	case driver == bgi.VGA && mode == bgi.VGALo:
		return "VGA, VGALO"
	case driver == bgi.VGA && mode == bgi.VGAMed:
		return "VGA, VGAMED"
	case 0 <= driver && int(driver) < len(driverNames):
		return fmt.Sprintf("%s, mode %d", driverNames[driver], mode)
	}
	return fmt.Sprintf("driver %d, mode %d", driver, mode)
}

func (s *server) leaveGraphics() {
	if s.Screen.Mode() == screen.Graphics {
		s.enterTextMode()
	}
}

func (s *server) enterTextMode() {
	if s.Screen.Mode() == screen.Graphics {
		s.FlushPicture()
	}
	s.setMode(screen.Text)
}

func (s *server) setMode(mode screen.Mode) {
	s.Screen.SetMode(mode)
	s.mouse.FollowMode()
}

// getMaxX gives 0 before the first initgraph, as a global object's constructor finds it.
func (s *server) getMaxX() int {
	if !s.hadGraphics {
		return 0
	}
	return s.Screen.BGI.GetMaxX()
}

func (s *server) getMaxY() int {
	if !s.hadGraphics {
		return 0
	}
	return s.Screen.BGI.GetMaxY()
}

func onlyPageZero(name string) func(*server, int) {
	return func(s *server, page int) {
		if page != 0 {
			s.refuse("bgisnake lacks %s(%d); VGAHI has only page 0", name, page)
		}
	}
}
