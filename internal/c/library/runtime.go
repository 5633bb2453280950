package library

import (
	"bgisnake/bgi"
	"bgisnake/internal/machine"
	"bgisnake/internal/screen"
)

// runtimeCalls are what the C in the folder runtime, and the recorder, build the rest of the library on.
var runtimeCalls = []*call{
	def(124, prints, "void __bgi_print(const char *text, int length)", printPiped).
		sending("length").inC("send_stack_if_logged(); remote(text, length);"),
	def(125, prints, "void __bgi_cprint(const char *text, int length, int direct, int scrolls)", cprintPiped).
		sending("length"),
	def(126, prints, "void __bgi_cls(void)", clsPiped),
	def(127, waits, "int __bgi_command(const char *line)", (*server).system),
	def(128, waits, "int __bgi_read_line(char *line)", giveLine),
	def(129, waits, "int __bgi_interrupt(int number, int *ax, int *bx, int *cx, int *dx, const void *memory)",
		interruptPiped).sending("memory ? 64 : 0"),
	def(130, waits, "void __bgi_read_clock(void *moment)", giveMoment),
	def(131, plain, "void __bgi_locate(const char *name, int only_reads, char *path)", givePath),
	def(132, plain, "void __bgi_read_pixels(void *copy)", givePixels),
}

func printPiped(s *server, text input, length int) { s.print(text.bytes(length)) }

func cprintPiped(s *server, text input, length int, direct, scrolls bool) {
	s.cprint(text.bytes(length), direct, scrolls)
}

// clsPiped stays in graphics mode, which a program for the host's compiler takes for a window of its own.
func clsPiped(s *server) {
	if s.Screen.Mode() == screen.Graphics {
		s.Screen.Clear()
	} else {
		s.cls()
	}
}

func giveLine(s *server, buffer output) int {
	line := s.readLine()
	buffer.putBytes(line...)
	return len(line)
}

func interruptPiped(s *server, number int, ax, bx, cx, dx *int, memory input) flags {
	r := cpu{Registers: machine.Registers{AX: uint16(*ax), BX: uint16(*bx), CX: uint16(*cx), DX: uint16(*dx)}}
	r.atESDX = memory
	s.interrupt(number, &r)
	*ax, *bx, *cx, *dx = int(r.AX), int(r.BX), int(r.CX), int(r.DX)
	return r.flags
}

func giveMoment(s *server, moment output) {
	now := s.now()
	moment.putInts(int(now.Unix()), int(s.Clock.Milliseconds()))
	moment.putInts(now.Year(), int(now.Month()), now.Day())
	moment.putInts(int(sinceMidnight(now).Milliseconds()), s.clockTicks())
}

func givePath(s *server, name string, onlyReads bool, buffer output) {
	const longestPath = 4095
	path := []byte(s.Disk.Locate(s.source.Decode(name), onlyReads))
	buffer.putBytes(path[:min(len(path), longestPath)]...)
	buffer.putBytes(0)
}

func givePixels(g *canvas, buffer output) {
	getViewSettings(g, buffer)
	pixels := make([]byte, bgi.Width*bgi.Height)
	copy(pixels, g.Image().Pix)
	buffer.putBytes(pixels...)
}
