package mail

import (
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"regexp"
	"strings"

	gomail "github.com/wneessen/go-mail"
)

// Failure is why a letter did not go. Its words hold no address, so it may be logged.
type Failure struct {
	// Permanent is set when the server refused this recipient or letter for good.
	// A fault in our own set-up is never permanent: mending it sends the mail.
	Permanent bool
	Code      int
	advice    string
	cause     error
}

var addresses = regexp.MustCompile(`[^\s<>"]+@[^\s<>"]+`)

func (f *Failure) Error() string {
	return fmt.Sprintf("%s (%s)", f.advice, addresses.ReplaceAllString(f.cause.Error(), "…"))
}

func (s *Server) explain(err error) *Failure {
	failure := &Failure{cause: err, advice: fmt.Sprintf("%v did not take the mail", s)}
	if refusal, ok := errors.AsType[*gomail.SendError](err); ok {
		failure.Code = refusal.ErrorCode()
		switch {
		case failure.Code == 530:
			failure.advice = fmt.Sprintf("%v wants a user name and password in --smtp", s)
		case refusal.Reason == gomail.ErrSMTPMailFrom:
			failure.advice = fmt.Sprintf("%v refused the sender: --mail-from must be an address that this account may use", s)
		case failure.Code >= 500:
			failure.Permanent, failure.advice = true, fmt.Sprintf("%v refused the recipient or the mail for good", s)
		}
		return failure
	}
	_, unknownHost := errors.AsType[*net.DNSError](err)
	_, badCertificate := errors.AsType[*tls.CertificateVerificationError](err)
	_, notTLS := errors.AsType[tls.RecordHeaderError](err)
	network, _ := errors.AsType[*net.OpError](err)
	switch words := err.Error(); {
	case unknownHost:
		failure.advice = fmt.Sprintf("there is no host called %s", s.host)
	case network != nil && network.Op == "dial":
		failure.advice = fmt.Sprintf("cannot connect to %v: check the host, the port and any firewall", s)
	case badCertificate:
		failure.advice = fmt.Sprintf("the certificate of %v is not trusted for that name", s)
	case notTLS:
		failure.advice = fmt.Sprintf("%v does not start with TLS: use smtp:// for this port", s)
	case strings.Contains(words, "STARTTLS"), strings.Contains(words, "unencrypted"):
		failure.advice = fmt.Sprintf("the line to %v is not encrypted: use smtps://, or ?starttls=off for a relay that needs no password", s)
	case strings.Contains(words, "AUTH"):
		failure.advice = fmt.Sprintf("%v refused the user name or password", s)
	case errors.Is(err, os.ErrDeadlineExceeded), errors.Is(err, io.EOF):
		failure.advice = fmt.Sprintf("%v did not answer: port 465 usually needs smtps://", s)
	}
	return failure
}
