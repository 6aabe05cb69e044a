package blackbones

import (
	"slices"
	"strings"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/cards"
	"quarterdeck/rules/game"
	"quarterdeck/rules/grid"
)

// Edition is one revision of our own numbers. It is shared, so only read it.
type Edition struct {
	Deck  cards.Pile[Card]
	Tiles cards.Pile[Tile]
	Maps  []Map

	// botsScout has a bot that can reach no tile sail to where it can. It is
	// edition data because a released revision's bots keep their choices.
	botsScout bool
}

// Map is a layout of rocks that looks the same from every corner.
type Map struct {
	ID string
	// Name is English.
	Name  string
	Rocks grid.Set
}

// Message is the map's name.
func (m Map) Message() msg.Msg { return msg.New("black-bones.option.map.choice." + m.ID) }

// editions is indexed by revision, from 1. A released edition never changes.
var editions = []Edition{firstEdition, secondEdition}

var firstEdition = Edition{
	Deck: cards.Mix[Card]([]int{
		ExtraMove: 9, Armor: 7, Jolly: 3, Rebound: 3, TryAgain: 4, Antifog: 4, Laser: 3, Kraken: 2, Curve: 7,
	}),
	Tiles: cards.Mix[Tile]([]int{Cannonball: 12, Fog: 4, Target: 4, Mine: 4}),
	Maps: []Map{
		drawMap("skull-rock", `
			......
			.#..#.
			..##..
			..##..
			.#..#.
			......`),
		drawMap("windmill", `
			...#..
			...#..
			##....
			....##
			..#...
			..#...`),
		drawMap("narrows", `
			..##..
			..##..
			......
			......
			..##..
			..##..`),
		drawMap("shark-teeth", `
			...#..
			.#..#.
			#.....
			.....#
			.#..#.
			..#...`),
		drawMap("four-coves", `
			..##..
			......
			#....#
			#....#
			......
			..##..`),
		drawMap("whirlpool", `
			......
			...#..
			.###..
			..###.
			..#...
			......`),
		drawMap("skerries", `
			....#.
			#.#...
			....#.
			.#....
			...#.#
			.#....`),
	},
}

// secondEdition has fewer cannonballs and more defences, so the fight is longer
// and the first shot counts for less. Fog is rare and Try Again common, or a
// careful player would hide and hoard defences.
var secondEdition = Edition{
	Deck: cards.Mix[Card]([]int{
		ExtraMove: 5, Armor: 11, Jolly: 3, Rebound: 5, TryAgain: 5, Antifog: 2, Laser: 3, Kraken: 3, Curve: 5,
	}),
	Tiles: cards.Mix[Tile]([]int{Cannonball: 8, Fog: 3, Target: 6, Mine: 7}),
	// The first layouts of these three have nooks that keep ships wandering.
	Maps: redrawn(firstEdition.Maps,
		drawMap("skull-rock", `
			......
			#....#
			..##..
			..##..
			#....#
			......`),
		drawMap("windmill", `
			...#..
			......
			#.##..
			..##.#
			......
			..#...`),
		drawMap("shark-teeth", `
			.#.#..
			.....#
			#.....
			.....#
			#.....
			..#.#.`),
	),
	botsScout: true,
}

// Numbers returns a revision of our own numbers.
func Numbers(revision int) *Edition { return &editions[revision-1] }

// Map finds a map by its id.
func (e *Edition) Map(id string) (Map, bool) {
	i := slices.IndexFunc(e.Maps, func(m Map) bool { return m.ID == id })
	if i < 0 {
		return Map{}, false
	}
	return e.Maps[i], true
}

// drawMap reads a picture with north at the top and # for a rock.
func drawMap(id, picture string) Map {
	m := Map{ID: id}
	m.Name = messages.English(m.Message().Key())
	for row, line := range strings.Fields(picture) {
		for file, mark := range line {
			if mark == '#' {
				m.Rocks.Add(grid.At(file, int(Sea)-1-row))
			}
		}
	}
	return m
}

// redrawn copies a list of maps, with new layouts for some of its ids.
func redrawn(maps []Map, layouts ...Map) []Map {
	maps = slices.Clone(maps)
	for _, layout := range layouts {
		maps[slices.IndexFunc(maps, func(m Map) bool { return m.ID == layout.ID })] = layout
	}
	return maps
}

const mapKey = "map"

func mapOption() game.Option {
	choices := []game.Choice{{Value: "random"}}
	for _, m := range Numbers(len(editions)).Maps {
		choices = append(choices, game.Choice{Value: m.ID})
	}
	return game.Option{Key: mapKey, Kind: game.OneOf, Default: "random", Choices: choices}
}

// chooseMap gives the id of the table's map, or else of one drawn by lot.
func chooseMap(setup game.Setup, env *game.Env) string {
	edition := Numbers(setup.Revision)
	if m, chosen := edition.Map(setup.Options[mapKey]); chosen {
		return m.ID
	}
	return edition.Maps[env.Rand().IntN(len(edition.Maps))].ID
}
