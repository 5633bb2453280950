package bgi

// A Driver is a kind of video card.
type Driver int

// Borland's drivers. This package is VGA.
const (
	CurrentDriver Driver = iota - 1
	Detect
	CGA
	MCGA
	EGA
	EGA64
	EGAMono
	IBM8514
	HercMono
	ATT400
	VGA
	PC3270
)

// A Mode is a resolution of a [Driver].
type Mode int

// Borland's modes. This package is VGAHi.
const (
	CGAC0, CGAC1, CGAC2, CGAC3, CGAHi                           Mode = 0, 1, 2, 3, 4
	MCGAC0, MCGAC1, MCGAC2, MCGAC3, MCGAMed, MCGAHi             Mode = 0, 1, 2, 3, 4, 5
	EGALo, EGAHi, EGA64Lo, EGA64Hi, EGAMonoHi                   Mode = 0, 1, 0, 1, 0
	ATT400C0, ATT400C1, ATT400C2, ATT400C3, ATT400Med, ATT400Hi Mode = 0, 1, 2, 3, 4, 5
	VGALo, VGAMed, VGAHi                                        Mode = 0, 1, 2
	HercMonoHi, PC3270Hi, IBM8514Lo, IBM8514Hi                  Mode = 0, 0, 0, 1
)

// A Compiler is a version of Borland's library.
// They differ in thick curves, the stroked fonts, and bars and text at an edge.
type Compiler int

// The compilers.
const (
	TurboC2   Compiler = 2 // Turbo C 2.0, which a new [Screen] follows
	TurboCPP3 Compiler = 3 // Turbo C++ 3.0
)

// SetCompiler makes the screen draw as a compiler's library does. [Screen.InitGraph] does not undo it.
func (s *Screen) SetCompiler(c Compiler) { s.compiler = c }

// DetectGraph returns VGA and VGAHi.
func DetectGraph() (Driver, Mode) { return VGA, VGAHi }

// GetGraphMode returns VGAHi.
func (s *Screen) GetGraphMode() Mode { return VGAHi }

// SetGraphMode is [Screen.InitGraph] for VGAHi. Any other mode is refused with [GrInvalidMode].
func (s *Screen) SetGraphMode(mode Mode) {
	if mode != VGAHi {
		s.result = GrInvalidMode
		return
	}
	s.InitGraph()
}

// GetMaxMode returns VGAHi.
func (s *Screen) GetMaxMode() Mode { return VGAHi }

// GetDriverName returns the name of the driver's file.
func (s *Screen) GetDriverName() string { return "EGAVGA" }

// GetModeName describes a mode of the VGA, or returns "".
func (s *Screen) GetModeName(mode Mode) string {
	return map[Mode]string{VGALo: "640 x 200 EGA", VGAMed: "640 x 350 EGA", VGAHi: "640 x 480 VGA"}[mode]
}

// GetModeRange returns a driver's first and last mode, or -1 twice if there is no such driver.
func GetModeRange(driver Driver) (first, last Mode) {
	switch {
	case driver == CurrentDriver:
		return VGALo, VGAHi
	case driver == EGAMono:
		return 3, 3
	case driver < CGA || driver > PC3270:
		return -1, -1
	}
	lastModes := [...]Mode{
		CGA: CGAHi, MCGA: MCGAHi, EGA: EGAHi, EGA64: EGA64Hi,
		IBM8514: IBM8514Hi, ATT400: ATT400Hi, VGA: VGAHi, PC3270: 0,
	}
	return 0, lastModes[driver]
}
