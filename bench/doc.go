// Package bench measures blit throughput: sprite sets in every mode, hot and
// cold, in RGB565 and XRGB8888, on every kernel, beside memcpy, image/draw and
// any other Contender. Package peer has the C libraries as contenders.
package bench
