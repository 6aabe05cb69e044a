package browsertest

import (
	"fmt"

	"quarterdeck/internal/testing/apptest"
)

// Board is what any game's table shows.
type Board struct {
	Version int
	Stamp   string
	// Status is "lobby", "playing" or "over".
	Status string
	// Asked is set when this page must decide.
	Asked bool
	// Picked is the part of a move that has been put together so far.
	Picked string
	// Moves are the buttons' values; Picks and Backs are the links that lead a
	// step forward and a step back.
	Moves, Picks, Backs []string
	// Curtain is set while a shared device hides the next player's hand.
	Curtain        bool
	Prompt, Notice string
}

const readBoard = `(() => {
	if (document.readyState != "complete" || document.querySelector("#table[aria-busy=true], #table [data-taken]")) return null;
	const data = document.querySelector("#board").dataset;
	const all = (selector, name) => [...new Set([...document.querySelectorAll(selector)].map(e => e.getAttribute(name)))];
	const text = selector => document.querySelector(selector)?.textContent.replace(/\s+/g, " ").trim() ?? "";
	return {
		version: Number(data.version), stamp: data.stamp, status: data.status, asked: data.asked == "true", picked: data.picked,
		moves: all("#table button[name=move]:enabled", "value").filter(move => move != "resign"),
		picks: all("#table a[data-pick]:not([data-back], [data-pick=''])", "data-pick"),
		backs: all("#table a[data-pick][data-back]:not(.without-script *)", "data-pick"),
		curtain: !!document.querySelector("[data-unveil]"),
		prompt: text("#prompt"), notice: text("#notice"),
	};
})()`

// Board reads the table, once no request is in flight.
func (p *Page) Board() Board {
	p.t.Helper()
	return p.WaitBoard("a board", func(Board) bool { return true })
}

// WaitBoard waits for the table to be at rest and meet the condition.
func (p *Page) WaitBoard(what string, condition func(Board) bool) Board {
	p.t.Helper()
	var board *Board
	if !apptest.Poll(func() bool {
		board = nil
		return p.eval(&board, readBoard) == nil && board != nil && condition(*board)
	}) {
		p.giveUp("gave up waiting for %s; the board is %+v", what, board)
	}
	return *board
}

// WaitVersion waits for the table to show this version or a later one.
func (p *Page) WaitVersion(version int) Board {
	p.t.Helper()
	return p.WaitBoard(fmt.Sprint("version ", version), func(b Board) bool { return b.Version >= version })
}

// WaitStatus waits for the table to show this status.
func (p *Page) WaitStatus(status string) Board {
	p.t.Helper()
	return p.WaitBoard("the status "+status, func(b Board) bool { return b.Status == status })
}

// MoveButton selects the buttons of a move.
func MoveButton(move string) string { return fmt.Sprintf("button[name=move][value=%q]", move) }

// PickLink selects the links of a pick.
func PickLink(pick string) string { return fmt.Sprintf("a[data-pick=%q]", pick) }
