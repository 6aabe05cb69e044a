package apptest

import (
	"io"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"testing"
)

// Response is a whole answer, after any redirects.
type Response struct {
	Status int
	Header http.Header
	Body   string
	URL    *url.URL
}

// Client makes requests that must get an answer, of whatever status. It reports
// a failure with Error, not Fatal, so that any goroutine may use it.
type Client struct {
	// Base is what relative addresses start from.
	Base string
	// Header goes with every request.
	Header http.Header
	HTTP   *http.Client
	t      testing.TB
}

// NewClient returns a client with its own connections and no cookies.
func NewClient(t testing.TB, base string) *Client {
	transport := &http.Transport{MaxIdleConnsPerHost: 8}
	t.Cleanup(transport.CloseIdleConnections)
	return &Client{Base: base, Header: http.Header{}, HTTP: &http.Client{Transport: transport, Timeout: Patience}, t: t}
}

// Do sends a request. The extra headers are pairs of a name and a value.
func (c *Client) Do(method, address, body string, headers ...string) *Response {
	c.t.Helper()
	response, err := c.send(c.HTTP, method, address, body, headers...)
	if err != nil {
		c.t.Error(err)
		return &Response{URL: &url.URL{}}
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		c.t.Errorf("%s %s: %v", method, address, err)
	}
	return &Response{Status: response.StatusCode, Header: response.Header, Body: string(text), URL: response.Request.URL}
}

func (c *Client) send(through *http.Client, method, address, body string, headers ...string) (*http.Response, error) {
	if strings.HasPrefix(address, "/") {
		address = c.Base + address
	}
	request, err := http.NewRequestWithContext(c.t.Context(), method, address, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	maps.Copy(request.Header, c.Header)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	if host := request.Header.Get("Host"); host != "" {
		request.Host = host
	}
	return through.Do(request)
}
