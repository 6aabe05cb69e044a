package wording

import (
	"go/ast"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/msg"
	"quarterdeck/rules"
)

// catalogue is every English message of the project.
type catalogue struct {
	outlines map[string]msg.Outline
	files    map[string]string
	prefixes map[string]bool
}

var wellFormedKey = regexp.MustCompile(`^[a-z]+(-[a-z]+)*(\.[a-z0-9]+(-[a-z0-9]+)*)+$`)

func readCatalogue(t *testing.T) catalogue {
	t.Helper()
	all := catalogue{map[string]msg.Outline{}, map[string]string{}, map[string]bool{}}
	for _, name := range filesEnding(t, ".en.toml") {
		outlines, err := msg.Outlines(name, read(t, name))
		if err != nil {
			t.Error(err)
		}
		for key, outline := range outlines {
			if all.files[key] != "" {
				t.Errorf("%s: the key %s is also in %s", name, key, all.files[key])
			}
			if !wellFormedKey.MatchString(key) {
				t.Errorf("%s: the key %s must be lower-case words joined by hyphens and dots, with no digit before the first dot", name, key)
			}
			prefix, _, _ := strings.Cut(key, ".")
			all.outlines[key], all.files[key], all.prefixes[prefix] = outline, name, true
		}
	}
	return all
}

var (
	keyOrItsStart = regexp.MustCompile(`^([a-z-]+)\.[a-z0-9][a-z0-9.-]*$`)
	fileName      = regexp.MustCompile(`\.(css|js|svg|png|json|csv|txt|html|db|xml|toml)$`)
	// takesMessage matches the functions whose key is followed by its arguments.
	takesMessage = regexp.MustCompile(`^(msg\.(New|Error|Wrap)|refusal\.(New|Reword)|(game\.)?(NewEvent|Ended|BadField)|\w*\.?(T|HTML|RuleText|Tell|TellOnly|English))$`)
)

func (c catalogue) looksLikeKey(l literal) bool {
	if call, _ := l.call(); call != nil && strings.HasPrefix(callee(call), "msg.") && wellFormedKey.MatchString(l.text) {
		return true
	}
	found := keyOrItsStart.FindStringSubmatch(l.text)
	return found != nil && c.prefixes[found[1]] && !fileName.MatchString(l.text) && !l.excused
}

func (c catalogue) startingWith(start string) (keys []string) {
	for key := range c.outlines {
		if strings.HasPrefix(key, start) {
			keys = append(keys, key)
		}
	}
	return keys
}

func TestEveryKeyIsThereAndIsUsed(t *testing.T) {
	all := readCatalogue(t)
	used := map[string]bool{}
	for _, key := range keysFoundByName() {
		used[key] = true
	}
	for _, l := range literals(t) {
		if !all.looksLikeKey(l) {
			continue
		}
		keys := []string{l.text}
		if strings.HasSuffix(l.text, ".") {
			keys = all.startingWith(l.text)
		}
		if len(keys) == 0 || all.files[keys[0]] == "" {
			t.Errorf("%s: no catalogue has the key %s", l.place, l.text)
		}
		for _, key := range keys {
			used[key] = true
		}
	}
	for _, key := range slices.Sorted(maps.Keys(all.outlines)) {
		if !used[key] {
			t.Errorf("%s: nothing uses the key %s", all.files[key], key)
		}
	}
}

// keysFoundByName lists the keys that game.Define and ui.NewBoard work out.
func keysFoundByName() (keys []string) {
	for _, g := range rules.Games {
		keys = append(keys, g.Message().Key(), g.ID+".tagline")
		for _, option := range g.Options {
			keys = append(keys, option.Message().Key(), option.HelpMessage().Key())
			for _, choice := range option.Choices {
				keys = append(keys, choice.Message().Key())
			}
		}
		for _, order := range g.Orders {
			keys = append(keys, order.Message().Key(), order.WhenMessage().Key())
		}
	}
	return keys
}

func TestEveryMessageGetsItsArguments(t *testing.T) {
	all := readCatalogue(t)
	for _, l := range literals(t) {
		outline, isKey := all.outlines[l.text]
		call, index := l.call()
		if !isKey || call == nil || call.Ellipsis.IsValid() || !takesMessage.MatchString(callee(call)) {
			continue
		}
		given, paired := argumentNames(call.Args[index+1:])
		if !paired {
			t.Errorf("%s: the arguments of %s must be pairs of a literal name and a value", l.place, l.text)
			continue
		}
		for _, name := range outline.Arguments {
			if !slices.Contains(given, name) {
				t.Errorf("%s: %s needs the argument %s", l.place, l.text, name)
			}
		}
		chooses := func(name string) bool { return name == msg.CountArgument || name == msg.OrdinalArgument }
		if outline.Plural && !slices.ContainsFunc(given, chooses) {
			t.Errorf("%s: %s has plural forms, so it needs the argument Count", l.place, l.text)
		}
		// Another language may need a count that English does not.
		for _, name := range given {
			if !slices.Contains(outline.Arguments, name) && !chooses(name) {
				t.Errorf("%s: %s does not use the argument %s", l.place, l.text, name)
			}
		}
	}
}

func argumentNames(args []ast.Expr) (names []string, paired bool) {
	for i := 0; i < len(args); i += 2 {
		name, isLiteral := args[i].(*ast.BasicLit)
		if !isLiteral {
			return nil, false
		}
		names = append(names, strings.Trim(name.Value, `"`))
	}
	return names, len(args)%2 == 0
}

func TestEveryFormIsBothOfferedAndAskedFor(t *testing.T) { readCatalogue(t).checkForms(t) }

func (c catalogue) checkForms(t *testing.T) {
	t.Helper()
	var offered, asked []string
	for _, outline := range c.outlines {
		offered, asked = append(offered, outline.Offers...), append(asked, outline.Asks...)
	}
	for key, outline := range c.outlines {
		for _, form := range outline.Asks {
			if !slices.Contains(offered, form) {
				t.Errorf("%s: %s asks for the form %q, which no message has", c.files[key], key, form)
			}
		}
		for _, form := range outline.Offers {
			if !slices.Contains(asked, form) && !slices.Contains([]string{"capital", "clause", msg.YoursForm}, form) {
				t.Errorf("%s: no message asks for the form %q of %s", c.files[key], form, key)
			}
		}
	}
}
