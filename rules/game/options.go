package game

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"quarterdeck/internal/msg"
)

// OptionKind is the type of an option's value.
type OptionKind string

// The kinds of option.
const (
	// OneOf takes the Value of one of its Choices.
	OneOf OptionKind = "choice"
	// Switch takes true or false.
	Switch OptionKind = "switch"
	// Number takes a whole number: one of its Choices, or else from Min to Max.
	Number OptionKind = "number"
	// PerSeat takes a different one of its Choices for each seat. By default
	// they go to the seats in order.
	PerSeat OptionKind = "per-seat"
)

// Choice is one value that an option offers.
type Choice struct {
	Value string `json:"value"`
	Label string `json:"label"`

	label msg.Msg
}

// Option is something that is decided before a match starts. Its Key and values
// are in lower case, and Define reads its Label and Help from the catalogue.
type Option struct {
	Key     string     `json:"key"`
	Label   string     `json:"label"`
	Help    string     `json:"help,omitempty"`
	Kind    OptionKind `json:"kind"`
	Default string     `json:"default"`
	// MailDefault and TimedDefault, if set, replace Default at a table that plays
	// by mail, or against the game's TimedMinutes.
	MailDefault  string   `json:"mail_default,omitempty"`
	TimedDefault string   `json:"-"`
	Choices      []Choice `json:"choices,omitempty"`
	Min          int      `json:"min,omitempty"`
	Max          int      `json:"max,omitempty"`

	label, help msg.Msg
}

// Options holds values as text. A per-seat value is joined with commas.
type Options map[string]string

// Int reads a Number option. NewSetup has checked it, and a missing one is 0.
func (o Options) Int(key string) int {
	n, _ := strconv.Atoi(o[key])
	return n
}

// On reads a Switch option.
func (o Options) On(key string) bool { return o[key] == "true" }

// BySeat reads a PerSeat option.
func (o Options) BySeat(key string) []string { return strings.Split(o[key], ",") }

// NewSetup is NewSetupAt for the first revision, so that a program which names
// none gets the game that it was written for.
func (info *Info) NewSetup(seats int, given map[string]any) (Setup, error) {
	return info.NewSetupAt(FirstRevision, seats, given)
}

// NewSetupAt checks a revision, a seat count and options, as they come from JSON,
// a form or a flag, and fills in the defaults. Its error holds a FieldError, and
// its message says the same in a player's words.
func (info *Info) NewSetupAt(revision, seats int, given map[string]any) (Setup, error) {
	if err := info.CheckRevision(revision); err != nil {
		return Setup{}, err
	}
	if seats < info.MinSeats || seats > info.MaxSeats {
		reason := msg.Error("game.setup.seats", "Game", info, "Range", info.SeatRange(), "Seats", seats)
		return Setup{}, &setupError{InField("seats", reason), msg.Of(reason)}
	}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if !slices.ContainsFunc(info.Options, func(o Option) bool { return o.Key == key }) {
			reason := msg.Error("game.setup.unknown-option", "Game", info, "Option", msg.Quote(key, 40))
			return Setup{}, &setupError{InField("options", reason), msg.Of(reason)}
		}
	}
	options := make(Options, len(info.Options))
	for _, option := range info.Options {
		value, err := option.read(given[option.Key], seats)
		if err != nil {
			advice := option.advice(optionText(given[option.Key]), err)
			return Setup{}, &setupError{InField("options."+option.Key, err), advice}
		}
		options[option.Key] = value
	}
	return Setup{Seats: seats, Options: options, Revision: revision}, nil
}

// setupError words one fault for programs and for players.
type setupError struct {
	field  error
	advice msg.Msg
}

func (e *setupError) Error() string { return e.field.Error() }
func (e *setupError) Unwrap() error { return e.field }

// Message names options and choices by their labels.
func (e *setupError) Message() msg.Msg { return e.advice }

// Plain is Message as an English clause, which the release promised.
func (e *setupError) Plain() string { return e.advice.Clause() }

// chosenTwice is a per-seat value that two seats want.
type chosenTwice string

func (c chosenTwice) Error() string { return c.Message().Clause() }

