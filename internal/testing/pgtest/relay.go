package pgtest

import (
	"bytes"
	"io"
	"net"
	"net/url"
	"sync/atomic"
	"testing"
)

// Relay stands between a program and its database, and can lose the answer to a commit.
type Relay struct {
	// URL leads to the database by way of the relay.
	URL string
	// losing holds the bytes that mark the transaction whose answer is to be lost.
	losing atomic.Pointer[string]
}

// StartRelay relays to a database's URL until the test ends.
func StartRelay(t testing.TB, database string) *Relay {
	t.Helper()
	address, err := url.Parse(database)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() }) // Nothing more can go wrong with it.
	server := address.Host
	address.Host = listener.Addr().String()
	r := &Relay{URL: address.String()}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go r.relay(client, server)
		}
	}()
	return r
}

// LoseAnswer lets the next transaction that sends these bytes commit, and then cuts its connection.
func (r *Relay) LoseAnswer(mark string) { r.losing.Store(&mark) }

func (r *Relay) relay(client net.Conn, address string) {
	defer client.Close()
	server, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	var cut atomic.Bool
	go func() {
		defer server.Close()
		defer client.Close()
		_, _ = io.Copy(writerFunc(func(answer []byte) (int, error) { // Either side's end is the relay's.
			if cut.Load() {
				return 0, io.EOF
			}
			return client.Write(answer)
		}), server)
	}()
	defer server.Close()
	marked := false
	_, _ = io.Copy(writerFunc(func(sent []byte) (int, error) { // Likewise.
		mark := r.losing.Load()
		if bytes.Contains(sent, []byte("begin")) {
			marked = false
		}
		marked = marked || (mark != nil && bytes.Contains(sent, []byte(*mark)))
		if marked && bytes.Contains(sent, []byte("commit\x00")) && r.losing.CompareAndSwap(mark, nil) {
			cut.Store(true)
		}
		return server.Write(sent)
	}), client)
}

type writerFunc func([]byte) (int, error)

func (write writerFunc) Write(data []byte) (int, error) { return write(data) }
