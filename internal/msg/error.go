package msg

import "errors"

// Error makes an error that people may be shown. Its Error method gives the
// English clause that programs get.
func Error(key string, args ...any) error { return &keyedError{says: New(key, args...)} }

// Wrap is Error for a fault with a cause, which errors.Is and errors.As can find.
func Wrap(cause error, key string, args ...any) error { return &keyedError{New(key, args...), cause} }

// AsError is Error for a message that is made already.
func (m Msg) AsError() error { return &keyedError{says: m} }

type keyedError struct {
	says  Msg
	cause error
}

func (e *keyedError) Error() string { return e.says.Clause() }
func (e *keyedError) Unwrap() error { return e.cause }
func (e *keyedError) Message() Msg  { return e.says }

// Of gives an error's message as a whole sentence. An error that carries none
// keeps its own English text.
func Of(err error) Msg {
	var source Source
	switch {
	case err == nil:
		return Msg{}
	case errors.As(err, &source):
		return source.Message()
	}
	return New("text.sentence", "Text", err.Error())
}

// Clause words a sentence as Go writes an error: in English, with no capital
// and no full stop. The API and the command line speak this way.
func (m Msg) Clause() string { return English.plain(m.key, m.arguments(), clauseForm) }
