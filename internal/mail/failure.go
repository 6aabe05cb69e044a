package mail

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"net/textproto"
	"os"
	"regexp"
	"strings"

	"quarterdeck/internal/bounce"

	"github.com/wneessen/go-mail/smtp"
)

// blame is whose fault a failure is, which decides what waits for it to end.
type blame int

const (
	// ourSide is the sender, its settings or the mail server: no mail can go.
	ourSide blame = iota
	// unclear is taken for ourSide, until other mail is seen to go.
	unclear
	// mailbox is the recipient's, and may pass.
	mailbox
	// badAddress is the recipient's, for good.
	badAddress
)

// Failure is why a letter did not go. Its words hold no address or secret, so it may be logged.
type Failure struct {
	blame blame
	// advice is for the server's owner, and reason, one of package bounce's, for the players of a badAddress.
	advice, detail, reason string
}

func (f *Failure) Error() string { return fmt.Sprintf("%s (%s)", f.advice, f.detail) }

var (
	addresses = regexp.MustCompile(`[^\s<>"]+@[^\s<>"]+`)
	// A server may repeat what it was sent in a login.
	encodedSecrets = regexp.MustCompile(`[\w+/=.~-]{16,}`)
	enhancedStatus = regexp.MustCompile(`^#?[45]\.(\d{1,3}\.\d{1,3})\b`)

	quotaWords  = regexp.MustCompile(`(?i)quota|\blimit|throttl|too many (mess|e?mail)|sending rate`)
	relayWords  = regexp.MustCompile(`(?i)relay(ing| access| not| denied)|(to|not|no) relay|rcpthosts`)
	senderWords = regexp.MustCompile(`(?i)sender|send ?as|not verified|from address`)
	clientWords = regexp.MustCompile(`(?i)authenticat|client host|b(lack|lock)list|spamhaus|\b(helo|ehlo)\b`)
)

func (c *Connection) explain(err error) *Failure {
	if failure, ok := errors.AsType[*Failure](err); ok {
		return failure
	}
	failure := &Failure{detail: c.censor(err.Error())}
	if refusal, ok := errors.AsType[*textproto.Error](err); ok {
		answer := newReply(refusal.Code, c.censor(refusal.Msg))
		failure.blame, failure.detail = answer.blame(c.step), fmt.Sprintf("%d %s", answer.code, answer.text)
		failure.advice = c.adviseOnReply(answer, failure.blame)
		failure.reason = bounce.Refused(answer.code)
		return failure
	}
	failure.advice = c.adviseOnLine(err)
	switch {
	case errors.Is(err, errRecipientUTF8):
		failure.blame, failure.reason = badAddress, bounce.NotASCII
	case c.step >= namingRecipient:
		failure.blame = unclear
	}
	return failure
}

func (c *Connection) censor(text string) string {
	if c.step == loggingIn {
		if password, _ := c.server.user.Password(); password != "" {
			text = regexp.MustCompile(`(^|\W)`+regexp.QuoteMeta(strings.ToValidUTF8(password, ""))+`(\W|$)`).ReplaceAllString(text, "$1…$2")
		}
		text = encodedSecrets.ReplaceAllString(text, "…")
	}
	return addresses.ReplaceAllString(text, "…")
}

// reply is a refusal from the server. Its status is the end of an enhanced code, "1.1" for 5.1.1.
type reply struct {
	code         int
	status, text string
}

func newReply(code int, text string) reply {
	// 5.0.0 is what a server adds when it has nothing to add.
	if found := enhancedStatus.FindStringSubmatch(text); found != nil && found[1] != "0.0" {
		return reply{code, found[1], text}
	}
	return reply{code: code, text: text}
}

func (r reply) overQuota() bool { return r.status == "4.5" || quotaWords.MatchString(r.text) }

func (r reply) aboutSender() bool {
	return r.status == "1.7" || r.status == "1.8" || senderWords.MatchString(r.text)
}

// aboutUs reports whether an answer to RCPT is a late one to what came before.
func (r reply) aboutUs() bool {
	switch r.status {
	case "1.1", "2.1", "2.2":
		// Their prose varies, and can mention anything. Gmail's 4.2.1 is the reader's limit.
		return strings.Contains(strings.ToLower(r.text), "sender address")
	}
	return r.overQuota() || r.aboutSender() || relayWords.MatchString(r.text) || clientWords.MatchString(r.text)
}

// blame lets only an answer to RCPT condemn an address.
func (r reply) blame(at step) blame {
	temporary := r.code < 500
	switch {
	case at < namingRecipient || r.code == 421 || r.code == 530 || r.status == "4.5":
		return ourSide
	case at != namingRecipient || r.aboutUs():
		return unclear
	case !temporary && (strings.HasPrefix(r.status, "1.") || r.status == "2.1"):
		return badAddress
	case r.status == "" && (r.code == 550 || r.code == 551 || r.code == 553):
		return badAddress
	case strings.HasPrefix(r.status, "1.") || strings.HasPrefix(r.status, "2.") || r.code == 450 || r.code == 552:
		return mailbox
	case temporary && (r.status == "" || strings.HasPrefix(r.status, "7.")):
		return mailbox // This is how greylisting sounds.
	}
	return unclear
}

