package main

import (
	"bytes"
	"slices"
	"testing"
)

// function has three basic blocks, in Go's form. The tests of cmd/sapperweb run a whole program that has been rewritten.
func function(first, second, third []byte) []byte {
	return slices.Concat(
		[]byte{0, opLoop, noResult, opBlock, noResult, opBlock, noResult, opBlock, noResult, opLocalGet, pcLocal, opBrTable, 4, 0, 0, 1, 2, 2, opEnd},
		first, []byte{opEnd}, second, []byte{opEnd}, third, []byte{opEnd, opUnreachable, opEnd})
}

func jump(pc, depth byte) []byte { return []byte{opI32Const, pc, opLocalSet, pcLocal, opBr, depth} }

func inIf(code []byte) []byte {
	return slices.Concat([]byte{opLocalGet, 1, opIf, noResult}, code, []byte{opEnd})
}

func TestOnlyForwardJumpsBecomeBranches(t *testing.T) {
	toItself, toTheFirst := jump(2, 1), inIf(jump(1, 1))
	got := rewriteFunction(function(slices.Concat(inIf(jump(3, 3)), jump(2, 2)), toItself, toTheFirst))
	if want := function(slices.Concat(inIf([]byte{opBr, 2}), []byte{opBr, 0}), toItself, toTheFirst); !bytes.Equal(got, want) {
		t.Errorf("got  %x\nwant %x", got, want)
	}
}

func TestAFunctionWithAnUnknownInstructionStays(t *testing.T) {
	const opVector = 0xfd
	body := function(jump(3, 2), []byte{opVector, opEnd}, nil)
	if got := rewriteFunction(body); !bytes.Equal(got, body) {
		t.Errorf("got %x", got)
	}
}

func FuzzAnyModuleIsRewrittenOrRefused(f *testing.F) {
	const header = "\x00asm\x01\x00\x00\x00"
	f.Add(appendSized([]byte{10}, appendSized([]byte{1}, function(jump(3, 2), nil, nil))))
	f.Fuzz(func(t *testing.T, sections []byte) {
		if out, err := rewriteModule(append([]byte(header), sections...)); err == nil && !bytes.HasPrefix(out, []byte(header)) {
			t.Errorf("got %x", out)
		}
	})
}
