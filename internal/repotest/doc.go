// Package repotest has only tests, which are of the repository as a whole: that imports
// point down, and that the manual's links lead somewhere. Give a new package its row in imports_test.go.
package repotest
