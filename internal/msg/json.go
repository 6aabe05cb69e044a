package msg

import (
	"encoding/json"
	"errors"
	"strconv"

	"quarterdeck/internal/quickjson"
)

// MarshalJSON writes one list: the key, and then each name and its value.
func (m Msg) MarshalJSON() ([]byte, error) { return m.AppendJSON(nil), nil }

// AppendJSON is MarshalJSON onto the end of b.
func (m Msg) AppendJSON(b []byte) []byte {
	b = quickjson.Text(append(b, '['), m.key)
	for _, arg := range m.arguments() {
		switch b = append(b, ','); value := reduce(arg).(type) {
		case Msg:
			b = value.AppendJSON(b)
		case string:
			b = quickjson.Text(b, value)
		case int:
			b = strconv.AppendInt(b, int64(value), 10)
		}
	}
	return append(b, ']')
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (m *Msg) UnmarshalJSON(data []byte) error {
	var list []any
	err := json.Unmarshal(data, &list)
	if err == nil {
		*m, err = fromList(list)
	}
	return err
}

var errMalformed = errors.New("a stored message must be a key, followed by names and values")

func fromList(list []any) (Msg, error) {
	if len(list)%2 == 0 {
		return Msg{}, errMalformed
	}
	for i, item := range list {
		if _, text := item.(string); text {
			continue
		}
		if i == 0 || i%2 == 1 {
			return Msg{}, errMalformed
		}
		switch value := item.(type) {
		case float64:
			list[i] = int(value)
		case []any:
			inner, err := fromList(value)
			if err != nil {
				return Msg{}, err
			}
			list[i] = inner
		default:
			return Msg{}, errMalformed
		}
	}
	return New(list[0].(string), list[1:]...), nil
}
