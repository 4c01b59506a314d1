//go:build !noasm

#include "textflag.h"

// The Siege Engine's blitter: read N, skip N, read N, copy N pixels, until the
// width is used up. From innerLoop to innerDone it is the published loop,
// instruction for instruction, with 64-bit pointers:
//
//	SI  the RLE source row
//	DI  the destination row
//	DX  the width still to draw
//
// That loop clips only on the right. The row table gives the top and bottom
// clips, and leftLoop, which is ours, the left one.
//
// It assumes a validated stream, rows > 0, width > 0, and left+width no more
// than the sprite's width.

// func copyStream(dst unsafe.Pointer, stride int, words, table unsafe.Pointer, rows, left, width int)
TEXT ·copyStream(SB), NOSPLIT, $0-56
	MOVQ dst+0(FP), R8
	MOVQ stride+8(FP), R9
	MOVQ words+16(FP), R10
	MOVQ table+24(FP), R11
	MOVQ rows+32(FP), R12
	MOVQ left+40(FP), R13

row:
	MOVL  (R11), AX
	LEAQ  (R10)(AX*2), SI
	MOVQ  R8, DI
	MOVQ  width+48(FP), DX
	MOVQ  R13, BX
	TESTQ BX, BX
	JNZ   leftLoop

innerLoop:
	MOVL    (SI), CX  // skip in the low word, count in the high one
	ADDQ    $4, SI
	SUBW    CX, DX
	JLS     innerDone // the skip reaches the edge
	MOVWLZX CX, AX
	SHLL    $1, AX
	ADDQ    AX, DI
	SHRL    $16, CX

innerCompare:
	CMPW CX, DX
	JLS  noClip
	MOVW DX, CX // the run passes the edge: copy what fits

noClip:
	SUBW  CX, DX
	REP; MOVSW
	TESTW $-1, DX
	JNZ   innerLoop

innerDone:
	ADDQ R9, R8
	ADDQ $4, R11
	DECQ R12
	JNZ  row
	RET

	// Pass over BX hidden pixels, then join the loop in the middle of a pair.
leftLoop:
	MOVWLZX (SI), AX
	MOVWLZX 2(SI), CX
	ADDQ    $4, SI
	SUBQ    AX, BX
	JLE     edgeInSkip
	CMPQ    CX, BX
	JGT     edgeInRun
	SUBQ    CX, BX
	LEAQ    (SI)(CX*2), SI
	JMP     leftLoop

edgeInRun:
	LEAQ (SI)(BX*2), SI
	SUBQ BX, CX
	JMP  innerCompare

edgeInSkip:
	NEGQ BX // the visible part of the skip
	SUBW BX, DX
	JLS  innerDone
	LEAQ (DI)(BX*2), DI
	JMP  innerCompare
