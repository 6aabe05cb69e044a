package rattlebattle

import (
	"slices"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	rb "quarterdeck/rules/rattlebattle"
	"quarterdeck/views/ui"
)

// A sheet of parchment lies over the south of the box. These are its measures.
const (
	sheetWidth  = 268
	headHeight  = 36
	entryHeight = 43
	offerHeight = 28
)

// sheetAt is the corner of a sheet of that height.
func sheetAt(height int) ui.Point { return ui.Point{X: 6, Y: rb.BoxSize - 5 - height} }

// sheet is what follows a Battle: the viewer's manifest while they settle, and otherwise everyone's spoils.
type sheet struct {
	symbol        string
	title, detail msg.Msg
	entries       []entry
	offer         []rb.Card
}

// entry is one line of a sheet: a sentence, and under it its pieces and a note.
type entry struct {
	says, note msg.Msg
	// brief stands in for a sentence that is too long, and leaves the rest to the pieces.
	brief  msg.Msg
	pieces []piece
	// action opens the line for change, and open is set once it has.
	action ui.Action
	open   bool
	// seat is whose spoils these are, or else Nobody.
	seat game.Seat
}

// line is the entry's sentence, or its brief where that would need small letters.
func (e entry) line(frame *ui.Frame, room int) string {
	text := frame.Say(frame.Text(e.says))
	if bold.width(text) > 1.1*float64(room) && !e.brief.IsZero() {
		text = frame.Text(e.brief)
	}
	return text
}

// piece is a picture on a sheet. With no symbol, it is an empty place.
type piece struct {
	symbol  string
	crossed bool
}

func lootPieces(cargo rb.Cargo, crossed bool) (pieces []piece) {
	for _, kind := range cargo.List() {
		pieces = append(pieces, piece{lootSymbol(kind), crossed})
	}
	return pieces
}

func (s *sheet) height() int {
	return headHeight + entryHeight*len(s.entries) + offerHeight*min(len(s.offer), 1)
}

// taps names the sheet's lines for screen readers, and opens those that can be changed.
func (s *sheet) taps(frame *ui.Frame) []tap {
	at := sheetAt(s.height())
	label := func(sentences ...msg.Msg) string { return frame.Say(frame.Text(msg.Sentences(sentences...))) }
	taps := []tap{{box: ui.Box{X: at.X, Y: at.Y, W: sheetWidth, H: headHeight}, label: label(s.title, s.detail)}}
	for i, e := range s.entries {
		var invitation msg.Msg
		if e.action != (ui.Action{}) {
			invitation = msg.New("rattle-battle.sheet.change-spoken")
		}
		box := ui.Box{X: at.X, Y: at.Y + headHeight + entryHeight*i, W: sheetWidth, H: entryHeight}
		taps = append(taps, tap{box: box, action: e.action, label: label(e.says, e.note, invitation)})
	}
	return taps
}

func (p *plan) sheet() *sheet {
	if p.asks(rb.Settling) {
		return p.manifest()
	}
	return p.spoils()
}

// spoils is what each player made of the adventure, which is no secret.
func (p *plan) spoils() *sheet {
	s := &sheet{symbol: "chest", title: msg.New("rattle-battle.sheet.spoils")}
	if !p.Over && p.View.Leg().Deck != rb.Final {
		s.detail = msg.New("rattle-battle.sheet.baron", "Seat", p.View.Baron)
	}
	for seat := range game.Seat(len(p.View.Players)) {
		if player := &p.View.Players[seat]; !player.Out {
			s.entries = append(s.entries, entry{
				says: msg.New("rattle-battle.sheet.earner", "Seat", seat, "Count", player.Earned, "Sunk", player.Kills, "Lost", p.View.Losses(seat)),
				note: p.chainStatus(seat), pieces: lootPieces(player.Haul, false), seat: seat,
			})
		}
	}
	return s
}

// manifest is the viewer's settlement as it stands.
func (p *plan) manifest() *sheet {
	me := p.me()
	s := &sheet{symbol: "chest", title: msg.New("rattle-battle.sheet.earned", "Count", me.Earned), detail: p.earnings(), offer: me.Offer}
	for _, which := range settleParts {
		if e := p.entry(which); !e.says.IsZero() {
			e.action, e.open, e.seat = p.opens(which), which == p.openPart(), rb.Nobody
			s.entries = append(s.entries, e)
		}
	}
	s.entries = append(s.entries, p.keptEntry())
	return s
}

