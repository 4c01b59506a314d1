package main

import (
	"os"
	"path/filepath"

	"github.com/sapper-engine/sapper/rleasm/gen/arm64"
)

type (
	vector  = arm64.Vector
	scalar  = arm64.Scalar
	address = arm64.Address
)

func writeNeon(dir string) {
	text, stubs := header(assemblyOnly)+"#include \"textflag.h\"\n", newGoFile(assemblyOnly)
	function := func(name, parameters string, write func(neon)) {
		f := arm64.NewFunction(name, parameters)
		write(neon{f, f.Argument("op")})
		code, err := f.Text()
		check(err)
		text += code
		stubs.declare(name, parameters)
	}
	stubs.spanTable("neon", func(name string, v variant) bool {
		function(name, spanParams, func(n neon) { n.spanLoop(v) })
		return true
	})
	stubs.areaTable("neon", func(name string, p areaPass) bool {
		if p.neon != nil {
			function(name, areaParams, p.neon)
		}
		return p.neon != nil
	})
	check(os.WriteFile(filepath.Join(dir, "neon_gen_arm64.s"), []byte(text), 0o644))
	stubs.save(filepath.Join(dir, "neon_gen_arm64.go"))
}

// neon writes one function.
type neon struct {
	*arm64.Function
	op scalar
}

// words puts a constant in every halfword.
func (n neon) words(w uint16) vector { return n.Repeat(uint32(w) * 0x10001) }

// table makes a constant from the index of each byte.
func (n neon) table(of func(i int) int) vector {
	var b [16]byte
	for i := range b {
		b[i] = byte(of(i))
	}
	return n.Table(b)
}

// parameter puts a field of the op in every lane of some bits. It must be called before any loop.
func (n neon) parameter(shift, count, lane int) vector { return n.op.Field(shift, count).Dup(lane) }

// gatherNeon loads pieces of some bytes side by side. Loads into lanes would each wait for the one before.
func gatherNeon(pieces []address, bytes int) vector {
	if len(pieces) == 1 {
		return pieces[0].Load(bytes)
	}
	half := len(pieces) / 2
	low, high := gatherNeon(pieces[:half], bytes).Lanes(8*half*bytes), gatherNeon(pieces[half:], bytes)
	if half*bytes == 8 {
		low, high = low.Whole(), high.Whole()
	}
	return low.Trn1(high).Halfwords()
}
