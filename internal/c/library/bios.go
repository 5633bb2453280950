package library

import "bgisnake/internal/c/vm"

var biosCalls = []*call{
	def(109, waits, "int bioskey(int command)", (*server).bioskey).inC("return bios_key(command);"),
	def(110, waits, "long biostime(int command, long ticks)", (*server).biosTime),
	inVM(plain, "int biosequip(void)", equipment),
	inVM(plain, "int biosmemory(void)", memorySize),
	lacking("int bioscom(int command, char data, int port)"),
	lacking("int biosdisk(int command, int drive, int head, int track, int sector, int count, void *buffer)"),
	lacking("int biosprint(int command, int data, int port)"),

	inVM(waits, "unsigned _bios_keybrd(unsigned command)", (*server).bioskey).newInTurboCPP(),
	inVM(waits, "unsigned _bios_timeofday(unsigned command, long *ticks)", (*Process).biosTimeOfDay).newInTurboCPP(),
	inVM(plain, "unsigned _bios_equiplist(void)", equipment).newInTurboCPP(),
	inVM(plain, "unsigned _bios_memsize(void)", memorySize).newInTurboCPP(),
	lacking("unsigned _bios_disk(unsigned command, struct diskinfo_t *place)").newInTurboCPP(),
	lacking("unsigned _bios_printer(unsigned command, unsigned port, unsigned data)").newInTurboCPP(),
	lacking("unsigned _bios_serialcom(unsigned command, unsigned port, unsigned data)").newInTurboCPP(),
}

// equipment returns the list that DOSBox's BIOS has.
func equipment() uint16 { return 0xd426 }

// memorySize is in KB.
func memorySize() uint16 { return vm.VideoSegment * 16 / 1024 }

func (p *Process) biosTimeOfDay(command int, ticks vm.Pointer) (pastMidnight bool) {
	p.vm.SetLong(ticks, uint32(p.biosTime(command, int(p.vm.Long(ticks)))))
	return false
}
