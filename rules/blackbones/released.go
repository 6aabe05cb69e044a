package blackbones

// Nothing of ours calls what is in this file. It is kept for the programs that do.

// Title is Message in English.
func (c Card) Title() string {
	if c < ExtraMove {
		return ""
	}
	return c.Message().String()
}

// Title is Message in English.
func (w Weapon) Title() string { return w.Message().String() }

// Describe is Message in English.
func (shot Shot) Describe() string { return shot.Message().String() }
