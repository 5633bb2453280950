package compare

import (
	"image"
	"image/draw"

	"bgisnake/bgi"
	"bgisnake/internal/screen"
)

// Picture returns three screens side by side: each side's, and
// their difference in red, boxed, on what they share in grey.
func (d *Difference) Picture() image.Image {
	const captionHeight, gutter = 28, 4
	overlay := bgi.New()
	changes := overlay.Image()
	overlay.SetFramebuffer((*[bgi.Width * bgi.Height]byte)(changes.Pix), d.Views[0].Screen.Rect.Dy())
	for i, pixel := range d.Views[0].Screen.Pix {
		if d.differsAt(i) {
			changes.Pix[i] = byte(bgi.LightRed)
		} else if pixel != byte(bgi.Black) {
			changes.Pix[i] = byte(bgi.DarkGray)
		}
	}
	mark := d.Region.Inset(-6)
	if d.Pixels > 0 { // a pixel or two would be easy to miss
		overlay.Rectangle(mark.Min.X, mark.Min.Y, mark.Max.X-1, mark.Max.Y-1)
	}
	picture := image.NewRGBA(image.Rect(0, 0, 3*bgi.Width+2*gutter, captionHeight+bgi.Height))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	for i, panel := range []struct {
		caption string
		screen  *image.Paletted
	}{{d.Views[0].Label, d.Views[0].Screen}, {d.Views[1].Label, d.Views[1].Screen}, {"difference", changes}} {
		left := i * (bgi.Width + gutter)
		top := image.Rect(left, 0, left+bgi.Width, captionHeight)
		draw.Draw(picture, top, caption(panel.caption), image.Point{}, draw.Src)
		shown := screen.Stretch(panel.screen)
		draw.Draw(picture, shown.Rect.Add(image.Pt(left, captionHeight)), shown, image.Point{}, draw.Src)
	}
	return picture
}

func caption(text string) image.Image {
	g := bgi.New()
	g.SetBkColor(bgi.Blue)
	g.SetTextStyle(bgi.DefaultFont, bgi.HorizDir, 2)
	g.OutTextXY(8, 6, text)
	return g.Image()
}
