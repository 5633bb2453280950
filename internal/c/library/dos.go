package library

import "bgisnake/internal/c/vm"

var dosCalls = []*call{
	def(111, waits, "void delay(unsigned milliseconds)", (*server).delay).
		inC("pass_time(CALL_delay, milliseconds & 0xffff);"),
	def(112, waits, "void sleep(unsigned seconds)", (*server).sleep).inC("pass_time(CALL_sleep, seconds);"),
	def(113, plain, "void sound(unsigned hertz)", (*server).sound),
	def(114, plain, "void nosound(void)", (*server).noSound),

	inVM(plain, "int peek(unsigned segment, unsigned offset)", (*Process).peek),
	inVM(plain, "char peekb(unsigned segment, unsigned offset)", (*Process).peekByte),
	inVM(plain, "void poke(unsigned segment, unsigned offset, int value)", (*Process).poke),
	inVM(plain, "void pokeb(unsigned segment, unsigned offset, char value)", (*Process).pokeByte),

	inVM(plain, "unsigned getpsp(void)", func() int { return programPrefix }),
	inVM(plain, "int getswitchar(void)", func(p *Process) byte { return p.switchChar }),
	inVM(plain, "void setswitchar(char c)", func(p *Process, c byte) { p.switchChar = c }),
	inVM(plain, "int getverify(void)", func(p *Process) bool { return p.verifies }),
	inVM(plain, "void setverify(int on)", func(p *Process, on bool) { p.verifies = on }),
	inVM(plain, "int getcbrk(void)", func(p *Process) bool { return p.checksBreak }),
	inVM(plain, "int setcbrk(int on)", (*Process).setBreakCheck),

	// There is no Ctrl-Break, and no disk fails.
	ignored("void ctrlbrk(__bgi_break_handler handler)"),
	ignored("void harderr(__bgi_callback handler)"),
	ignored("void _harderr(__bgi_far_callback handler)").newInTurboCPP(),
}

// lackingDOSCalls are the part of dos.h that needs more of a PC, or of DOS, than there is.
var lackingDOSCalls = []*call{
	lacking("void keep(unsigned char status, unsigned size)"),
	lacking("void _dos_keep(unsigned char status, unsigned size)").newInTurboCPP(),
	lacking("void __emit__(unsigned char code, ...)"),
	lacking("void hardresume(int action)"),
	lacking("void hardretn(int result)"),
	lacking("void _hardresume(int action)").newInTurboCPP(),
	lacking("void _hardretn(int result)").newInTurboCPP(),

	lacking("int allocmem(unsigned paragraphs, unsigned *segment)"),
	lacking("int setblock(unsigned segment, unsigned paragraphs)"),
	lacking("int freemem(unsigned segment)"),
	lacking("unsigned _dos_allocmem(unsigned paragraphs, unsigned *segment)").newInTurboCPP(),
	lacking("unsigned _dos_setblock(unsigned paragraphs, unsigned segment, unsigned *most)").newInTurboCPP(),
	lacking("unsigned _dos_freemem(unsigned segment)").newInTurboCPP(),

	lacking("int absread(int drive, int count, long sector, void *buffer)"),
	lacking("int abswrite(int drive, int count, long sector, void *buffer)"),
	lacking("void getdfree(unsigned char drive, struct dfree *info)"),
	lacking("unsigned _dos_getdiskfree(unsigned drive, struct diskfree_t *info)").newInTurboCPP(),
	lacking("void getfat(unsigned char drive, struct fatinfo *info)"),
	lacking("void getfatd(struct fatinfo *info)"),
	lacking("char far *getdta(void)"),
	lacking("void setdta(char far *address)"),
	lacking("char *parsfnm(const char *line, struct fcb *block, int options)"),
	lacking("int randbrd(struct fcb *block, int count)"),
	lacking("int randbwr(struct fcb *block, int count)"),
	lacking("int dosexterr(struct DOSERROR *details)"),
	lacking("__bgi_country *country(int code, __bgi_country *info)"),
}

// standardCalls are declared by the standard headers.
var standardCalls = []*call{
	inVM(waits, "int system(const char *line)", (*server).system).costing(scrollWork),
	inVM(waits, "long clock(void)", (*server).clock),
}

// programPrefix is the segment of the 256 bytes that DOS puts before a program.
const programPrefix = vm.CodeSegment - 0x10

func (p *Process) setBreakCheck(on bool) bool {
	p.checksBreak = on
	return on
}

func (p *Process) peek(segment, offset uint16) uint16 { return p.vm.Word(p.reach(segment, offset)) }

func (p *Process) peekByte(segment, offset uint16) int8 {
	return int8(p.vm.Byte(p.reach(segment, offset)))
}

func (p *Process) poke(segment, offset, value uint16) { p.vm.SetWord(p.reach(segment, offset), value) }

func (p *Process) pokeByte(segment, offset uint16, value byte) {
	p.vm.SetByte(p.reach(segment, offset), value)
}

// reach returns a pointer that the program is about to follow, and ends the run if nothing is there.
func (p *Process) reach(segment, offset uint16) vm.Pointer {
	at := vm.MakePointer(segment, offset)
	p.vm.CheckDevice(at)
	return at
}

func (p *Process) refuseDevice(at vm.Pointer) {
	const firstROM = 0xc0000
	what := "video memory"
	if at.Linear() >= firstROM {
		what = "the ROM"
	}
	p.Refuse("bgisnake lacks " + what + ", which the program reaches for at " + at.String())
}
