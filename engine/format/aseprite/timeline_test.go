package aseprite

import (
	"fmt"
	"strings"
	"testing"
)

// named returns an export of frames, tags written "NAME FROM TO", and layers, each list with commas between.
func named(frames, tags, layers string) string {
	var lists [3][]string
	for i, name := range strings.Split(frames, ",") {
		lists[0] = append(lists[0], fmt.Sprintf(`%q:{"frame":{"x":%d,"w":4,"h":4}}`, name, 4*i))
	}
	for written := range strings.FieldsFuncSeq(tags, func(c rune) bool { return c == ',' }) {
		words := strings.Fields(written)
		n := len(words) - 2
		lists[1] = append(lists[1], fmt.Sprintf(`{"name":%q,"from":%s,"to":%s}`, strings.Join(words[:n], " "), words[n], words[n+1]))
	}
	for name := range strings.FieldsFuncSeq(layers, func(c rune) bool { return c == ',' }) {
		lists[2] = append(lists[2], fmt.Sprintf(`{"name":%q,"blendMode":"normal"}`, name))
	}
	return fmt.Sprintf(`{"frames":{%s},"meta":{"frameTags":[%s],"layers":[%s]}}`, strings.Join(lists[0], ","), strings.Join(lists[1], ","), strings.Join(lists[2], ","))
}

// shown lists the frames of each step, with + between layers and - for a blank.
func shown(c Clip) string {
	steps := make([]string, len(c.Steps))
	for i, s := range c.Steps {
		if steps[i] = strings.ReplaceAll(strings.Trim(fmt.Sprint(s.Layers), "[]"), " ", "+"); steps[i] == "" {
			steps[i] = "-"
		}
	}
	return fmt.Sprint(steps)
}

