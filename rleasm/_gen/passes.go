package main

import "fmt"

// areaPass is an rleasm.Pass over a rectangle, and how each generator writes its rleasm.areaLoop.
type areaPass struct {
	name  string
	tiers []tier // of amd64, that it improves
	amd   func(*emitter)
	neon  func(neon) // may be nil
}

var passes = []areaPass{
	{"Fill", tiers, (*emitter).fill, neon.fill},
	{"Shade", tiers, (*emitter).shade, func(n neon) { n.mix(silhouetteBlend) }},
	{"Keyed", []tier{sse2, avx2}, (*emitter).keyed, neon.keyed},
	{"Grey", tiers, (*emitter).grey, neon.greyArea},
	{"Light", tiers, (*emitter).light, neon.light},
	// Narrower tiers have no table look-up that beats Go's. In NEON, a palette would leave no register for TBL's indices.
	{"Expand", []tier{avx512}, (*emitter).expand, nil},
	// Memory sets their speed, and wider stores lose.
	{"Convert", []tier{sse2, avx2}, func(e *emitter) { e.convert(false) }, func(n neon) { n.convert(false) }},
	{"ConvertRGBA", []tier{sse2, avx2}, func(e *emitter) { e.convert(true) }, func(n neon) { n.convert(true) }},
	{"Tile", tiers, (*emitter).tile, neon.tile},
	{"Mix", tiers, (*emitter).mix, func(n neon) { n.mix(alphaBlend) }},
	{"Blend", tiers, (*emitter).blend, neon.blend},
	{"Brighten", tiers, (*emitter).brighten, neon.brighten},
	{"Enlarge", tiers, (*emitter).stretch, neon.stretch},
	{"Shrink", []tier{sse2}, (*emitter).stretch, neon.stretch},
	{"MixRows", tiers, (*emitter).mixRows, neon.mixRows},
	{"Reverse", []tier{avx2}, (*emitter).reverse, nil},
}

// areaTable offers each pass to write, and then declares a kernel's table of those that it took.
func (f *goFile) areaTable(kernel string, write func(function string, p areaPass) bool) {
	rows := ""
	for _, p := range passes {
		if write(kernel+p.name, p) {
			rows += fmt.Sprintf("%sPass: %s%[1]s,\n", p.name, kernel)
		}
	}
	f.line("\nvar %sAreas = [passCount]areaLoop{\n%s}", kernel, rows)
}
