// Package bgi is Turbo C 2.0's graphics.h for one video mode: VGA, 640x480,
// 16 colours. It sets the same pixels as Borland's library, quirks included.
//
// Borland's functions are methods of [Screen], and its names are written in
// Go's case: setfillstyle(SOLID_FILL, RED) is SetFillStyle(SolidFill, Red).
//
// Coordinates are relative to the viewport, and both corners of a rectangle
// belong to it. As in Turbo C only their low 16 bits count, so any int is safe.
// A call that refuses its arguments changes nothing and says so in
// [Screen.GraphResult].
//
// # How Turbo C draws
//
// These rules were found by running programs under the real Turbo C.
//
//   - Lines follow Bresenham's algorithm, always from the upper end, which is also where dashes start. A thick line
//     is three thin ones. Clipping moves the ends in truncating integers, so a clipped line lies a little off the
//     whole one.
//   - Fill patterns are tiled from the screen's corner, and paint their gaps too. The side of a 3D bar rises by 3/4
//     of its depth.
//   - A polygon's crossings are truncated towards an edge's upper end, so its fill can show outside its outline.
//   - Each step of a curve takes the nearer pixel, by whole-number weights. A thick curve is a chord for each
//     degree. In Turbo C 2.0 it uses the width up, and what follows is thin. Each quadrant of a pie is filled as a
//     polygon.
//   - Centred 8x8 text starts at x - width/2 + 1. Stroked text is drawn as lines, and clipped like them. A missing
//     font gives [GrFontNotFound] and the 8x8 font at size 1.
//   - An image is four bit planes. The palette changes how a colour looks, and no pixel's index.
//
// # Hershey's fonts
//
// Without their .CHR files, codes past 127 lose their accent or are blank, and these glyphs differ from Borland's:
//
//   - Turbo C 2.0: triplex | ~; sans serif \ ^; gothic ~
//   - Turbo C++ 3.0: triplex @ ~; sans serif 1 \ ^; gothic e ~; script ; ? ~; simplex ~; triplex script " ' ? \ ^;
//     complex / ` t
package bgi
