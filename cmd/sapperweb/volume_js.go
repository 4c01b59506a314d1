package main

import (
	"io"
	"slices"
	"syscall/js"
)

// volume is a file that the page downloads in parts. A read waits for its part, and
// never fails for the lack of one: the page tells the player, who can have it tried again.
type volume struct {
	name   string
	size   int64
	starts []int64
	parts  [][]byte // nil until read
}

func openVolume(name string) *volume {
	listed := page.Get("manifest").Get(name)
	v := &volume{name: name, parts: make([][]byte, listed.Length())}
	for i := range v.parts {
		v.starts, v.size = append(v.starts, v.size), v.size+int64(listed.Index(i).Get("size").Int())
	}
	return v
}

func (v *volume) ReadAt(p []byte, at int64) (n int, err error) {
	for n < len(p) {
		from := at + int64(n)
		if from < 0 || from >= v.size {
			return n, io.EOF
		}
		after, _ := slices.BinarySearch(v.starts, from+1)
		n += copy(p[n:], v.part(after - 1)[from-v.starts[after-1]:])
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
