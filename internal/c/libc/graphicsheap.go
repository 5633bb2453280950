package libc

// The sizes of what initgraph takes from the heap: the buffer for fills, and each compiler's EGAVGA.BGI.
const (
	graphicsBufferSize  = 4096
	turboC2DriverSize   = 5363
	turboCPP3DriverSize = 5554
)

// graphicsMemory has the blocks that initgraph has taken. Nothing is kept in them, but they
// lie between the program's own, and so decide what an overrun hits.
type graphicsMemory struct{ driver, buffer pointer }

// AllocateForGraphics is what initgraph does to the heap. It reports whether there was room.
// A further call loads no driver, and the blocks of the first are then never freed.
func (r *Runtime) AllocateForGraphics() (fits bool) {
	driverSize := uint(turboCPP3DriverSize)
	if r.isTurboC2() {
		driverSize = turboC2DriverSize
	}
	isLoaded := r.graphics.buffer != 0
	r.graphics.driver = 0
	if !isLoaded {
		r.graphics.driver = r.malloc(driverSize)
	}
	r.graphics.buffer = r.malloc(graphicsBufferSize)
	return r.graphics.buffer != 0
}

// FreeForGraphics is what closegraph does to the heap.
func (r *Runtime) FreeForGraphics() {
	r.free(r.graphics.buffer)
	r.free(r.graphics.driver)
	r.graphics = graphicsMemory{}
}
