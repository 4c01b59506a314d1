package sdl

import (
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine"
)

var _ engine.Platform = (*Window)(nil)

func TestParseScaling(t *testing.T) {
	for name, want := range map[string]Scaling{"integer": Integer, "fit": Fit} {
		if got, err := ParseScaling(name); got != want || err != nil {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
	if _, err := ParseScaling("stretch"); err == nil || !strings.Contains(err.Error(), "integer or fit") {
		t.Errorf("an unknown name gave %v, want an error that lists the valid ones", err)
	}
}
