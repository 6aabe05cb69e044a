package picture

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"strings"

	"quarterdeck/static"
)

// element is a node of an SVG document. One with no name is a run of text.
type element struct {
	name, text string
	attributes []xml.Attr
	children   []*element
	document   *document
}

type document struct {
	byID map[string]*element
	// art holds the static files that its elements refer to.
	art []*static.File
	// shared marks an art file, which outlives any one picture.
	shared bool
}

// parse reads the first element, which must be an <svg>, written as XML or HTML.
func parse(svg []byte) (*element, error) {
	decoder := xml.NewDecoder(bytes.NewReader(bytes.Map(legalInXML, svg)))
	decoder.Strict, decoder.AutoClose, decoder.Entity = false, xml.HTMLAutoClose, xml.HTMLEntity
	doc := &document{byID: map[string]*element{}}
	open := []*element{{}}
	for {
		token, err := decoder.Token()
		if err != nil {
			return nil, fmt.Errorf("the chart is not a whole <svg> element: %w", err)
		}
		parent := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			child := &element{name: token.Name.Local, attributes: token.Attr, document: doc}
			if len(open) == 1 && child.name != "svg" {
				return nil, errors.New("the chart does not begin with <svg>")
			}
			if id := child.get("id"); id != "" && doc.byID[id] == nil {
				doc.byID[id] = child
			}
			doc.noteArt(child)
			parent.children = append(parent.children, child)
			open = append(open, child)
		case xml.EndElement:
			if open = open[:len(open)-1]; len(open) == 1 {
				return parent, nil
			}
		case xml.CharData:
			if parent.name == "text" || parent.name == "tspan" {
				parent.children = append(parent.children, &element{text: string(token)})
			}
		}
	}
}

// legalInXML blanks the characters that HTML lets through and XML refuses.
func legalInXML(r rune) rune {
	if r < ' ' || r == 0xfffe || r == 0xffff {
		return ' '
	}
	return r
}

func (e *element) get(name string) string {
	for i := range e.attributes {
		if e.attributes[i].Name.Local == name {
			return strings.TrimSpace(e.attributes[i].Value)
		}
	}
	return ""
}

// length reads an attribute, in which a percentage is a share of whole.
func (e *element) length(name string, whole, fallback float64) float64 {
	return length(e.get(name), whole, fallback)
}

func (e *element) viewBox() (box, bool) {
	n := numbers(e.get("viewBox"))
	if len(n) != 4 || n[2] <= 0 || n[3] <= 0 {
		return box{}, false
	}
	return box{n[0], n[1], n[2], n[3]}, true
}
