package hud

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
)

func (r *rig) wantSpeech(want string) {
	r.t.Helper()
	if c := r.sim.Board.Conversation; c == nil || c.Speech != want {
		r.t.Fatalf("the conversation is %+v; want %q", c, want)
	}
}

func TestWordsAreClickedOrTyped(t *testing.T) {
	r := newRig(t)
	r.visit("smith")
	if !r.Still() {
		t.Error("a conversation need not be redrawn")
	}
	r.Click(r.control("[iron]"))
	r.wantSpeech("You said iron.")
	r.Click(r.control("Job"))
	r.wantSpeech("You said job.")

	r.Type(" Timéx") // I, T and M are hotkeys
	r.Tap(input.KeyBackspace, input.KeyEnter)
	r.wantSpeech("You said timé.")
	if r.Click(r.ground(25, 15)); len(r.desktop.windows) > 0 || r.sim.Hurry() > 0 || r.left != (Unused{}) {
		t.Errorf("input got past the conversation: %+v", r.left)
	}
	r.Click(r.control("Bye"))
	r.wantSpeech("Farewell.")
	if r.Click(r.control("Leave")); r.Modal() || r.desktop.modal != nil {
		t.Error("the conversation did not end")
	}
}

func TestAKeywordShowsInOneFormAndIsAskedInAnother(t *testing.T) {
	r := newRig(t)
	r.visit("smith")
	r.Type("за [рекой|река]") // which he repeats
	r.Tap(input.KeyEnter)
	c := r.sim.Board.Conversation
	if plain, _ := unbracket(c.Speech); plain != "You said за рекой." || c.Words[likelyWord(*c)].Text != "река" {
		t.Errorf("the speech is %q, and the words %v", plain, c.Words)
	}
	r.Click(r.control("[река]"))
	r.wantSpeech("You said река.")
}

func TestADoubledEnterDoesNotDismissALastReply(t *testing.T) {
	r := newRig(t)
	r.visit("smith")
	r.Type("bye")
	r.Tap(input.KeyEnter, input.KeyEnter, input.KeySpace)
	r.wantSpeech("Farewell.")
	r.Wait(unreadTicks)
	if r.Tap(input.KeyEnter); r.Modal() {
		t.Error("the conversation did not end")
	}
}

func TestAKeyHeldFromBeforeDoesNotType(t *testing.T) {
	r := newRig(t)
	r.Send(input.Event{Kind: input.KeyPress, Key: input.KeyW})
	r.visit("smith")
	r.Send(input.Event{Kind: input.KeyPress, Key: input.KeyW, Repeat: true}, input.Event{Kind: input.Text, Rune: 'w'})
	r.Send(input.Event{Kind: input.KeyRelease, Key: input.KeyW})
	r.Type("wool")
	r.Tap(input.KeyEnter)
	r.wantSpeech("You said wool.")

	r.Type("wool")
	r.Send(input.Event{Kind: input.KeyPress, Key: input.KeyBackspace})
	if r.Wait(ui.RepeatDelay + 4*ui.RepeatEvery); r.Still() {
		t.Error("Backspace is held, so the picture may change")
	}
	r.Send(input.Event{Kind: input.KeyRelease, Key: input.KeyBackspace})
	r.Type("job")
	r.Tap(input.KeyEnter)
	r.wantSpeech("You said job.")
}

func TestAShopsListSaysWhichItemWasPicked(t *testing.T) {
	r := newRig(t)
	r.visit("smith")
	r.Click(r.control("Sell"))
	r.Click(r.control("vase, 3 coins"))
	r.wantSaid("bought vase")
}

