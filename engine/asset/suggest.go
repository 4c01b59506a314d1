package asset

import (
	"fmt"
	"iter"
)

// Suggest returns the end of a message about an unknown name, such as `; did you mean "coin"?`.
// It is blank unless one of the known names is a slip or two away. Their order does not matter.
func Suggest(name string, known iter.Seq[string]) string {
	const longest = 128
	wanted := []rune(Fold(name))
	best, least := "", min(len(wanted)/3, 3)
	if len(wanted) > longest {
		return ""
	}
	for other := range known {
		if other == name || len(other) > longest {
			continue
		}
		slips := editDistance(wanted, []rune(Fold(other)))
		if slips < least || slips == least && (best == "" || other < best) {
			best, least = other, slips
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", best)
}

// editDistance counts the letters that must be added, dropped, changed or swapped with a neighbour.
func editDistance(a, b []rune) int {
	older, last, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, last, row = last, row, older
		row[0] = i + 1
		for j := range b {
			row[j+1] = min(last[j], last[j+1], row[j]) + 1
			if a[i] == b[j] {
				row[j+1] = last[j]
			} else if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
