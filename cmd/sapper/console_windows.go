package main

import (
	"os"
	"strings"

	"golang.org/x/sys/windows"
)

// joinConsole lets a windowed program, as the archive's is, print to the console that started it.
// With no console, it returns a function that shows a fatal error in a message box.
func joinConsole() (alert func(title, text string)) {
	const parentProcess = ^uint32(0)
	_, _, _ = windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(uintptr(parentProcess)) // there may be none
	os.Stdout, os.Stderr = writable(os.Stdout), writable(os.Stderr)
	if isOpen(os.Stderr) {
		return nil
	}
	return func(title, text string) {
		wide := func(s string) *uint16 { return windows.StringToUTF16Ptr(strings.ReplaceAll(s, "\x00", "")) }
		_, _ = windows.MessageBox(0, wide(text), wide(title), windows.MB_ICONERROR) // there is nowhere else to say it
	}
}

// writable returns a stream if it leads anywhere, or else the console if there is one.
func writable(stream *os.File) *os.File {
	if isOpen(stream) {
		return stream
	}
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return stream
	}
	return console
}

func isOpen(stream *os.File) bool {
	kind, _ := windows.GetFileType(windows.Handle(stream.Fd())) // an error gives the unknown type
	return kind != windows.FILE_TYPE_UNKNOWN
}
