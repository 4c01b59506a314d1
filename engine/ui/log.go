package ui

import "image"

const (
	mostLogLines = 4
	// narrowLog is the width below which a log of mostLogLines is written small.
	narrowLog = 360
)

// log is the latest lines of the messages.
type log struct {
	area  image.Rectangle // of the parchment
	text  image.Rectangle
	font  *Font
	pitch int
	lines []string // the newest last
	fresh int      // how many are of the latest message
}

// newLog has room for three lines, or for mostLogLines set close.
func newLog(area image.Rectangle, dense bool) log {
	l := log{area: area, text: area.Inset(PlaqueBorder + 6), font: Body(), pitch: 16, lines: make([]string, 3)}
	l.text.Min.X += 2
	if dense {
		l.text.Min.Y, l.pitch, l.lines = l.text.Min.Y-6, 14, make([]string, mostLogLines)
		if l.text.Dx() < narrowLog {
			l.font = Small()
		}
	}
	return l
}

// add keeps the start of a message that is too long for the log.
func (l *log) add(message string) {
	l.fresh = 0
	for start, line := range l.font.Lines(message, l.text.Dx()) {
		copy(l.lines, l.lines[1:])
		l.lines[len(l.lines)-1] = line
		if l.fresh++; l.fresh == len(l.lines) {
			l.lines[len(l.lines)-1] = message[start:] // to end in an ellipsis
			return
		}
	}
}

func (l *log) write(c Canvas) {
	pen, at := c.Pen(l.font, Sepia), l.text.Min.Add(image.Pt(0, 13))
	for i, line := range l.lines {
		if i == len(l.lines)-l.fresh {
			pen.Color = Ink
		}
		if line != "" {
			pen.Within(at, line, l.text.Dx())
			at.Y += l.pitch
		}
	}
}
