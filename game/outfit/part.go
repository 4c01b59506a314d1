package outfit

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/view"
)

var playbacks = [...]paperdoll.Playback{asset.Loop: paperdoll.Loop, asset.Once: paperdoll.Once, asset.Bounce: paperdoll.Bounce}

// partKey lets templates share a part if their bodies have the same clips, of as many frames.
type partKey struct {
	file   string
	plain  bool // it is a whole character, whose sheet may have any clips
	layout string
}

// partSet finds the parts of one view, and shares those that are worn.
type partSet struct {
	// Pictures holds the frames that have been drawn. It keeps them all, unless it is resized, or replaced before anyone is dressed.
	Pictures *picture.Cache

	fsys   fs.FS
	sheets *asset.Library
	view   view.Projection
	parts  map[partKey]*paperdoll.Part
	clips  []string // of all templates
}

// part returns the sheet of a part that another file names at key.
func (c *checker) part(key, written string) string { return c.sheet(key, "part", written) }

// sheet returns one name for all the ways to write that of a sheet.
func (c *checker) sheet(key, kind, written string) string {
	name := strings.TrimSpace(strings.ReplaceAll(written, `\`, "/"))
	if name == "" {
		c.failf(key, "the %s's path is blank", kind)
	}
	if ext := path.Ext(name); strings.EqualFold(ext, ".toml") || strings.EqualFold(ext, ".png") {
		name = strings.TrimSuffix(name, ext)
	}
	_, err := asset.Find(c.library.fsys, sheetName(c.library.view, ""), name+".toml") // where hundreds of parts are, and quick to try
	if err != nil {
		_, err = asset.FindSheet(c.library.fsys, sheetName(c.library.view, name))
	}
	if err != nil {
		c.failf(key, "%s %q: %w", kind, written, err)
	}
	return sheetName(c.library.view, asset.Fold(path.Clean(name))) + ".toml"
}

func (s *partSet) part(file string, t *Template) *paperdoll.Part {
	var layout []byte
	for action, timing := range t.doll.Timings {
		layout = strconv.AppendInt(strconv.AppendQuote(layout, t.doll.Clips[action]), int64(timing.Frames), 10)
	}
	key := partKey{file, t.doll.Plain, string(layout)}
	if s.parts[key] == nil {
		art := &partArt{sheets: s.sheets, partKey: key, body: &t.doll, known: s.clips}
		art.Part = paperdoll.Part{Load: art.load, Frames: art.frame, Cache: s.Pictures}
		s.parts[key] = &art.Part
	}
	return s.parts[key]
}

// partArt makes the frames of a part as they are drawn.
type partArt struct {
	paperdoll.Part
	sheets *asset.Library
	partKey
	body   *paperdoll.Template
	known  []string // the clips of all bodies
	opened bool
	loaded paperdoll.Actions
	clips  []partClip // by the body's actions
	faults []error    // of the clips that cannot be drawn
	dyeing dyedFrames // the frame that is being made; kept here so that making one allocates nothing
}

type partClip struct {
	frames  asset.Frames
	facings int // 0 if it is not drawn
}

// load opens the sheet, and returns the fault of any of the wanted actions.
func (p *partArt) load(want paperdoll.Actions) error {
	if !p.opened {
		if err := p.open(); err != nil {
			return err
		}
		p.opened = true
	}
	for action := range paperdoll.Action(len(p.clips)) {
		if want.Has(action) && p.faults[action] != nil {
			return p.faults[action]
		} else if want.Has(action) {
			p.clips[action].frames.Index()
		}
	}
	p.loaded |= want
	return nil
}

func (p *partArt) open() error {
	open := p.sheets.Open
	if p.plain {
		open = p.sheets.OpenCharacter
	}
	sheet, err := open(p.file)
	if err != nil {
		return err
	}
	clips := make([]partClip, len(p.body.Clips))
	p.faults = make([]error, len(clips))
	for _, clip := range sheet.Clips {
		action := slices.Index(p.body.Clips, clip.Name)
		if action < 0 {
			if p.plain || slices.Contains(p.known, clip.Name) {
				continue // it is for another body
			}
			return sheet.Errorf(clip.Name, "the clips of a part are %s", strings.Join(p.known, ", "))
		}
		if frames := p.body.Timings[action].Frames; frames != 0 && clip.Len() != frames {
			return sheet.Errorf(clip.Name, "it has %d frames, but the body that wears it has %d", clip.Len(), frames)
		}
		if err := withinReach(&clip); err == nil {
			clips[action] = partClip{clip.Frames, clip.Facings}
			p.Bounds = p.Bounds.Union(clip.Bounds)
		} else if p.plain && clip.Count() == 1 {
			p.faults[action] = sheet.Errorf(clip.Name, "%w; if the picture is many frames, a TOML file of its name must say how to cut it", err)
		} else {
			p.faults[action] = sheet.Errorf(clip.Name, "%w", err)
		}
	}
	p.clips = clips
	if sheet.Undyed != nil {
		p.dyeing.undyed, p.Dyed = sheet.Undyed, p.dyedFrame
	}
	return nil
}

func withinReach(clip *asset.CompiledClip) error {
	for i := 0; i < clip.Count() && !clip.Bounds.In(view.Reach); i++ {
		if r := clip.Info(i).Rect; !r.In(view.Reach) {
			return fmt.Errorf("frame %d covers %v about the anchor, but a character must keep within %v", i/clip.Facings, r, view.Reach)
		}
	}
	return nil
}

// find returns the frames of a pose's clip and its index among them, or nil if it is not drawn.
func (p *partArt) find(pose paperdoll.Pose) (*asset.Frames, int) {
	if !p.loaded.Has(pose.Action) || int(pose.Action) >= len(p.clips) || p.clips[pose.Action].facings == 0 {
		return nil, 0
	}
	clip := &p.clips[pose.Action]
	index := pose.Frame*clip.facings + int(pose.Facing)&(clip.facings-1)
	if uint(index) >= uint(clip.frames.Count()) {
		return nil, 0
	}
	return &clip.frames, index
}

func (p *partArt) frame(pose paperdoll.Pose) picture.Placed {
	frames, index := p.find(pose)
	if frames == nil {
		return picture.Placed{}
	}
	return frames.Cached(p.Cache, index, picture.Brief)
}

// KeepOnly lets go of the sheet of every part that none of some dolls wears. Other
// dolls still draw, but no longer share their parts with new ones.
func (s *partSet) KeepOnly(dolls ...*paperdoll.Doll) {
	worn := map[*paperdoll.Part]bool{}
	for _, d := range dolls {
		for slot := range paperdoll.Slot(maxSlots) {
			worn[d.Part(slot)] = true
		}
	}
	maps.DeleteFunc(s.parts, func(_ partKey, part *paperdoll.Part) bool { return !worn[part] })
}
