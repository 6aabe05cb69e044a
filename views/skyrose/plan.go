package skyrose

import (
	"slices"
	"strings"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	sky "quarterdeck/rules/skyrose"
	"quarterdeck/views/ui"
)

// The sheets, which take the map's place on a phone. Each is also the pick that
// opens it.
const (
	storeSheet  = "store"
	cardsSheet  = "cards"
	tradeSheet  = "trade"
	scoreSheet  = "score"
	reportSheet = "battle"
	attackSheet = "attack"
	commitSheet = "commit"
	// effectsSheet has the cards in play, and what the viewer has scried.
	effectsSheet = "effects"
	// cardSheet and lendSheet are opened by the start of a cast or a loan.
	cardSheet = "card"
	lendSheet = "lend"
	// showMap is the pick that puts away a sheet that opened by itself.
	showMap = "map"
)

// plan is a scene and what its pick asks for.
type plan struct {
	scene
	me           *sky.Player
	pick         string
	words        []string
	chosenCamera *camera
	// move is the pick as a move, if whole is set.
	move  sky.Move
	whole bool

	prompt string
	sheet  string
	focus  []sky.Hex
	marks  []mark
	// confirming is set when a second tap on a lit space makes the move.
	confirming bool
	// voyages are the spaces in reach of the ship, when the pick is to sail.
	voyages []sky.Hex
	preview []sky.Step
	// buttons, if any, replace the turn's tokens.
	buttons []button
	// battle is the one on the sheet, whether planned or begun.
	battle *sky.Battle
	// plays are the cards chosen for each duel, and duel gets the next one.
	plays [][]sky.Card
	duel  int
	// card is the one that is open, and targets are its choices off the map.
	card    sky.Card
	targets []target
	// foe is the space whose odds led to the open weapon.
	foe sky.Hex
	// warnings say what the move that waits to be confirmed would cost.
	warnings []msg.Msg
	// ally is offered a loan.
	ally game.Seat
	// advised is worked out once, when advice is first asked.
	advised *advice
	// front is the viewer's front line, likewise.
	front []sky.Hex
}

// mark is a lit space.
type mark struct {
	at     sky.Hex
	style  markStyle
	action ui.Action
	// label is worded only by the chart.
	label msg.Msg
}

type markStyle int

const (
	reachable markStyle = iota
	useful
	hostile
	shut
	chosen
)

// button is one choice among the controls.
type button struct {
	figure
	label, class string
	action       ui.Action
}

func join(words ...string) string {
	joined := strings.TrimSpace(strings.Join(words, " "))
	if !strings.Contains(joined, "  ") {
		return joined
	}
	return strings.Join(strings.Fields(joined), " ")
}

func readPlan(s scene) *plan {
	p := &plan{scene: s}
	if s.Seated() {
		p.me = &s.View.Players[s.Viewer]
	}
	for _, word := range s.PickWords() {
		if c, isCamera := parseCamera(word); isCamera {
			p.chosenCamera = &c
		} else if duel, isDuel := strings.CutPrefix(word, "#"); isDuel && len(duel) == 1 {
			p.duel = int(duel[0] - '0')
		} else if foe, isFoe := strings.CutPrefix(word, foeWord); isFoe {
			p.foe, _ = sky.ParseHex(foe) // A space that makes no sense is no target.
		} else {
			p.words = append(p.words, word)
		}
	}
	if s.Pick == "" && s.PickPrefix != "" {
		p.words = strings.Fields(p.aftermath())
	}
	if p.pick = join(p.words...); p.pick != "" {
		if move, err := sky.Parse(p.words); err == nil {
			p.move, p.whole = move, true
		}
	}
	if !p.Over && (p.readSheet() || p.readQuestion()) {
		return p
	}
	p.readIdle()
	return p
}

func (p *plan) word(i int) string {
	if i < len(p.words) {
		return p.words[i]
	}
	return ""
}

func (p *plan) myTurn() bool { return p.Question() == sky.AskTurn }

// can is Frame.Can without the parsing, which matters for hundreds of spaces.
func (p *plan) can(m sky.Move) bool {
	if p.View.Anytime(m) {
		return p.Can(m.String())
	}
	return p.Asked() && p.View.Check(p.Viewer, m) == nil
}

