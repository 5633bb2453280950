package live

import (
	"slices"

	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/screen"
	"bgisnake/internal/ui"
)

const scanV bios.ScanCode = 0x2f

// isOverlayKey reports whether a key that has gone down switches the diagram.
func isOverlayKey(device ui.PortDevice, event window.Event) bool {
	return event.Scan == scanV && device.Overlay().Offered
}

// switchOverlay does what that key asks for.
func switchOverlay(device ui.PortDevice, event window.Event, shown *screen.Screen) {
	if event.Repeat {
		return
	}
	overlay := device.Overlay()
	overlay.On = !overlay.On
	device.Show(shown)
}

// withOverlayKey adds that key to a list, if there is one.
func withOverlayKey(device ui.PortDevice, keys []string) []string {
	if !device.Overlay().Offered {
		return keys
	}
	return slices.Concat(keys, []string{"V       explain"})
}
