package ui

import "testing"

// A widget whose two numbers change in one frame must not seem unchanged.
func TestDigestsOfSmallNumbersDiffer(t *testing.T) {
	seen := map[Digest][2]int{}
	for first := range 100 {
		for second := range 100 {
			digest := Digest(first).Int(second)
			if other, found := seen[digest]; found {
				t.Fatalf("%d, %d has the digest of %v", first, second, other)
			}
			seen[digest] = [2]int{first, second}
		}
	}
}
