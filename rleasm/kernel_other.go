//go:build !amd64 || noasm

package rleasm

var assemblyTiers []*tier
