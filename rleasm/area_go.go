package rleasm

import "unsafe"

// goAreas take any width, so they also finish the rows of the other tiers.
var goAreas = [passCount]areaLoop{
	FillPass: goFill, ShadePass: goShade, KeyedPass: goKeyed, GreyPass: goGrey,
	LightPass: goLight, ExpandPass: goExpand, ConvertPass: goConvert(xrgbOf), ConvertRGBAPass: goConvert(rgbaOf),
	TilePass: goTile, MixPass: goMix, BlendPass: goBlend, BrightenPass: goBrighten,
	EnlargePass: goStretch, ShrinkPass: goStretch, MixRowsPass: goMixRows, ReversePass: goReverse,
}

func rowOf[Pixel uint8 | uint16 | uint32](start unsafe.Pointer, stride, y, width int) []Pixel {
	return unsafe.Slice((*Pixel)(unsafe.Add(start, y*stride)), width)
}

func goFill(dst unsafe.Pointer, dstStride int, _ unsafe.Pointer, _, width, rows int, _ unsafe.Pointer, op uint64) {
	first := rowOf[uint16](dst, dstStride, 0, width)
	for x := range first {
		first[x] = uint16(op >> opColor)
	}
	for y := 1; y < rows; y++ {
		copy(rowOf[uint16](dst, dstStride, y, width), first)
	}
}

func goTile(dst unsafe.Pointer, dstStride int, src unsafe.Pointer, srcStride, width, rows int, _ unsafe.Pointer, _ uint64) {
	for y := range rows {
		copy(rowOf[uint16](dst, dstStride, y, width), rowOf[uint16](src, srcStride, y, width))
	}
}

func goShade(dst unsafe.Pointer, dstStride int, _ unsafe.Pointer, _, width, rows int, _ unsafe.Pointer, op uint64) {
	c, alpha := opColors(op), opField(op, opAlpha)
	for y := range rows {
		at, end := y*dstStride, y*dstStride+2*width
		for ; at+8 <= end; at += 8 {
			store64(dst, at, lerp(c, load64(dst, at), alpha))
		}
		for ; at < end; at += 2 {
			store16(dst, at, lerp(c, load16(dst, at), alpha))
		}
	}
}

func goMix(dst unsafe.Pointer, dstStride int, src unsafe.Pointer, srcStride, width, rows int, _ unsafe.Pointer, op uint64) {
	alpha := opField(op, opAlpha)
	for y := range rows {
		d, s, at := unsafe.Add(dst, y*dstStride), unsafe.Add(src, y*srcStride), 0
		for ; at+8 <= 2*width; at += 8 {
			store64(d, at, lerp(load64(s, at), load64(d, at), alpha))
		}
		for ; at < 2*width; at += 2 {
			store16(d, at, lerp(load16(s, at), load16(d, at), alpha))
		}
	}
}

func goBlend(dst unsafe.Pointer, dstStride int, src unsafe.Pointer, srcStride, width, rows int, alphas unsafe.Pointer, _ uint64) {
	for y := range rows {
		d, s := rowOf[uint16](dst, dstStride, y, width), rowOf[uint16](src, srcStride, y, width)
		for x, alpha := range rowOf[uint8](alphas, srcStride/2, y, width) {
			if alpha = thirtySeconds(alpha); alpha == FullCover {
				d[x] = s[x]
			} else if alpha > 0 {
				// With the channels spread apart, one multiplication does all three.
				wideD, wideS := uint32(d[x])*0x10001&apart, uint32(s[x])*0x10001&apart
				mixed := (wideD*uint32(FullCover-alpha) + wideS*uint32(alpha)) >> 5 & apart
				d[x] = uint16(mixed | mixed>>16)
			}
		}
	}
}

// unlessKey takes the lanes of s that differ from key, and the rest from d.
func unlessKey(s, d, key uint64) uint64 {
	const low15 = 0x7fff * each
	differs := ((s^key)&low15 + low15 | (s ^ key)) >> 15 & each
	return d ^ (s^d)&(differs*0xffff)
}

