package vm

// A Device is memory that is not plain bytes, up to the end of the BIOS's data or from [VideoSegment] on.
// It gets each read and write of the program's and of the library's, by whatever segment and offset.
// Its functions may call [Machine.Stop].
type Device struct {
	// Start is its first address, and Size its length in bytes.
	Start, Size int
	// Read fills data with the bytes from an offset on. All of them lie within the device.
	Read func(offset int, data []byte)
	// Write takes such bytes.
	Write func(offset int, data []byte)
}

// The BIOS's data lies between the table of interrupt vectors and the memory that DOS gives out.
const (
	BIOSDataStart = 0x400
	BIOSDataSize  = 0x100
)

// Map connects a device for the rest of the run.
func (m *Memory) Map(d Device) { m.devices = append(m.devices, d) }

// reachesDevices reports whether any of some bytes in real mode lie where a device can be.
func reachesDevices(address, count int) bool {
	end := address + count
	return address < BIOSDataStart+BIOSDataSize || end > VideoSegment<<4
}

// CheckDevice is for a pointer that is about to be followed. It calls [Machine.OnUnmapped] if that is called for.
func (m *Machine) CheckDevice(p Pointer) {
	address := p.Linear()
	if m.OnUnmapped != nil && !p.isFlat() && address >= VideoSegment<<4 && !m.isMapped(address) {
		m.OnUnmapped(p)
	}
}

func (m *Memory) isMapped(address int) bool {
	for _, d := range m.devices {
		if d.Start <= address && address < d.Start+d.Size {
			return true
		}
	}
	return false
}

// An access to a device goes by way of the plain bytes at the same address.
// readDevices fills those before they are read, and writeDevices hands them over once they are written.

func (m *Memory) readDevices(address, count int) {
	if !reachesDevices(address, count) {
		return
	}
	for _, d := range m.devices {
		start, end := max(address, d.Start), min(address+count, d.Start+d.Size)
		if start < end {
			d.Read(start-d.Start, m.data[start:end])
		}
	}
}

func (m *Memory) writeDevices(address, count int) {
	if !reachesDevices(address, count) {
		return
	}
	for _, d := range m.devices {
		start, end := max(address, d.Start), min(address+count, d.Start+d.Size)
		if start < end {
			d.Write(start-d.Start, m.data[start:end])
		}
	}
}

// accessDevice runs the load or the store that follows a [LoadSegment], and is to the memory at p.
func (m *Machine) accessDevice(p Pointer) {
	m.CheckDevice(p)
	size, isStore := m.Program.Code[m.pc].access()
	if !isStore {
		m.readDevices(p.Linear(), size)
	}
	if m.err != nil {
		return
	}
	m.loadSegment(ES, p.Segment())
	m.runOne()
	if isStore {
		m.writeDevices(p.Linear(), size)
	}
}

// access returns how many bytes a load or a store moves, and which of the two it is.
func (in Instruction) access() (size int, isStore bool) {
	switch in.Op {
	case LoadSigned8, LoadUnsigned8, FlatLoadSigned8, FlatLoadUnsigned8:
		return 1, false
	case Load16, FlatLoad16:
		return 2, false
	case Load32, FlatLoad32:
		return 4, false
	case Store8, FlatStore8:
		return 1, true
	case Store16, FlatStore16:
		return 2, true
	case Store32, FlatStore32:
		return 4, true
	}
	return int(in.To), in.Op == StoreFloat
}