// refusal says why the viewer may not make a move, or nothing.
func (p *plan) refusal(m sky.Move) msg.Msg {
	if p.View.Anytime(m) {
		return p.Refusal(m.String())
	}
	if !p.Asked() {
		return msg.New("skyrose.prompt.wait")
	}
	return msg.Of(p.View.Check(p.Viewer, m))
}

func (p *plan) why(m sky.Move) string { return p.Text(p.refusal(m)) }

// nameOf is what a button calls one of the viewer's pieces.
func (p *plan) nameOf(piece sky.Piece) msg.Msg { return pieceName(p.View, p.Viewer, piece) }

func (p *plan) offerButton(label string, f figure, action ui.Action) {
	p.buttons = append(p.buttons, button{f, label, "btn", action})
}

func (p *plan) confirm(label string, m sky.Move) {
	p.buttons = append(p.buttons, button{label: label, class: "btn btn-primary", action: ui.Move(m.String())})
}

func (p *plan) back() {
	p.buttons = append(p.buttons, button{label: p.T("skyrose.button.back"), class: "btn", action: p.closing()})
}

// offerBack is a way back to an earlier pick.
func (p *plan) offerBack(pick string) {
	p.offerButton(p.T("skyrose.button.back"), figure{}, p.BackAction(pick))
}

// readSheet handles the picks that anyone may make at any time.
func (p *plan) readSheet() bool {
	switch verb := p.word(0); {
	case verb == scoreSheet:
		p.sheet, p.prompt = scoreSheet, p.T("skyrose.score.prompt")
	case verb == reportSheet && p.View.Report != nil:
		p.sheet, p.prompt = reportSheet, p.verdict()
	case verb == storeSheet || verb == "buy":
		p.readStore()
	case verb == effectsSheet && hasEffects(p.View.Numbers()):
		p.readEffects()
	case p.me == nil:
		return false
	case verb == cardsSheet || verb == "cast" || verb == "resurrect":
		p.readCards()
	case verb == lendSheet:
		p.readLend()
	case slices.Contains([]string{tradeSheet, "offer", "ally", "war", "accept", "decline", "withdraw"}, verb):
		p.readTrade()
	default:
		return false
	}
	return true
}

// readQuestion handles what the viewer is being asked, unless they are looking
// something up on the map.
func (p *plan) readQuestion() bool {
	question := p.Question()
	switch {
	case p.word(0) == "about":
		return false
	case p.pick == "" && p.chosenCamera == nil && p.reportDue():
		p.sheet, p.prompt = reportSheet, p.verdict()
	case question == sky.AskDraw:
		p.readDraw()
	case question == sky.AskCasualty:
		p.readCasualty()
	case question == sky.AskAttack || question == sky.AskDefend:
		p.readCommit()
	case question != sky.AskTurn:
		return false
	default:
		return p.readStep()
	}
	return true
}

func (p *plan) readDraw() {
	p.prompt = p.T("skyrose.prompt.draw", "Income", sky.Income)
	for deck := range sky.Deck(sky.DeckCount) {
		m, b := sky.Move{Verb: sky.Draw, Deck: deck}, button{figure: plain("deck-" + deck.String()), label: p.Text(deck), class: "btn sky-token"}
		if p.can(m) {
			b.action = ui.Move(m.String())
		} else {
			p.prompt = p.T("skyrose.prompt.draw-from-rest", "Income", sky.Income)
		}
		if p.whole && p.move == m {
			b.class += " btn-primary"
		}
		p.buttons = append(p.buttons, b)
	}
	// The die keeps the decks off the place of End, where a second tap would throw the turn away.
	p.buttons = append(p.buttons, button{figure: plain("d6-" + number(p.View.Turn.CardDie)), class: "sky-card-die"})
}

func (p *plan) readCasualty() {
	p.prompt = p.T("skyrose.prompt.casualty")
	if p.pick != showMap && p.View.Report != nil {
		p.sheet = reportSheet
	}
	for piece := range p.View.Turn.Doomed.All() {
		m := sky.Move{Verb: sky.Lose, Piece: piece}
		p.offerButton(p.T("skyrose.button.lose", "Piece", p.nameOf(piece)), p.mine(piece), ui.Move(m.String()))
		if p.whole && p.move == m {
			p.buttons[len(p.buttons)-1].class += " btn-primary"
		}
	}
}

func (p *plan) mine(piece sky.Piece) figure { return figureOf(p.View, p.Viewer, piece, sky.Nowhere) }
