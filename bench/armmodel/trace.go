package main

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/sapper-engine/sapper/rleasm"
)

// The log shows these two around each call.

//go:noinline
func callStarts() {}

//go:noinline
func callEnds() {}

func runCases(cases []workload, numbers []string) error {
	var all []*rleasm.Kernel
	for _, name := range kernels {
		k, err := rleasm.NewKernel(name)
		if err != nil {
			return err
		}
		all = append(all, k)
	}
	for _, number := range numbers {
		i, err := strconv.Atoi(number)
		if err != nil || i < 0 || i >= len(cases) {
			return fmt.Errorf("there is no case %q", number)
		}
		for _, k := range all {
			call := cases[i].prepare(k)
			callStarts()
			call()
			callEnds()
		}
	}
	return nil
}

func command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Stderr = os.Stderr
	return cmd
}

// trace returns the instructions that each kernel runs in each case, which the arguments choose.
func trace(cases []workload, arguments []string) (traces [][]string, err error) {
	dir, err := os.MkdirTemp("", "armmodel")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "armmodel")
	build := command("go", "build", "-o", program, "github.com/sapper-engine/sapper/bench/armmodel")
	build.Env = append(os.Environ(), "GOARCH=arm64", "GOOS=linux", "CGO_ENABLED=0")
	if err := build.Run(); err != nil {
		return nil, fmt.Errorf("go build: %w", err)
	}
	code, err := disassemble(program)
	if err != nil {
		return nil, err
	}
	qemu := command("qemu-aarch64", append([]string{"-d", "exec,nochain", "-D", "/dev/stdout", program}, arguments...)...)
	// qemu renamed the setting that makes it log every instruction.
	qemu.Env = append(os.Environ(), "QEMU_SINGLESTEP=1", "QEMU_ONE_INSN_PER_TB=1", "GOGC=off", "GODEBUG=asyncpreemptoff=1")
	out, err := qemu.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := qemu.Start(); err != nil {
		return nil, err
	}
	var counted *regexp.Regexp // nil between calls
	for lines := bufio.NewScanner(out); lines.Scan(); {
		// Trace 0: HOST [BASE/ADDRESS/FLAGS/FLAGS] FUNCTION
		place, function, _ := strings.Cut(lines.Text(), "] ")
		switch {
		case function == "main.callStarts":
			counted = regexp.MustCompile(cmp.Or(cases[len(traces)/len(kernels)].only, `/sapper/|^runtime\.memmove`))
			traces = append(traces, nil)
		case function == "main.callEnds":
			counted = nil
		case counted != nil && counted.MatchString(function):
			last := &traces[len(traces)-1]
			*last = append(*last, code[strings.TrimLeft(strings.Split(place, "/")[1], "0")])
		}
	}
	if err := qemu.Wait(); err != nil {
		return nil, fmt.Errorf("qemu-aarch64: %w", err)
	}
	if len(traces) != len(cases)*len(kernels) {
		return nil, errors.New("qemu's log does not show every call")
	}
	return traces, nil
}

var (
	branchTarget = regexp.MustCompile(`0x[0-9a-f]+ <.*`)
	// llvm-mca charges 100 cycles for a call, whose instructions are in the trace already.
	callsAsJumps = strings.NewReplacer("\tbl\t", "\tb\t", "\tblr\t", "\tbr\t")
	totalCycles  = regexp.MustCompile(`Total Cycles: +(\d+)`)
)

// disassemble returns a program's instructions by their address, in hexadecimal.
func disassemble(program string) (map[string]string, error) {
	text, err := command("llvm-objdump", "-d", "--no-show-raw-insn", program).Output()
	if err != nil {
		return nil, fmt.Errorf("llvm-objdump: %w", err)
	}
	code := map[string]string{}
	for line := range strings.Lines(callsAsJumps.Replace(branchTarget.ReplaceAllString(string(text), "."))) {
		address, instruction, _ := strings.Cut(line, ":")
		code[strings.TrimSpace(address)] = instruction
	}
	return code, nil
}

// model returns the cycles that a CPU takes over each trace.
func model(traces [][]string, cpu string) (cycles []int, err error) {
	var regions bytes.Buffer
	for _, t := range traces {
		fmt.Fprintf(&regions, "# LLVM-MCA-BEGIN\n%s# LLVM-MCA-END\n", strings.Join(t, ""))
	}
	mca := command("llvm-mca", "-mtriple=aarch64", "-mcpu="+cpu, "-iterations=1", "-all-views=false", "-summary-view")
	var warnings bytes.Buffer
	mca.Stdin, mca.Stderr = &regions, &warnings
	report, err := mca.Output()
	if err != nil {
		return nil, fmt.Errorf("llvm-mca: %w: %s", err, &warnings)
	}
	for _, match := range totalCycles.FindAllSubmatch(report, -1) {
		n, _ := strconv.Atoi(string(match[1])) // it is all digits
		cycles = append(cycles, n)
	}
	if len(cycles) != len(traces) {
		return nil, fmt.Errorf("llvm-mca timed %d of %d traces: %s", len(cycles), len(traces), &warnings)
	}
	return cycles, nil
}
