package content

import "io"

var art io.ReaderAt

// UseArt supplies art.bin, or what JoinArt has made of it, since a program for the browser does not contain it. Call it first.
func UseArt(file io.ReaderAt) { art = file }

func openArt() io.ReaderAt { return art }
