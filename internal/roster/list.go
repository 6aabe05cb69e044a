package roster

import "quarterdeck/internal/msg"

// List is what a file held, and the other ways in which it could be read.
type List struct {
	People []Person
	// Skipped holds every other row, in the file's order.
	Skipped []Skipped
	// SkippedSheets names the sheets that were not read.
	SkippedSheets []string

	// Each of these is empty where there is nothing to choose between.
	Encodings, Sheets, Orders, Columns Choices
	// Parts holds the columns that the names were joined from. Unclear holds any that Options.LeaveUnclear left out.
	Parts, Unclear []int
	// Open is what has to be chosen before the file can be read, if anything.
	Open Question
}

// Question names one of the Options.
type Question string

// The questions that a file can leave open.
const (
	WhichEncoding Question = "encoding"
	WhichSheet    Question = "sheet"
	WhichOrder    Question = "order"
	WhichColumns  Question = "columns"
)

// Person is one entry. Email may be empty.
type Person struct {
	Name, Email string
	Line        int
	// Rest is what else the row holds.
	Rest string
	// Fault says why Name cannot be used as it is.
	Fault error
	// Doubtful is set where the row is unlike the others, but not enough to be passed over.
	Doubtful bool
}

// Skipped is a row that was taken for no person.
type Skipped struct {
	Line int
	// Text is the whole row, and Name what it would be called as a person.
	Text, Name string
	Why        Reason
}

// Reason says why a row was passed over.
type Reason string

// The reasons.
const (
	Heading      Reason = "heading"
	NotAName     Reason = "not-a-name"
	Hidden       Reason = "hidden"
	OtherSection Reason = "other-section"
	Repeated     Reason = "repeated"
	OtherRole    Reason = "other-role"
)

// Reasons lists every Reason.
var Reasons = []Reason{Heading, NotAName, Hidden, OtherSection, Repeated, OtherRole}

// Message words the reason.
func (r Reason) Message() msg.Msg { return msg.New("roster.skipped." + string(r)) }

// Choice is one value of an option, with a sample of what it gives.
type Choice struct {
	Value  string
	Label  msg.Msg
	Sample []string
	Chosen bool
}

// Choices are the values of one option.
type Choices []Choice

// Chosen is the value that was used, if there was a choice.
func (all Choices) Chosen() string {
	for _, choice := range all {
		if choice.Chosen {
			return choice.Value
		}
	}
	return ""
}

// sampleSize is how many names show a choice.
const sampleSize = 3

// Fault names the first line whose name cannot be used, if there is one.
func (l List) Fault() error {
	for _, person := range l.People {
		if person.Fault != nil {
			return msg.Wrap(person.Fault, "roster.in-line", "Line", person.Line, "Reason", person.Fault)
		}
	}
	return nil
}

// Names lists the people's names.
func (l List) Names() []string {
	names := make([]string, len(l.People))
	for i, person := range l.People {
		names[i] = person.Name
	}
	return names
}

// excerpt cuts a text that is only shown, or that is far too long for a name.
func excerpt(text string) string {
	const longest = 100
	n := 0
	for i := range text {
		if n++; n > longest {
			return text[:i] + "…"
		}
	}
	return text
}
