// Package asset reads pictures, sprite sheets and TOML files into validated plain data.
//
// Start with ReadPNG (png.go), Document (document.go) and ReadLayout (sheet_read.go).
// FindSheet (sheet_find.go) says where a sheet may lie, and sheet_grid.go, sheet_files.go and
// sheet_aseprite.go cut it up. The game draws from Compiled sheets (compiled.go).
//
// image/png decodes every PNG. png_chunks.go stands before it for two reasons. It
// refuses a whole file over a bad comment or colour profile, which the artist's own
// program skips. And it allocates all the pixels that a header states before it
// finds that they are missing.
package asset
