package script

import (
	"slices"
	"strings"
	"testing"
)

func TestEachParameterThatTakesAFunctionSaysHowItIsCalled(t *testing.T) {
	for _, d := range builtins {
		if i := slices.Index(d.params, "fn"); i >= 0 && !strings.HasPrefix(d.kinds[i], callKind) {
			t.Errorf("%s needs a mark on fn, such as fn:call.who, for sapper check", d.heading())
		}
	}
}
