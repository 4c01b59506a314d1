// Package prompt is what scripts ask of the interface, as plain data. The
// interface shows it and answers with commands. Start at Board.
package prompt

import (
	"image"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// Board is all that the interface should be showing.
type Board struct {
	Question     *Question     // modal, over any conversation
	Conversation *Conversation // modal
	Scene        *Scene        // under either
	Target       *Target
	Windows      []Window // the oldest first
	Quests       []Quest  // the journal, the latest to get an entry last
	Epilogue     string   // what end_game gave with its outcome
	Notices      []Notice // since the interface last emptied it
	Revision     int      // grows with each change to any of the above but Scene and Notices

	Zones      []Zone
	States     []State // the oldest first
	Difficulty Difficulty
}

// Question stops the world until it is answered or cancelled.
type Question struct {
	Speaker world.PropID // may be none
	Text    string
	// With Choices the answer is an index. Without, it is a number from Low to High, at first Start.
	Choices          []string
	Low, High, Start int
}

// Conversation stops the world until it ends.
type Conversation struct {
	With   world.PropID `json:"with"`
	Asked  string       `json:"asked,omitempty"`  // the latest word; blank at the greeting
	Speech string       `json:"speech,omitempty"` // the reply; keywords are in [brackets]
	Words  []Word       `json:"words"`            // on offer; the player may type any other
	Over   bool         `json:"over,omitempty"`   // Speech is the last, and any command closes it
}

// Clone returns a copy that shares nothing with c, or nil if c is.
func (c *Conversation) Clone() *Conversation {
	if c == nil {
		return nil
	}
	return &Conversation{c.With, c.Asked, c.Speech, slices.Clone(c.Words), c.Over}
}

// Word is a keyword on offer.
type Word struct {
	Text  string `json:"text,omitzero"`
	Asked bool   `json:"asked,omitzero"`
}

// Keyword splits what speech has in brackets, as in [wolves|wolf], into the form that is shown and the word that goes on offer.
// Unless there is text on both sides of a bar, each is the whole.
func Keyword(bracketed string) (shown, word string) {
	if shown, word, _ = strings.Cut(bracketed, "|"); strings.TrimSpace(shown) == "" || strings.TrimSpace(word) == "" {
		return bracketed, bracketed
	}
	return shown, word
}

// Target is a request for something to use a prop on, or somewhere to use it at.
type Target struct {
	Prop world.PropID `json:"prop,omitzero"`
	Text string       `json:"text,omitzero"`
	On   bool         `json:"on,omitzero"` // it accepts a prop
	At   bool         `json:"at,omitzero"` // it accepts a place
}

// Window belongs to a prop, which has one at most. It closes when the hero leaves its reach.
type Window struct {
	Owner   world.PropID `json:"owner,omitzero"`
	Title   string       `json:"title,omitzero"`
	Art     string       `json:"art,omitzero"`  // a clip of art/ui/windows/windows, which gives the shape and size; blank is a plain frame
	Size    image.Point  `json:"size,omitzero"` // of a plain frame
	Widgets []Widget     `json:"widgets,omitempty"`
	Trade   *Trade       `json:"trade,omitempty"` // in place of widgets
	Build   world.Call   `json:"build,omitzero"`  // of a live window: it opens the window again, as the world now is
}

// WidgetKind says what a widget is.
type WidgetKind uint8

// The kinds of widget.
const (
	Label    WidgetKind = iota // Text, wrapped
	Button                     // Text; pressing it makes Call
	Contents                   // whatever is in Of now, to drag to and from
	List                       // Items; picking one makes Call with it
)

// Widget is a part of a window.
type Widget struct {
	Kind  WidgetKind      `json:"kind,omitzero"`
	Rect  image.Rectangle `json:"rect,omitzero"` // from the window's corner, in pixels
	Text  string          `json:"text,omitzero"`
	Dark  bool            `json:"dark,omitzero"` // its text is in ink, for a light background
	Of    world.PropID    `json:"of,omitzero"`
	Items []Item          `json:"items,omitempty"`
	Call  world.Call      `json:"call,omitzero"`
}

// Item is an entry of a List.
type Item struct {
	Prop    world.PropID `json:"prop,omitzero"`
	Caption string       `json:"caption,omitzero"`
}

// Quest is a page of the journal.
type Quest struct {
	Title   string       `json:"title"`
	Entries []Entry      `json:"entries"`
	Todo    string       `json:"todo,omitempty"` // blank once the quest is over
	Goal    world.PropID `json:"goal,omitempty"` // where that is to be done; may be none
}

// Entry is something written in the journal.
type Entry struct {
	Time world.Time `json:"time"`
	Text string     `json:"text"`
}

// NoticeKind says what a notice is.
type NoticeKind uint8

// The kinds of notice.
const (
	Message  NoticeKind = iota // Text, for the log
	Bark                       // Text, spoken aloud by Prop
	Float                      // Text that rises from Prop, such as damage
	Sound                      // Text names it; it comes from Spot, Pitch semitones higher
	Fault                      // Text is a script's error, with its call stack
	Hint                       // Text is advice for a new player, in which {name} stands for the key of a control
	HintOver                   // Text is that of a Hint which no longer holds
	Journal                    // Text is the title of a quest that has changed
)

// Notice is something that happened. It is no part of the world's state.
type Notice struct {
	Kind  NoticeKind
	Text  string
	Prop  world.PropID
	Spot  world.Spot
	Pitch int

	Urgent bool // a Hint holds only for now, so it should not wait its turn

	// Of a Float.
	Colour world.Colour // may be none
	Large  bool
}
