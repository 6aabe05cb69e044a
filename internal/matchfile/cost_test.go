package matchfile_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/matchfile"
	"quarterdeck/internal/testing/needs"
)

// listOf is a JSON list that has one value so many times.
func listOf(value string, count int) string {
	return "[" + strings.Repeat(value+",", count-1) + value + "]"
}

func fileOf(game, fields string) string {
	return `{"format":1,"game":"` + game + `","seats":2,` + fields + `}`
}

func upload(text string) error {
	file, err := matchfile.ReadUpload([]byte(text))
	if err == nil {
		_, err = file.Play()
	}
	return err
}

// costlyFiles gives each file, and the words that refuse it.
func costlyFiles() map[string][2]string {
	bones := func(fields string) string { return fileOf("black-bones", fields) }
	position := func(game, fields string) string { return fileOf(game, `"position":{`+fields+`}`) }
	const many = 1_000_000
	return map[string][2]string{
		"18,000 cards in a hand": {
			bones(`"position":{"ships":[{"hand":` + listOf(`"move"`, 18_000) + `},{}]},"moves":` + listOf(`[0,"sail a2 move"]`, 10_000)),
			"position.ships[0].hand: it lists 18000 cards, and the most is 100",
		},
		"a deep deck":         {position("cannon-fodder", `"fire_deck":`+listOf(`"bow"`, 101)), "position.fire_deck: it lists 101 cards"},
		"a heap of bones":     {position("bone-town", `"players":[{"bones":`+listOf(`"rib"`, 101)+`},{}]`), "position.players[0].bones: it lists 101"},
		"a heap of tiles":     {position("skyrose", `"players":[{"tiles":`+listOf(`"axe"`, 501)+`}]`), "position.players[0].tiles: it lists 501 tiles"},
		"a long offer":        {position("skyrose", `"offers":[{"number":1,"to":1,"terms":"`+strings.Repeat("axe ", 30_000)+`for rope"}]`), "position.offers[0].terms: it lists 30000"},
		"players in capitals": {position("skyrose", `"PLAYERſ":`+listOf(`{}`, 5000)), "position.players: there are 5000 for 2 seats"},
		"loot in capitals":    {position("rattle-battle", `"adventure":"whole-gale","Pool":["?"]`), "position.Pool[0]"},
		"a long adventure":    {position("rattle-battle", `"adventure":"whole-gale","number":2,"played":["`+strings.Repeat("x", 100_000)+`"]`), "position.played[0]"},
		"a deep position":     {position("rattle-battle", `"a":`+strings.Repeat("[", 9000)+strings.Repeat("]", 9000)), "position: it has lists within lists"},
		"empty ships":         {position("black-bones", `"ships":`+listOf(`{}`, 40_000)), "position: it lists 40001 things"},
		"a huge position":     {position("black-bones", `"ships":`+listOf(`{}`, many)), "position: it is larger than 128 KB"},
		"empty moves":         {bones(`"moves":` + listOf(`0`, 2*many)), "moves: the file has 2000000"},
		"moves given twice":   {bones(`"\u004dOVES":` + listOf(`0`, many) + `,"moves":[]`), "moves: the file has 1000000"},
		"a wide move":         {bones(`"moves":[` + listOf(`0`, 2*many) + `]`), "moves: it lists 2000001 things"},
		"empty forks":         {bones(`"forks":` + listOf(`{}`, many)), "forks: a file has at most 100"},
		"many dice":           {bones(`"dice":` + listOf(`1`, 2*many)), "dice: the file has 2000000"},
		"many options":        {bones(`"options":{"map":` + listOf(`{}`, 20_000) + `}`), "options: it lists 20001 things"},
		"an empty log":        {bones(`"proof":{"log":` + listOf(`[]`, many/2) + `}`), "proof: it lists 500001 things"},
		"a log that swells":   {bones(`"proof":{"log":[["` + strings.Repeat("<", many) + `"]]}`), "proof: it is larger than 2048 KB"},
		"bytes that swell":    {bones(`"seed":"` + strings.Repeat("\xff", 4*many) + `"`), "the file is not UTF-8"},
		"unknown fields":      {bones(strings.Repeat(`"a":0,`, many/2) + `"b":0`), "it has far more fields"},
		"text after the end":  {bones(`"dice":`+listOf(`1`, many)) + "x", "dice: the file has 1000000"},
	}
}

func TestACostlyFileIsRefusedByItsCause(t *testing.T) {
	needs.Time(t)
	for name, c := range costlyFiles() {
		if err := upload(c[0]); err == nil || !strings.HasPrefix(err.Error(), c[1]) {
			t.Errorf("%s: the server gave %.200v, want %q", name, err, c[1])
		}
		if _, err := play(c[0]); err == nil && name != "a log that swells" && name != "an empty log" {
			t.Errorf("%s: the command played it", name)
		}
	}
}

func TestThePastIsLeftOutOfAPositionInAnyLetterCase(t *testing.T) {
	if err := upload(fileOf("rattle-battle", `"position":{"adventure":"whole-gale","Last":7,"RECAP":7}`)); err != nil {
		t.Error(err)
	}
}

func TestAPageExplainsAFaultInAPlayersWords(t *testing.T) {
	bones := func(fields string) string { return fileOf("black-bones", fields) }
	for text, want := range map[string]string{
		"":                             "it is empty",
		"Name\nAnn":                    "line 1 is damaged, or this is not a match file",
		bones("\n\n\"seed\":harbour"):  "line 3 is damaged, or this is not a match file",
		`{"format":1,`:                 "it stops short, so part of it is missing",
		`[]`:                           "it is not laid out as in a match file",
		bones(`"sead":1`):              `there is no such field as "sead"`,
		bones(`"seed":1`):              "the seed: expected text",
		bones(`"forks":[{"after":3}]`): "the move of fork 1: 3 is not from 0 to 0",
		bones(`"position":{"ships":[{},{"hits":9}]}`):                 "the hits of ship 2 of the position: 9 is not from 0 to 3",
		bones(`"position":{"rocks":["a1","a1"]}`):                     "rock 2 of the position: a1 already holds one of the rocks",
		fileOf("skyrose", `"position":{"turn":{"sea_roll":"far"}}`):   "the sea roll of the turn of the position: expected a whole number",
		fileOf("skyrose", `"position":{"players":[{"hand":[3]}]}`):    "the hand of player 1 of the position: expected a name",
		fileOf("rattle-battle", `"position":{"ships":[{"x":"far"}]}`): "the place of the ships of the position: expected a whole number",
	} {
		if got := matchfile.Explain(upload(text)).Error(); got != want {
			t.Errorf("%s gave %q, want %q", text, got, want)
		}
	}
	forProgrammers := regexp.MustCompile(`\w\.\w|\[\d|JSON|_`)
	for name, c := range costlyFiles() {
		if got := matchfile.Explain(upload(c[0])).Error(); forProgrammers.MatchString(got) {
			t.Errorf("%s gave %q", name, got)
		}
	}
}

func BenchmarkCostlyFile(b *testing.B) {
	files := costlyFiles()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_ = upload(files[name][0])
			}
		})
	}
}
