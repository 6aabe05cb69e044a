// Package seed gives each test its chance: the deals of its servers, and the
// choices of its random players. It all follows from the test's name and the
// run's seed, which is the variable QUARTERDECK_SEED: any text, or "fresh" for a
// new one. Without it every run is the same.
package seed

import (
	"cmp"
	cryptorand "crypto/rand"
	"crypto/sha256"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
)

// Variable names the environment variable that holds the run's seed.
const Variable = "QUARTERDECK_SEED"

const (
	usual = "1"
	fresh = "fresh"
)

var ofRun = sync.OnceValue(func() string { return choose(os.Getenv(Variable)) })

func choose(asked string) string {
	if asked == fresh {
		return cryptorand.Text()[:8]
	}
	return cmp.Or(asked, usual)
}

// drawn counts the seeds that each running test has taken.
var drawn = struct {
	sync.Mutex
	by map[testing.TB]int
}{by: map[testing.TB]int{}}

// Next is the test's next seed. The test prints the run's seed with -v, and if
// it fails, the command that repeats it.
func Next(t testing.TB) string {
	drawn.Lock()
	defer drawn.Unlock()
	if drawn.by[t]++; drawn.by[t] == 1 {
		t.Cleanup(func() { finish(t) })
	}
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q %q %d", ofRun(), t.Name(), drawn.by[t])))
}

// Rand is a source of chance made from the test's next seed.
func Rand(t testing.TB) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256([]byte(Next(t)))))
}

func finish(t testing.TB) {
	drawn.Lock()
	delete(drawn.by, t)
	drawn.Unlock()
	switch {
	case t.Failed():
		t.Logf("to repeat this, run in the package's folder: %s", command(ofRun(), t.Name()))
	case testing.Verbose():
		t.Logf("%s=%s", Variable, ofRun())
	}
}

// command runs one test again, with the flags that its package defines.
func command(seed, test string) string {
	pattern := "^" + strings.ReplaceAll(regexp.QuoteMeta(test), "/", "$/^") + "$"
	words := []string{Variable + "=" + quote(seed), "go test -count=1 -run", quote(pattern)}
	flag.Visit(func(f *flag.Flag) {
		if !strings.HasPrefix(f.Name, "test.") {
			words = append(words, "-"+f.Name+"="+quote(f.Value.String()))
		}
	})
	return strings.Join(words, " ")
}

func quote(word string) string { return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'" }
