package site

import (
	"strconv"
	"time"

	"quarterdeck/internal/msg"
	"quarterdeck/rules/game"
	"quarterdeck/views/forms"
)

var (
	decisionTimes = []forms.Choice{
		{Label: msg.New("site.choice.usual")},
		forms.Limit(30 * time.Second), forms.Limit(time.Minute), forms.Limit(5 * time.Minute), forms.Limit(forms.Day), forms.Limit(3 * forms.Day), forms.Limit(7 * forms.Day),
		{Value: "0", Label: msg.New("site.choice.no-limit")},
	}
	timeouts = []forms.Choice{
		{Value: "bot", Label: msg.New("site.choice.stand-in")},
		{Value: "forfeit", Label: msg.New("site.choice.forfeit")},
	}
	onOrOff     = []forms.Choice{{Value: "on", Label: forms.On}, {Value: "off", Label: forms.Off}}
	hintChoices = append([]forms.Choice{{Label: msg.New("site.choice.usual")}}, onOrOff...)
)

func sitters(optional, mailOn bool) []forms.Choice {
	slowFriend := msg.New("site.choice.friend-by-mail")
	if !mailOn {
		slowFriend = msg.New("site.choice.friend-daily")
	}
	choices := append([]forms.Choice{
		{Value: forms.SitterMe, Label: msg.New("site.choice.me")},
		{Value: forms.SitterFriend, Label: msg.New("site.choice.friend")},
		{Value: forms.SitterAnyone, Label: msg.New("site.choice.anyone")},
		{Value: forms.SitterMail, Label: slowFriend},
		{Value: forms.SitterLocal, Label: msg.New("site.choice.local")},
	}, forms.BotSitters()...)
	if optional {
		choices = append(choices, forms.Choice{Value: forms.SitterNone, Label: msg.New("site.choice.nobody")})
	}
	return choices
}

func starters(g *game.Game) []forms.Choice {
	choices := []forms.Choice{{Label: msg.New("site.choice.by-lot")}}
	for seat := range g.MaxSeats {
		choices = append(choices, forms.Choice{Value: strconv.Itoa(seat), Label: seatLabel(seat)})
	}
	return choices
}

func seatLabel(seat int) msg.Msg { return msg.New("site.seat.label", "Number", seat+1) }

// anyOf lists a per-seat option's choices, after the one that leaves it open.
func anyOf(option game.Option) []forms.Choice {
	return append([]forms.Choice{{Label: msg.New("site.seat.any")}}, forms.ChoicesOf(option.Choices)...)
}
