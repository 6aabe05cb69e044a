package skyrose

import "quarterdeck/rules/game"

func start(setup game.Setup, env *game.Env) *State {
	s := setUp(setup)
	for deck := range Deck(DeckCount) {
		s.Decks[deck] = deck.Cards()
		game.Shuffle(env.Rand(), s.Decks[deck])
		for seat := range s.Seats() {
			s.deal(seat, deck)
			s.deal(seat, deck)
		}
	}
	for i, tile := range Tiles.Shuffled(env.Rand()) {
		ring := rings[s.Numbers().FindRings[i]]
		at := Nowhere
		for at == Nowhere || s.FindAt(at) {
			at = ring[env.Rand().IntN(len(ring))]
		}
		s.Finds = append(s.Finds, Find{at, tile})
	}
	env.Tell("skyrose.log.opening")
	s.beginTurn(0, env)
	return s
}

// setUp lays out all that chance does not decide.
func setUp(setup game.Setup) *State {
	s := &State{}
	s.Settings = Settings{setup.Revision, setup.Options.Int(roundsOption), setup.Options[garrisonOption] == "hard"}
	s.Progress = Progress{Round: 1, Elites: Elites, Conqueror: Nobody}
	s.Journey = []Step{}
	s.note(Nobody, "", Nowhere)
	for _, lair := range s.Numbers().Lairs {
		s.Monsters = append(s.Monsters, lair.At)
	}
	for _, name := range setup.Options.BySeat(KingdomsOption) {
		kingdom, _ := kingdomNames.Parse(name) // The option has been checked.
		realm := Realm{Kingdom: kingdom, Money: StartingMoney, Castle: true, Ship: harbours[kingdom][0]}
		realm.Tiles[kingdom.Tile()] = 2
		for piece := range natives.All() {
			realm.Pieces[piece] = kingdom.Home()
		}
		s.Players = append(s.Players, Player{Realm: realm})
	}
	return s
}
