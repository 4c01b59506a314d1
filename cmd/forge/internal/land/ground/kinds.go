package ground

import (
	"fmt"
	"image"
	"sync"

	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
)

var fields = []struct {
	name string
	make func() *field
}{
	{"grass", grass}, {"meadow", meadow}, {"moss", moss}, {"sand", sand}, {"field", plough},
	{"dirt", dirt}, {"cave", cave}, {"cobble", cobble}, {"flagstone", flagstone}, {"boards", boards},
}

// transition is a way for a kind of ground to end.
type transition struct {
	name       string
	edge, bank func(edgePixel) paint
	plain      bool // it is the same in every cell
}

var transitions = []transition{
	{name: "mingled", edge: mingled},
	{name: "trodden", edge: trodden},
	{name: "loose", edge: loose},
	{name: "square", edge: square, plain: true},
	{name: "shore", edge: hole, bank: shore{earth: rgb{0.92, 0.93, 0.9}, shallows: hex(0x667C5E), rim: hex(0xB4C4B8), clarity: 0.8}.bank},
	{name: "scorched", edge: hole, bank: shore{earth: rgb{0.6, 0.46, 0.45}, shallows: hex(0xD84C14), rim: hex(0xFFB040), clarity: 0.7}.bank},
}

const (
	patternColours = 56
	bankColours    = 100
	edgeShadeStep  = 28
)

// Jobs makes the sheets of the group ground.
func Jobs() []pipeline.Job {
	var jobs []pipeline.Job
	add := func(name string, render func(view) []asset.Clip) {
		jobs = append(jobs, pipeline.BothViews("ground/"+name, 0, func(sheets *pipeline.Sheets) {
			sheets.Add(func(camera render3d.Camera) []asset.Clip { return render(view{camera}) })
		}))
	}
	add("decals", decalClips)
	for _, f := range fields {
		field := sync.OnceValue(f.make)
		add(f.name, func(v view) []asset.Clip { return field().clips(v) })
	}
	add("water", waterClips)
	add("lava", lavaClips)
	for _, t := range transitions {
		add("edges/"+t.name, t.clips)
	}
	return jobs
}

func (t transition) clips(v view) []asset.Clip {
	var edges, banks []asset.Clip
	s := edgePixel{view: v, turf: turf().canvas(v), rock: rubble().canvas(v)}
	for s.shape = 1; s.shape < 15; s.shape++ {
		edges = append(edges, greyed(t.clip("edge", s, t.edge)))
		if t.bank != nil {
			banks = append(banks, t.clip("bank", s, t.bank))
		}
	}
	return append(edges, quantised(bankColours, banks...)...)
}

func (t transition) clip(name string, s edgePixel, sample func(edgePixel) paint) asset.Clip {
	side := int(edgePeriod)
	if t.plain {
		side = 1
	}
	return asset.Clip{Name: fmt.Sprintf("%s.%d", name, s.shape), Facings: 1, Frames: pipeline.Frames(side*side, func(i int) *image.NRGBA {
		s.cellX, s.cellY = float64(i%side), float64(i/side)
		left, top := s.project(s.cellX, s.cellY, 0)
		return s.cell(func(px, py float64) paint {
			s.px, s.py = left+px, top+py
			s.x, s.y = s.pick(s.px, s.py, 0)
			return sample(s)
		})
	})}
}

func quantised(colours int, clips ...asset.Clip) []asset.Clip {
	pipeline.Quantise(colours, pipeline.Pictures(clips)...)
	return clips
}

// greyed rounds an edge to a few shades, keeping white exact so that it matches the plain pattern.
func greyed(edge asset.Clip) asset.Clip {
	for _, frame := range edge.Frames {
		for pix := frame.Image.Pix; len(pix) > 0; pix = pix[4:] {
			if pix[3] != 0 {
				grey := 255 - (255-pix[0]+edgeShadeStep/2)/edgeShadeStep*edgeShadeStep
				pix[0], pix[1], pix[2] = grey, grey, grey
			}
		}
	}
	return edge
}
