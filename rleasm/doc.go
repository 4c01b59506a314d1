// Package rleasm holds the run-length sprite format, its encoder, and every
// loop that touches pixels, in Go and in assembly. Package blitter is the
// convenient way to draw with it.
//
// A sprite's stored form is the Siege Engine's: a row table, with blank rows
// trimmed from the top and bottom, and rows of 16-bit skip, 16-bit count and
// that many RGB565 pixels, repeated until the width is used up. Soft edges and
// shadows go in a second stream of the same shape, with a cover for each pixel.
// A 32-bit pixel is two words of the same streams, and holds its own alpha.
//
// Runs in real art are a few pixels long, so a loop that walks the stream
// spends its time on mispredicted branches. Each sprite therefore also carries
// a draw list: its runs sorted into size classes, each drawn by a loop with no
// branch but the one that ends it.
//
// Every kernel gives the same pixels. The build tag noasm leaves only "go".
package rleasm

//go:generate go run -C _gen . -out ..