func goKeyed(dst unsafe.Pointer, dstStride int, src unsafe.Pointer, srcStride, width, rows int, _ unsafe.Pointer, op uint64) {
	key := opColors(op)
	for y := range rows {
		d, s, at := unsafe.Add(dst, y*dstStride), unsafe.Add(src, y*srcStride), 0
		for ; at+8 <= 2*width; at += 8 {
			store64(d, at, unlessKey(load64(s, at), load64(d, at), key))
		}
		for ; at < 2*width; at += 2 {
			store16(d, at, unlessKey(load16(s, at), load16(d, at), key))
		}
	}
}

func grey(p uint64) uint64 {
	luma := reds(p)*157 + greens(p)*150 + blues(p)*59
	return luma>>9&(31*each)*0x0801 | luma>>3&(0x07e0*each)
}

func goGrey(dst unsafe.Pointer, dstStride int, _ unsafe.Pointer, _, width, rows int, _ unsafe.Pointer, _ uint64) {
	for y := range rows {
		at, end := y*dstStride, y*dstStride+2*width
		for ; at+8 <= end; at += 8 {
			store64(dst, at, grey(load64(dst, at)))
		}
		for ; at < end; at += 2 {
			store16(dst, at, grey(load16(dst, at)))
		}
	}
}

func darken(p, red, green, blue uint64) uint64 {
	return reds(p)*red<<3&(0xf800*each) | greens(p)*green>>3&(0x07e0*each) | blues(p)*blue>>8&(31*each)
}

// goLight lights up to LightCell rows from one row of cells.
func goLight(dst unsafe.Pointer, dstStride int, cells unsafe.Pointer, _, width, rows int, _ unsafe.Pointer, _ uint64) {
	for x := 0; x < width; x += LightCell {
		red, green, blue := load8(cells, x)+1, load8(cells, x+1)+1, load8(cells, x+2)+1
		if x+LightCell <= width {
			for at, end := 2*x, 2*x+rows*dstStride; at < end; at += dstStride {
				store64(dst, at, darken(load64(dst, at), red, green, blue))
			}
			continue
		}
		for y := range rows {
			for at := y*dstStride + 2*x; at < y*dstStride+2*width; at += 2 {
				store16(dst, at, darken(load16(dst, at), red, green, blue))
			}
		}
	}
}

// brighten adds strength 256ths of each byte of s to that of d, stopping at 255.
func brighten(s, d, strength uint64) uint64 {
	const high, even = 0x8080 * each, 0x00ff * each
	s = s&even*strength>>8&even | s>>8&even*strength&^even
	low, either := d&^high+s&^high, (d|s)&high
	over := (d&s | low) & either
	return low | either | (over - over>>7)
}

// goBrighten takes a width in pairs of bytes.
func goBrighten(dst unsafe.Pointer, dstStride int, src unsafe.Pointer, srcStride, width, rows int, _ unsafe.Pointer, op uint64) {
	strength := op >> opColor
	for y := range rows {
		d, s, at := unsafe.Add(dst, y*dstStride), unsafe.Add(src, y*srcStride), 0
		for ; at+8 <= 2*width; at += 8 {
			store64(d, at, brighten(load64(s, at), load64(d, at), strength))
		}
		for ; at < 2*width; at += 2 {
			store16(d, at, brighten(load16(s, at), load16(d, at), strength))
		}
	}
}

func goExpand(dst unsafe.Pointer, dstStride int, src unsafe.Pointer, srcStride, width, rows int, table unsafe.Pointer, _ uint64) {
	palette := (*[256]uint16)(table)
	for y := range rows {
		out, in := unsafe.Add(dst, y*dstStride), unsafe.Add(src, y*srcStride)
		x := 0
		for ; x+4 <= width; x += 4 {
			i := load32(in, x)
			store64(out, 2*x, uint64(palette[uint8(i)])|uint64(palette[uint8(i>>8)])<<16|
				uint64(palette[uint8(i>>16)])<<32|uint64(palette[uint8(i>>24)])<<48)
		}
		for ; x < width; x++ {
			store16(out, 2*x, uint64(palette[uint8(load8(in, x))]))
		}
	}
}
