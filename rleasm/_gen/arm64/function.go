// Package arm64 writes leaf functions in Go's arm64 assembly, as avo does for
// amd64. It drops what is unused, moves vector constants out of loops, orders
// each block for an in-order CPU, and chooses the registers.
package arm64

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// bank is a kind of register.
type bank int

const (
	general bank = iota
	vectors
	state // the flags or memory, which only order instructions
	bankCount
)

// value is the contents of a register.
type value struct {
	f         *Function
	bank      bank
	invariant bool // a vector that the first block makes
}

type instruction struct {
	text string // with {0} for the number of out, and {1} on for those of in
	// An instruction that Go's assembler lacks is a word, and its text a comment.
	word   uint32
	fields []int // where each of those numbers goes in the word

	out     *value
	in      []*value
	tied    bool // out takes the register of in[0], which is lost
	unit    unit
	latency int
}

// block is code that is entered only at its start, and left only at its end.
type block struct {
	label          string
	code, ordered  []*instruction // as written, and as scheduled
	limits         [bankCount]int // of the registers that the scheduler may fill
	branch, target string
}

// Function is a function being written. Its first block runs once.
type Function struct {
	name          string
	offsets       map[string]int // of the arguments
	blocks        []*block
	known         map[string]*value // results that need not be worked out again
	flags, memory *value
}

// NewFunction takes the parameters as Go declares them. Each must be 8 bytes.
func NewFunction(name, parameters string) *Function {
	f := &Function{name: name, offsets: map[string]int{}, blocks: []*block{{}}, known: map[string]*value{}}
	f.flags, f.memory = f.value(state), f.value(state)
	for i, parameter := range strings.Split(strings.Trim(parameters, "()"), ",") {
		f.offsets[strings.Fields(parameter)[0]] = 8 * i
	}
	return f
}

func (f *Function) value(b bank) *value { return &value{f: f, bank: b} }

func (f *Function) last() *block { return f.blocks[len(f.blocks)-1] }

func (f *Function) emit(i instruction) *value {
	f.last().code = append(f.last().code, &i)
	return i.out
}

// Label starts a block.
func (f *Function) Label(name string) { f.blocks = append(f.blocks, &block{label: name}) }

// Branch ends a block with a conditional branch, such as BLO.
func (f *Function) Branch(opcode, label string) {
	f.last().branch, f.last().target = opcode, label
	f.Label("")
}

// dropUnused removes the instructions whose results nothing reads.
func (f *Function) dropUnused() {
	for dropped := true; dropped; {
		read := map[*value]bool{}
		for _, b := range f.blocks {
			for _, i := range b.code {
				for _, v := range i.in {
					read[v] = read[v] || v != i.out
				}
			}
		}
		dropped = false
		for _, b := range f.blocks {
			before := len(b.code)
			b.code = slices.DeleteFunc(b.code, func(i *instruction) bool { return i.out.bank != state && !read[i.out] })
			dropped = dropped || len(b.code) < before
		}
	}
}

// copyTied gives each tied instruction a copy of its first input, if that is still needed.
func (f *Function) copyTied() {
	read := map[*value]bool{}
	for n, b := range slices.Backward(f.blocks) {
		for at := len(b.code) - 1; at >= 0; at-- {
			i := b.code[at]
			if i.tied && (read[i.in[0]] || n > 0 && i.in[0].invariant) {
				move := copyOf(i.in[0])
				b.code, i.in[0] = slices.Insert(b.code, at, move), move.out
			}
			for _, v := range i.in {
				read[v] = true
			}
		}
	}
}

// Text returns the finished function.
func (f *Function) Text() (string, error) {
	f.dropUnused()
	f.copyTied()
	for _, b := range f.blocks {
		b.limits = [bankCount]int{general: 32, vectors: 32}
		b.ordered = schedule(b.code, b.limits)
	}
	for {
		registers, failed := allocate(f.blocks)
		if failed == nil {
			return f.print(registers), nil
		}
		b := f.blocks[slices.IndexFunc(f.blocks, func(b *block) bool { return slices.Contains(b.code, failed) })]
		if b.limits[failed.out.bank]--; b.limits[failed.out.bank] < 0 {
			return "", errors.New(f.name + " needs too many registers")
		}
		b.ordered = schedule(b.code, b.limits)
	}
}

func (f *Function) print(registers map[*value]int) string {
	var out strings.Builder
	fmt.Fprintf(&out, "\nTEXT ·%s(SB), NOSPLIT, $0-%d\n", f.name, 8*len(f.offsets))
	for _, b := range f.blocks {
		if b.label != "" {
			fmt.Fprintf(&out, "\n%s:\n", b.label)
		}
		for _, i := range b.ordered {
			text, word := i.text, i.word
			for n, v := range append([]*value{i.out}, i.in...) {
				text = strings.ReplaceAll(text, fmt.Sprintf("{%d}", n), fmt.Sprint(registers[v]))
				if n < len(i.fields) {
					word |= uint32(registers[v]) << i.fields[n]
				}
			}
			if i.word != 0 {
				text = fmt.Sprintf("WORD $0x%08x // %s", word, text)
			}
			fmt.Fprintf(&out, "\t%s\n", text)
		}
		if b.branch != "" {
			fmt.Fprintf(&out, "\t%s %s\n", b.branch, b.target)
		}
	}
	return out.String() + "\tRET\n"
}
