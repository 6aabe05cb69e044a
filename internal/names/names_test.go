package names

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/msg"
)

const scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"

var kept = []string{
	"Ann", "O’Hare", "José", "李雷", "( \u0361° \u035cʖ \u0361°)",
	"علی\u200cرضا", "علیِ\u200cرضا", "ശ്രീധരന്\u200d", "ශ්\u200dරී", "র\u200d্যাব", "葛\U000e0100城",
	"Isla " + scotland, "👨\u200d👩\u200d👧", "🏳\ufe0f\u200d🌈", "🏴\u200d☠\ufe0f", "👩🏽\u200d🚀", "🙂\u200d↔\ufe0f", "1\ufe0f\u20e3", "❤\ufe0f", "🇳🇿",
	"\U0001fae9", "\U0001faea", "🧑\u200d\U0001faef\u200d🧑", "\U0002ebf0",
	strings.Repeat("a", MaxLength-1) + scotland,
}

func TestCleanKeepsRealNames(t *testing.T) {
	for _, name := range kept {
		if got, err := Clean(name); got != name || err != nil {
			t.Errorf("Clean(%+q) = %+q, %v", name, got, err)
		}
	}
}

func TestCleanDropsStrays(t *testing.T) {
	for typed, want := range map[string]string{
		"Ann\u200d": "Ann", "A\u200cn\u200dn": "Ann", "\u200eAnn\u200f": "Ann", "\u202aAnn\u202c": "Ann", "\u202dAnn\u202c": "Ann",
		"\u2068Ann\u2069": "Ann", "\ufeff Ann\n\u200b": "Ann", "An\u00adn": "Ann", "Ann\ufe0f": "Ann", "Ann\ufffc": "Ann",
		"Ann\u3164": "Ann", "\u0301Ann": "Ann", "Ann\U000e0067\U000e007f": "Ann", "Ann \u200b \u2800Lee": "Ann Lee",
		"Jose\u200d\u0301": "José", "علی\u200c": "علی", "علی\u200c\u200cرضا": "علی\u200cرضا", "🙂\u200d": "🙂", "🏴\U000e0067": "🏴",
	} {
		if got, err := Clean(typed); got != want || err != nil {
			t.Errorf("Clean(%+q) = %+q, %v, want %+q", typed, got, err, want)
		}
	}
}

func TestCleanRefuses(t *testing.T) {
	for reason, list := range map[string][]string{
		"is empty":          {"", " ", "\u3164", "\u2800", "\u115f\u1160", "\uffa0", "\ufe0f", "\u0301", "\u200d \u200c", "\u034f", "\u17b4", "\U0001d159", "\u3164\u0301"},
		"cannot be printed": {"A\nB", "A\x00", "\u202ennA", "A\u2028B", "\ue000", "\uffff", "\U0002ffff"},
		"has 41 characters": {strings.Repeat("é", 41)},
		"too long":          {strings.Repeat(scotland, 12)},
		"UTF-8":             {"A\xff"},
	} {
		for _, name := range list {
			if got, err := Clean(name); err == nil || !strings.Contains(err.Error(), reason) {
				t.Errorf("Clean(%+q) = %+q, %v, want %q", name, got, err, reason)
			}
		}
	}
}

func TestKey(t *testing.T) {
	seen := map[string]string{}
	for _, alike := range [][]string{
		{"Ann", "ANN", "Ａｎｎ", "Ann\u200d", "\u200eAnn ", "\u0410nn", "𝐀𝐧𝐧", "Ann\u3164"},
		{"O'Hare", "O’Hare", "o‘hare", "OʼHare", "O´Hare", "O`Hare", "O＇Hare"},
		{"Mary-Jo", "Mary‐Jo", "Mary‑Jo", "Mary–Jo", "Mary−Jo"},
		{"Mary Jo", "Mary\u00a0 Jo"}, {"MaryJo"},
		{"José", "JOSE\u0301"}, {"Jose"}, {"Strauß", "STRAUSS"},
		{"❤", "❤\ufe0f"}, {"Anna"}, {"Анна", "АННА"}, {"Ани"},
	} {
		if other, found := seen[Key(alike[0])]; found {
			t.Errorf("%q is taken for %q", alike[0], other)
		}
		seen[Key(alike[0])] = alike[0]
		for _, name := range alike {
			if Key(name) != Key(alike[0]) {
				t.Errorf("%+q is not taken for %q", name, alike[0])
			}
		}
	}
}

