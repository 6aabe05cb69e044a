package ui

import (
	"fmt"
	"io/fs"
	"slices"

	"github.com/a-h/templ"

	"quarterdeck/internal/lesson"
	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	"quarterdeck/static"
	"quarterdeck/views/internal/handout"
)

// Art is a game's own files: art.svg (symbols), cover.svg (its box), and
// optionally board.css and board.js, which only its own pages load.
type Art struct {
	static.Folder
	symbols *symbols
}

// NewArt serves the folder named art in a game's embedded files.
func NewArt(gameID string, files fs.FS) Art {
	inArt, _ := fs.Sub(files, "art") // Only a malformed name fails.
	folder := static.Mount(gameID, inArt)
	if folder.URL("art.svg") == "" {
		panic(gameID + " needs art/art.svg")
	}
	return Art{folder, symbolsIn(folder, "art.svg")}
}

// Symbol is the href of a symbol in art.svg.
func (a Art) Symbol(id string) string { return a.symbols.href(id) }

// Look is all that a game's folder in views supplies. V is the game's view type.
type Look[V any] struct {
	Game *game.Game
	Art  Art
	// Messages is the board's catalogue, whose keys start with the game's ID. Its
	// key "tagline" is one short sentence for the game's box.
	Messages *msg.Catalogue
	// Tagline replaces that sentence in a board that has no catalogue.
	Tagline string
	// Rules is the body of the rules page. A game with several revisions gives RulesAt instead.
	Rules   func() templ.Component
	RulesAt func(revision int) templ.Component
	// Key explains the Status under PlateTopic, which every name plate opens, and
	// whatever else the board opens with Explain.
	Key []Meaning
	// Lesson is optional. Without it the game offers none.
	Lesson *lesson.Lesson
	// RulesCard and LessonPlan are optional pages to print. A plan hands out the
	// card and teaches the Lesson, so it needs both.
	RulesCard  func() handout.Card
	LessonPlan func() handout.Plan
	// Prompt says whose decision it is and what to do next, in at most about 80
	// characters, worded by Scene.T with seats as placeholders. "" gives "Waiting for …".
	Prompt func(Scene[V]) string
	// Chart is the board itself: one <svg> element with a viewBox. It is also
	// shown alone as a picture, so it must tell the state of play by itself.
	Chart func(Scene[V]) templ.Component
	// Controls is what lies beside the chart: the hand, buttons, details.
	Controls func(Scene[V]) templ.Component
	// Status is the one short line under a player's name.
	Status func(Scene[V], game.Seat) templ.Component
	// Score is optional. It replaces Status on a projector, where only health or a score is of use.
	Score func(Scene[V], game.Seat) templ.Component
	// Colours is optional. It replaces SeatColours.
	Colours func(game.Setup) []Colour
	// Trace is optional. It places the scene's News on the Chart, which draws them with Pins.
	Trace func(Scene[V]) Trace
	// Retell is optional. It gives the recap other words for lines of the log.
	Retell func(Scene[V]) Retelling
	// Epilogue is optional. It takes the place of the Controls once the match is over.
	Epilogue func(Scene[V]) templ.Component
	// Facts is optional. It gives two or three numbers by which to compare the seats of a
	// finished match, from a spectator's view of its end.
	Facts func(V) []Fact
	// Quiet lists the keys of log lines that are no news, such as the end of a turn.
	Quiet []string
	// Notable lists those that matter most, such as a hit. The latest heads the recap
	// once it has played. A key that ends in a dot stands for all that start with it.
	Notable []string
	// Foreseen has a page fetch the next picks before they are tapped. It suits a small
	// Chart, and needs a Status that ignores the pick.
	Foreseen bool
}

// Board is a Look with its view type erased.
type Board struct {
	Game *game.Game
	Art  Art
	// Tagline is English, and Pitch is its message.
	Tagline  string
	Pitch    msg.Msg
	Messages *msg.Catalogue
	// Rules is RulesAt for the latest revision.
	Rules    func() templ.Component
	RulesAt  func(revision int) templ.Component
	Key      []Meaning
	Lesson   *lesson.Lesson
	Colours  func(game.Setup) []Colour
	Quiet    []string
	Notable  []string
	Foreseen bool
	// RulesCard and LessonPlan may be nil.
	RulesCard  func() handout.Card
	LessonPlan func() handout.Plan
	// Draw takes the view that game.Match.View returned.
	Draw func(frame *Frame, view any) Drawing
	// Facts takes such a view too.
	Facts func(view any) []Fact

	lacks []string
}

