package live

import (
	"slices"

	"bgisnake/bgi/window"
	"bgisnake/bios"
	"bgisnake/internal/screen"
	"bgisnake/internal/ui"
)

// The view's keys change how a port is shown, in a game and in a replay.
const (
	scanV bios.ScanCode = 0x2f // the diagram
	scanZ bios.ScanCode = 0x2c // the zoom
)

// obeyViewKey does what a key that has gone down asks for, and reports whether it is one of the view's.
func obeyViewKey(device ui.PortDevice, event window.Event, shown *screen.Screen) bool {
	overlay := device.Overlay()
	portWindow, isWindow := device.(ui.PortWindow)
	isZoom := event.Scan == scanZ && isWindow
	isViewKey := overlay.Offered && (isZoom || event.Scan == scanV)
	if !isViewKey || event.Repeat {
		return isViewKey
	}
	if isZoom {
		portWindow.SwitchZoom()
	} else {
		overlay.On = !overlay.On
	}
	device.Show(shown)
	return true
}

// withViewKeys adds those keys to a list, if they are offered.
func withViewKeys(device ui.PortDevice, keys []string) []string {
	if !device.Overlay().Offered {
		return keys
	}
	return slices.Concat(keys, []string{"V       explain", "Z       zoom"})
}
