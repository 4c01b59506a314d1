// Sapperweb is the game as WebAssembly. scripts/build-web makes it and the folder page into the
// web runtime, from which sapper pack --web makes a site. See docs/browser.md.
//
// The page's script downloads the program and its data, and supplies the file system that package os uses.
// It and the program meet in the global object "page", which page/main.js describes. Start at main_js.go.
package main
