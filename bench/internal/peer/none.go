//go:build !peers

package peer

// Versions names the peers.
func Versions() []string { return []string{} }

// Blitters returns the peers that can do the job.
func Blitters(Job) ([]Blitter, error) { return nil, nil }

// Converters returns the peers that can convert.
func Converters() []Converter { return nil }
