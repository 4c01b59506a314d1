//go:build !js

package content

import (
	"bytes"
	_ "embed"
	"fmt"
	"io"
	"os"
	"strings"
	"unsafe"
)

// compiledArt is what CompileArt makes of the folder. As bytes it lies after the rest of the program's
// file, where a string would have neighbours on both sides that make a part of it resident.
//
//go:generate go run ../../cmd/forge --compile --out data/art
//go:embed art.bin
var compiledArt []byte

func openArt() io.ReaderAt { return openEmbedded(compiledArt, artMagic) }

// openEmbedded returns a reader of data that is embedded in the program and starts with magic.
//
// Where the system says how the program is mapped, as Linux does, it reads the program's
// file. Touching the data in memory would make it resident for good, with up to 2 MiB
// around each place that was touched, although the picture cache has all that is needed of it.
func openEmbedded(data []byte, magic string) io.ReaderAt {
	memory := bytes.NewReader(data)
	offset, mapped := fileOffset(uint64(uintptr(unsafe.Pointer(unsafe.SliceData(data)))))
	if !mapped {
		return memory
	}
	file, err := os.Open("/proc/self/exe")
	if err != nil {
		return memory
	}
	section, start := io.NewSectionReader(file, offset, memory.Size()), make([]byte, len(magic))
	if _, err := section.ReadAt(start, 0); err != nil || string(start) != magic { // a loader or an emulator is the program
		file.Close()
		return memory
	}
	return section
}

// fileOffset returns where in its file a mapped address is.
func fileOffset(address uint64) (offset int64, mapped bool) {
	maps, _ := os.ReadFile("/proc/self/maps") // without it, nothing is known to be mapped
	for line := range strings.Lines(string(maps)) {
		var start, end uint64
		var access string
		if _, err := fmt.Sscanf(line, "%x-%x %s %x", &start, &end, &access, &offset); err == nil && start <= address && address < end {
			return offset + int64(address-start), true
		}
	}
	return 0, false
}
