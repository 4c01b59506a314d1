package ui

import (
	"image"
	"slices"
	"strconv"
	"strings"
)

const (
	mostMessages = 200
	longestText  = 2000 // bytes of a message or a bark that are kept
	denseLines   = 4
	// narrowLog is the width below which a dense log is written small.
	narrowLog = 360
)

// Log keeps the latest messages. The bottom panel shows the end of it.
type Log struct {
	Area     image.Rectangle // of the parchment, on the screen
	Messages []string        // the newest last
	Count    int             // of messages, ever

	Translation Translation

	latest  string // as it was said
	repeats int    // how many times running
}

// Say adds a message. One that repeats the last is folded into it, with a count.
func (l *Log) Say(message string) {
	message = Shortened(l.Translation.Text(message))
	l.Count++
	if len(l.Messages) > 0 && message == l.latest {
		l.repeats++
		l.Messages[len(l.Messages)-1] = message + " (×" + strconv.Itoa(l.repeats) + ")"
		return
	}
	l.latest, l.repeats = message, 1
	l.Messages = append(slices.Delete(l.Messages, 0, max(len(l.Messages)+1-mostMessages, 0)), message)
}

// Shortened cuts a script's text to a length that is quick to lay out.
func Shortened(text string) string {
	if len(text) <= longestText {
		return text
	}
	return strings.ToValidUTF8(text[:longestText], "") + ellipsis
}

// write has room for three lines, or for denseLines set close.
func (l *Log) write(c Canvas, dense bool) {
	pen, r, pitch, room := c.Pen(c.Fonts.Body(), Sepia), l.Area.Inset(PlaqueBorder+6), 16, 3
	if r.Min.X += 2; dense {
		r.Min.Y, pitch, room = r.Min.Y-6, 14, denseLines
		if r.Dx() < narrowLog {
			pen.Font = c.Fonts.Small()
		}
	}
	lines, fresh := l.appendEnd(make([]string, 0, denseLines*denseLines), pen.Font, r.Dx(), room)
	at := r.Min.Add(image.Pt(0, 13))
	for i, line := range lines {
		if i == len(lines)-fresh {
			pen.Color = Ink
		}
		if line != "" {
			pen.Within(at, line, r.Dx())
			at.Y += pitch
		}
	}
}

// appendEnd returns the last few lines, and how many are of the latest message. It keeps the start of one that is too long.
func (l *Log) appendEnd(lines []string, font *Font, width, room int) (_ []string, fresh int) {
	for _, message := range l.Messages[max(len(l.Messages)-room, 0):] {
		fresh = 0
		for start, line := range font.Lines(message, width) {
			if fresh++; fresh == room {
				lines = append(lines, message[start:]) // to end in an ellipsis
				break
			}
			lines = append(lines, line)
		}
	}
	return lines[max(len(lines)-room, 0):], fresh
}
