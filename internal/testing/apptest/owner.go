package apptest

import "strings"

// Owner returns someone who has opened the link that `quarterdeck owner` prints.
func (s *Server) Owner() *Visitor {
	s.t.Helper()
	printed := Run(s.t, "", "owner", "--data", s.Data, "--db", s.DB)
	if printed.Status != 0 {
		s.t.Fatalf("the owner command failed: %s", printed.Stderr)
	}
	owner := s.Visitor()
	owner.Open(strings.TrimSpace(printed.Stdout))
	return owner
}
