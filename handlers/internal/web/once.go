package web

import (
	"bytes"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/secret"
	"quarterdeck/models"
	"quarterdeck/views/forms"
)

// Repeat answers a form that was already carried out. The subject is the id of
// the match or night that it made or changed.
type Repeat func(c echo.Context, subject string) error

// BackTo answers a repeat with a redirect.
func BackTo(address string) Repeat {
	return func(c echo.Context, _ string) error { return SeeOther(c, address) }
}

// Once keeps a keyed form from being carried out twice.
type Once struct {
	Store    *models.Store
	Browsers *Browsers
}

// wrap carries a form out at most once. Its receipt is stored in the same
// transaction as its work. A form with no key is carried out every time.
func (o Once) wrap(handler echo.HandlerFunc, again Repeat) echo.HandlerFunc {
	return func(c echo.Context) error {
		content := keyedContent(c.Request())
		if content == "" {
			return handler(c)
		}
		actor, err := o.Browsers.Actor(c)
		if err != nil {
			return err
		}
		receipt := secret.Derive(actor.Device, c.Request().URL.RequestURI(), content)
		subject, err := o.Store.Receipt(c.Request().Context(), receipt)
		if errors.Is(err, models.ErrNotFound) {
			submissionOf(c).Receipt = receipt
			answer := hold(c, handler)
			// A refusal may be the doing of this form's twin, which was a moment quicker.
			if answer.err == nil && answer.status < http.StatusBadRequest {
				return answer.send(c)
			}
			if subject, err = o.Store.Receipt(c.Request().Context(), receipt); err != nil {
				if !errors.Is(err, models.ErrNotFound) {
					LogFailure(c, "looking for a refused form's twin", err)
				}
				return answer.send(c)
			}
			for _, name := range []string{"Content-Type", "Content-Length", "Content-Encoding", "Retry-After"} {
				c.Response().Header().Del(name)
			}
		}
		if err != nil {
			return err
		}
		Drain(c.Request().Body)
		return again(c, subject)
	}
}

// keyWithin is how far into an upload its key can lie: it is the first part.
const keyWithin = 512

// keyedContent tells a form from any other with its key, or is empty if it has no key.
func keyedContent(request *http.Request) string {
	if form := request.PostForm; form != nil {
		if form.Get(forms.OnceField) == "" {
			return ""
		}
		return form.Encode()
	}
	var head bytes.Buffer
	_, parameters, _ := mime.ParseMediaType(request.Header.Get("Content-Type")) // The handler reports a broken body.
	first, err := multipart.NewReader(io.TeeReader(io.LimitReader(request.Body, keyWithin), &head), parameters["boundary"]).NextPart()
	content := ""
	if err == nil && first.FormName() == forms.OnceField {
		key, _ := io.ReadAll(first) // The handler reads the same bytes, and reports it too.
		content = string(key) + " " + strconv.FormatInt(request.ContentLength, 10)
	}
	request.Body = struct {
		io.Reader
		io.Closer
	}{io.MultiReader(&head, request.Body), request.Body}
	return content
}

// heldAnswer is a handler's answer that has not been sent. It shares the real one's headers.
type heldAnswer struct {
	http.ResponseWriter
	status int
	body   bytes.Buffer
	err    error
}

func (a *heldAnswer) Unwrap() http.ResponseWriter { return a.ResponseWriter }

func (a *heldAnswer) WriteHeader(status int) { a.status = status }

func (a *heldAnswer) Write(data []byte) (int, error) { return a.body.Write(data) }

func hold(c echo.Context, handler echo.HandlerFunc) *heldAnswer {
	response := c.Response()
	defer c.SetResponse(response)
	answer := &heldAnswer{ResponseWriter: response.Writer}
	c.SetResponse(echo.NewResponse(answer, c.Echo()))
	answer.err = handler(c)
	return answer
}

func (a *heldAnswer) send(c echo.Context) error {
	if a.err != nil {
		return a.err
	}
	c.Response().WriteHeader(a.status)
	_, err := c.Response().Write(a.body.Bytes())
	return err
}
