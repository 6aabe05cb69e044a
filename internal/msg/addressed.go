package msg

// OwnerArgument says whose a thing is, and YoursForm is how the thing is named to its owner.
const (
	OwnerArgument = "Owner"
	YoursForm     = "yours"
)

// Addressed says "your ship" for "Ann's ship" wherever the reader is the Owner,
// in the message or in any of its arguments that has such a form.
func (m Msg) Addressed(reader any) Msg {
	addressed := New(m.key, m.arguments()...)
	for args, i := addressed.arguments(), 1; i < len(args); i += 2 {
		value := reduce(args[i])
		if inner, nested := value.(Msg); nested {
			args[i] = inner.Addressed(reader)
		} else if args[i-1] == OwnerArgument && value == reduce(reader) {
			addressed.key = m.key + formMark + YoursForm
		}
	}
	return addressed
}
