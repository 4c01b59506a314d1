package tiled

// byteAt returns 0 past the end of the text.
func byteAt(text string, i int) byte {
	if uint(i) < uint(len(text)) {
		return text[i]
	}
	return 0
}

func skipSpace(text string, i int) int {
	for uint(i) < uint(len(text)) && isSpace[text[i]] {
		i++
	}
	return i
}

var isSpace = byteSet(" \n\t\r")

func byteSet(members string) (set [256]bool) {
	for i := range len(members) {
		set[members[i]] = true
	}
	return set
}

func isDigit(c byte) bool { return c-'0' <= 9 }
