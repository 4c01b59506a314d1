// Package script runs a world's Starlark scripts.
package script

import "io/fs"

// Program is a folder of compiled scripts.
type Program struct{ functions, handlers map[string]bool }

// Compile reads every NAME.star in dir.
func Compile(fs.FS, string) (*Program, error) { return &Program{}, nil }

// HasHandlers reports whether MODULE.NAME is a set of handlers.
func (p *Program) HasHandlers(name string) bool { return p.handlers[name] }

// HasFunction reports whether MODULE.NAME is a function.
func (p *Program) HasFunction(name string) bool { return p.functions[name] }
