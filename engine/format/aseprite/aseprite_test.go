package aseprite

import (
	"fmt"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// export returns n frames, a line each, that all have one name. Frame i lasts 10*(i+1) ms.
func export(hash bool, n int, meta string) string {
	var frames []string
	for i := range n {
		rest := fmt.Sprintf(`"frame":{"x":%d,"y":0,"w":4,"h":6},"spriteSourceSize":{"x":1,"y":2,"w":4,"h":6},"sourceSize":{"w":8,"h":9},"duration":%d}`, 4*i, 10*(i+1))
		if hash {
			frames = append(frames, `"same":{`+rest)
		} else {
			frames = append(frames, `{"filename":"same",`+rest)
		}
	}
	brackets := map[bool]string{true: "{}", false: "[]"}[hash]
	return fmt.Sprintf("{\"frames\":%c\n%s%c,\n\"meta\":{%s}}", brackets[0], strings.Join(frames, ",\n"), brackets[1], meta)
}

func tagged(tags ...string) string {
	return export(true, 8, `"frameTags":[{`+strings.Join(tags, "},\n{")+`}]`)
}

func parse(t *testing.T, text string) *Export {
	t.Helper()
	e, err := Parse("a.json", text)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestBothFormsKeepTheOrderOfRepeatedNames(t *testing.T) {
	const meta = `"image":"a.png","size":{"w":48,"h":6},"layers":[{"name":"x"}]`
	hash, array := parse(t, export(true, 12, meta)), parse(t, export(false, 12, meta))
	if !reflect.DeepEqual(hash, array) {
		t.Errorf("the hash form gives %+v, and the array form %+v", hash, array)
	}
	want := Cel{Name: "same", Line: 12, Rect: image.Rect(40, 0, 44, 6), Corner: image.Pt(1, 2), Anchor: image.Pt(4, 9), Millis: 110}
	if len(hash.Frames) != 12 || hash.Frames[10] != want || hash.Image != "a.png" || hash.Size != image.Pt(48, 6) || hash.Warnings != nil {
		t.Errorf("got %+v", hash)
	}
	if c := hash.Clips[0]; c.Name != "stand" || fmt.Sprint(c.Millis()) != "[10 20 30 40 50 60 70 80 90 100 110 120]" {
		t.Errorf("with no tags, the clip is %+v", c)
	}
}

func TestTagsPlayInTheirDirections(t *testing.T) {
	for rest, want := range map[string]string{
		`"color":"#000000ff"`:                       "[1 2 3] false",
		`"direction":"reverse"`:                     "[3 2 1] false",
		`"direction":"pingpong"`:                    "[1 2 3 2] false",
		`"direction":"pingpong_reverse"`:            "[3 2 1 2] false",
		`"direction":"forward","repeat":"2"`:        "[1 2 3 1 2 3] true",
		`"direction":"pingpong","repeat":"1"`:       "[1 2 3] true",
		`"direction":"pingpong_reverse","repeat":3`: "[3 2 1 2 3 2 1] true",
		`"direction":"pingpong","to":1`:             "[1] false",
	} {
		c := parse(t, tagged(`"name":"a","from":1,"to":3,`+rest)).Clips[0]
		if got := fmt.Sprint(shown(c), " ", c.Once); got != want {
			t.Errorf("%s plays %s, want %s", rest, got, want)
		}
	}
}

func TestTagsWithFacingsMakeOneClip(t *testing.T) {
	e := parse(t, tagged(`"name":"walk:n","from":0,"to":1`, `"name":"Walk: East","from":2,"to":3`, `"name":"walk:s","from":4,"to":5`, `"name":"walk:w","from":6,"to":7`))
	if c := e.Clips[0]; len(e.Clips) != 1 || c.Name != "walk" || c.Line != 10 || c.Facings != 8 || shown(c) != "[0 2 2 2 4 6 6 6 1 3 3 3 5 7 7 7]" {
		t.Errorf("got %v", e.Clips)
	}
}

func TestARepeatedTagIsRenamed(t *testing.T) {
	e := parse(t, tagged(`"name":"a"`, `"name":"a 2"`, `"name":"A","from":5,"to":5`))
	if c := e.Clips[2]; c.Name != "A 3" || shown(c) != "[5]" || len(e.Warnings) != 2 || !strings.HasPrefix(e.Warnings[1], "a.json:12: ") {
		t.Errorf("got %+v, with warnings %q", c, e.Warnings)
	}
}

func TestAPivotIsTheAnchor(t *testing.T) {
	e := parse(t, export(true, 1, `"slices":[{"keys":[{"bounds":{"x":9}}]},{"keys":[{"bounds":{"x":1,"y":2,"w":3,"h":3},"pivot":{"x":2,"y":5}},{"pivot":{}}]}]`))
	if e.Frames[0].Anchor != image.Pt(3, 7) || !strings.Contains(e.Warnings[0], "pivot moves") {
		t.Errorf("got %+v", e)
	}
}

func TestSizesThatDisagree(t *testing.T) {
	const kept, smaller = `"y":2,"w":4,"h":6`, `"y":2,"w":2,"h":4`
	e := parse(t, strings.Replace(export(true, 3, ""), kept, smaller, 1))
	if len(e.Warnings) != 1 || !strings.HasPrefix(e.Warnings[0], `a.json:2: frame 0 "same" is 4x6, but its spriteSourceSize is 2x4`) {
		t.Errorf("the warnings are %q", e.Warnings)
	}
	if e = parse(t, strings.ReplaceAll(export(true, 3, ""), kept, smaller)); e.Warnings != nil || e.Frames[2].Corner != image.Pt(0, 1) {
		t.Errorf("with inner padding, got %+v", e)
	}
}

func TestSortedKeysAreWarnedOf(t *testing.T) {
	for names, want := range map[string]int{"a1.ase a10.ase a2.ase": 1, "a1.ase a2.ase a10.ase": 0, "a1 b0 b1": 0, "1 0 1": 0} {
		text := export(true, 3, "")
		for name := range strings.FieldsSeq(names) {
			text = strings.Replace(text, "same", name, 1)
		}
		if got := parse(t, text).Warnings; len(got) != want {
			t.Errorf("%s: the warnings are %q", names, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	good := export(false, 2, "")
	edit := func(from, to string) string { return strings.Replace(good, from, to, 1) }
	for want, text := range map[string]string{
		":1: the file is empty":                         " ",
		":3: the file is cut short":                     good[:len(good)-30],
		":2: invalid character":                         edit(`"w":4,`, `"w":4,,`),
		":4: expected the end of the file":              good + "{}",
		":1: /frames/0/frame must be an object":         `{"frames":[{"frame":[1,2,3,4]}]}`,
		":1: it has no frames":                          `{"layers":[]}`,
		":1: /frames must be":                           `{"frames":3}`,
		":3: /frames/1/duration must be a whole number": edit(`:20}`, `:"long"}`),
		`:2: frame 0 "same": its duration is 0`:         edit(`:10}`, `:0}`),
		"rotated frames are not supported":              edit(`"duration"`, `"rotated":true,"duration"`),
		"at most 4096 pixels a side":                    edit(`"w":4`, `"w":2000000000`),
		`it has no "frame"`:                             `{"frames":[{}]}`,
		`:10: tag "a": it runs from frame 0 to 8`:       tagged(`"name":"a","to":8`),
		`the direction "sideways"`:                      tagged(`"direction":"sideways"`),
		"repeat is 99999":                               tagged(`"repeat":"99999"`),
		"another facing of it plays 1":                  tagged(`"name":"a:n"`, `"name":"a:s","to":1`),
		"the tags are over the limit of 65536":          tagged(`"repeat":"65536"`, `"name":"b"`),
		"over the limit of 4096 tags":                   tagged(make([]string, maxTags+1)...),
		"over the limit of 65536 frames":                `{"frames":[` + strings.Repeat(`{"frame":{}},`, maxFrames) + "{}]}",
		"exceeded max depth":                            `{"a":` + strings.Repeat("[", 1<<20),
		"a.json: the file is over the limit of 8 M":     strings.Repeat(" ", MaxBytes+1),
	} {
		if _, err := Parse("a.json", text); err == nil || !strings.HasPrefix(err.Error(), "a.json") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(export(false, 2, `"slices":[{"keys":[{"pivot":{"x":1}}]}],"image":"a.png"`))
	f.Add(tagged(`"name":"a:n","to":2,"direction":"pingpong","repeat":"3"`, `"name":"a"`))
	f.Add(named("a (x) 0.ase,a (x) 2.ase,a (y) 0.ase,b 0.ase", "p 0 2,q 0 0", "x,y"))
	f.Add(named("a #p 1.ase,a #q.ase", "p 0 2,q 3 3", ""))
	f.Add(named("x/p_1,x/p_2,y/p_1", "p 0 1", "x,y"))
	f.Fuzz(func(t *testing.T, text string) {
		e, err := Parse("a.json", text)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "a.json:") {
				t.Fatalf("the error names no place: %v", err)
			}
			return
		}
		for _, c := range e.Clips {
			if len(c.Steps) == 0 || len(c.Millis())*c.Facings != len(c.Steps) || slices.Min(c.Millis()) < 1 {
				t.Fatalf("clip %+v", c)
			}
		}
	})
}
