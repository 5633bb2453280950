package compare

import (
	"image"
	"image/draw"

	"bgisnake/bgi"
)

// Picture returns three screens side by side: each side's, and
// their difference in red, boxed, on what they share in grey.
func (d *Difference) Picture() image.Image {
	const captionHeight, gutter = 28, 4
	overlay := bgi.New()
	changes := overlay.Image()
	for i, pixel := range d.Views[0].Screen.Pix {
		if d.differsAt(i) {
			changes.Pix[i] = byte(bgi.LightRed)
		} else if pixel != byte(bgi.Black) {
			changes.Pix[i] = byte(bgi.DarkGray)
		}
	}
	if mark := d.Region.Inset(-6); d.Pixels > 0 { // a pixel or two would be easy to miss
		overlay.Rectangle(mark.Min.X, mark.Min.Y, mark.Max.X-1, mark.Max.Y-1)
	}
	picture := image.NewRGBA(image.Rect(0, 0, 3*bgi.Width+2*gutter, captionHeight+bgi.Height))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	for i, panel := range []struct {
		caption string
		screen  *image.Paletted
	}{{d.Views[0].Label, d.Views[0].Screen}, {d.Views[1].Label, d.Views[1].Screen}, {"difference", changes}} {
		left := i * (bgi.Width + gutter)
		draw.Draw(picture, image.Rect(left, 0, left+bgi.Width, captionHeight), caption(panel.caption), image.Point{}, draw.Src)
		draw.Draw(picture, panel.screen.Rect.Add(image.Pt(left, captionHeight)), panel.screen, image.Point{}, draw.Src)
	}
	return picture
}

func caption(text string) image.Image {
	screen := bgi.New()
	screen.SetBkColor(bgi.Blue)
	screen.SetTextStyle(bgi.DefaultFont, bgi.HorizDir, 2)
	screen.OutTextXY(8, 6, text)
	return screen.Image()
}
