package hud

import (
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/ui"
)

func TestTypedWordsInOtherScripts(t *testing.T) {
	offered := []prompt.Word{{Text: "name"}, {Text: "ёлка"}, {Text: "οδος"}, {Text: "ドラゴン"}, {Text: "все"}, {Text: "всё"}}
	for typed, want := range map[string]string{
		"ＮＡＭＥ　": "name", "Елка": "ёлка", "ΟΔΟΣ": "οδος", "どらごん": "ドラゴン", "ﾄﾞﾗｺﾞﾝ": "ドラゴン",
		"ВСЕ": "все", "Всё": "всё", "МЕЧ": "меч", "剣": "剣", "имя": "name", "Cafe\u0301": "café",
	} {
		if got := typedWord(typed, offered, ui.Translation{"Name": "Имя"}); got != want {
			t.Errorf("%q is taken as %q, want %q", typed, got, want)
		}
	}
}
