package msg

import (
	"hash/maphash"
	"strings"

	"quarterdeck/internal/memo"
)

// The logs of all matches repeat a few thousand lines, and a board shows each many times.
const keptLines = 4096

var (
	// fixedLines goes by a hash. Its seed is secret, so nobody can choose lines that collide.
	fixedLines  = memo.NewCache[uint64, Msg](keptLines)
	lineSeed    = maphash.MakeSeed()
	wordedLines = memo.NewCache[lineKey, string](2 * keptLines)
)

type lineKey struct {
	line     Msg
	language *Language
}

// AsLine is Fixed for a line of a log. Equal lines mostly come back as one value, and so share their memory and their words.
func (m Msg) AsLine() Msg {
	return fixedLines.Get(m.hash(), func(uint64) Msg { return m.Fixed() })
}

func (m Msg) hash() uint64 {
	hash := maphash.String(lineSeed, m.key)
	for _, arg := range m.arguments() {
		var next uint64
		switch value := reduce(arg).(type) {
		case Msg:
			next = ^value.hash()
		case string:
			next = maphash.String(lineSeed, value)
		case int:
			next = maphash.Comparable(lineSeed, value)
		}
		hash = maphash.Comparable(lineSeed, [2]uint64{hash, next})
	}
	return hash
}

// Line is Text for a message that is Fixed and will be worded again. It is "" unless the message is Known.
func (l *Language) Line(m Msg) string {
	return wordedLines.Get(lineKey{m, l.orEnglish()}, func(key lineKey) string {
		if text := key.language.Text(m); !strings.Contains(text, Missing) {
			return text
		}
		return ""
	})
}
