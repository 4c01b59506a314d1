package timedemo

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "pin the demos' frame hashes as they are now")

// checkPin compares a hash with its file in testdata/pins. The hashes hold on
// every architecture. A change to the art, the interface or the simulation
// changes them: look at the frames, then run `go test ./game/timedemo -update`.
func checkPin(t *testing.T, name, hash string) {
	t.Helper()
	file := filepath.Join("testdata", "pins", strings.ReplaceAll(name, "/", "-"))
	if *update && !t.Failed() {
		check(t, os.MkdirAll(filepath.Dir(file), 0o755))
		check(t, os.WriteFile(file, []byte(hash+"\n"), 0o644))
	}
	pinned, err := os.ReadFile(file)
	check(t, err)
	if want := strings.TrimSpace(string(pinned)); hash != want {
		t.Errorf("frame hash %s, want %s; if the change is meant, run the tests with -update", hash, want)
	}
}
