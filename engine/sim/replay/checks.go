package replay

import (
	"errors"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim"
)

// A check is twelve bits of the world's fingerprint after one tick, written as two of these.
const checkDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// check is zero for a tick that has none.
type check [2]byte

func checkOf(s *sim.Sim) check {
	sum := s.Fingerprint()
	return check{checkDigits[sum>>58], checkDigits[sum>>52&63]}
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
