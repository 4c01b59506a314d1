//go:build !linux

package main

func releaseEmbedded(bool) {}
