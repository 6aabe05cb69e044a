package msg

import (
	"fmt"
	"regexp"
	"strings"
)

// pattern is a message's text, split at its placeholders and tags. It is filled
// here and not by text/template, so that a page can escape and mark each part.
type pattern []part

type part struct {
	kind partKind
	// text is the words themselves, or the name of an argument or tag.
	text string
	form string
	// capital is set by a ".capital" that follows a form: {{.Card.a.capital}}.
	capital bool
}

type partKind uint8

const (
	words partKind = iota
	placeholder
	openTag
	closeTag
)

var markup = regexp.MustCompile(`\{\{\.([A-Z]\w*)(?:\.([a-z]+)(\.capital)?)?\}\}|<(/?)(b|i|em|strong|code|kbd|[A-Z]\w*)>`)

func parsePattern(text string) (pattern, error) {
	var parts pattern
	var open []string
	for rest := text; rest != ""; {
		at := markup.FindStringSubmatchIndex(rest)
		if at == nil {
			at = []int{len(rest), len(rest)}
		}
		before := rest[:at[0]]
		if strings.Contains(before, "{{") || strings.Contains(before, "</") {
			return nil, fmt.Errorf("%q holds something other than {{.Name}}, {{.Name.form}} and known tags", text)
		}
		if before != "" {
			parts = append(parts, part{kind: words, text: before})
		}
		group := func(n int) string { return rest[max(at[2*n], 0):max(at[2*n+1], 0)] }
		switch {
		case len(at) == 2:
		case group(1) != "":
			parts = append(parts, part{placeholder, group(1), group(2), group(3) != ""})
		case group(4) == "":
			parts, open = append(parts, part{kind: openTag, text: group(5)}), append(open, group(5))
		case len(open) > 0 && open[len(open)-1] == group(5):
			parts, open = append(parts, part{kind: closeTag, text: group(5)}), open[:len(open)-1]
		default:
			return nil, fmt.Errorf("%q closes <%s>, which is not open", text, group(5))
		}
		rest = rest[at[1]:]
	}
	if len(open) > 0 {
		return nil, fmt.Errorf("%q leaves <%s> open", text, open[0])
	}
	return parts, nil
}

// takesArgument is true of a placeholder, and of a tag such as <Link>.
func (p part) takesArgument() bool { return p.kind != words && p.text[0] <= 'Z' }
