package hud

import (
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/ui"
)

func TestTypedWordsInOtherScripts(t *testing.T) {
	offered := []prompt.Word{{Text: "name"}, {Text: "ёлка"}, {Text: "οδος"}, {Text: "ドラゴン"}, {Text: "все"}, {Text: "всё"}, {Text: "job"}, {Text: "дело"}, {Text: "счёт"}, {Text: "map"}, {Text: "bye"}}
	for typed, want := range map[string]string{
		"ＮＡＭＥ　": "name", "Елка": "ёлка", "ΟΔΟΣ": "οδος", "どらごん": "ドラゴン", "ﾄﾞﾗｺﾞﾝ": "ドラゴン",
		"ВСЕ": "все", "Всё": "всё", "МЕЧ": "меч", "剣": "剣", "имя": "name", "Cafe\u0301": "café",
		"Дело": "дело", "счет": "счёт", "map": "map", "карта": "map", // a game's own word comes before a translation
	} {
		if got := typedWord(typed, offered, ui.Translation{"Name": "Имя", "Job": "Дело", "Bye": "Счёт", "Map": "Карта"}); got != want {
			t.Errorf("%q is taken as %q, want %q", typed, got, want)
		}
	}
}
