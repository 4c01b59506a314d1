package replay

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/sapper-engine/sapper/engine/asset"
)

// ErrNotRecording is in Read's error for some other kind of file.
var ErrNotRecording = errors.New(`this is not a recording, which starts with "` + Magic + `"`)

type parser struct {
	Recording
	versioned, started bool
	step               int // the earliest that the next line can have
	loading            bool
}

// Read takes a file that was cut off as far as its last whole line. The name is for errors.
func Read(name string, r io.Reader) (*Recording, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxFileMiB<<20+1))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	} else if len(data) > maxFileMiB<<20 {
		return nil, fmt.Errorf("%s: the file is over the limit of %d MiB", name, maxFileMiB)
	}
	p, number := parser{Recording: Recording{Name: name}}, 0
	for line := range strings.Lines(asset.PlainText(data)) {
		number++
		whole := strings.HasSuffix(line, "\n")
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' || !whole && p.versioned && !isEnd(line) {
			continue
		}
		if err := p.parse(number, line); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, number, err)
		}
	}
	if !p.versioned {
		return nil, fmt.Errorf("%s: %w", name, ErrNotRecording)
	} else if !p.started {
		return nil, fmt.Errorf("%s:%d: the recording is cut off before its seed or starting save", name, number)
	}
	return &p.Recording, nil
}

// isEnd recognises the only line that is plainly whole without its line end.
func isEnd(line string) bool {
	_, line = cutWord(line)
	word, rest := cutWord(line)
	_, err := parseHash(rest)
	return word == "end" && err == nil
}

// cutWord returns a line's first word in lower case, and what follows it.
func cutWord(line string) (word, rest string) {
	end := strings.IndexFunc(line, unicode.IsSpace)
	if end < 0 {
		end = len(line)
	}
	return strings.ToLower(line[:end]), strings.TrimSpace(line[end:])
}

func (p *parser) parse(number int, line string) error {
	word, rest := cutWord(line)
	switch {
	case !p.versioned:
		second, version := cutWord(rest)
		return p.parseVersion(word+" "+second, version)
	case !p.started:
		return p.parseHeader(word, rest)
	case p.Complete:
		return errors.New("there is a line after the end")
	case len(p.events) == maxEvents:
		return fmt.Errorf("the recording is over the limit of %d lines", maxEvents)
	}
	return p.parseEvent(number, word, rest)
}

func (p *parser) parseVersion(magic, text string) error {
	version, err := parseInt(text, 1, maxStep)
	if magic != Magic || err != nil {
		return ErrNotRecording
	} else if version > Version {
		return fmt.Errorf("the recording is from a newer version of Sapper: its format is version %d, and this program reads up to %d", version, Version)
	}
	p.versioned = true
	return nil
}

func (p *parser) parseHeader(key, value string) (err error) {
	switch key {
	case "game":
		if p.Game, err = strconv.Unquote(value); err != nil {
			return errors.New("the game's id must be in quotes")
		}
		p.Game = asset.Fold(p.Game)
	case "content":
		p.Digest = strings.ToLower(value)
	case "hero":
		if p.Hero, err = strconv.Unquote(value); err != nil {
			return errors.New("the hero's name must be in quotes")
		}
	case "seed":
		if p.Seed, err = strconv.ParseUint(value, 10, 64); err != nil {
			return errors.New("the seed must be a whole number, not below 0")
		}
		p.started = true
	case "start":
		p.Save, err = parseSave(value)
		p.started, p.loading = true, true
	default:
		return fmt.Errorf("found %.40q, but want game, content, hero, and then seed or start", key)
	}
	return err
}

func (p *parser) parseEvent(number int, step, line string) (err error) {
	e := event{line: number}
	if e.step, err = parseInt(step, 0, maxStep); err != nil {
		return fmt.Errorf("the step, %.40q: %w", step, err)
	}
	switch word, rest := cutWord(line); word {
	case "hash", "end":
		p.Complete = word == "end"
		if e.hashed = rest != "" || !p.Complete; e.hashed {
			e.hash, err = parseHash(rest)
		}
	case "checks":
		if err := p.add(e); err != nil {
			return err
		}
		return p.addChecks(rest)
	case "load":
		e.save, err = parseSave(rest)
	default:
		e.command, e.times, err = parseCommand(word, rest)
	}
	if err != nil {
		return err
	}
	return p.add(e)
}

// add counts the steps. After a load they go on from the save's own count,
// which the line after it gives.
func (p *parser) add(e event) error {
	if p.loading {
		p.step = e.step
	}
	if e.step < p.step {
		return fmt.Errorf("step %d comes after step %d", e.step, p.step)
	}
	last := e.step + max(e.times-1, 0)
	if last-p.step > maxSteps-p.Steps {
		return fmt.Errorf("the recording is over the limit of %d steps", maxSteps)
	}
	p.Steps += last - p.step
	p.step, p.loading = last, e.save != nil
	p.events = append(p.events, e)
	return nil
}

func parseHash(text string) (uint64, error) {
	hash, err := strconv.ParseUint(text, 16, 64)
	if err != nil || len(text) != 16 {
		return 0, errors.New("a hash must be 16 hexadecimal digits")
	}
	return hash, nil
}

func parseSave(text string) ([]byte, error) {
	data, err := base64.StdEncoding.DecodeString(text)
	if err != nil || len(data) == 0 {
		return nil, errors.New("want a save in base64")
	}
	return data, nil
}

// addChecks takes those of the ticks that lead up to the latest line.
func (p *parser) addChecks(text string) error {
	first := p.Steps - len(text)/2
	switch {
	case text == "" || len(text)%2 != 0 || strings.Trim(text, checkDigits) != "":
		return errors.New("checks must be pairs of letters, digits, + and /")
	case first < len(p.checks):
		return errors.New("there are more checks than steps")
	}
	p.checks = append(p.checks, make([]check, first-len(p.checks))...)
	for i := 0; i < len(text); i += 2 {
		p.checks = append(p.checks, check{text[i], text[i+1]})
	}
	return nil
}
