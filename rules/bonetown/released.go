package bonetown

// Our board no longer calls what is in this file. It is kept for the programs that do.

// Title is Message in English.
func (i Item) Title() string { return i.Message().String() }

// Title is Message in English, with a capital letter.
func (c Character) Title() string {
	return messages.English("bone-town.option.characters.choice." + c.String())
}

// Title is Message in English.
func (s Space) Title() string { return s.Message().String() }

// Room is RoomMessage in English.
func (s Space) Room() string { return s.RoomMessage().String() }
