package secret

import (
	cryptorand "crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"os"
	"sync"
)

// seedVariable is empty, except in the binary that the tests link for themselves.
// There it names the environment variable that all chance follows from. Ids,
// tokens and codes never do.
var seedVariable string

var chance = newSource(seedVariable)

// Seed is the 256 bits that a match is dealt from, in hexadecimal.
func Seed() string {
	seed := chance.draw("deal")
	return hex.EncodeToString(seed[:])
}

// Chance is a generator for one choice outside the rules, such as who starts.
func Chance(purpose string) *rand.Rand { return rand.New(rand.NewChaCha8(chance.draw(purpose))) }

// source is the system's randomness, unless it has a seed.
type source struct {
	seed string
	mu   sync.Mutex
	// Each purpose is counted alone, so that one more guest changes no deal.
	drawn map[string]int
}

func newSource(variable string) *source {
	if variable == "" {
		return &source{}
	}
	return &source{seed: os.Getenv(variable), drawn: map[string]int{}}
}

func (s *source) draw(purpose string) (bits [32]byte) {
	if s.seed == "" {
		cryptorand.Read(bits[:])
		return bits
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.drawn[purpose]++
	return sha256.Sum256(fmt.Appendf(nil, "%q %q %d", s.seed, purpose, s.drawn[purpose]))
}
