package asset

import (
	"fmt"
	"os"
)

// OpenOrdinary is os.Open, but refuses a folder, a device or a pipe, which could block for ever.
func OpenOrdinary(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s: this is not an ordinary file", path)
	}
	return os.Open(path)
}
