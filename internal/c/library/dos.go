package library

import (
	"time"

	"bgisnake/bgi"
	"bgisnake/bios"
	"bgisnake/internal/platform"
)

var biosCalls = []call{
	def(waits, "int bioskey(int command)", func(s *Session, r *request) {
		const enhanced = 0x10
		r.result = int(int16(s.BIOS.Bioskey(bios.Command(r.args[0] &^ enhanced))))
	}).inC("return bios_key(command);"),
	def(waits, "long biostime(int command, long ticks)", func(s *Session, r *request) {
		if r.args[0] == 1 {
			s.tickOffset += r.args[1] - s.ticksSinceMidnight()
		}
		r.result = s.ticksSinceMidnight()
	}),
}

var dosCalls = []call{
	def(waits, "void delay(unsigned milliseconds)", func(s *Session, r *request) {
		s.Delay(time.Duration(uint16(r.args[0])) * time.Millisecond)
	}).inC("pass_time(CALL_delay, milliseconds & 0xffff);"),
	def(waits, "void sleep(unsigned seconds)", func(s *Session, r *request) {
		s.Sleep(time.Duration(uint16(r.args[0])) * time.Second)
	}).inC("pass_time(CALL_sleep, seconds);"),
	def(plain, "void sound(unsigned hertz)", func(s *Session, r *request) { s.Sound(int(uint16(r.args[0]))) }),
	def(plain, "void nosound(void)", func(s *Session, _ *request) { s.Sound(0) }),
}

// runtimeCalls are what the runtime builds the rest of the library on.
var runtimeCalls = []call{
	def(prints, "void __bgi_print(const char *text, int length)", func(s *Session, r *request) {
		s.shown(r)
		s.Screen.Print(r.data)
	}).sending("length").inC("send_stack_if_logged(); remote(text, length);"),
	def(prints, "void __bgi_cprint(const char *text, int length, int direct, int scrolls)", func(s *Session, r *request) {
		s.shown(r)
		c := s.Screen.Conio()
		c.ThroughBIOS, c.NoScroll = r.args[1] == 0, r.args[2] == 0
		c.Print(r.data)
	}).sending("length"),
	def(prints, "void __bgi_cls(void)", func(s *Session, _ *request) { s.Screen.Clear() }),
	def(waits, "int __bgi_command(const char *line)", runCommand),
	def(waits, "int __bgi_read_line(char *line)", func(s *Session, r *request) {
		readLine(s, r)
		r.result = len(r.answer)
	}),
	def(waits, "int __bgi_interrupt(int number, int *ax, int *bx, int *cx, int *dx, const void *memory)", interrupt).sending("memory ? 64 : 0"),
	def(waits, "void __bgi_read_clock(void *moment)", func(s *Session, r *request) {
		now := s.now()
		r.give(int(now.Unix()), int(s.Clock.Milliseconds()), now.Year(), int(now.Month()), now.Day(), int(sinceMidnight(now).Milliseconds()),
			int(s.Clock/platform.PCTimerTick))
	}),
	def(plain, "void __bgi_locate(const char *name, int only_reads, char *path)", func(s *Session, r *request) {
		const longestPath = 4095
		path := s.Disk.Locate(s.source.Decode(r.text()), r.args[0] != 0)
		r.answer = append(append(r.answer, path[:min(len(path), longestPath)]...), 0)
	}),
	query("void __bgi_read_pixels(void *copy)", func(g *bgi.Screen, r *request) {
		giveViewport(g, r)
		r.answer = append(r.answer, g.Image().Pix...)
	}),
}

// now reads the program's clock.
func (s *Session) now() time.Time {
	const march2008 = 0x47e00000 // its low 16 bits are clear, so Borland's srand sees only the seed
	start := s.Now
	if start.IsZero() {
		start = time.Unix(march2008+int64(platform.TurboC2.Seed(s.Seed)), 0).UTC()
	}
	return start.Add(s.ReadClock())
}

func sinceMidnight(t time.Time) time.Duration {
	hour, minute, second := t.Clock()
	return time.Duration((hour*60+minute)*60+second)*time.Second + time.Duration(t.Nanosecond())
}

func (s *Session) ticksSinceMidnight() int {
	return int(sinceMidnight(s.now())/platform.PCTimerTick) + s.tickOffset
}
