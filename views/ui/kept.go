package ui

import (
	"github.com/a-h/templ"

	"quarterdeck/internal/lean"
	"quarterdeck/internal/memo"
	"quarterdeck/internal/msg"
)

// Kept is a template whose HTML is remembered, for a part of a board that seldom
// changes. It sees only its argument, so no viewer can be shown another's secrets.
type Kept[K comparable] struct {
	draw  func(K) templ.Component
	drawn *memo.Cache[keptKey[K], string]
}

type keptKey[K comparable] struct {
	argument K
	language *msg.Language
}

// Keep remembers a template for at most so many arguments. An argument must be a
// value: a pointer in it may only be to something that never changes, such as a Language.
func Keep[K comparable](most int, draw func(K) templ.Component) *Kept[K] {
	return &Kept[K]{draw, memo.NewCache[keptKey[K], string](most)}
}

// For is the template with an argument.
func (k *Kept[K]) For(argument K) templ.Component {
	return lean.Template(func(ctx lean.Context, out *lean.Buffer) error { return k.write(ctx, out, argument) })
}

func (k *Kept[K]) write(ctx lean.Context, out *lean.Buffer, argument K) error {
	key := keptKey[K]{argument, msg.In(ctx)}
	html, found := k.drawn.Find(key)
	if !found {
		if err := lean.With(ctx, k.draw(argument), func(drawn []byte) { html = string(drawn) }); err != nil {
			return err
		}
		k.drawn.Keep(key, html)
	}
	out.Raw(html)
	return nil
}
