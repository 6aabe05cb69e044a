package table

// dropCurtains covers a hand once its device is wanted by another seat.
func (d *draft) dropCurtains() {
	for seat := range d.seats() {
		marks := &d.Marks[seat]
		if marks.Uncovered == 0 && !marks.Called {
			continue
		}
		if _, asked := d.Play.PromptFor(seat); !asked {
			marks.Called = false
			if marks.Uncovered&d.Waiting != 0 {
				marks.Uncovered = 0
			}
		}
	}
}
