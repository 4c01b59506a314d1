package main

import "github.com/spf13/cobra"

// parsed is a flag whose text a function reads, such as a size or a time of day.
type parsed[T any] struct {
	value T
	text  string // as it was given, or the default; blank for neither
	given bool
	kind  string // what the help calls its value
	parse func(string) (T, error)
}

func (p *parsed[T]) register(cmd *cobra.Command, name, kind, byDefault string, parse func(string) (T, error), usage string) {
	p.text, p.kind, p.parse = byDefault, kind, parse
	p.value, _ = parse(byDefault) // with none, it is the zero value
	cmd.Flags().Var(p, name, usage)
}

func (p *parsed[T]) String() string { return p.text }

func (p *parsed[T]) Type() string { return p.kind }

func (p *parsed[T]) Set(text string) (err error) {
	p.text, p.given = text, true
	p.value, err = p.parse(text)
	return err
}
