package tiled

import "fmt"

// Source is the place in a file where something is defined.
type Source struct {
	File string
	Line int
}

// Errorf returns an error that starts with the file and line. It supports %w.
func (s Source) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", s.File, s.Line, fmt.Errorf(format, args...))
}