func (c chosenTwice) Message() msg.Msg { return msg.New("game.value.chosen-twice", "Value", string(c)) }

// advice tells a player how to mend a value that the option refused.
func (o Option) advice(text string, fault error) msg.Msg {
	if value, twice := errors.AsType[chosenTwice](fault); twice {
		return msg.New("game.setup.chosen-twice", "Choice", o.Choices[slices.Index(o.values(), string(value))], "Option", o)
	}
	switch {
	case o.Kind == Switch:
		return msg.New("game.setup.switch", "Option", o)
	case o.Kind == PerSeat:
		return msg.New("game.setup.per-seat", "Option", o, "Choices", msg.Or(o.Choices))
	case len(o.Choices) > 0:
		return msg.New("game.setup.not-offered", "Option", o, "Value", msg.Quote(text, 40), "Choices", msg.Or(o.Choices))
	}
	return msg.New("game.setup.number", "Option", o, "Min", o.Min, "Max", o.Max, "Value", msg.Quote(text, 40))
}

// SeatRange is "2" or "2–4".
func (info *Info) SeatRange() string {
	if info.MinSeats == info.MaxSeats {
		return strconv.Itoa(info.MinSeats)
	}
	return fmt.Sprintf("%d–%d", info.MinSeats, info.MaxSeats)
}

// TypedOptions gives the values as JSON should carry them.
func (info *Info) TypedOptions(options Options) map[string]any {
	typed := make(map[string]any, len(options))
	for _, option := range info.Options {
		if _, set := options[option.Key]; !set {
			continue
		}
		switch option.Kind {
		case Switch:
			typed[option.Key] = options.On(option.Key)
		case Number:
			typed[option.Key] = options.Int(option.Key)
		case PerSeat:
			typed[option.Key] = options.BySeat(option.Key)
		case OneOf:
			typed[option.Key] = options[option.Key]
		}
	}
	return typed
}

func (o Option) read(given any, seats int) (string, error) {
	text := optionText(given)
	switch {
	case text == "" && o.Kind == PerSeat:
		return strings.Join(o.values()[:seats], ","), nil
	case text == "":
		return o.Default, nil
	case o.Kind == Switch:
		return readSwitch(text)
	case o.Kind == PerSeat:
		return o.readPerSeat(text, seats)
	case len(o.Choices) > 0:
		return text, o.offers(text)
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < o.Min || n > o.Max {
		return "", msg.Error("game.value.number", "Value", msg.Quote(text, 40), "Min", o.Min, "Max", o.Max)
	}
	return strconv.Itoa(n), nil
}

func optionText(given any) string {
	switch value := given.(type) {
	case nil:
		return ""
	case []string:
		return strings.ToLower(strings.Join(value, ","))
	case []any:
		parts := make([]string, len(value))
		for i, part := range value {
			parts[i] = optionText(part)
		}
		return strings.Join(parts, ",")
	}
	return strings.ToLower(strings.TrimSpace(fmt.Sprint(given)))
}

func readSwitch(text string) (string, error) {
	switch text {
	case "true", "on", "yes", "1":
		return "true", nil
	case "false", "off", "no", "0":
		return "false", nil
	}
	return "", msg.Error("game.value.switch", "Value", msg.Quote(text, 40))
}

func (o Option) readPerSeat(text string, seats int) (string, error) {
	values := strings.Split(text, ",")
	if len(values) != seats {
		return "", msg.Error("game.value.per-seat", "Count", seats, "Given", len(values))
	}
	for i := range values {
		values[i] = strings.TrimSpace(values[i])
		if err := o.offers(values[i]); err != nil {
			return "", err
		}
		if slices.Contains(values[:i], values[i]) {
			return "", chosenTwice(values[i])
		}
	}
	return strings.Join(values, ","), nil
}

func (o Option) offers(value string) error {
	if !slices.Contains(o.values(), value) {
		return msg.Error("game.value.not-offered", "Value", msg.Quote(value, 40), "Values", msg.Or(o.values()))
	}
	return nil
}

func (o Option) values() []string {
	values := make([]string, len(o.Choices))
	for i, choice := range o.Choices {
		values[i] = choice.Value
	}
	return values
}
