package rattlebattle

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/testing/boardtest"
	rb "quarterdeck/rules/rattlebattle"
)

func TestAWholeTurnShowsBountiesAndSaysHowItEnds(t *testing.T) {
	tb := beginAt(t, 2, 2, rb.AngryOcean, skirmish)
	page, bounty := follow(t, tb.Match), fmt.Sprintf("Red ship 1, strength 5. It pays %d coins.", rb.Numbers(2).Bounty(firstDie("red")))
	if !strings.Contains(page.HTML, bounty) || strings.TrimSpace(page.Find(`[value="pass"]`).Text()) != "End turn" {
		t.Errorf("the board reads %q", page.Text())
	}
	if prompt := boardtest.Show(t, Board, tb.Match, 0, "fire a1 red1").Prompt; !strings.HasPrefix(prompt, "This shot sinks the red 5. Battle now: +") {
		t.Errorf("before a shot, the prompt is %q", prompt)
	}
	page = follow(t, tb.Do(0, "fire a1 red1").Match)
	playable := page.Find(".rattle-row .card:not(.card-dimmed) .card-name").Text()
	if !strings.HasPrefix(page.Prompt, fmt.Sprint("Play up to ", rb.Numbers(2).TurnActions-1, " more")) || playable != "Sail" {
		t.Errorf("after a shot, the prompt is %q and the playable cards are %q", page.Prompt, playable)
	}
}

func TestACourseThatGoesNowhereIsNotOfferedAndAnAimAtItSaysWhy(t *testing.T) {
	everyRevision(t, testCourseThatGoesNowhere)
}

func testCourseThatGoesNowhere(t *testing.T, revision int) {
	m := beginAt(t, revision, 2, rb.AngryOcean, strings.Replace(skirmish, `"red1","x":140`, `"red1","x":113`, 1)).Match
	if picks := follow(t, m, "Sail", "Your ship 1").Values("data-pick"); slices.Contains(picks, "sail a1 toward red1") || !slices.Contains(picks, "sail a1 toward green1") {
		t.Errorf("a ship that touches red 1 is offered %q", picks)
	}
	page := boardtest.Show(t, Board, m, 0, "sail a1 130 100")
	if !strings.Contains(page.Prompt, "where it lies") || !slices.Contains(page.Values("data-pick"), "sail a1 toward green1") {
		t.Errorf("after an aim behind red 1, the prompt is %q", page.Prompt)
	}
}

func TestAWholeTurnWarnsOfTheStorm(t *testing.T) {
	page := follow(t, beginAt(t, 2, 2, rb.AngryOcean, strings.Replace(skirmish, "whole-gale", "storm", 1)).Match)
	if !strings.HasSuffix(page.Prompt, "The storm has yet to scatter the dice.") {
		t.Errorf("the prompt is %q", page.Prompt)
	}
}