// HasRulesCard reports whether there is a page at paths.RulesCard.
func (b *Board) HasRulesCard() bool { return b.RulesCard != nil }

// HasLessonPlan reports whether there is a page at paths.LessonPlan.
func (b *Board) HasLessonPlan() bool { return b.LessonPlan != nil }

// CheckComplete names the parts that the board's Look lacks. Each would
// otherwise show only as a fault or a gap in some later page.
func (b *Board) CheckComplete() error {
	if len(b.lacks) > 0 {
		return fmt.Errorf("the board of %q needs %s", b.Game.ID, game.List(b.lacks, "and"))
	}
	return nil
}

func (look *Look[V]) missing(pitch msg.Msg) (parts []string) {
	explainsPlates := slices.ContainsFunc(look.Key, func(m Meaning) bool { return m.Topic == PlateTopic })
	for part, given := range map[string]bool{
		"Chart": look.Chart != nil, "Controls": look.Controls != nil, "Prompt": look.Prompt != nil, "Rules": look.Rules != nil || look.RulesAt != nil,
		"Status": look.Status != nil, "art/cover.svg": look.Art.URL("cover.svg") != "",
		// For programs.
		"a Key under PlateTopic": explainsPlates, "the message " + look.Game.ID + ".tagline": pitch.Known() && pitch.String() != "",
		// For programs.
		"a Lesson and a RulesCard for its LessonPlan": look.LessonPlan == nil || (look.Lesson != nil && look.RulesCard != nil),
	} {
		if !given {
			parts = append(parts, part)
		}
	}
	slices.Sort(parts)
	return parts
}

// Drawing is one scene's parts, ready to render.
type Drawing struct {
	Prompt   string
	Chart    templ.Component
	Controls templ.Component
	Status   func(game.Seat) templ.Component
	Score    func(game.Seat) templ.Component
	// Epilogue may be nil.
	Epilogue templ.Component
}

// NewBoard erases a Look's view type.
func NewBoard[V any](look Look[V]) *Board {
	if look.Colours == nil {
		look.Colours = func(setup game.Setup) []Colour { return SeatColours[:setup.Seats] }
	}
	rulesAt := look.RulesAt
	if rulesAt == nil {
		rulesAt = func(int) templ.Component { return look.Rules() }
	}
	if look.Facts == nil {
		look.Facts = func(V) []Fact { return nil }
	}
	if look.Score == nil {
		look.Score = look.Status
	}
	pitch := msg.Verbatim(look.Tagline)
	if look.Messages != nil {
		pitch = msg.New(look.Game.ID + ".tagline")
	}
	if look.Lesson != nil {
		look.Lesson.FillEnglish()
	}
	key := slices.Clone(look.Key)
	for i := range key {
		key[i].Text = key[i].Message().String()
	}
	return &Board{
		Game: look.Game, Art: look.Art, Tagline: pitch.String(), Pitch: pitch, Messages: look.Messages, Key: key, Lesson: look.Lesson, Colours: look.Colours,
		Rules: func() templ.Component { return rulesAt(look.Game.Revision) }, RulesAt: rulesAt,
		RulesCard: look.RulesCard, LessonPlan: look.LessonPlan, Quiet: look.Quiet, Notable: look.Notable, Foreseen: look.Foreseen,
		lacks: look.missing(pitch),
		Facts: func(view any) []Fact { return look.Facts(view.(V)) },
		Draw: func(frame *Frame, view any) Drawing {
			scene := Scene[V]{frame, view.(V)}
			frame.read = nil
			if look.Trace != nil && len(frame.News) > 0 {
				frame.Pins = frame.pins(look.Trace(scene))
			}
			if look.Retell != nil && len(frame.News) > 0 {
				frame.Retell = look.Retell(scene)
			}
			var epilogue templ.Component
			if look.Epilogue != nil && frame.Over {
				epilogue = look.Epilogue(scene)
			}
			return Drawing{
				Prompt: look.Prompt(scene), Chart: look.Chart(scene), Controls: look.Controls(scene), Epilogue: epilogue,
				Status: func(seat game.Seat) templ.Component { return look.Status(scene, seat) },
				Score:  func(seat game.Seat) templ.Component { return look.Score(scene, seat) },
			}
		},
	}
}
