package skyrose

import (
	"fmt"
	"strings"

	sky "quarterdeck/rules/skyrose"
)

// illustrations gives each card's motif, the motif's colour, the sky behind it
// and a detail, in the order of its deck.
var illustrations = [sky.DeckCount][sky.DeckSize]string{
	sky.Fortune: {
		"coin #b87345 #d9c9a0 dust", "trefoil #86a94e #e3dcae grass", "horseshoe #a8623a #dccba6 dust", "die #d8cdb4 #b9a888 dust", "star #e8e2c0 #77809c dust",
		"coin #d5dde3 #8fa9b5 sparkles", "clover #3fae55 #f1e39a grass", "horseshoe #f2c94c #7fb98a sparkles", "die #d8504a #e9cf94 sparkles", "moon #ffb347 #5a4270 grass",
		"chest #8d5a2b #9fd0d6 surf", "star #ffe16b #2f5586 surf", "gem #3fbf8a #f0dfa0 sparkles", "moon #9fd4ff #22305e sparkles", "die #f2c94c #8a3550 sparkles",
		"chest #b02f3a #e9b955 sparkles", "crown #d5dde3 #4a4a70 storm", "star #fff3a8 #5b3a9c sparkles", "crown #f2c94c #9c2438 sparkles", "heart #f48fb4 #6d2347 roses",
	},
	sky.Weapon: {
		"sword #b0764c #cfc5b4 dust", "axe #a5adb3 #cfdcae grass", "bow #b98a4e #b5c9b0 dust", "spear #d8cdb4 #b5dbe6 surf", "shield #a9753d #d6c8ac dust",
		"sword #d9994a #9db7b0 grass", "hammer #8d9aa6 #d9bf9a dust", "bow #7a4a22 #8fbf86 grass", "spear #cfd8df #c79c8a dust", "shield #2a6cb0 #e3d6a8 grass",
		"sabre #e4ebf0 #5f8fb0 surf", "axe #dfe6eb #a8584a sparkles", "hammer #b9c5ce #8a4a3a fire", "spear #aee6ff #3f6fa8 frost", "bow #8fb8f0 #56608a storm",
		"sword #ffb347 #6e1f1f fire", "shield #c0392b #e9b955 sparkles", "hammer #ffe16b #4a4a86 storm", "axe #ffd93b #d8642a sparkles", "sword #ffc6da #6d2347 roses",
	},
	sky.Creature: {
		"crab #e09a6a #efe0b4 dust", "bat #7d6a5c #a9a7b5 dust", "snake #6fae4e #e0e6b0 grass", "wolf #b98a55 #d9d2bc dust", "owl #c99a5e #8a93b0 dust",
		"crab #e0503a #a5e0dc surf", "bat #4a3a5c #c9606a sparkles", "snake #d9a94a #f3dca0 dust", "wolf #9aa5b0 #7fa88a grass", "owl #f4f6f8 #6f9cc9 frost",
		"bear #7a4e2c #9c9484 dust", "snake #2fb0a8 #2c4f7c surf", "wolf #4a4c5c #8fa6c9 frost", "crab #9aa9b8 #8a5a44 sparkles", "dragon #6fae4e #e9c98a grass",
		"golem #8c7a5e #2f7a45 grass", "raptor #9a62d0 #b9c8f0 storm", "angler #2f74c4 #123a5e surf", "wolf #e8602a #5e1414 fire", "dragon #f48fb4 #4a1a44 roses",
	},
	sky.Spell: {
		"flame #f7b04a #6a6288 dust", "wave #8fcbee #7a80a8 dust", "whirl #cfe6dc #86a8c0 grass", "potion #b5c97a #8a7ca0 dust", "eye #8fb8d0 #6f6a94 dust",
		"flame #4fcf7a #33305c sparkles", "bolt #e8e2c0 #66709c sparkles", "wave #2fa8b0 #3f4c86 surf", "potion #9a7ae0 #2f3466 sparkles", "eye #d8344a #2f2440 storm",
		"whirl #d9a95b #a8644a dust", "bolt #aee6ff #2f5596 frost", "ankh #f2c94c #3a2a66 sparkles", "flame #f0582a #4a2050 sparkles", "potion #e0503a #3f6a5c fire",
		"bolt #ffd93b #3a3480 storm", "wave #2f74d4 #1c2a56 storm", "whirl #9aa9d0 #24405e surf", "flame #e0301e #3a0f1a fire", "eye #f48fb4 #4a1a54 roses",
	},
}

// radiantFrom is the number of the first card that is drawn with rays of light.
const radiantFrom = 13

func cardSymbols() string {
	var out strings.Builder
	for deck, pictures := range illustrations {
		for i, picture := range pictures {
			card, parts := sky.Deck(deck).Card(i+1), strings.Fields(picture)
			fmt.Fprintf(&out, `<symbol id="card-%v" viewBox="0 0 64 64"><path d="M0 0h64v64H0z" fill="%s"/>`, card, parts[2])
			out.WriteString(`<circle cx="32" cy="32" r="25" fill="#fff" opacity=".22"/>`)
			if card.Number() >= radiantFrom {
				out.WriteString(stamp("rays", middle, 64))
			}
			out.WriteString(stamp(parts[3], middle, 64) + tinted(parts[1], stamp(parts[0], middle, 46+i/4*2)) + "</symbol>")
		}
	}
	for deck, emblem := range []string{"clover", "sword", "wolf", "flame"} {
		fmt.Fprintf(&out, `<symbol id="deck-%v" viewBox="0 0 64 64"><rect x="9" y="2" width="46" height="60" rx="6" fill="%s" stroke="%s" stroke-width="1.5"/>`+
			`<rect x="13" y="6" width="38" height="52" rx="3" fill="none" stroke="#f7ecd0"/>%s</symbol>`,
			sky.Deck(deck), []string{"#9c6a00", "#44566a", "#217a45", "#7a3fb0"}[deck], ink, tinted("#f7ecd0", stamp(emblem, middle, 34)))
	}
	for _, icon := range [][3]string{{"money", "coin", "#f2c94c"}, {"store", "chest", "#8d5a2b"}} {
		fmt.Fprintf(&out, `<symbol id="%s" viewBox="0 0 64 64">%s</symbol>`, icon[0], tinted(icon[2], stamp(icon[1], middle, 64)))
	}
	return out.String()
}
