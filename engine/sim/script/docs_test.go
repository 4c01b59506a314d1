package script

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestManualCoversTheAPI(t *testing.T) {
	var data []byte
	for _, name := range []string{"scripts", "combat", "scenes"} {
		text, err := os.ReadFile("../../../docs/" + name + ".md")
		if err != nil {
			t.Fatal(err)
		}
		data = append(data, text...)
	}
	// Defaults are left out of the comparison.
	page := regexp.MustCompile(`=(\([^)]*\)|[^,)\s]+)`).ReplaceAllString(string(data), "")
	wanted := []string{"`exists`", "`vars`", "`MINUTE`", "`HOUR`", "`DAY`", "`handlers("}
	for _, table := range []map[string]*definition{builtins, define(propMethods, characterMethods, combatMethods), storeMembers, spotMembers} {
		for _, d := range table {
			params := strings.Join(d.params, ", ")
			if d.variadic {
				wanted = append(wanted, "`"+d.name+"("+strings.TrimPrefix(params+", *", ", "))
			} else {
				wanted = append(wanted, "`"+d.name+"("+params+")`")
			}
		}
	}
	for _, s := range messages {
		wanted = append(wanted, "`"+s.name+"("+s.params+")`")
	}
	names := slices.AppendSeq(slices.AppendSeq(spot{}.AttrNames(), maps.Keys(propAttributes)), maps.Keys(characterAttributes))
	for _, name := range names {
		if spotMembers[name] == nil {
			wanted = append(wanted, "`"+name+"`")
		}
	}
	for _, word := range slices.Concat(behaviourNames, whereNames) {
		wanted = append(wanted, "`\""+word+"\"`")
	}
	for _, text := range wanted {
		if !strings.Contains(page, text) {
			t.Errorf("docs/scripts.md lacks %s", text)
		}
	}
}