func (c *Connection) adviseOnReply(r reply, whose blame) string {
	s := c.server
	switch {
	case whose == badAddress:
		return fmt.Sprintf("%v refused the recipient for good: check the address", s)
	case whose == mailbox:
		return fmt.Sprintf("%v refused the recipient for now: their mailbox may be full or busy", s)
	case !c.encrypted && (r.code == 538 || r.code == 523 || strings.Contains(strings.ToUpper(r.text), "TLS")):
		return c.adviseEncryption()
	case c.step == loggingIn && r.code >= 500 && s.tokens != nil:
		return fmt.Sprintf("%v refused the access token: it must be for the account in --smtp, and allow sending by SMTP", s)
	case c.step == loggingIn && r.code >= 500 && (r.status == "7.139" || r.status == "7.30" || r.status == "7.9"):
		return fmt.Sprintf("%v does not take this account's own password: use an app password, or XOAUTH2 with the --smtp-oauth flags", s)
	case c.step == loggingIn && r.code >= 500:
		return fmt.Sprintf("%v refused the user name or password", s)
	case r.code == 530:
		return fmt.Sprintf("%v wants a user name and password in --smtp", s)
	case r.overQuota() && r.status != "3.4":
		return fmt.Sprintf("this account is over its sending quota at %v: wait for the limit to lift, or have it raised", s)
	case relayWords.MatchString(r.text):
		return fmt.Sprintf("%v does not relay mail for us: log in with an account in --smtp, or have it allow this machine", s)
	case r.aboutSender() || (c.step == namingSender && r.code >= 500):
		return fmt.Sprintf("%v refused the sender: --mail-from must be an address that this account may use", s)
	case r.code < 500:
		return fmt.Sprintf("%v is busy or has a fault of its own: try again later", s)
	case c.step == greeting:
		return fmt.Sprintf("%v refused to talk to this machine", s)
	}
	return fmt.Sprintf("%v did not take the mail", s)
}

func (c *Connection) adviseEncryption() string {
	if c.server.user == nil {
		return fmt.Sprintf("%v takes mail only over TLS: leave out ?starttls=off, or use smtps://", c.server)
	}
	return fmt.Sprintf("the line to %v is not encrypted, and a password or token goes only over TLS: use a port with STARTTLS and no ?starttls=off, or smtps://", c.server)
}

// adviseOnLine words a failure that is no answer from the server.
func (c *Connection) adviseOnLine(err error) string {
	s := c.server
	_, unknownHost := errors.AsType[*net.DNSError](err)
	_, badCertificate := errors.AsType[*tls.CertificateVerificationError](err)
	_, notTLS := errors.AsType[tls.RecordHeaderError](err)
	network, _ := errors.AsType[*net.OpError](err)
	switch {
	case unknownHost:
		return fmt.Sprintf("cannot find a host called %s", s.host)
	case network != nil && network.Op == "dial":
		return fmt.Sprintf("cannot connect to %v: check the host, the port and any firewall", s)
	case badCertificate:
		return fmt.Sprintf("the certificate of %v %s", s, certificateFault(err))
	case notTLS:
		return fmt.Sprintf("%v does not start with TLS: use smtp:// for this port", s)
	case errors.Is(err, errNoStartTLS) && s.user == nil:
		return fmt.Sprintf("%v offers no encryption: use smtps://, or ?starttls=off for a relay that you trust", s)
	case errors.Is(err, errNoStartTLS), errors.Is(err, smtp.ErrUnencrypted), errors.Is(err, errNoLogin) && !c.encrypted:
		return c.adviseEncryption()
	case errors.Is(err, errNoLogin):
		return fmt.Sprintf("%v takes no login on this port: use its submission port, or leave the account out of --smtp", s)
	case errors.Is(err, errNoMechanism) && s.tokens != nil:
		return fmt.Sprintf("%v does not offer XOAUTH2: give a password in --smtp instead", s)
	case errors.Is(err, errNoMechanism):
		return fmt.Sprintf("%v takes no password: it may want XOAUTH2, with the --smtp-oauth flags", s)
	case errors.Is(err, errSenderUTF8):
		return fmt.Sprintf("%v takes only ASCII addresses: give --mail-from one", s)
	case errors.Is(err, errRecipientUTF8):
		return fmt.Sprintf("%v takes only ASCII addresses, and the recipient's is not one", s)
	case c.step == greeting && !c.encrypted && (errors.Is(err, os.ErrDeadlineExceeded) || errors.Is(err, io.EOF)):
		return fmt.Sprintf("%v did not answer: port 465 usually needs smtps://", s)
	}
	return fmt.Sprintf("the line to %v broke", s)
}

func certificateFault(err error) string {
	if _, ok := errors.AsType[x509.HostnameError](err); ok {
		return "is for another name: put the name that it is for in --smtp"
	}
	if invalid, ok := errors.AsType[x509.CertificateInvalidError](err); ok && invalid.Reason == x509.Expired {
		return "is out of date: have it renewed, or set this machine's clock right"
	}
	return "is self-signed, or from an authority that this machine does not trust: add it to the system's trusted certificates, or on Linux name its file in SSL_CERT_FILE"
}
