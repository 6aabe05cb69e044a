package skyrose

import (
	"fmt"
	"slices"
	"strings"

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

	prompt  string
	sheet   string
	focus   []sky.Hex
	marks   []mark
	preview []sky.Step
	// buttons, if any, replace the turn's tokens.
	buttons []button
	// battle is the one on the sheet, whether planned or begun.
	battle *sky.Battle
	// plays are the cards chosen for each duel, and duel gets the next one.
	plays [][]sky.Card
	duel  int
}

// mark is a lit space.
type mark struct {
	at     sky.Hex
	style  markStyle
	action ui.Action
	label  string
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

func join(words ...string) string { return strings.Join(strings.Fields(strings.Join(words, " ")), " ") }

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
		} else {
			p.words = append(p.words, word)
		}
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
func (p *plan) can(m sky.Move) bool { return p.Asked() && p.View.Check(p.Viewer, m) == nil }

// why refuses a move of the viewer's turn, or is "".
func (p *plan) why(m sky.Move) string {
	if !p.Asked() {
		return "Wait for your turn."
	}
	if err := p.View.Check(p.Viewer, m); err != nil {
		return ui.Capitalised(err.Error()) + "."
	}
	return ""
}

func (p *plan) offerButton(label string, f figure, action ui.Action) {
	p.buttons = append(p.buttons, button{f, label, "btn", action})
}

func (p *plan) confirm(label string, m sky.Move) {
	p.buttons = append(p.buttons, button{label: label, class: "btn btn-primary", action: ui.Move(m.String())})
}

func (p *plan) back() {
	p.buttons = append(p.buttons, button{label: "Back", class: "btn", action: p.closing()})
}

// readSheet handles the picks that anyone may make at any time.
func (p *plan) readSheet() bool {
	switch verb := p.word(0); {
	case verb == scoreSheet:
		p.sheet, p.prompt = scoreSheet, "Taking the castle wins at once. If nobody does, the most Victory Points win."
	case verb == reportSheet && p.View.Report != nil:
		p.sheet, p.prompt = reportSheet, verdict(p.View)
	case verb == storeSheet || verb == "buy":
		p.readStore()
	case p.me == nil:
		return false
	case verb == cardsSheet || verb == "resurrect":
		p.readCards()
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
	case question == sky.AskDraw:
		p.readDraw()
	case question == sky.AskCasualty:
		p.readCasualty()
	case question == sky.AskAttack || question == sky.AskDefend:
		p.readCommit()
	case question != sky.AskTurn:
		return false
	case p.pick == "" && p.View.Last.Verb == "battle" && p.chosenCamera == nil:
		p.sheet, p.prompt = reportSheet, verdict(p.View)
	default:
		return p.readStep()
	}
	return true
}

func (p *plan) readDraw() {
	p.prompt = fmt.Sprintf("You collect $%d, and the card die lets you choose: draw from any deck.", sky.Income)
	for deck := range sky.Deck(sky.DeckCount) {
		m, b := sky.Move{Verb: sky.Draw, Deck: deck}, button{figure: plain("deck-" + deck.String()), label: deck.Title(), class: "btn sky-token"}
		if p.can(m) {
			b.action = ui.Move(m.String())
		}
		if p.whole && p.move == m {
			b.class += " btn-primary"
		}
		p.buttons = append(p.buttons, b)
	}
}

func (p *plan) readCasualty() {
	p.prompt = "The monster has won, and takes one of your passengers. Which one?"
	if p.pick != showMap && p.View.Report != nil {
		p.sheet = reportSheet
	}
	for piece := range p.View.Turn.Doomed.All() {
		m := sky.Move{Verb: sky.Lose, Piece: piece}
		p.offerButton("Lose "+pieceName(p.View, p.Viewer, piece), p.mine(piece), ui.Move(m.String()))
		if p.whole && p.move == m {
			p.buttons[len(p.buttons)-1].class += " btn-primary"
		}
	}
}

func (p *plan) mine(piece sky.Piece) figure { return figureOf(p.View, p.Viewer, piece, sky.Nowhere) }

// readIdle is the board with no move under way.
func (p *plan) readIdle() {
	v := p.View
	if p.myTurn() {
		p.markLandings(sky.NoPiece)
		p.markPlacings()
		p.markTargets()
	}
	at, err := sky.ParseHex(p.word(1))
	switch offers := p.offersToMe(); {
	case p.word(0) == "about" && err == nil:
		p.prompt, p.focus = explain(v, at), []sky.Hex{at}
		p.marks = append(p.marks, mark{at, chosen, p.BackAction(""), "Put away the explanation"})
		if p.Asked() && !p.myTurn() {
			p.back()
		}
	case p.myTurn() && len(offers) > 0:
		p.prompt = fmt.Sprintf("Your turn. %v has made you an offer: open Trade to answer.", offers[0].From)
	case p.myTurn() && p.nextToken() == "end":
		p.prompt = "Shop, trade or end your turn. " + p.shortGoal()
	case p.myTurn():
		p.prompt = "Your turn. " + v.Goal(p.Viewer)
	case len(offers) > 0:
		p.prompt = offerSentence(v, offers[0])
	case v.Battle != nil:
		p.prompt = fmt.Sprintf("%v attacks %s. Cards are being chosen in secret.", v.Battle.Attack.Seat, v.Foe(v.Battle))
	case v.Last.Verb == "battle":
		p.prompt = verdict(v)
	case p.me != nil && !p.me.Out:
		p.prompt = fmt.Sprintf("%v is playing. %s", v.Turn.Seat, p.shortGoal())
	}
}

// shortGoal is the viewer's next goal without its reason.
func (p *plan) shortGoal() string {
	goal, _, _ := strings.Cut(strings.TrimRight(p.View.Goal(p.Viewer), ".!"), ":")
	return "Next: " + lowerFirst(goal) + "."
}

func lowerFirst(sentence string) string { return strings.ToLower(sentence[:1]) + sentence[1:] }
