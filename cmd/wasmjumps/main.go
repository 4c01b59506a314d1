// Wasmjumps makes a WebAssembly file from Go's linker faster, in place. scripts/build-web runs it.
//
// Go compiles each function as one loop round a table of its basic blocks, so that a goroutine can be resumed
// in any of them. Every jump sets the number of its target and goes back to that table, which costs an indirect
// branch and keeps the browser's compiler from seeing the function's shape. This makes each forward jump a plain
// branch. A function of any other form is left as it is.
package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"log"
	"os"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: wasmjumps FILE.wasm")
	}
	module, err := os.ReadFile(os.Args[1])
	if err == nil {
		module, err = rewriteModule(module)
	}
	if err == nil {
		err = os.WriteFile(os.Args[1], module, 0o666)
	}
	if err != nil {
		log.Fatalf("%s: %v", os.Args[1], err)
	}
}

func rewriteModule(module []byte) ([]byte, error) {
	const header, codeSection = "\x00asm\x01\x00\x00\x00", 10
	sections, isWasm := bytes.CutPrefix(module, []byte(header))
	if !isWasm {
		return nil, errors.New("this is not WebAssembly")
	}
	out := []byte(header)
	for in := (reader{data: sections}); len(in.data) > 0; {
		id, section := in.byte(), in.take(in.number())
		if in.failed {
			return nil, fmt.Errorf("section %d is cut short", id)
		}
		if id == codeSection {
			functions := reader{data: section}
			count := functions.number()
			for section = binary.AppendUvarint(nil, uint64(count)); count > 0 && !functions.failed; count-- {
				section = appendSized(section, rewriteFunction(functions.take(functions.number())))
			}
			if functions.failed {
				return nil, errors.New("a function is cut short")
			}
		}
		out = appendSized(append(out, id), section)
	}
	return out, nil
}

func appendSized(out, data []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(data))), data...)
}
