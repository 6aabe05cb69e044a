package apptest

import (
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// Visitor is a browser without scripts: it keeps cookies, follows links and
// submits forms.
type Visitor struct{ *Client }

// NewVisitor returns someone who has never been to the server at this URL.
func NewVisitor(t testing.TB, base string) *Visitor {
	client := NewClient(t, base)
	client.HTTP.Jar, _ = cookiejar.New(nil) // never fails
	client.Header.Set("Accept", "text/html")
	return &Visitor{client}
}

// Visitor returns someone who has never been to the server.
func (s *Server) Visitor() *Visitor { return NewVisitor(s.t, s.URL) }

// Page is a page as it was loaded. It can be kept, as an old tab is.
type Page struct {
	*Response
	*goquery.Document
	visitor *Visitor
}

// Get loads a page, of whatever status.
func (v *Visitor) Get(address string) *Page {
	v.t.Helper()
	return v.Parse(v.Do(http.MethodGet, address, ""))
}

// Open loads a page that must be there.
func (v *Visitor) Open(address string) *Page {
	v.t.Helper()
	return v.Get(address).OK()
}

// Parse reads an answer as a page.
func (v *Visitor) Parse(response *Response) *Page {
	document, _ := goquery.NewDocumentFromReader(strings.NewReader(response.Body)) // fails only if reading does
	return &Page{Response: response, Document: document, visitor: v}
}

// OK fails the test unless the page came with status 200.
func (p *Page) OK() *Page {
	p.visitor.t.Helper()
	if p.Status != http.StatusOK {
		p.visitor.t.Fatalf("%s answered %d: %.300s", p.URL.Path, p.Status, p.Words("body"))
	}
	return p
}

// Reload loads the page's address again.
func (p *Page) Reload() *Page {
	p.visitor.t.Helper()
	return p.visitor.Open(p.URL.String())
}

// Has reports whether anything matches the selector.
func (p *Page) Has(selector string) bool { return p.Find(selector).Length() > 0 }

// Words is the text of all that matches, with single spaces.
func (p *Page) Words(selector string) string {
	return strings.Join(strings.Fields(p.Find(selector).Text()), " ")
}

// Values lists an attribute of all that matches.
func (p *Page) Values(selector, attribute string) []string {
	return p.Find(selector).Map(func(_ int, s *goquery.Selection) string { return s.AttrOr(attribute, "") })
}

// Value is an attribute of the first match, which must exist.
func (p *Page) Value(selector, attribute string) string {
	p.visitor.t.Helper()
	return p.first(selector).AttrOr(attribute, "")
}

func (p *Page) first(selector string) *goquery.Selection {
	p.visitor.t.Helper()
	found := p.Find(selector).First()
	if found.Length() == 0 {
		p.visitor.t.Fatalf("%s has no %s; it says: %.400s", p.URL.Path, selector, p.Words("body"))
	}
	return found
}

// Follow loads the first matching link. Selectors may use :contains("text").
func (p *Page) Follow(selector string) *Page {
	p.visitor.t.Helper()
	return p.visitor.Open(p.Resolve(p.Value(selector, "href")))
}

// Resolve makes an address on the page absolute.
func (p *Page) Resolve(address string) string {
	p.visitor.t.Helper()
	resolved, err := p.URL.Parse(address)
	if err != nil {
		p.visitor.t.Fatal(err)
	}
	return resolved.String()
}

// Submit presses a button, after setting pairs of a field's name and its value.
func (p *Page) Submit(button string, fields ...string) *Page {
	p.visitor.t.Helper()
	return p.Form(button, fields...).Send()
}

// Form is a filled-in form, ready to be sent any number of times.
type Form struct {
	Method, Action string
	Fields         url.Values
	page           *Page
}

// Form fills in the form of a button or field as a browser would, then sets
// pairs of a field's name and its value.
func (p *Page) Form(control string, fields ...string) *Form {
	p.visitor.t.Helper()
	pressed := p.first(control)
	owner := p.formOf(pressed)
	if owner.Length() == 0 || pressed.Is("[disabled]") {
		p.visitor.t.Fatalf("%s is disabled or belongs to no form", control)
	}
	form := &Form{
		Method: strings.ToUpper(pressed.AttrOr("formmethod", owner.AttrOr("method", "get"))),
		Action: p.Resolve(pressed.AttrOr("formaction", owner.AttrOr("action", ""))),
		Fields: url.Values{}, page: p,
	}
	for _, field := range p.Find("input[name], select[name], textarea[name], button[name]").Not("[disabled]").EachIter() {
		if value, sent := sentValue(field, pressed); sent && p.formOf(field).IsSelection(owner) {
			form.Fields.Add(field.AttrOr("name", ""), value)
		}
	}
	for i := 0; i < len(fields); i += 2 {
		form.Fields.Set(fields[i], fields[i+1])
	}
	return form
}

func (p *Page) formOf(control *goquery.Selection) *goquery.Selection {
	if id, named := control.Attr("form"); named {
		return p.Find("form#" + id)
	}
	return control.Closest("form")
}

func sentValue(field, pressed *goquery.Selection) (value string, sent bool) {
	switch {
	case field.Is("button, [type=submit]"):
		return field.AttrOr("value", ""), field.IsSelection(pressed)
	case field.Is("[type=checkbox], [type=radio]"):
		return field.AttrOr("value", "on"), field.Is("[checked]")
	case field.Is("select"):
		option := field.Find("option[selected]").AddSelection(field.Find("option")).First()
		return option.AttrOr("value", option.Text()), true
	case field.Is("textarea"):
		return field.Text(), true
	}
	return field.AttrOr("value", ""), true
}

// Send submits the form. The extra headers are pairs of a name and a value.
func (f *Form) Send(headers ...string) *Page {
	v := f.page.visitor
	v.t.Helper()
	if f.Method == http.MethodGet {
		action, _, _ := strings.Cut(f.Action, "?")
		return v.Parse(v.Do(f.Method, action+"?"+f.Fields.Encode(), "", headers...))
	}
	usual := []string{"Content-Type", "application/x-www-form-urlencoded", "Origin", "http://" + f.page.URL.Host}
	return v.Parse(v.Do(f.Method, f.Action, f.Fields.Encode(), append(usual, headers...)...))
}
