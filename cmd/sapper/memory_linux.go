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

const splitEvery = 256 << 10

type addresses struct{ start, end uintptr }

var readOnlyPages = sync.OnceValue(func() []addresses {
	smaps, err := os.Open("/proc/self/smaps")
	if err != nil {
		return nil
	}
	defer smaps.Close()
	return pristine(smaps)
})

// releaseEmbedded unmaps the code and read-only data of the executable and its libraries, which
// are mostly loaders that have run and art that has been decoded. They stay in the system's file cache.
func releaseEmbedded(thorough bool) {
	for _, a := range readOnlyPages() {
		// Reading one byte would bring back 2 MiB: a huge page, or a block that the file cache maps
		// whole. Advice on one page of such a block splits it.
		for at := a.start; thorough && at < a.end; at += splitEvery {
			_, _, _ = unix.Syscall(unix.SYS_MADVISE, at, uintptr(os.Getpagesize()), unix.MADV_COLD)
		}
		for _, advice := range [...]uintptr{unix.MADV_NOHUGEPAGE, unix.MADV_DONTNEED} {
			_, _, _ = unix.Syscall(unix.SYS_MADVISE, a.start, a.end-a.start, advice) // if it fails they stay
		}
	}
}

// pristine finds the mappings of files that cannot be written and never were. One that a loader or a
// debugger has changed would lose that if it were dropped.
func pristine(smaps io.Reader) (found []addresses) {
	var mapping addresses
	wanted, clean := false, 0
	for lines := bufio.NewScanner(smaps); lines.Scan(); {
		switch fields := strings.Fields(lines.Text()); {
		case len(fields) < 2:
		case !strings.HasSuffix(fields[0], ":"):
			_, err := fmt.Sscanf(fields[0], "%x-%x", &mapping.start, &mapping.end)
			wanted, clean = err == nil && (fields[1] == "r--p" || fields[1] == "r-xp") && len(fields) > 5 && fields[5][0] == '/', 0
		case wanted && (fields[0] == "Anonymous:" || fields[0] == "Swap:") && fields[1] == "0":
			if clean++; clean == 2 {
				found = append(found, mapping)
			}
		}
	}
	return found
}
