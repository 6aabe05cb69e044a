package bonetown

import (
	"quarterdeck/internal/msg"
	"quarterdeck/rules/cards"
)

// Item is a bone or the window.
type Item uint8

// The items: each character's two bones, in the characters' order, then the window.
const (
	NoItem Item = cards.None
	Rib    Item = cards.First + iota - 1
	Foot
	VoiceBox
	Arm
	Hand
	BoneChair
	Toes
	Femur
	Leg
	Finger
	Window
)

var itemNames = cards.Notation[Item](msg.New("bone-town.noun.piece"),
	"rib", "foot", "voice-box", "arm", "hand", "bone-chair", "toes", "femur", "leg", "finger", "window")

// ParseItem reads an item's notation.
func ParseItem(name string) (Item, error) { return itemNames.Parse(name) }

// String is the item's notation.
func (i Item) String() string { return itemNames.Of(i) }

// Message is the item's name in a sentence. Only a real item has one.
func (i Item) Message() msg.Msg {
	if i < Rib {
		return msg.Verbatim(i.String())
	}
	return msg.New("bone-town.item." + i.String())
}

// Seeker is the character who needs this bone. The window has none.
func (i Item) Seeker() Character {
	if i == NoItem || i == Window {
		return NoCharacter
	}
	return Girl + Character(i-Rib)/BonesNeeded
}

// MarshalText writes the notation.
func (i Item) MarshalText() ([]byte, error) { return []byte(i.String()), nil }

// UnmarshalText reads the notation.
func (i *Item) UnmarshalText(text []byte) error { return itemNames.Unmarshal(text, i) }

// Character is whom a seat plays.
type Character uint8

// The characters, in the order in which they go to the seats by default.
const (
	NoCharacter Character = cards.None
	Girl        Character = cards.First + iota - 1
	Father
	Mother
	Mortician
	Teacher
)

var characterNames = cards.Notation[Character](msg.New("bone-town.noun.character"), "girl", "father", "mother", "mortician", "teacher")

// String is the character's notation.
func (c Character) String() string { return characterNames.Of(c) }

// Message is the character's name in a sentence.
func (c Character) Message() msg.Msg { return msg.New("bone-town.character." + c.String()) }

// Bones lists what the character is looking for.
func (c Character) Bones() [BonesNeeded]Item {
	first := Rib + Item(c-Girl)*BonesNeeded
	return [BonesNeeded]Item{first, first + 1}
}

// MarshalText writes the notation.
func (c Character) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the notation.
func (c *Character) UnmarshalText(text []byte) error { return characterNames.Unmarshal(text, c) }
