package game

import (
	"cmp"
	"slices"

	"quarterdeck/internal/msg"
)

// readLabels takes the words for a game, its options and its standing orders
// from its catalogue, and notes the keys that are not there.
func (g *Game) readLabels(catalogue *msg.Catalogue) {
	read := func(key string) (msg.Msg, string) {
		key = g.ID + "." + key
		says := msg.New(key)
		switch {
		case !catalogue.Has(key):
			g.lack("the message " + key) // For programs.
		case !says.Known():
			g.lack("Messages registered under their ID") // For programs.
		}
		return says, says.String()
	}
	g.name, g.Name = read("name")
	g.Options = slices.Clone(g.Options)
	for i := range g.Options {
		option := &g.Options[i]
		prefix := "option." + option.Key + "."
		option.label, option.Label = read(prefix + "label")
		if catalogue.Has(g.ID + "." + prefix + "help") {
			option.help, option.Help = read(prefix + "help")
		}
		option.Choices = slices.Clone(option.Choices)
		for j := range option.Choices {
			choice := &option.Choices[j]
			choice.label, choice.Label = read(prefix + "choice." + choice.Value)
		}
	}
	for i := range g.Orders {
		order := &g.Orders[i]
		order.when, order.When = read("order.when." + order.Kind)
		order.label, order.Label = read("order." + order.Key)
	}
}

func (g *Game) lack(part string) {
	if !slices.Contains(g.lacks, part) {
		g.lacks = append(g.lacks, part)
	}
}

// Message is the game's name.
func (info *Info) Message() msg.Msg { return cmp.Or(info.name, msg.Verbatim(info.Name)) }

// Message is the option's label.
func (o Option) Message() msg.Msg { return cmp.Or(o.label, msg.Verbatim(o.Label)) }

// HelpMessage explains the option. It may say nothing.
func (o Option) HelpMessage() msg.Msg { return cmp.Or(o.help, msg.Verbatim(o.Help)) }

// Message is the choice's label.
func (c Choice) Message() msg.Msg { return cmp.Or(c.label, msg.Verbatim(c.Label)) }

// Message is the order's label.
func (o OrderInfo) Message() msg.Msg { return cmp.Or(o.label, msg.Verbatim(o.Label)) }

// WhenMessage says which question the order answers.
func (o OrderInfo) WhenMessage() msg.Msg { return cmp.Or(o.when, msg.Verbatim(o.When)) }
