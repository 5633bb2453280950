package screen

import (
	"hash/crc32"
	"sync"

	"bgisnake/bgi"
)

// A move changes a few rows, and hashing all 300 KB for it would be most of a
// trace's time. So the screen is hashed in bands, and their CRCs are joined:
// CRC-32 is linear, so crc(a+b) is crc(b) XOR a function of crc(a) and len(b).
const (
	bandRows = 8
	bandSize = bandRows * bgi.Width
)

// A pixelChecksum is the CRC-32 of each band of the screen.
type pixelChecksum [bgi.Height / bandRows]uint32

// update hashes the rows from top up to bottom again and returns the CRC-32 of the whole screen.
func (c *pixelChecksum) update(pix []byte, top, bottom int) (crc uint32) {
	bands := c[:len(pix)/bandSize]
	for band := top / bandRows; band*bandRows < bottom && band < len(bands); band++ {
		c[band] = crc32.ChecksumIEEE(pix[band*bandSize:][:bandSize])
	}
	carry := carryOverBand()
	for _, band := range bands {
		crc = band ^ carry[0][byte(crc)] ^ carry[1][byte(crc>>8)] ^ carry[2][byte(crc>>16)] ^ carry[3][crc>>24]
	}
	return crc32.Update(crc, crc32.IEEETable, pix[len(bands)*bandSize:])
}

// carryOverBand tabulates, byte by byte, what a CRC adds to that of the band after it.
var carryOverBand = sync.OnceValue(func() *[4][256]uint32 {
	var table [4][256]uint32
	band := make([]byte, bandSize)
	alone := crc32.ChecksumIEEE(band)
	for position := range table {
		for value := range table[position] {
			table[position][value] = crc32.Update(uint32(value)<<(8*position), crc32.IEEETable, band) ^ alone
		}
	}
	return &table
})