func TestDistinct(t *testing.T) {
	long := strings.Repeat("é", MaxLength)
	for list, want := range map[string]string{
		"Ann,Bo":          "Ann,Bo",
		"Ann,ann,,ANN,":   "Ann,ann 2,,ANN 3,",
		"Ann,Ann,Ann 2":   "Ann,Ann 3,Ann 2",
		"O'Hare,O’Hare":   "O'Hare,O’Hare 2",
		long + "," + long: long + "," + strings.Repeat("é", MaxLength-2) + " 2",
	} {
		if got := strings.Join(Distinct(strings.Split(list, ",")), ","); got != want {
			t.Errorf("Distinct(%s) = %s, want %s", list, got, want)
		}
	}
}

// crowds are lists of namesakes: of one name, and of long names that differ only at the end.
func crowds(size int) map[string][]string {
	pairs := make([]string, size)
	for i := range pairs {
		pairs[i] = strings.Repeat("é", MaxLength-1) + string(rune('一'+i/2))
	}
	return map[string][]string{"equal": slices.Repeat([]string{"Éléonore Müller-Ñúñez"}, size), "pairs": pairs}
}

func TestDistinctWorksInProportionToItsList(t *testing.T) {
	for kind, list := range crowds(2000) {
		checkDistinct(t, list)
		if each := testing.AllocsPerRun(1, func() { Distinct(list) }) / float64(len(list)); each > 100 {
			t.Errorf("%s: %.0f allocations a name", kind, each)
		}
	}
}

func checkDistinct(t *testing.T, list []string) {
	t.Helper()
	distinct, seen := Distinct(list), map[string]bool{}
	for _, name := range distinct {
		if cleaned, err := Clean(name); cleaned != name || seen[Key(name)] {
			t.Fatalf("%+q is taken, or is not clean: %+q, %v", name, cleaned, err)
		}
		seen[Key(name)] = true
	}
	if !slices.Equal(Distinct(distinct), distinct) {
		t.Fatalf("numbering %+q twice changes it", list[0])
	}
}

func TestIsInvented(t *testing.T) {
	for _, language := range msg.Served() {
		guest, placeholder := Guest(language), Placeholder(language, 2)
		if !IsInvented(guest) || !IsPlaceholder(placeholder) || IsPlaceholder(guest) || IsPlaceholder(placeholder+"x") {
			t.Errorf("%q or %q is not known for what it is", guest, placeholder)
		}
	}
	for _, name := range []string{"", "Ann", "Plucky", "Plucky Ann", "Plucky Otter 2"} {
		if IsInvented(name) {
			t.Errorf("%q is not invented", name)
		}
	}
}

func FuzzClean(f *testing.F) {
	for _, name := range kept {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if name, err := Clean(typed); err == nil {
			if Key(name) == "" || len(name) > maxBytes {
				t.Fatalf("%+q is accepted", name)
			}
			checkDistinct(t, []string{name, name})
		}
	})
}

func BenchmarkDistinct(b *testing.B) {
	lists := crowds(2000)
	lists["table"], lists["accents"] = []string{"Ann", "Plucky Otter"}, []string{"Zoë", "José"}
	for kind, list := range lists {
		b.Run(fmt.Sprint(kind, len(list)), func(b *testing.B) {
			for b.Loop() {
				Distinct(list)
			}
		})
	}
}

func TestASharedSeatsNameAlwaysFits(t *testing.T) {
	long := strings.Repeat("x", 40)
	for want, list := range map[string][]string{
		"Ann Lee":                       {"Ann Lee"},
		"Team Ann Lee & Bob Ray":        {"Ann Lee", "Bob Ray"},
		"Team Maximiliane & Zoë & José": {"Maximiliane Featherstonehaugh", "Zoë Müller", "José Núñez"},
		"Team " + long[:16] + " & Bo":   {long, "Bo"},
	} {
		if got := Together(msg.English, list); got != want {
			t.Errorf("%q are called %q, want %q", list, got, want)
		}
	}
}