func (p *plan) keptEntry() entry {
	kept := p.settled.Kept
	e := entry{says: msg.New("rattle-battle.sheet.keep", "Loot", kept), brief: msg.New("rattle-battle.sheet.brief.keep", "Count", kept.Count()), seat: rb.Nobody}
	switch {
	case p.settled.short != "":
		e.says, e.note = msg.New("rattle-battle.sheet.keep-undecided"), p.shortfall()
	case kept.Count() == 0:
		e.note = msg.New("rattle-battle.sheet.empty-hold")
	default:
		e.pieces, e.note = lootPieces(kept, false), msg.New("rattle-battle.sheet.worth", "Count", p.View.Numbers().Worth(kept))
	}
	return e
}

var sources = [...]string{"rattle-battle.sheet.for-kills", "rattle-battle.sheet.for-survivors", "rattle-battle.sheet.for-the-rest"}

// earnings says what the adventure's coins were for.
func (p *plan) earnings() msg.Msg {
	me := p.me()
	bounties, prize := me.Kills+me.Bounty, p.View.Prize(p.Viewer)
	var items []msg.Msg
	for i, coins := range []int{bounties, prize - bounties, me.Earned - prize} {
		if coins > 0 {
			items = append(items, msg.New(sources[i], "Count", coins))
		}
	}
	if items == nil {
		return msg.New("rattle-battle.sheet.no-earnings")
	}
	return msg.New("rattle-battle.sheet.earnings", "Items", msg.Series(items))
}

// entry is a part's line. It says nothing if the part does not arise.
func (p *plan) entry(which part) entry {
	if p.byCards(which) {
		return p.exhaustEntry()
	}
	from, count := p.pile(which, &p.settled.Settlement)
	picked := p.picked(which)
	e := entry{pieces: append(lootPieces(picked, which == discarding), make([]piece, count-picked.Count())...)}
	e.brief = msg.New("rattle-battle.sheet.brief."+string(which), "Count", picked.Count())
	switch wrecks := p.me().Wrecks; {
	case which == repairing && wrecks > 0:
		e.says = msg.New("rattle-battle.sheet.repair", "Loot", picked)
		e.note = msg.New("rattle-battle.sheet.repaired", "Count", wrecks)
	case count == 0:
	case which == taking:
		e.says = msg.New("rattle-battle.sheet.take", "Loot", picked)
		e.pieces = append(e.pieces, lootPieces(from.Minus(picked), true)...)
	case which == discarding:
		e.says = msg.New("rattle-battle.sheet.discard", "Loot", picked)
		e.note = msg.New("rattle-battle.sheet.room", "Count", from.Count()-count)
	}
	return e
}

func (p *plan) exhaustEntry() (e entry) {
	wrecks, used := p.me().Wrecks, p.exhausted()
	if wrecks == 0 {
		return e
	}
	e.says, e.note = msg.New("rattle-battle.sheet.exhaust-none"), msg.New("rattle-battle.sheet.repaired-some", "Repaired", len(used), "Count", wrecks)
	for i, card := range used {
		e.pieces = append(e.pieces, piece{cardSymbol(card), i == 0 && p.View.Sacrifice})
	}
	e.pieces = append(e.pieces, make([]piece, wrecks-len(used))...)
	if len(used) > 0 {
		e.says = msg.New("rattle-battle.sheet.exhaust", "Cards", counted(used))
		e.brief = msg.New("rattle-battle.sheet.brief.exhaust", "Count", len(used))
	}
	if len(used) > 0 && p.View.Sacrifice {
		e.note = msg.Sentences(e.note, msg.New("rattle-battle.sheet.sacrifice", "Card", used[0]))
	}
	return e
}

// counted lists cards, each kind once.
func counted(cards []rb.Card) msg.Msg {
	var tally rb.Tally
	for _, card := range cards {
		tally[card]++
	}
	var list []msg.Msg
	for _, card := range slices.Compact(tally.List()) {
		if count := int(tally[card]); count > 1 {
			list = append(list, msg.New("rattle-battle.choice.several", "Card", card, "Count", count))
		} else {
			list = append(list, card.Message())
		}
	}
	return msg.And(list)
}
