package plan

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/rleasm"
)

func artFolder(p view.Projection) string { return "art/" + p.String() + "/" }

// tall is how many cells high scenery must be to open over the hero.
const tall = 2

// library collects uses of art by name, and then loads only what was used.
type library struct {
	fsys       fs.FS
	projection view.Projection
	sheets     []string // in the order of first use
	uses       map[string][]use
}

// use is a placement that still lacks its art. Its Offset is added to the art's.
type use struct {
	look
	scene.Placement
}

type look struct {
	clip      string
	distorted bool
}

func (l *library) place(sheet string, u use) {
	if l.uses[sheet] == nil {
		l.sheets = append(l.sheets, sheet)
	}
	l.uses[sheet] = append(l.uses[sheet], u)
}

// statics loads the sheets, a few at a time, and returns every placement.
func (l *library) statics() ([]scene.Placement, error) {
	placed := make([][]scene.Placement, len(l.sheets))
	err := inParallel(len(l.sheets), func(i int) (err error) {
		placed[i], err = l.load(l.sheets[i])
		return err
	})
	return slices.Concat(placed...), err
}

func inParallel(jobs int, do func(job int) error) error {
	errs, turns := make([]error, jobs), make(chan struct{}, min(runtime.GOMAXPROCS(0), 4))
	var running sync.WaitGroup
	for job := range jobs {
		turns <- struct{}{}
		running.Go(func() {
			errs[job] = do(job)
			<-turns
		})
	}
	running.Wait()
	return errors.Join(errs...)
}

// companions are the clips that come with a clip, if its sheet has them.
var companions = []string{"", ".shadow", ".flame", ".smoke"}

// read leaves out the clips that are not used.
func (l *library) read(name string) (*asset.Sheet, error) {
	layout, err := asset.ReadLayout(l.fsys, artFolder(l.projection)+name)
	if err != nil {
		return nil, err
	}
	var wanted []string
	for _, u := range l.uses[name] {
		if !slices.Contains(wanted, u.clip) {
			for _, suffix := range companions {
				wanted = append(wanted, u.clip+suffix)
			}
		}
	}
	return layout.Only(wanted...).Load()
}

func (l *library) load(name string) ([]scene.Placement, error) {
	sheet, err := l.read(name)
	if err != nil {
		return nil, err
	}
	var placed []scene.Placement
	made := map[look][]piece{}
	for _, u := range l.uses[name] {
		if made[u.look] == nil {
			if made[u.look], err = pieces(sheet, u.look); err != nil {
				return nil, fmt.Errorf("%s%s.toml: %w", artFolder(l.projection), name, err)
			}
		}
		for _, piece := range made[u.look] {
			placed = append(placed, piece.placed(u.Placement, l.projection))
		}
	}
	return placed, nil
}

func (c piece) placed(p scene.Placement, in view.Projection) scene.Placement {
	p.Art, p.Offset, p.Layer = c.art, p.Offset.Add(c.corner), p.Layer+c.layer
	switch c.suffix {
	case ".shadow":
		p.Band, p.Footprint, p.Traits = min(p.Band-1, shadowBand), scene.Footprint{}, scene.Unlit
	case ".flame":
		p.Traits = scene.Unlit
	case ".smoke":
		p.Band = max(p.Band, flying.band(in))
	default:
		if p.Band >= scene.Upright && c.corner.Y <= tall*lean[in].Y {
			p.Traits |= scene.Opens
		}
	}
	return p
}

// piece is a clip or one of its companions, ready to draw.
type piece struct {
	art    *scene.Art
	corner image.Point
	layer  int16
	suffix string
}

func pieces(sheet *asset.Sheet, l look) (all []piece, err error) {
	name := l.clip
	if sheet.Clip(name) == nil {
		return nil, fmt.Errorf("no clip named %q", name)
	}
	for i, suffix := range companions {
		if clip := sheet.Clip(name + suffix); clip != nil {
			p := piece{layer: int16(i), suffix: suffix}
			if l.distorted && suffix == "" {
				clip = stirred(clip)
			}
			if p.art, p.corner, err = encode(clip); err != nil {
				return nil, fmt.Errorf("clip %q: %w", clip.Name, err)
			}
			all = append(all, p)
		}
	}
	return all, nil
}

// encode gives a clip's frames one corner, as scene.Art needs.
func encode(clip *asset.Clip) (art *scene.Art, corner image.Point, err error) {
	var bounds image.Rectangle
	for i := range clip.Len() {
		if img := clip.At(i, 0).Image; img != nil {
			bounds = bounds.Union(img.Rect)
		}
	}
	sprites := make([]rleasm.Sprite, clip.Len())
	for i := range sprites {
		if sprites[i], err = rleasm.Encode(padded(clip.At(i, 0).Image, bounds)); err != nil {
			return nil, corner, err
		}
	}
	if len(sprites) == 1 {
		return scene.StillArt(sprites[0]), bounds.Min, nil
	}
	each := time.Duration(clip.Millis) * time.Millisecond / time.Duration(len(sprites))
	art, err = scene.AnimatedArt(sprites, slices.Repeat([]time.Duration{each}, len(sprites)))
	return art, bounds.Min, err
}

func padded(img *image.NRGBA, bounds image.Rectangle) *image.NRGBA {
	if img != nil && img.Rect == bounds {
		return img
	}
	out := image.NewNRGBA(bounds)
	if img != nil {
		for y, r := img.Rect.Min.Y, img.Rect; y < r.Max.Y; y++ {
			copy(out.Pix[out.PixOffset(r.Min.X, y):], img.Pix[img.PixOffset(r.Min.X, y):][:4*r.Dx()])
		}
	}
	return out
}
