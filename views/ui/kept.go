package ui

import (
	"github.com/a-h/templ"

	"quarterdeck/internal/lean"
	"quarterdeck/internal/memo"
	"quarterdeck/internal/msg"
)

// Kept is a template whose HTML is remembered, for a part of a board that often recurs.
// It sees only its argument and the reader's language, so no viewer can be shown another's secrets.
type Kept[K comparable] struct {
	draw  func(K) templ.Component
	drawn *memo.Cache[keptKey[K], keptHTML]
}

type keptHTML struct {
	html string
	part uint64
}

// worthAPart is the fewest bytes that are quicker to look for in a patch's base than to compare.
const worthAPart = 400

type keptKey[K comparable] struct {
	argument K
	language *msg.Language
}

// Keep remembers a template for at most so many arguments. An argument must be a
// value: a pointer in it may only be to something that never changes, such as an edition.
func Keep[K comparable](most int, draw func(K) templ.Component) *Kept[K] {
	return &Kept[K]{draw, memo.NewCache[keptKey[K], keptHTML](most)}
}

// For is the template with an argument.
func (k *Kept[K]) For(language *msg.Language, argument K) templ.Component {
	return lean.Template(func(ctx lean.Context, out *lean.Buffer) error {
		return k.write(ctx, out, keptKey[K]{argument, language})
	})
}

func (k *Kept[K]) write(ctx lean.Context, out *lean.Buffer, key keptKey[K]) error {
	kept, found := k.drawn.Find(key)
	if !found {
		if err := lean.With(msg.With(ctx, key.language), k.draw(key.argument), func(drawn []byte) { kept.html = string(drawn) }); err != nil {
			return err
		}
		kept.part = lean.Key("kept", kept.html)
		k.drawn.Keep(key, kept)
	}
	if len(kept.html) < worthAPart {
		out.Raw(kept.html)
	} else if out.BeginPart(kept.part) {
		out.Raw(kept.html)
		out.EndPart()
	}
	return nil
}

// Part is a stretch of a board that is not drawn again for a viewer whose last board had it with the
// same kind and value. The value must cover all that it shows of the play. It need not cover the viewer,
// their language, the players, the match's settings or the version in links, nor the pick or a refusal, since a board
// with either is drawn whole. It must hold no pointer.
func Part[K comparable](kind string, shows K, content templ.Component) templ.Component {
	return lean.Template(func(ctx lean.Context, out *lean.Buffer) error {
		if !out.BeginPart(lean.Key(kind, shows)) {
			return nil
		}
		defer out.EndPart()
		return content.Render(ctx, out)
	})
}

// KeepWords is Keep for a text, such as the label of a square.
func KeepWords[K comparable](most int, says func(K) msg.Msg) func(*msg.Language, K) string {
	return KeepWordsIn(most, func(language *msg.Language, argument K) string { return language.Text(says(argument)) })
}

// KeepWordsIn is KeepWords for a text that is put together from other kept ones.
func KeepWordsIn[K comparable](most int, word func(*msg.Language, K) string) func(*msg.Language, K) string {
	worded := memo.NewCache[keptKey[K], string](most)
	build := func(key keptKey[K]) string { return word(key.language, key.argument) }
	return func(language *msg.Language, argument K) string {
		return worded.Get(keptKey[K]{argument, language}, build)
	}
}

// Once gives a function that reads a scene only once for each drawing, however many of its parts ask.
func Once[V comparable, P any](read func(Scene[V]) P) func(Scene[V]) P {
	type reading struct {
		scene Scene[V]
		plan  P
	}
	return func(s Scene[V]) P {
		last, known := s.read.(*reading)
		if !known || last.scene != s {
			last = &reading{s, read(s)}
			s.read = last
		}
		return last.plan
	}
}
