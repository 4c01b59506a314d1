// Package bench measures blit throughput: sprite sets in every mode, hot and
// cold, in RGB565 and XRGB8888, on every kernel, beside memcpy, image/draw and
// any other [Contender]. Package peer has the C libraries as contenders.
//
// Start at [Run]. It lists the cases (plan.go), loads every contender into a
// trial of each (trial.go), checks their pictures (verify.go) and times them
// (measure.go). The [Report] is written as text, Markdown, HTML or SVG, and
// [Compare] tells a slowdown between two reports from noise.
//
// To measure a new blend mode or rectangle call, add it to modes in mode.go.
package bench
