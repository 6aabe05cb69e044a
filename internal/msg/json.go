package msg

import (
	"encoding/json"
	"errors"
)

// MarshalJSON writes one list: the key, and then each name and its value.
func (m Msg) MarshalJSON() ([]byte, error) { return json.Marshal(m.list()) }

func (m Msg) list() []any {
	list := append(make([]any, 0, 1+len(m.arguments())), m.key)
	for _, arg := range m.arguments() {
		arg = reduce(arg)
		if inner, nested := arg.(Msg); nested {
			arg = inner.list()
		}
		list = append(list, arg)
	}
	return list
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
