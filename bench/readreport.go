package bench

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
)

// maxReportBytes is over fifty times a whole run.
const maxReportBytes = 128 << 20

// ReadReport reads a Report from a file of JSON, and checks all that Compare needs.
func ReadReport(name string) (*Report, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxReportBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxReportBytes {
		return nil, fmt.Errorf("%s: the limit for a report is %d MiB", name, maxReportBytes>>20)
	}
	return parseReport(name, asset.PlainText(data))
}

func parseReport(name, text string) (*Report, error) {
	var r Report
	if err := json.Unmarshal([]byte(text), &r); err != nil {
		var offset int64
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			offset = syntax.Offset
		} else if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			offset = mistyped.Offset
		}
		line := 1 + strings.Count(text[:min(int(offset), len(text))], "\n")
		return nil, fmt.Errorf("%s:%d: this is not what sapper bench --json prints: %w", name, line, err)
	}
	if len(r.Results) == 0 {
		return nil, fmt.Errorf("%s: it has no results, so it is not what sapper bench --json prints", name)
	}
	if !slices.ContainsFunc(r.Results, func(x Result) bool { return x.Samples != nil }) {
		return nil, fmt.Errorf("%s: its results have no samples, which the first release did not keep, so their noise is unknown; "+
			"measure again with a later version", name)
	}
	seen := map[row]bool{}
	for i, x := range r.Results {
		var cause string
		switch {
		case x.Set == "" || x.Mode == "" || x.Cache == "" || x.Format == "" || x.Impl == "" || x.Kind == "":
			cause = "lacks one of set, mode, cache, format, impl and kind"
		case len(x.Samples) == 0 || len(x.Samples) > MaxRounds:
			cause = fmt.Sprintf("has %d samples, and needs from 1 to %d", len(x.Samples), MaxRounds)
		case slices.Min(x.Samples) <= 0:
			cause = "has a sample that is not above 0"
		case seen[row{x.Case, x.Impl}]:
			cause = "is there twice"
		}
		if cause != "" {
			return nil, fmt.Errorf("%s: result %d (%s, in %v) %s", name, i+1, x.Impl, x.title(), cause)
		}
		seen[row{x.Case, x.Impl}] = true
	}
	return &r, nil
}
