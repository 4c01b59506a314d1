package sounds

import (
	"io/fs"
	"math"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/audio"
)

var builtIn = os.DirFS("../content/data")

func builtInBank(t testing.TB) *Bank {
	t.Helper()
	b, err := Read(builtIn)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestBuiltInSoundsAreClean(t *testing.T) {
	b := builtInBank(t)
	for _, name := range b.Names() {
		x, _ := b.Render(name)
		sum := 0.0
		for _, s := range x {
			sum += float64(s)
		}
		const audible, knee = 1500, 19200
		if top, mean, ends := peak(x), sum/float64(len(x)), max(peak(x[:2]), peak(x[len(x)-2:])); top < audible || top > knee || math.Abs(mean) > 5 || ends > 3 {
			t.Errorf("%s: peak %d, DC %.1f, ends at %d", name, top, mean, ends)
		}
	}
	for _, name := range strings.Fields("title village night wilds keep caves battle victory death") {
		if p := b.Music[name]; p == nil || p.Seconds() < 60 {
			t.Errorf("%s is missing, or shorter than a minute", name)
		}
	}
}

func TestTheGameNamesNoUnknownSound(t *testing.T) {
	b := builtInBank(t)
	for _, c := range []struct {
		files, mention string
		known          map[string]*audio.Sound
	}{
		{"scripts/*.star", `\b(?:sound\(|signal\(ring, )"(\w+)"`, b.Effects},
		{"levels/*.tmx", `name="sound" value="(\w+)"`, b.Ambience},
	} {
		files, _ := fs.Glob(builtIn, c.files)
		mentions := 0
		for _, file := range files {
			text, _ := fs.ReadFile(builtIn, file)
			for _, match := range regexp.MustCompile(c.mention).FindAllStringSubmatch(string(text), -1) {
				if mentions++; c.known[match[1]] == nil {
					t.Errorf("%s names %q", file, match[1])
				}
			}
		}
		if mentions == 0 {
			t.Errorf("%s name no sounds", c.files)
		}
	}
}

// BenchmarkMix mixes a second at a time: a piece, two ambiences and some effects.
func BenchmarkMix(b *testing.B) {
	bank, full := builtInBank(b), audio.Position{Gain: 1}
	for _, scene := range [][]string{{"village", "birds", "tavern", "lute"}, {"battle", "lava", "drips", "swing", "hit", "spell", "blast"}} {
		b.Run(scene[0], func(b *testing.B) {
			m, out := audio.NewMixer(audio.Rate), make([]int16, 2*audio.Rate)
			m.SetMusic(bank.Music[scene[0]])
			m.SetAmbience([]audio.Ambient{{Sound: bank.Ambience[scene[1]], Position: full}, {Sound: bank.Ambience[scene[2]], Position: full}})
			for b.Loop() {
				for _, effect := range scene[3:] {
					m.Play(bank.Effects[effect], full, 0)
				}
				m.Mix(out)
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N), "%core")
		})
	}
}

// BenchmarkStart is all that is done, and allocated, between opening the device and playing.
func BenchmarkStart(b *testing.B) {
	for b.Loop() {
		builtInBank(b)
		audio.NewStream(audio.NewMixer(audio.Rate))
	}
}
