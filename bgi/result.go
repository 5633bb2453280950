package bgi

import "fmt"

// A Result is one of Borland's error codes.
type Result int

// Borland's results. This package gives GrOk, GrFontNotFound, GrInvalidMode, GrError and GrInvalidFontNum.
const (
	GrOk Result = -iota
	GrNoInitGraph
	GrNotDetected
	GrFileNotFound
	GrInvalidDriver
	GrNoLoadMem
	GrNoScanMem
	GrNoFloodMem
	GrFontNotFound
	GrNoFontMem
	GrInvalidMode
	GrError
	GrIOError
	GrInvalidFont
	GrInvalidFontNum
	GrInvalidDeviceNum
	GrInvalidVersion Result = -18
)

// GraphResult returns the last error and forgets it.
func (s *Screen) GraphResult() Result {
	result := s.result
	s.result = GrOk
	return result
}

var resultMessages = [...]string{
	"No error",
	"(BGI) graphics not installed",
	"Graphics hardware not detected",
	"Device driver file not found",
	"Invalid device driver file",
	"Not enough memory to load driver",
	"Out of memory in scan fill",
	"Out of memory in flood fill",
	"Font file not found",
	"Not enough memory to load font",
	"Invalid graphics mode for selected driver",
	"Graphics error",
	"Graphics I/O error",
	"Invalid font file",
	"Invalid font number",
}

// GraphErrorMsg describes an error code.
func GraphErrorMsg(r Result) string {
	if r > 0 || r <= -Result(len(resultMessages)) {
		return fmt.Sprintf("Graphics error (%d)", r)
	}
	return resultMessages[-r]
}
