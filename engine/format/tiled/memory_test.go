package tiled

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"
)

func TestRefusalsKeepToTheBoundOnMemory(t *testing.T) {
	const mebibyte = 1 << 20
	fill := func(mebibytes int, unit string) string { return strings.Repeat(unit, mebibytes*mebibyte/len(unit)) }
	property := func(value string) string {
		return tmx(1, 1, `<group><properties><property name="a">`+value+`</property></properties></group><layer/>`)
	}
	for name, text := range map[string]func() string{
		"elements": func() string { return "<map>" + fill(95, "<a/>") },
		"UTF-16":   func() string { return "\xff\xfe" + fill(12, "\x20\x30") },
		"returns":  func() string { return "<map>" + fill(90, "\r") },
		"a tag":    func() string { return "<" + fill(95, "a") + ">" },
		"a number": func() string { return `{"width":1e` + fill(95, "1") + "}" },
		"syntax":   func() string { return `{"a":"` + fill(30, "x") + `" "b":1}` },
		"a key":    func() string { return `{"` + fill(95, "x") + `":?}` },
		"in cells": func() string { return `{"data":[1,{"` + fill(95, "x") + `":?}]}` },
		"controls": func() string { return `{"a":"` + fill(25, "\x1b") + `"}` },
		"a zero":   func() string { return "<map>" + fill(30, "x") + "\x00" },
		"a width":  func() string { return `{"orientation":"orthogonal","tilewidth":"` + fill(95, "x") + `"}` },
		"a path":   func() string { return tmx(1, 1, `<imagelayer><image source="`+fill(95, `a\`)+`"/></imagelayer>`) },
		"escapes":  func() string { return property(fill(90, "abcdefgh&amp;\r\n")) },
		"pieces":   func() string { return property(fill(90, strings.Repeat("a", 999)+"<!---->")) },
		"base64":   func() string { return tmx(1, 1, tmxLayer(1, 1, `encoding="base64"`, fill(95, "AAA A"))) },
		"cells": func() string {
			return tmx(4096, 4096, "<!--"+fill(90, " ")+"-->"+tmxLayer(4096, 4096, packedAs("zlib"), pack("zlib", make([]Cell, 4096*4095), 1)))
		},
		"objects": func() string {
			object := `<object><properties><property name="a"/><property name="b"/><property name="c"/></properties></object>`
			return tmx(1, 1, "<objectgroup>"+strings.Repeat(object, maxObjects)+"</objectgroup><layer/>")
		},
		"points": func() string {
			return tmx(1, 1, `<objectgroup><object><polygon points="`+fill(90, "0,0 ")+`"/></object></objectgroup>`)
		},
	} {
		t.Run(name, func(t *testing.T) {
			files := folder(t, "maps/m", text())
			var before, after runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&before)
			start := time.Now()
			_, err := Read(files, "maps/m")
			runtime.ReadMemStats(&after)
			spent := (after.TotalAlloc - before.TotalAlloc) / mebibyte
			t.Logf("%d MiB, %v: %.100v", spent, time.Since(start), err)
			if err == nil || spent > 230 || len(fmt.Sprint(err)) > 1000 {
				t.Errorf("allocated %d MiB, and said %.200v", spent, err)
			}
		})
	}
}
