// Package tiled reads the files of the Tiled map editor, versions 1.0 to 1.12,
// into validated plain data. It decodes no pixels.
//
// Maps, tilesets and templates may each be XML or JSON, whatever their names
// end in. Cells may be CSV, <tile> elements, or base64 that is raw or
// compressed with gzip, zlib or zstd. Paths are relative to the file that gives
// them. They may use "..", backslashes and any letter case, but may not leave
// the file system. A sheet is cut by its real size, as in Tiled.
//
// A map opens, as it does in Tiled, although a file that it names is missing or
// a tile has been deleted. Each is in Map.Warnings, and whoever shows a tile must
// heed its Image.Err.
//
// Errors start with a file and line. These are refused by name: XML entity
// definitions, and cells or objects whose id is before every tileset.
// Wang sets, terrains, the content of text objects, the members of class and list
// properties, and editor settings are skipped. The project file is not read.
//
// Start at read.go. A file of either syntax becomes a tree (document.go), from which
// the read_*.go files take what they need (element.go), each for both syntaxes.
//
// The tokenizers, tdewolff/parse for XML and jsontext for JSON, point into the text and
// allocate nothing. encoding/xml takes longer to tokenize the game's levels than this package
// takes to read them. For the map of BenchmarkReadLargeMap it also allocates 210 MB,
// and encoding/json 520 MB, which the limit on memory cannot hold. JSON must be valid,
// but for the few slips that mendJSON puts right.
//
// # Limits
//
// The totals are for a map together with its tilesets and templates.
//
//	memory                  208 MiB in all, claimed before it is allocated
//	text                    96 MiB; paths of 4,096 bytes
//	elements and values     8,388,608; a <tile> cell takes two, other cells none
//	nesting                 100 deep in a file, and 16 files deep
//	files and images        16,384
//	map                     16,384 cells a side and 16,777,216 in area
//	cells of all layers     25,165,824, which is 24 layers of 1024×1024
//	layers                  4,096
//	tilesets                4,096
//	tiles                   262,144
//	animation frames        1,048,576
//	objects                 524,288
//	points of polygons      2,097,152
//	properties              256 on one thing and 1,572,864 in all; names of 256 bytes
//	coordinates and sizes   ±16,777,216; a skew of ±2,048
//
// The area of an infinite map or layer is that of the rectangle around its
// chunks. An object that both inherits and sets properties counts them all.
package tiled
