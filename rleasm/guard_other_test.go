//go:build !unix

package rleasm

import "testing"

// fencedPages has no fences here, so only stray writes inside the buffer are caught.
func fencedPages(_ testing.TB, size int) []byte { return make([]byte, (size+7)&^7) }
