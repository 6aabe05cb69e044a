package roster

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"io"
	"path"
	"strings"

	"quarterdeck/internal/msg"
)

// A small file can inflate to any size, so all that unpacking costs is counted as it happens.
const (
	maxUnpacked      = 4 << 20
	maxUnpackedInAll = 12 << 20
	// maxTokens counts tags, attributes and runs of text. A cell with a value has up to eight.
	maxTokens = 1_000_000
	// maxToken is room for the longest text that a spreadsheet allows in a cell.
	maxToken      = 256 << 10
	maxDepth      = 32
	maxAttributes = 200
)

var (
	errNoWorkbook   = msg.Error("roster.no-workbook")
	errHugeWorkbook = msg.Error("roster.huge-workbook")
)

// archive is a workbook's zip file, and how much of it has been read.
type archive struct {
	parts            map[string]*zip.File
	unpacked, tokens int
}

// openArchive lists the parts itself, because zip.Reader.Open takes time in the square of a name's length.
func openArchive(file []byte) (*archive, error) {
	listing, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, errNoWorkbook
	}
	a := &archive{parts: map[string]*zip.File{}}
	for _, part := range listing.File {
		a.parts[path.Join("/", strings.ReplaceAll(part.Name, `\`, "/"))] = part
	}
	return a, nil
}

func (a *archive) has(name string) bool { return a.parts[path.Join("/", name)] != nil }

// open trusts the size that the archive states, because zip reads no further than that.
func (a *archive) open(name string) (io.ReadCloser, error) {
	part := a.parts[path.Join("/", name)]
	if part == nil {
		return nil, errNoWorkbook
	}
	if part.UncompressedSize64 >= maxUnpacked {
		return nil, msg.Error("roster.limit.sheet", "Size", maxUnpacked>>20)
	}
	if a.unpacked += int(part.UncompressedSize64); a.unpacked > maxUnpackedInAll {
		return nil, errHugeWorkbook
	}
	content, err := part.Open()
	if err != nil {
		return nil, errNoWorkbook
	}
	return content, nil
}

// element is an XML element that has just ended.
type element struct {
	xml.StartElement
	text []byte
	// parent is still open, so it has its attributes and the text before this element.
	parent *element
}

func (e *element) attribute(name string) string {
	for _, attribute := range e.Attr {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

// walk calls ended at the end of each element of a part, with its path below the
// root, such as "sheetData/row". It holds only the elements that are open.
func (a *archive) walk(name string, ended func(path []byte, e *element) error) error {
	content, err := a.open(name)
	if err != nil {
		return err
	}
	defer content.Close()
	var (
		limited = &io.LimitedReader{R: content}
		decoder = xml.NewDecoder(limited)
		open    [maxDepth]element
		depth   int
		at      []byte
	)
	for {
		limited.N = maxToken
		token, err := decoder.RawToken()
		if a.tokens++; a.tokens > maxTokens || limited.N == 0 {
			return errHugeWorkbook
		}
		if err != nil {
			return errNoWorkbook
		}
		switch token := token.(type) {
		case xml.StartElement:
			if depth == maxDepth || len(token.Attr) > maxAttributes {
				return errNoWorkbook
			}
			a.tokens += len(token.Attr)
			if depth > 0 {
				at = append(append(at, '/'), token.Name.Local...)
			}
			open[depth] = element{token, open[depth].text[:0], &open[max(depth-1, 0)]}
			depth++
		case xml.CharData:
			if depth > 0 {
				open[depth-1].text = append(open[depth-1].text, token...)
			}
		case xml.EndElement:
			if depth--; depth < 0 || open[depth].Name != token.Name {
				return errNoWorkbook
			}
			if depth == 0 {
				return nil
			}
			if err := ended(at[1:], &open[depth]); err != nil {
				return err
			}
			at = at[:len(at)-len(token.Name.Local)-1]
		}
	}
}
