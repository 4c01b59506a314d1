//go:build !cgo

package sdl

import (
	"errors"
	"strings"
	"testing"
)

func TestOpenSaysWhatTheBuildLacks(t *testing.T) {
	_, err := Open(Config{Size: svga})
	if !errors.Is(err, ErrNoDisplay) || !strings.Contains(err.Error(), "CGO_ENABLED=1") {
		t.Errorf("got %v", err)
	}
}
