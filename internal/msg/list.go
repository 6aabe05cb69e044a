package msg

// listPrefix starts the keys of lists, which hand a form on to their items.
const listPrefix = "list."

// And lists items as "a, b and c".
func And[T any](items []T) Msg { return list("list.series", "list.and", items) }

// Or lists items as "a, b or c".
func Or[T any](items []T) Msg { return list("list.series", "list.or", items) }

// Series lists facts as "a, b, c".
func Series[T any](items []T) Msg { return list("list.series", "list.series", items) }

// Sentences sets whole sentences one after another, leaving out those that say nothing.
func Sentences(sentences ...Msg) Msg {
	said := make([]Msg, 0, len(sentences))
	for _, sentence := range sentences {
		if !sentence.IsZero() {
			said = append(said, sentence)
		}
	}
	return list("list.sentences", "list.sentences", said)
}

// Opening is the first of a message's Sentences, or else the message itself.
func (m Msg) Opening() Msg {
	if m.key == "list.sentences" {
		return m.Argument("Start").Opening()
	}
	return m
}

func list[T any](between, beforeLast string, items []T) Msg {
	switch len(items) {
	case 0:
		return Msg{}
	case 1:
		if only, worded := any(items[0]).(Source); worded {
			return only.Message()
		}
		return Verbatim(items[0])
	}
	last := len(items) - 1
	start := any(items[0])
	for _, item := range items[1:last] {
		start = New(between, "Start", start, "End", item)
	}
	return New(beforeLast, "Start", start, "End", items[last])
}
