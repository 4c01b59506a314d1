package bench

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// This file paints the picture that contenders must draw before they are timed, a
// channel at a time with no code in common with the kernels.

// rgb is a colour in 8 bits a channel, whatever the screen's format.
type rgb [3]int

func rgbOf(r, g, b uint8) rgb { return rgb{int(r), int(g), int(b)} }

func getPixel(format framebuf.Format, p []byte) rgb {
	switch format {
	case framebuf.RGB565:
		return rgbOf(framebuf.Color(binary.NativeEndian.Uint16(p)).RGB())
	case framebuf.XRGB8888:
		return rgbOf(p[2], p[1], p[0])
	default:
		return rgbOf(p[0], p[1], p[2])
	}
}

func setPixel(format framebuf.Format, p []byte, c rgb) {
	switch r, g, b := uint8(c[0]), uint8(c[1]), uint8(c[2]); format {
	case framebuf.RGB565:
		binary.NativeEndian.PutUint16(p, uint16(framebuf.RGB(r, g, b)))
	case framebuf.XRGB8888:
		p[0], p[1], p[2], p[3] = b, g, r, 255
	default:
		p[0], p[1], p[2], p[3] = r, g, b, 255
	}
}

func mix(s, d, alpha int) int { return (s*alpha + d*(255-alpha) + 127) / 255 }

func combine(style blitter.Style, s, d rgb, alpha int) rgb {
	tint := rgbOf(style.Tint.Factors())
	if style.Mode == blitter.Silhouette {
		s = rgbOf(style.Color.RGB())
	}
	for i := range d {
		c := min(s[i]*tint[i]/128, 255)
		switch style.Mode {
		case blitter.Half, blitter.Alpha, blitter.Silhouette:
			c = mix(c, d[i], int(style.Alpha))
		case blitter.Add:
			c = min(c+d[i], 255)
		case blitter.Subtract:
			c = max(d[i]-c, 0)
		case blitter.Multiply:
			c = mix(c, 0, d[i])
		}
		d[i] = mix(c, d[i], alpha)
	}
	return d
}

func lit(at image.Point, d rgb) rgb {
	l := lightAt(at.Div(rleasm.LightCell))
	return rgb{mix(d[0], 0, int(l.R)), mix(d[1], 0, int(l.G)), mix(d[2], 0, int(l.B))}
}

func grey(_ image.Point, d rgb) rgb {
	luma := (77*d[0] + 150*d[1] + 29*d[2]) / 256
	return rgb{luma, luma, luma}
}

// eachVisible calls visit for every pixel of the screen that a frame covers, with its straight RGBA.
func (m *mode) eachVisible(screen image.Rectangle, frame *image.NRGBA, at image.Point, visit func(x, y int, c []uint8)) {
	size, zoom := frame.Rect.Size(), m.zoom()
	seen := image.Rectangle{Max: size.Mul(zoom)}.Add(at).Intersect(screen)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		row := (y - at.Y) / zoom
		if m.flip&blitter.FlipY != 0 {
			row = size.Y - 1 - row
		}
		for x := seen.Min.X; x < seen.Max.X; x++ {
			column := (x - at.X) / zoom
			if m.flip&blitter.FlipX != 0 {
				column = size.X - 1 - column
			}
			if c := frame.Pix[row*frame.Stride+4*column:]; c[3] != 0 {
				visit(x, y, c)
			}
		}
	}
}

func (m *mode) paint(dst framebuf.Target, frame *image.NRGBA, at image.Point) {
	m.eachVisible(dst.Rect, frame, at, func(x, y int, c []uint8) {
		p, s := dst.Pix[y*dst.Stride+x*dst.Format.Bytes():], rgbOf(c[0], c[1], c[2])
		if m.call != nil {
			s = rgbOf(framebuf.RGB(c[0], c[1], c[2]).RGB())
		}
		if d := getPixel(dst.Format, p); m.filter != nil {
			setPixel(dst.Format, p, m.filter(image.Pt(x, y), d))
		} else {
			setPixel(dst.Format, p, combine(m.style, s, d, int(c[3])))
		}
	})
}

// checkSimilar allows for rounding, which differs among libraries and adds up
// where sprites overlap. Over the pixels that either picture has changed, the mean
// error must be within a tolerance, and 99% of them within five times that.
func checkSimilar(got, want, background framebuf.Target, tolerance int) error {
	sum, wrong, changed, depth := 0, 0, 0, got.Format.Bytes()
	for i := 0; i < len(want.Pix); i += depth {
		if bytes.Equal(got.Pix[i:i+depth], want.Pix[i:i+depth]) {
			if !bytes.Equal(want.Pix[i:i+depth], background.Pix[i:i+depth]) {
				changed++
			}
			continue
		}
		a, b, worst := getPixel(got.Format, got.Pix[i:]), getPixel(got.Format, want.Pix[i:]), 0
		for channel := range a {
			off := max(a[channel]-b[channel], b[channel]-a[channel])
			sum, worst = sum+off, max(worst, off)
		}
		if worst > 0 || b != getPixel(got.Format, background.Pix[i:]) { // or only the unused byte differs
			changed++
		}
		if worst > 5*tolerance {
			wrong++
		}
	}
	if sum > 3*tolerance*changed || 100*wrong > changed {
		return fmt.Errorf("its picture is wrong: %d of %d pixels are far off, and the mean error is %.1f of 255, where %d is allowed",
			wrong, changed, float64(sum)/float64(3*changed), tolerance)
	}
	return nil
}

func checkEqual(got, want framebuf.Target, whose string) error {
	if bytes.Equal(got.Pix, want.Pix) {
		return nil
	}
	i := 0
	for got.Pix[i] == want.Pix[i] {
		i++
	}
	x, y := i%got.Stride/got.Format.Bytes(), i/got.Stride
	return fmt.Errorf("pixel (%d,%d) is %v, and %s has %v", x, y, got.RGBAAt(x, y), whose, want.RGBAAt(x, y))
}
