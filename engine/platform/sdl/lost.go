package sdl

import "errors"

// ErrDisplayLost is what Guard returns if the display goes away.
var ErrDisplayLost = errors.New("the connection to the display was lost")
