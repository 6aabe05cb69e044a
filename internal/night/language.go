package night

import (
	"quarterdeck/internal/msg"
	"quarterdeck/internal/refusal"
)

// Language is that of the names that the night makes up: its own, or else English.
func (r Record) Language() *msg.Language {
	language, _ := msg.Find(r.Lang)
	return language
}

func (d *draft) setLanguage(tag *string) (err error) {
	if tag != nil {
		d.Lang, err = servedTag(*tag)
	}
	return err
}

func servedTag(tag string) (string, error) {
	tag, err := msg.ServedTag(tag)
	if err != nil {
		return "", refusal.Errorf(refusal.Invalid, "lang: %v", err)
	}
	return tag, nil
}