func TestExportOptions(t *testing.T) {
	for _, c := range []struct{ name, frames, tags, layers, want, warning string }{
		{"split layers", "a (x) 0.ase,a (x) 1.ase,a (y) 0.ase,a (y) 1.ase", "walk 0 1", "x,y", "walk[0+2 1+3]", ""},
		{"unlisted layers and no tags", "a (x) 0.ase,a (x) 1.ase,a (y) 0.ase,a (y) 1.ase", "", "", "stand[0+2 1+3]", "--list-layers"},
		{"stills with brackets, and the layers listed", "a (open).ase,a (shut).ase", "", "x,x", "stand[0 1]", ""},
		{"split tags that start late", "a #p 1.ase,a #p 2.ase", "p 0 2", "", "p[- 0 1]", "Ignore Empty"},
		{"numbered stills beside another", "tree 1.ase,tree 2.ase,rock.ase", "", "", "stand[- 0 1 2]", "end in a number"},
		{"layers of one frame", "a (Layer 1).aseprite,a (arm (left)).aseprite", "", "Layer 1,arm (left)", "stand[0+1]", ""},
		{"layers of one name", "a (x) 0.ase,a (x) 1.ase,a (x) 0.ase,a (x) 1.ase", "", "x,x", "stand[0+2 1+3]", ""},
		{"layers without empty cels", "a (x) 0.ase,a (x) 3.ase,a (y) 1.ase,a (y) 3.ase", "p 0 4", "x,y", "p[0 2 - 1+3 -]", ""},
		{"layers in a custom format", "x/0,x/1,y/0,y/1", "p 0 1", "x,y", "p[0+2 1+3]", ""},
		{"ignore empty", "a 0.ase,a 2.ase,a 3.ase,a 4.ase", "p 0 1,q 2 3", "", "p[0 -] q[1 2]", ""},
		{"the first frame empty", "a 1.ase,a 2.ase", "p 0 2", "", "p[- 0 1]", ""},
		{"the first frame empty, with no tags", "a 1.ase,a 2.ase", "", "", "stand[- 0 1]", "Ignore Empty"},
		{"bare numbers with a gap", "0,2,3", "p 0 1,q 2 3", "", "p[0 -] q[1 2]", ""},
		{"tags and numbers with a gap", "p 0,q 2,q 3", "p 0 1,q 2 3", "", "p[0 -] q[1 2]", ""},
		{"numbers within tags, with a gap", "p_0,p_2,q_0", "p 0 2,q 3 3", "", "p[0 - 1] q[2]", ""},
		{"numbers within nested tags", "p_0,q_0,q_1,p_3", "p 0 3,q 1 2", "", "p[0 1 2 3] q[1 2]", ""},
		{"counting from one", "a 1.ase,a 2.ase", "p 0 1", "", "p[0 1]", ""},
		{"counting from one with zeros", "a001.png,a002.png,a003.png", "p 0 1", "", "p[0 1]", ""},
		{"two files", "a 0.ase,a 1.ase,b 0.ase,b 1.ase", "p 0 1,q 0 1", "", "p[0 1] q[2 3]", ""},
		{"two files, the second shorter", "a 0.ase,a 1.ase,b.ase", "p 0 1,q 0 0", "", "p[0 1] q[2]", ""},
		{"two files with nested tags", "a 0.ase,a 1.ase,b 0.ase,b 1.ase", "p 0 1,q 0 0,r 0 0,s 1 1", "", "p[0 1] q[0] r[2] s[3]", ""},
		{"two files, one without tags", "a 0.ase,a 1.ase,a 2.ase,b 0.ase,b 1.ase", "p 0 1", "", "p[3 4] a[0 1 2]", ""},
		{"two files named in their tags", "a 0.ase,a 1.ase,b 0.ase,b 1.ase", "a_x 0 0,b_x 1 1", "", "a_x[0] b_x[3]", ""},
		{"two files in a custom format", "imp_0,imp_1,bat_0,bat_1", "x 0 1,y 0 1", "", "x[0 1] y[2 3]", ""},
		{"two files with layers", "a (x).ase,a (y).ase,b (x).ase,b (y).ase", "p 0 0,q 0 0", "x,y,x,y", "p[0+1] q[2+3]", ""},
		{"two files that look like layers", "a (1).ase,a (2).ase", "p 0 0,q 0 0", "x,x", "p[0] q[1]", ""},
		{"tags that count through two files", "a 0.ase,a 1.ase,b 0.ase,b 1.ase", "p 0 1,q 2 3", "", "p[0 1] q[2 3]", ""},
		{"split tags", "a #p 0.ase,a #p 1.ase,a #q 0.ase,a #q 1.ase", "p 1 2,q 2 3", "", "p[0 1] q[2 3]", ""},
		{"split tags of one frame", "a #hit 1.ase,a #hit 2.ase", "hit 1 0 0,hit 2 5 5", "", "hit 1[0] hit 2[1]", ""},
		{"split tags, unlisted", "a #p 0.ase,a #p 1.ase,a #q.ase", "", "", "p[0 1] q[2]", ""},
		{"split tags and layers", "a (x) #p 0.ase,a (y) #p 1.ase,a (x) #q.ase,a (y) #q.ase", "p 0 2,q 3 3", "x,y", "p[0 1 -] q[2+3]", ""},
		{"one tag", "a #q 0.ase,a #q 1.ase", "p 0 3,q 4 5", "", "q[0 1]", "--tag"},
		{"a range of frames", "a 2.ase,a 3.ase", "p 0 1,q 2 3", "", "p[- -] q[0 1]", "--frame-range"},
		{"numbers that count something else", "tree 1,rock 61", "p 0 1", "", "p[0 1]", "skip numbers"},
		{"names that say nothing", "a,a,a,a", "p 0 1", "x,y", "p[0 1]", "Item Filename"},
	} {
		e, err := Parse("a.json", named(c.frames, c.tags, c.layers))
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
			continue
		}
		var clips []string
		for _, clip := range e.Clips {
			clips = append(clips, clip.Name+shown(clip))
		}
		said := strings.Join(e.Warnings, "\n")
		if got := strings.Join(clips, " "); got != c.want || !strings.Contains(said, c.warning) || (said == "") != (c.warning == "") {
			t.Errorf("%s: got %s with %q, want %s with %q", c.name, got, said, c.want, c.warning)
		}
	}
}

func TestAnExportInDoubtNamesTheOption(t *testing.T) {
	layers := named("a (x).ase,a (y).ase", "", "x,y")
	for _, c := range [][2]string{
		{"without --tag", named("a 0.ase,a 1.ase", "p 0 3,q 4 5", "")},
		{"--tagname-format", named("a 0.ase,a 1.ase,b 0.ase,b 1.ase", "p 0 1", "")},
		{"--split-layers", strings.Replace(layers, "normal", "multiply", 1)},
		{"--split-layers", strings.Replace(layers, `"normal"`, `"normal","cels":[{"frame":0,"zIndex":1}]`, 1)},
		{"--split-grid", `{"frames":[{"frame":{"w":4,"h":4}},{"frame":{"x":4,"w":4,"h":4},"spriteSourceSize":{"x":4,"w":4,"h":4},"sourceSize":{"w":4,"h":4}}]}`},
		{"limit of 65536 frames", named("a 60000.ase,b 60000.ase", "", "")},
	} {
		if _, err := Parse("a.json", c[1]); err == nil || !strings.HasPrefix(err.Error(), "a.json:1: ") || !strings.Contains(err.Error(), c[0]) {
			t.Errorf("got %v, want %q", err, c[0])
		}
	}
}

func TestEachFileHasItsOwnAnchor(t *testing.T) {
	e := parse(t, strings.Replace(named("a.ase,b.ase", "p 0 0,q 0 0", ""), `"w":4,"h":4`, `"w":2,"h":9`, 1))
	if got := fmt.Sprint(e.Frames[0].Anchor, e.Frames[1].Anchor); got != "(1,9) (2,4)" {
		t.Errorf("the anchors are %s", got)
	}
}
