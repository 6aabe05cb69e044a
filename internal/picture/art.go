package picture

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"quarterdeck/static"
)

// artFiles holds a *document for each *static.File that a chart has used.
var artFiles sync.Map

// artAt finds the SVG file of an address such as /static/art.svg?v=1#ship, or returns nil.
func artAt(href string) *static.File {
	address, _, hasID := strings.Cut(href, "#")
	address, _, _ = strings.Cut(address, "?")
	if !hasID || !strings.HasSuffix(address, ".svg") {
		return nil
	}
	return static.Find(strings.TrimPrefix(address, static.Prefix))
}

// noteArt adds the files that an element refers to, by href or in a paint.
func (d *document) noteArt(e *element) {
	for _, attribute := range e.attributes {
		href := strings.TrimSpace(attribute.Value)
		if attribute.Name.Local != "href" {
			href, _, _ = cutURL(href)
		}
		if file := artAt(href); file != nil && !slices.Contains(d.art, file) {
			d.art = append(d.art, file)
		}
	}
}

// loadArt reads each file that the document needs, and those that they need.
func (d *document) loadArt() error {
	needed := slices.Clone(d.art)
	for i := 0; i < len(needed); i++ {
		art, found := artFiles.Load(needed[i])
		if !found {
			root, err := parse(needed[i].Content)
			if err != nil {
				return fmt.Errorf("%s: %w", needed[i].URL, err)
			}
			root.document.shared = true
			art, _ = artFiles.LoadOrStore(needed[i], root.document)
		}
		for _, file := range art.(*document).art {
			if !slices.Contains(needed, file) {
				needed = append(needed, file)
			}
		}
	}
	return nil
}

// resolve finds what an address names, here or in a loaded file, or returns nil.
func (d *document) resolve(href string) *element {
	address, id, _ := strings.Cut(href, "#")
	if address == "" {
		return d.byID[id]
	}
	// Another chart may have loaded a file that this one names only in a fallback.
	if file := artAt(href); slices.Contains(d.art, file) {
		if art, found := artFiles.Load(file); found {
			return art.(*document).byID[id]
		}
	}
	return nil
}
