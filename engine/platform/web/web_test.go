package web

import (
	"image"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
)

func TestThePictureIsSharpAndClicksFindTheirPixel(t *testing.T) {
	for _, c := range []struct {
		room     image.Point
		fit      bool
		picture  image.Rectangle
		multiple int
		smooth   bool
	}{
		{image.Pt(2000, 1300), false, image.Rect(200, 50, 1800, 1250), 1, false},
		{image.Pt(1000, 900), true, image.Rect(0, 75, 1000, 825), 2, true},
		{image.Pt(400, 900), false, image.Rect(0, 300, 400, 600), 1, true},
		{image.Pt(2800, 2100), true, image.Rect(0, 0, 2800, 2100), 1, false},
	} {
		l := layout{image.Pt(800, 600), c.room, c.fit}
		if multiple, smooth := l.sharpening(); l.picture() != c.picture || multiple != c.multiple || smooth != c.smooth {
			t.Errorf("%v: the picture is %v, from a canvas of %d times, smooth %t", c, l.picture(), multiple, smooth)
		}
		middle := l.framePixel(c.picture.Min.Add(c.picture.Size().Div(2)))
		if !middle.In(image.Rect(400, 300, 402, 302)) || l.framePixel(image.Pt(-9, 9999)) != image.Pt(0, 599) {
			t.Errorf("%v: the middle is %v, or a point outside is not at the edge", c, middle)
		}
	}
}

func TestKeysGoByTheirPlace(t *testing.T) {
	for code, want := range map[string]input.Key{
		"KeyZ": input.KeyZ, "Digit0": input.Key0, "Backslash": input.KeyBackslash, "CapsLock": input.KeyCapsLock, "F12": input.KeyF12,
		"PageDown": input.KeyPageDown, "ArrowUp": input.KeyUp, "NumLock": input.KeyNumLock, "NumpadDecimal": input.KeyPadPeriod, "MetaRight": input.KeyRightSuper,
	} {
		if got := keysByCode()[code]; got != want {
			t.Errorf("%s is %d, want %d", code, got, want)
		}
	}
}

func TestFingersMakeAMouse(t *testing.T) {
	at, near, far := image.Pt(100, 100), image.Pt(103, 98), image.Pt(100, 170)
	move := func(p image.Point) input.Event { return input.Event{Kind: input.PointerMove, At: p} }
	press := func(b input.Button) input.Event { return input.Event{Kind: input.ButtonPress, Button: b, At: at} }
	release := func(b input.Button, p image.Point) input.Event {
		return input.Event{Kind: input.ButtonRelease, Button: b, At: p}
	}
	const left, right = input.ButtonLeft, input.ButtonRight
	for name, c := range map[string]struct {
		do   func(*touch)
		want []input.Event
	}{
		"a tap":           {func(f *touch) { f.move(1, near); f.up(1, false); f.held() }, []input.Event{press(left), release(left, at)}},
		"a cancelled tap": {func(f *touch) { f.up(1, true) }, nil},
		"a long press":    {func(f *touch) { f.held(); f.move(1, far); f.up(1, false) }, []input.Event{press(right), release(right, at)}},
		"a drag":          {func(f *touch) { f.move(1, far); f.held(); f.down(2, at); f.up(2, false); f.up(1, true) }, []input.Event{press(left), move(far), release(left, far)}},
		"two fingers":     {func(f *touch) { f.down(2, near); f.held(); f.move(2, far); f.move(1, far); f.up(1, false) }, []input.Event{{Kind: input.Wheel, Scroll: 2}}},
	} {
		var got []input.Event
		fingers := &touch{emit: func(e input.Event) { got = append(got, e) }}
		fingers.down(1, at)
		if c.do(fingers); !slices.Equal(got, append([]input.Event{move(at)}, c.want...)) || fingers.gesture != noGesture {
			t.Errorf("%s gave %v", name, got)
		}
	}
}

func TestAGamepadReportsOnlyChanges(t *testing.T) {
	var got []input.Event
	emit := func(e input.Event) { got = append(got, e) }
	var pad gamepad
	var now padReading
	for _, trigger := range []float64{0, 0.6, 0.45, 0.6, 0.2} {
		now.buttons[7], now.axes[0] = trigger, trigger/10
		pad.follow(&now, emit)
	}
	now.axes[3] = -1
	pad.follow(&now, emit)
	pad.unplug(emit)
	pad.unplug(emit)
	if !slices.Equal(got, []input.Event{
		{Kind: input.PadConnect}, {Kind: input.PadPress, Pad: input.PadRightTrigger}, {Kind: input.PadRelease, Pad: input.PadRightTrigger},
		{Kind: input.StickMove, Stick: input.RightStick, Tilt: image.Pt(0, -input.FullTilt)}, {Kind: input.PadDisconnect},
	}) {
		t.Error(got)
	}
}
