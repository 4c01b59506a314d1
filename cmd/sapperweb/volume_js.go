package main

import (
	"io"
	"syscall/js"
)

// volume is a file that the page downloads in parts. A read waits for its part, and
// never fails for the lack of one: the page tells the player, who can have it tried again.
type volume struct {
	name           string
	size, partSize int64
	parts          [][]byte // nil until read
}

func openVolume(name string) *volume {
	manifest := page.Get("manifest")
	listed := manifest.Get(name)
	return &volume{name, int64(listed.Get("size").Int()), int64(manifest.Get("partSize").Int()), make([][]byte, listed.Get("parts").Length())}
}

func (v *volume) ReadAt(p []byte, at int64) (n int, err error) {
	for n < len(p) && at >= 0 && at+int64(n) < v.size {
		from := at + int64(n)
		n += copy(p[n:], v.part(int(from / v.partSize))[from%v.partSize:])
	}
	if n < len(p) {
		return n, io.EOF
	}
	return n, nil
}

func (v *volume) part(i int) []byte {
	for v.parts[i] == nil { // another goroutine may take it while this one waits
		if data := page.Call("take", v.name, i); data.Truthy() {
			v.parts[i] = make([]byte, data.Length())
			js.CopyBytesToGo(v.parts[i], data)
		} else {
			await(page.Call("need", v.name, i))
		}
	}
	return v.parts[i]
}

// await waits for a promise that is never rejected.
func await(promise js.Value) {
	done := make(chan struct{})
	then := js.FuncOf(func(js.Value, []js.Value) any { close(done); return nil })
	defer then.Release()
	promise.Call("then", then)
	<-done
}
