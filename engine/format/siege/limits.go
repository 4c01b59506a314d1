package siege

// What a file may claim. The comments give the largest real values.
const (
	maxFileBytes  = 16 << 20  // 2 MB
	maxTextBytes  = 256 << 10 // 6 KB, for one INI text, list of names or object
	maxFrames     = 4096      // 384
	maxCellSide   = 2048      // 667
	maxInk        = 32 << 20  // pixels in the boxes round all the frames of a resource
	maxActions    = 64        // 14
	maxSteps      = 256       // in one list of an action
	maxTableLines = 100_000
	maxMapSides   = 1024 // width plus height in tiles: 750
	maxNames      = 8192
	maxObjects    = 32768 // 2,290
	maxScenes     = 256   // 3
	maxAttributes = 1 << 18
	maxQuarters   = 1 << 19
	maxNameBytes  = 260
	maxLineBytes  = 16 << 10 // of a database
	maxCoordinate = 1 << 20
)
