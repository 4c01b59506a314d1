package pack

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"image/png"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/icon"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/ui/hud"
)

const (
	// partBytes is the most of a volume that is in one download.
	partBytes = 512 << 10
	// maxWebContent keeps a game well inside the 4 GiB that WebAssembly can address.
	maxWebContent = 1 << 30
)

// manifest tells the page's script what to download. See cmd/sapperweb/page/download.js.
type manifest struct {
	ID      string   `json:"id"`
	Program download `json:"program"`
	Art     volume   `json:"art"`     // as from content.JoinArt
	Content volume   `json:"content"` // as from WriteContent; empty for the built-in game
	Credits []credit `json:"credits"`
}

// volume is a file that is downloaded in parts.
type volume []download

// download is a file of the site, which has been through gzip.
type download struct {
	File  string `json:"file"`
	Bytes int    `json:"bytes"`
	Size  int    `json:"size"` // once unpacked
	When  timing `json:"when"`
}

// timing says when a file is downloaded, unless the game needs it sooner.
type timing string

const (
	beforeTitle timing = "early"
	behindTitle timing = "later"
	onlyIfUsed  timing = "used"
)

type credit struct {
	Name string `json:"name"`
	File string `json:"file"`
}

// WebSize is how many bytes a browser downloads: before the title screen, and in all.
type WebSize struct{ Early, All int }

// site is the files of a web page. All but the index are named after their bytes, so that no cache can mix two versions.
type site struct {
	index []byte
	files map[string][]byte
	size  WebSize
}

// BuiltIn returns the built-in game, which only WriteWeb takes.
func BuiltIn() *Game { return &Game{Scenario: content.Scenario()} }

func (g *Game) site(ctx context.Context, r *WebRuntime) (_ *site, err error) {
	s := &site{files: map[string][]byte{}}
	m := manifest{ID: g.Scenario.ID, Program: s.addDownload(r.program, beforeTitle), Content: volume{}}
	if m.Art, err = g.addArt(ctx, s, r); err != nil {
		return nil, err
	}
	if g.folder != nil {
		if m.Content, m.Credits, err = g.addContent(ctx, s); err != nil {
			return nil, err
		}
	}
	m.Credits = append(m.Credits, credit{"Software licences", s.add(r.licences, ".txt")})
	squares, err := icon.Squares(g.Scenario, 64)
	if err != nil {
		return nil, err
	}
	var picture bytes.Buffer
	if err := png.Encode(&picture, squares[0]); err != nil {
		return nil, err
	}
	listed, err := json.Marshal(m)
	s.index = []byte(strings.NewReplacer(
		"{{title}}", html.EscapeString(g.Scenario.Title), "{{manifest}}", html.EscapeString(string(listed)),
		"{{script}}", s.add(r.script, ".js"), "{{icon}}", base64.StdEncoding.EncodeToString(picture.Bytes()),
	).Replace(string(r.page)))
	s.size.Early, s.size.All = s.size.Early+len(s.index)+len(r.script), s.size.All+len(s.index)+len(r.script)
	return s, cmp.Or(err, ctx.Err())
}

func (s *site) add(data []byte, extension string) (name string) {
	name = fmt.Sprintf("%s/%.8x%s", dataFolder, sha256.Sum256(data), extension)
	s.files[name] = data
	return name
}

// addDownload does not use the ending .gz, for which some hosts would have the browser unpack the file unasked.
func (s *site) addDownload(data []byte, when timing) download {
	var packed bytes.Buffer
	out := gzip.NewWriter(&packed)
	_, _ = out.Write(data) // a Buffer does not fail
	out.Close()
	if s.size.All += packed.Len(); when == beforeTitle {
		s.size.Early += packed.Len()
	}
	return download{s.add(packed.Bytes(), ".bin"), packed.Len(), len(data), when}
}

func (s *site) addParts(ctx context.Context, data []byte, when timing) (parts volume) {
	for part := range slices.Chunk(data, partBytes) {
		if ctx.Err() == nil {
			parts = append(parts, s.addDownload(part, when))
		}
	}
	return parts
}

