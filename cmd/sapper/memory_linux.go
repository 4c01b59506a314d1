package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"golang.org/x/sys/unix"
)

type addresses struct{ start, end uintptr }

var readOnlyPages = sync.OnceValue(func() []addresses {
	executable, err := os.Executable()
	if err != nil {
		return nil
	}
	smaps, err := os.Open("/proc/self/smaps")
	if err != nil {
		return nil
	}
	defer smaps.Close()
	return pristine(smaps, executable)
})

// releaseEmbedded unmaps the pages of the executable's code and read-only data, which
// are mostly loaders that have run and art that has been decoded. They stay in the system's file cache.
func releaseEmbedded() {
	for _, a := range readOnlyPages() {
		// With huge pages, reading one byte would bring back 2 MiB.
		for _, advice := range [...]uintptr{unix.MADV_NOHUGEPAGE, unix.MADV_DONTNEED} {
			_, _, _ = unix.Syscall(unix.SYS_MADVISE, a.start, a.end-a.start, advice) // if it fails they stay
		}
	}
}

// pristine finds a file's mappings that cannot be written and never were. One that a loader or a
// debugger has changed would lose that if it were dropped.
func pristine(smaps io.Reader, file string) (found []addresses) {
	var mapping addresses
	wanted, clean := false, 0
	for lines := bufio.NewScanner(smaps); lines.Scan(); {
		switch fields := strings.Fields(lines.Text()); {
		case len(fields) < 2:
		case !strings.HasSuffix(fields[0], ":"):
			_, err := fmt.Sscanf(fields[0], "%x-%x", &mapping.start, &mapping.end)
			wanted, clean = err == nil && (fields[1] == "r--p" || fields[1] == "r-xp") && strings.HasSuffix(lines.Text(), " "+file), 0
		case wanted && (fields[0] == "Anonymous:" || fields[0] == "Swap:") && fields[1] == "0":
			if clean++; clean == 2 {
				found = append(found, mapping)
			}
		}
	}
	return found
}
