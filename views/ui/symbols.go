package ui

import (
	"bytes"
	"strings"

	"quarterdeck/static"
)

// symbols has the href of each symbol in a file ready, since a board asks for hundreds.
type symbols struct {
	prefix string
	hrefs  map[string]string
}

func symbolsIn(folder static.Folder, file string) *symbols {
	s := &symbols{folder.URL(file) + "#", map[string]string{}}
	path, _, _ := strings.Cut(strings.TrimPrefix(s.prefix, static.Prefix), "?")
	for _, symbol := range bytes.Split(static.Find(path).Content, []byte(`<symbol id="`))[1:] {
		id, _, _ := bytes.Cut(symbol, []byte(`"`))
		s.hrefs[string(id)] = s.prefix + string(id)
	}
	return s
}

func (s *symbols) href(id string) string {
	if href, known := s.hrefs[id]; known {
		return href
	}
	return s.prefix + id
}