// addArt takes the built-in sheets that the game can reach. The interface comes first, and then the view that a game begins in.
func (g *Game) addArt(ctx context.Context, s *site, r *WebRuntime) (volume, error) {
	sc := g.Scenario
	sheets, err := g.reachable(r.art)
	if err != nil {
		return nil, err
	}
	rank := func(sheet content.Sheet) int {
		return slices.IndexFunc([]string{"art/ui/", "art/" + sc.Views[0].String() + "/", ""}, func(dir string) bool { return strings.HasPrefix(sheet.Name, dir) })
	}
	slices.SortStableFunc(sheets, func(a, b content.Sheet) int { return rank(a) - rank(b) })
	data, err := content.JoinArt(sheets)
	if err != nil {
		return nil, err
	}
	head, rest := len(data), onlyIfUsed // which is so of the spells that every game could cast
	for _, sheet := range sheets {
		if rank(sheet) > 0 {
			head -= int(sheet.Data.Size())
		}
		if isBuiltIn(sc.FS, sheet.Name) {
			rest = behindTitle
		}
	}
	return slices.Concat(s.addParts(ctx, data[:head], beforeTitle), s.addParts(ctx, data[head:], rest)), nil
}

// watch returns a folder, and a function that reports whether a file has been opened in it.
func watch(folder fs.FS) (watched fs.FS, opened func(name string) bool) {
	var names sync.Map
	return scenario.Watch(folder, func(name string) { names.Store(asset.Fold(name), true) }), func(name string) bool {
		_, found := names.Load(asset.Fold(name))
		return found
	}
}

// addContent puts first the files that are read before the title screen, and last the sounds.
func (g *Game) addContent(ctx context.Context, s *site) (v volume, credits []credit, err error) {
	if g.Size > maxWebContent {
		return v, nil, fmt.Errorf("the game has %d MiB of files, and a browser can hold %d", g.Size>>20, maxWebContent>>20)
	}
	watched, opened := watch(g.folder)
	sc, err := content.Opener().Open(watched)
	if err != nil {
		return v, nil, err
	}
	if _, err := hud.ReadSkin(sc.FS); err != nil {
		return v, nil, err
	}
	var early, pictures, rest []string
	for _, name := range g.Files {
		switch folded := asset.Fold(name); {
		case opened(name) || strings.HasPrefix(folded, "art/title.") || strings.HasPrefix(folded, "art/ui/title/title."):
			early = append(early, name)
		case slices.Contains(soundsAndFonts, path.Ext(folded)) || isCredit(name, 0):
			rest = append(rest, name)
		default:
			pictures = append(pictures, name)
		}
	}
	var data bytes.Buffer
	names := slices.Concat(early, pictures, rest)
	if err := g.writeFiles(cancellable{ctx, &data}, 0, names); err != nil {
		return v, nil, err
	}
	packed, err := Open(bytes.NewReader(data.Bytes()), int64(data.Len()))
	if err == nil {
		err = verify(packed)
	}
	if err != nil {
		return v, nil, err
	}
	files := packed.(packedFS).files
	endOf := func(f *zip.File) int {
		start, fault := f.DataOffset()
		err = cmp.Or(err, fault)
		return int(start) + int(f.UncompressedSize64)
	}
	const searched = 1024 // bytes at its end, in which package zip looks for the directory
	all, head := data.Bytes(), endOf(files[early[len(early)-1]])
	tail := max(head, min(endOf(files[names[len(names)-1]]), len(all)-searched))
	v = slices.Concat(s.addParts(ctx, all[:head], beforeTitle), s.addParts(ctx, all[head:tail], behindTitle), s.addParts(ctx, all[tail:], beforeTitle))
	for _, name := range Credits(packed) {
		text, fault := fs.ReadFile(packed, name)
		extension := asset.Fold(path.Ext(name))
		if err = cmp.Or(err, fault); extension != ".pdf" && extension != ".rtf" { // so that a page of HTML stays text
			extension, text = ".txt", []byte("\ufeff"+asset.PlainText(text)) // the mark says UTF-8 where the host does not
		}
		credits = append(credits, credit{name, s.add(text, extension)})
	}
	return v, credits, err
}
