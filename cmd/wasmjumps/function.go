package main

// pcLocal holds the number of the basic block to go to.
const pcLocal = 0

// rewriteFunction takes a function's locals and code. Go's form is
//
//	(block)  loop  block … block  local.get pcLocal  br_table  end  FIRST  end  SECOND  end … LAST  end
//
// so a branch out of the right block leads straight to any later basic block.
func rewriteFunction(body []byte) []byte {
	in := reader{data: body}
	for kinds := in.number(); kinds > 0 && !in.failed; kinds-- {
		in.number()
		in.byte()
	}
	next := in.instruction()
	if next.op == opBlock { // for unwinding the stack
		next = in.instruction()
	}
	if next.op != opLoop {
		return body
	}
	open := 0 // blocks in the loop that end at a basic block
	for next = in.instruction(); next.op == opBlock; next = in.instruction() {
		open++
	}
	table := in.instruction()
	if next.op != opLocalGet || next.operand != pcLocal || table.op != opBrTable || in.failed {
		return body
	}
	labels := reader{data: table.code[1:]}
	targets := make([]int, labels.number()) // by the value of pcLocal
	for i := range targets {
		targets[i] = labels.number()
	}

	out := append([]byte(nil), body[:len(body)-len(in.data)]...)
	ended, nested := 0, 0 // of the open blocks, and those within the present basic block
	var before [2]instruction
	for len(in.data) > 0 && ended <= open {
		next = in.instruction()
		code := next.code
		switch {
		case next.op >= opBlock && next.op <= opIf:
			nested++
		case next.op == opEnd && nested > 0:
			nested--
		case next.op == opEnd:
			ended++
		case next.op == opBr && next.operand == nested+open-ended && before[1].op == opLocalSet && before[1].operand == pcLocal &&
			before[0].op == opI32Const && before[0].operand < len(targets) && targets[before[0].operand] >= ended:
			out = out[:len(out)-len(before[0].code)-len(before[1].code)]
			code = appendOp(nil, opBr, nested+targets[before[0].operand]-ended)
		}
		out, before = append(out, code...), [2]instruction{before[1], next}
	}
	if in.failed {
		return body
	}
	return append(out, in.data...)
}
