package wording

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"quarterdeck/internal/msg"
)

// translatedTags lists the languages, other than English, that any catalogue has a file in.
func translatedTags(t *testing.T) []string {
	t.Helper()
	tags := map[string]bool{}
	for _, name := range filesEnding(t, ".toml") {
		if path.Base(path.Dir(name)) == msg.Folder {
			tags[strings.TrimPrefix(path.Ext(strings.TrimSuffix(name, ".toml")), ".")] = true
		}
	}
	delete(tags, "en")
	return slices.Sorted(maps.Keys(tags))
}

func TestEveryLanguageIsWhole(t *testing.T) {
	english := filesEnding(t, ".en.toml")
	for _, tag := range translatedTags(t) {
		t.Run(tag, func(t *testing.T) {
			if parsed, err := language.Parse(tag); err != nil || parsed.String() != tag {
				t.Fatalf("%q in a file's name is not a language tag, such as de or pt-BR", tag)
			}
			check, all := newTranslationCheck(tag), catalogue{outlines: map[string]msg.Outline{}, files: map[string]string{}}
			for _, original := range english {
				name := strings.TrimSuffix(original, "en.toml") + tag + ".toml"
				if _, err := fs.Stat(project, name); err != nil {
					t.Errorf("%s is missing", name)
					continue
				}
				outlines, faults := check.file(read(t, original), name, read(t, name))
				for _, fault := range faults {
					t.Errorf("%s: %s", name, fault)
				}
				for key, outline := range outlines {
					all.outlines[key], all.files[key] = outline, name
				}
			}
			for _, name := range filesEnding(t, "."+tag+".toml") {
				if !slices.Contains(english, strings.TrimSuffix(name, tag+".toml")+"en.toml") {
					t.Errorf("%s has no English file beside it", name)
				}
			}
			all.checkForms(t)
		})
	}
}

// translationCheck holds one language's files to the English ones.
type translationCheck struct {
	// categories holds the numbers of each plural category, by the argument that chooses.
	categories map[string]map[string][]int
}

func newTranslationCheck(tag string) translationCheck {
	return translationCheck{map[string]map[string][]int{
		msg.CountArgument:   msg.Categories(tag, msg.CountArgument),
		msg.OrdinalArgument: msg.Categories(tag, msg.OrdinalArgument),
	}}
}

func (c translationCheck) file(original []byte, name string, translation []byte) (outlines map[string]msg.Outline, faults []string) {
	english, _ := msg.Outlines("original.en.toml", original) // readCatalogue reports its errors.
	outlines, err := msg.Outlines(name, translation)
	if err != nil {
		return nil, []string{err.Error()}
	}
	for key, outline := range english {
		translated, present := outlines[key]
		if !present {
			faults = append(faults, key+" is missing")
			continue
		}
		for _, fault := range c.message(outline, translated) {
			faults = append(faults, key+fault)
		}
	}
	for key := range outlines {
		if _, known := english[key]; !known {
			faults = append(faults, key+" is not in the English file")
		}
	}
	slices.Sort(faults)
	return outlines, slices.Compact(faults)
}

func (c translationCheck) message(english, translated msg.Outline) (faults []string) {
	const yours = "_" + msg.YoursForm
	if english.Texts[yours] != nil && translated.Texts[yours] == nil {
		faults = append(faults, yours+" is missing")
	}
	chooser := msg.CountArgument
	if slices.Contains(english.Arguments, msg.OrdinalArgument) {
		chooser = msg.OrdinalArgument
	}
	counted := english.Plural || slices.Contains(english.Arguments, chooser)
	for form, texts := range translated.Texts {
		// A form that only this language has takes the arguments of the one that it varies.
		model := form
		for english.Texts[model] == nil {
			model = model[:strings.LastIndex(model, "_")]
		}
		if len(texts) > 1 && !counted {
			faults = append(faults, form+" has plural forms, but no number chooses among them")
		}
		for category, numbers := range c.categories[chooser] {
			arguments, written := texts[category]
			if !written {
				if len(texts) > 1 || len(english.Texts[model]) > 1 {
					faults = append(faults, fmt.Sprintf("%s lacks the plural form %q", form, category))
				}
				continue
			}
			for _, name := range needed(english.Texts[model], category) {
				// A form for one number alone may spell it out.
				if !slices.Contains(arguments, name) && (name != chooser || len(numbers) > 1 || len(texts) == 1) {
					faults = append(faults, fmt.Sprintf("%s has lost the argument %s", form, name))
				}
			}
		}
	}
	for _, name := range translated.Arguments {
		if !slices.Contains(english.Arguments, name) && (name != chooser || !counted) {
			faults = append(faults, " gets no argument "+name)
		}
	}
	return faults
}

// needed lists the arguments of the English text for a plural category.
func needed(english map[string][]string, category string) []string {
	if arguments, written := english[category]; written {
		return arguments
	}
	return english["other"]
}

func TestTheCheckOfATranslationNamesEachFault(t *testing.T) {
	const english = `[a]
sails = "{{.Ship}} sails to <Link>{{.To}}</Link>."
cards = { one = "{{.Count}} card", other = "{{.Count}} cards" }
ship = "{{.Owner}}’s ship"
ship_yours = "your ship"
`
	const french = `[a]
sails = "{{.Ship}} va en <Link>{{.To}}</Link>."
cards = { one = "{{.Count}} carte", other = "{{.Count}} cartes" }
ship = "le navire de {{.Owner}}"
ship_de = "du navire de {{.Owner}}"
ship_yours = "ton navire"
ship_yours_de = "de ton navire"
`
	for _, spoiled := range []struct{ old, new, fault string }{
		{"", "", ""},
		{"sails =", "# sails =", "a.sails is missing"},
		{"[a]", "[a]\nsinks = \"Coulé\"", "a.sinks is not in the English file"},
		{"{{.Ship}} va", "Il va", "a.sails has lost the argument Ship"},
		{"<Link>{{.To}}</Link>", "{{.To}}", "a.sails has lost the argument Link"},
		{" va en", " va de {{.From}} en", "a.sails gets no argument From"},
		{`one = "{{.Count}} carte", `, "", `a.cards lacks the plural form "one"`},
		// French words zero as it does one.
		{`"{{.Count}} carte"`, `"une carte"`, "a.cards has lost the argument Count"},
		{"du navire de {{.Owner}}", "du navire", "a.ship_de has lost the argument Owner"},
		{"ship_yours = \"ton navire\"\nship_yours_de = \"de ton navire\"", "", "a.ship_yours is missing"},
		{`"le navire de {{.Owner}}"`, `{ one = "{{.Owner}}", other = "{{.Owner}}" }`, "a.ship has plural forms, but no number chooses among them"},
	} {
		_, faults := newTranslationCheck("fr").file([]byte(english), "a.fr.toml", []byte(strings.Replace(french, spoiled.old, spoiled.new, 1)))
		if got := strings.Join(faults, "; "); got != spoiled.fault {
			t.Errorf("with %q for %q, the faults are %q, want %q", spoiled.new, spoiled.old, got, spoiled.fault)
		}
	}
}
