package vm_test

import (
	"fmt"
	"slices"
	"testing"

	"bgisnake/internal/c/vm"
)

// mapLogger maps 16 bytes at B8000h that read as 1, 2, 3 and so on, and notes each access.
func mapLogger(m *vm.Machine) *[]string {
	var log []string
	m.Map(vm.Device{
		Start: 0xb8000,
		Size:  16,
		Read: func(offset int, data []byte) {
			log = append(log, fmt.Sprintf("read %d at %d", len(data), offset))
			for i := range data {
				data[i] = byte(1 + offset + i)
			}
		},
		Write: func(offset int, data []byte) { log = append(log, fmt.Sprintf("write % x at %d", data, offset)) },
	})
	m.OnUnmapped = func(p vm.Pointer) { log = append(log, "unmapped "+p.String()) }
	return &log
}

func TestADeviceGetsEachAccessOfTheProgram(t *testing.T) {
	m := load(t, `struct three { char c[3]; } copy;
		main() {
			char far *p = (char far *)0xb7ff0010L;
			p[1] = 7;
			*(int far *)(p + 2) = 0x1234;
			*(float far *)p = 1;
			copy = *(struct three far *)(p + 4);
			*(struct three far *)(p + 14) = copy;
			p[16] = 0;
			return *(long far *)(p + 8) >> 16;
		}`)
	log := mapLogger(m)
	want := []string{
		"write 07 at 1", "write 34 12 at 2", "write 00 00 80 3f at 0", "read 3 at 4", "write 05 06 at 14",
		"unmapped B7FF:0020", "read 4 at 8",
	}
	if result := runMain(m); result != 0x0c0b || !slices.Equal(*log, want) {
		t.Errorf("got %#x after %q", result, *log)
	}
}

func TestADeviceGetsEachAccessOfTheLibrary(t *testing.T) {
	m := load(t, "main() {}")
	log := mapLogger(m)
	before := vm.MakePointer(0xb7ff, 15)
	m.Write(before, []byte{9, 8, 7})
	m.SetWord(before.Add(5), 0x102)
	got := m.Bytes(before, 3)
	want := []string{"write 08 07 at 0", "write 02 01 at 4", "read 2 at 0"}
	if !slices.Equal(got, []byte{9, 1, 2}) || !slices.Equal(*log, want) {
		t.Errorf("got %v after %q", got, *log)
	}
	if text := m.String(before.Add(15)); !slices.Equal(text, []byte{15, 16}) {
		t.Errorf("the string at its end is %v", text)
	}
}
