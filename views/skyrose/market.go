package skyrose

import (
	"quarterdeck/internal/msg"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

func (p *plan) readStore() {
	p.sheet, p.prompt = storeSheet, p.T("skyrose.store.prompt")
	if p.me != nil {
		p.prompt = p.T("skyrose.store.purse", "Money", p.me.Money)
	}
	if a := p.advice(); a.Move.Verb == sky.Buy {
		p.prompt = p.T("skyrose.store.advised", "Money", p.me.Money, "Control", shelfName(a.Move.Ware), "Goal", a.Goal)
	}
	if !p.whole {
		return
	}
	ware := p.move.Ware
	about := msg.New("skyrose.store.about", "Ware", ware, "Purpose", ware.Purpose())
	if deck, isCard := ware.Deck(); isCard && hasEffects(p.View.Numbers()) {
		about = msg.New("skyrose.store.deck." + deck.String())
	}
	if p.can(p.move) {
		p.confirm(p.T("skyrose.store.buy", "Price", ware.Price()), p.move)
	} else if p.myTurn() {
		about = msg.Sentences(about, p.refusal(p.move))
	}
	p.prompt = p.Text(about)
}

func shelfName(w sky.Ware) msg.Msg { return msg.New("skyrose.shelf." + w.String()) }

// ware is one shelf of the store.
type ware struct {
	figure
	name, class string
	price       int
	action      ui.Action
	why         string
}

func (p *plan) wares() (wares []ware) {
	colour := ui.Gold.Fill
	if p.me != nil {
		colour = p.Colours[p.Viewer].Fill
	}
	for sold := range sky.WareCount {
		m := sky.Move{Verb: sky.Buy, Ware: sold}
		w := ware{figure{art.Symbol(sold.String()), colour}, p.Text(shelfName(sold)), "sky-ware", sold.Price(), p.PickAction(m.String()), ""}
		if deck, isCard := sold.Deck(); isCard {
			w.figure = plain("deck-" + deck.String())
		} else if sold.Tile() != sky.NoTile {
			w.figure = tileFigure(sold.Tile())
		}
		if p.myTurn() && !p.can(m) {
			w.class, w.why = w.class+" sky-spent", p.why(m)
		}
		if p.whole && p.move == m {
			w.class += " sky-picked"
		} else if !p.whole && p.advice().Move == m {
			w.class += " btn-primary"
		}
		wares = append(wares, w)
	}
	return wares
}
