package roster

import "quarterdeck/internal/msg"

// maxHeld bounds the memory of all the sheets' rows: their text, and cellSize for each cell up to a row's last.
const (
	maxHeld  = 10 << 20
	cellSize = 16
)

// grid gathers a sheet's cells into rows, and counts what they cost. A few bytes
// of a file can put one long text in every cell.
type grid struct {
	rowList
	// held is shared by a file's sheets, and size is this sheet's text.
	held *int
	size int
	// cells and rowSize belong to the row that is open.
	cells   []string
	rowSize int
}

// put fills a cell of the open row, to the right of those that are filled.
func (g *grid) put(column int, text string) error {
	if text == "" || column >= maxColumns {
		return g.spend(len(text), 0)
	}
	added := column + 1 - len(g.cells)
	g.cells, g.rowSize = append(append(g.cells, make([]string, added-1)...), text), g.rowSize+len(text)
	return g.spend(len(text), len(text)+cellSize*added)
}

func (g *grid) spend(text, memory int) error {
	g.size, *g.held = g.size+text, *g.held+memory
	switch {
	case g.size > MaxBytes:
		return msg.Error("roster.limit.text", "Size", MaxBytes>>10)
	case *g.held > maxHeld:
		return errHugeWorkbook
	}
	return nil
}

// finishRow adds the open row so many times, from a line on.
func (g *grid) finishRow(line, times int, hidden bool) error {
	cells, size, before := g.cells, g.rowSize, len(g.rows)
	g.cells, g.rowSize = g.cells[:0], 0
	for i := range times {
		if err := g.add(line+i, line+i, cells, hidden); err != nil || len(g.rows) == before {
			return err
		}
		if i > 0 {
			if err := g.spend(size, size+cellSize*len(cells)); err != nil {
				return err
			}
		}
	}
	return nil
}
