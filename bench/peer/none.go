//go:build !peers

package peer

import "github.com/sapper-engine/sapper/bench"

// All returns the peers, and a sentence for each library that could not be loaded.
func All() (peers []bench.Contender, absent []string) { return nil, nil }
