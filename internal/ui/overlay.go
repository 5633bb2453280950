package ui

import "bgisnake/internal/diagram"

// An Overlay is the diagram that V lays over a port's picture. A device keeps it from one game to the next.
type Overlay struct {
	// Offered says that V is the overlay's key, and none of the game's.
	Offered bool
	On      bool
	// Source gives the state of the port that is being shown.
	Source func() diagram.Diagram
}

// Diagram returns what to lay over the picture now, or nil.
func (o *Overlay) Diagram() diagram.Diagram {
	if !o.On || o.Source == nil {
		return nil
	}
	return o.Source()
}
