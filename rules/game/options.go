package game

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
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
}

// Option is something that a table decides before it starts.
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
}

// Options holds values as text. A per-seat value is joined with commas.
type Options map[string]string

// Int reads a Number option.
func (o Options) Int(key string) int {
	n, _ := strconv.Atoi(o[key])
	return n
}

// On reads a Switch option.
func (o Options) On(key string) bool { return o[key] == "true" }

// BySeat reads a PerSeat option.
func (o Options) BySeat(key string) []string { return strings.Split(o[key], ",") }

// NewSetup checks a seat count and options, as they come from JSON, a form or a
// flag, and fills in the defaults. Its error holds a FieldError, and has a method
// Plain() string that says the same in a player's words.
func (info *Info) NewSetup(seats int, given map[string]any) (Setup, error) {
	if seats < info.MinSeats || seats > info.MaxSeats {
		reason := fmt.Sprintf("%s is for %s players, not %d", info.Name, info.SeatRange(), seats)
		return Setup{}, &setupError{FieldError{Field: "seats", Reason: reason}, reason}
	}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if !slices.ContainsFunc(info.Options, func(o Option) bool { return o.Key == key }) {
			reason := fmt.Sprintf("%s has no option %.40q", info.Name, key)
			return Setup{}, &setupError{FieldError{Field: "options", Reason: reason}, reason}
		}
	}
	options := make(Options, len(info.Options))
	for _, option := range info.Options {
		value, err := option.read(given[option.Key], seats)
		if err != nil {
			advice := option.advice(optionText(given[option.Key]), err)
			return Setup{}, &setupError{FieldError{Field: "options." + option.Key, Reason: err.Error()}, advice}
		}
		options[option.Key] = value
	}
	return Setup{Seats: seats, Options: options, Revision: info.Revision}, nil
}

// setupError words one fault for programs and for players.
type setupError struct {
	FieldError
	plain string
}

func (e *setupError) Unwrap() error { return &e.FieldError }

// Plain names options and choices by their labels.
func (e *setupError) Plain() string { return e.plain }

// chosenTwice is a per-seat value that two seats want.
type chosenTwice string

func (c chosenTwice) Error() string { return fmt.Sprintf("%q is chosen twice", string(c)) }

// advice tells a player how to mend a value that the option refused.
func (o Option) advice(text string, fault error) string {
	labels := make([]string, len(o.Choices))
	for i, choice := range o.Choices {
		labels[i] = choice.Label
	}
	if value, twice := errors.AsType[chosenTwice](fault); twice {
		return fmt.Sprintf("%s is chosen twice; give each seat a different %s", labels[slices.Index(o.values(), string(value))], strings.ToLower(o.Label))
	}
	switch {
	case o.Kind == Switch:
		return fmt.Sprintf("“%s” can only be on or off", o.Label)
	case o.Kind == PerSeat:
		return fmt.Sprintf("each seat needs its own %s: %s", strings.ToLower(o.Label), List(labels, "or"))
	case len(labels) > 0:
		return fmt.Sprintf("for “%s”, %.40q is not offered; choose %s", o.Label, text, List(labels, "or"))
	}
	return fmt.Sprintf("for “%s”, give a whole number from %d to %d, not %.40q", o.Label, o.Min, o.Max, text)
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
		return "", fmt.Errorf("%.40q is not a whole number from %d to %d", text, o.Min, o.Max)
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
	return "", fmt.Errorf("%.40q is neither true nor false", text)
}

func (o Option) readPerSeat(text string, seats int) (string, error) {
	values := strings.Split(text, ",")
	if len(values) != seats {
		return "", fmt.Errorf("it needs one for each of the %d seats, and has %d", seats, len(values))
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
		return fmt.Errorf("%.40q is not %s", value, List(o.values(), "or"))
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
