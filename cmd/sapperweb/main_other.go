//go:build !js

package main

import (
	"fmt"
	"os"
)

func main() {
	fmt.Fprintln(os.Stderr, "sapperweb runs only in a browser: make serve builds it and opens it")
	os.Exit(1)
}
