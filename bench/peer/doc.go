// Package peer has other libraries' blitters as contenders for package bench.
// Without the build tag peers it has none, and needs no cgo.
package peer