func TestNumbersAreSetByKeysButtonsAndTheSlider(t *testing.T) {
	for want, answer := range map[string]func(r *rig){
		"8 hours":  func(r *rig) { r.Tap(input.KeyEnter) },
		"10 hours": func(r *rig) { r.Tap(input.KeyRight, input.KeyUp, input.KeyPadEnter) },
		"7 hours":  func(r *rig) { r.Click(r.control("«")); r.Click(r.control("OK")) },
		"1 hours":  func(r *rig) { r.Drag(r.control("slider"), image.Pt(1, 1)); r.Tap(input.KeyEnter) },
		"11 hours": func(r *rig) { r.Type("1x15"); r.Tap(input.KeyBackspace, input.KeyEnter) },
		"12 hours": func(r *rig) {
			r.Type(strings.Repeat("9", 40))
			if r.Tap(input.KeyEnter); !r.Modal() {
				t.Error("a number out of range was accepted unseen")
			}
			r.Tap(input.KeyEnter)
		},
	} {
		r := newRig(t)
		r.visit("bed")
		r.Tap(input.Key1)
		answer(r)
		r.wantSaid(want)
	}
}

func TestEscapeCancelsAQuestionAndWakes(t *testing.T) {
	r := newRig(t)
	r.visit("bed")
	if r.Tap(input.KeyEscape); r.Modal() || len(r.log.Messages) > 0 {
		t.Fatalf("still asking, or answered: %q", r.log.Messages)
	}
	awake := r.picture()
	if r.Tap(input.KeyT); r.sim.Hurry() < int(world.Hour)-2 || slices.Equal(r.picture()[:100], awake[:100]) {
		t.Errorf("%d ticks are to pass, or the view is not dimmed", r.sim.Hurry())
	}
	if r.Send(input.Event{Kind: input.KeyPress, Key: input.KeyEscape}); r.sim.Hurry() != 0 || r.left.Escape {
		t.Error("Esc should wake, and not pause")
	}
}

func TestLongQuestionsAndSpeechesFitASmallScreen(t *testing.T) {
	r := newRigOn(t, image.Pt(640, 480))
	long, smith := strings.Repeat("A [long word] goes on. ", 300), r.named("smith")
	words := slices.Repeat([]prompt.Word{{Text: "word"}, {Text: long}}, 30)
	for _, board := range []prompt.Board{
		{Conversation: &prompt.Conversation{With: smith, Asked: long, Speech: long, Words: words}},
		{Question: &prompt.Question{Speaker: smith, Text: long, Choices: slices.Repeat([]string{long}, 40)}},
		{Question: &prompt.Question{Text: long, Low: 3, High: 3, Start: 3}},
	} {
		board.Revision = r.revision + 1
		r.sim.Board = board
		if r.Update(); !r.desktop.modal.Bounds().In(r.play) {
			t.Errorf("a pane is at %v", r.desktop.modal.Bounds())
		}
	}
	r.sim.Board = prompt.Board{}
}

func FuzzUnbracket(f *testing.F) {
	for _, seed := range []string{"", "a [b] c [d e]", "]][[", "[[a]]", "[]", "[é", "[a|b] [|] [c| ] [d|e|f]"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, speech string) {
		plain, keywords := unbracket(speech)
		for _, k := range slices.Backward(keywords) {
			if k.start >= k.end || strings.ContainsAny(plain[k.start:k.end], "[]") {
				t.Errorf("keyword %q", plain[k.start:k.end])
			}
			written := plain[k.start:k.end]
			if written != k.word || strings.HasSuffix(strings.TrimSuffix(speech, plain[k.end:]), "["+written+"|"+written+"]") {
				written += "|" + k.word
			}
			plain = plain[:k.start] + "[" + written + "]" + plain[k.end:]
		}
		if plain != speech {
			t.Errorf("%q came back as %q", speech, plain)
		}
	})
}

func TestEnterMarksAWordAndThenAsksIt(t *testing.T) {
	r := newRig(t)
	r.visit("smith")
	greeting := r.sim.Board.Conversation.Speech
	r.Tap(input.KeyEnter)
	r.wantSpeech(greeting)
	r.Tap(input.KeyEnter)
	r.wantSpeech("You said iron.")
}
