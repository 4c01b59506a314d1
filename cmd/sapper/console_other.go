//go:build !windows

package main

// joinConsole has nothing to do but on Windows.
func joinConsole() (alert func(title, text string)) { return nil }
