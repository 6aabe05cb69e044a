package matchfile

import (
	"bytes"
	"encoding/json"
	"strings"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
)

// bulk is how much a field holds. A field that is given twice is decoded twice, and counts twice.
type bulk struct {
	// entries counts what the field lists itself, and values what it lists at any depth.
	entries, values int
	size, depth     int
}

// measure sizes some fields of a JSON object, in one pass that keeps none of
// their content. It takes any bytes, and leaves their faults to the decoder.
func measure(data []byte, fields ...string) (map[string]*bulk, error) {
	bulks := make(map[string]*bulk, len(fields))
	for _, field := range fields {
		bulks[field] = &bulk{}
	}
	if !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		return bulks, nil
	}
	var (
		other       bulk
		current     = &other
		depth, keys int
		previous    byte
	)
	for at := 0; at < len(data); at++ {
		start, mark := at, data[at]
		if mark == ' ' || mark == '\t' || mark == '\r' || mark == '\n' {
			if depth > 1 {
				current.size++
			}
			continue
		}
		if mark == '"' {
			at = endOfString(data, at)
		}
		opensEntry := (previous == '{' || previous == '[' || previous == ',') && mark != '}' && mark != ']'
		switch previous = mark; {
		case opensEntry && depth == 1:
			if keys++; keys > maxKeys {
				return nil, msg.Error("file.limit.fields")
			}
			if current = bulks[keyOf(data[start:at+1])]; current == nil {
				current = &other
			}
			continue
		case opensEntry && depth == 2:
			current.entries++
			current.values++
		case opensEntry:
			current.values++
		case depth == 1 && mark != '"' && mark != '{' && mark != '[':
			continue
		}
		current.size += writtenSize(data[start : at+1])
		switch mark {
		case '{', '[':
			current.depth = max(current.depth, depth)
			depth++
		case '}', ']':
			depth--
		}
	}
	return bulks, nil
}

// writtenSize is the size of some JSON once it is stored, where three signs take six bytes each.
func writtenSize(text []byte) int {
	size := len(text)
	for _, sign := range text {
		if sign == '<' || sign == '>' || sign == '&' {
			size += len(`u003c`)
		}
	}
	return size
}

// endOfString finds the quotation mark that closes the one given, or else the last byte.
func endOfString(data []byte, at int) int {
	for at++; at < len(data) && data[at] != '"'; at++ {
		if data[at] == '\\' {
			at++
		}
	}
	return min(at, len(data)-1)
}

// keyOf reads a quoted key as the decoder matches it to a field.
func keyOf(quoted []byte) string {
	const longest = 100
	if len(quoted) > longest {
		return ""
	}
	key := strings.Trim(string(quoted), `"`)
	if bytes.ContainsRune(quoted, '\\') && json.Unmarshal(quoted, &key) != nil {
		return ""
	}
	return game.FoldKey(key)
}
