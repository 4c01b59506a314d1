//go:build !(amd64 || arm64) || noasm

package rleasm

import "unsafe"

var assemblyTiers []*tier

func prefetch(unsafe.Pointer, int) {}
