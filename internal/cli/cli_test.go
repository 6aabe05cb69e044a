package cli

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func run(stdin string, args ...string) (stdout, stderr string, status int) {
	var out, problems strings.Builder
	status = Run(args, Streams{In: strings.NewReader(stdin), Out: &out, Err: &problems})
	return out.String(), problems.String(), status
}

func succeed(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	stdout, stderr, status := run(stdin, args...)
	if status != 0 || stderr != "" {
		t.Fatalf("%v: status %d, %s", args, status, stderr)
	}
	return stdout
}

func TestReplayPrintsTheOutcomeWithNothingHidden(t *testing.T) {
	const start = `{"format":1,"game":"black-bones","seats":2,"position":{"round":2,"ships":[{"at":"a1","ball":true},{"at":"a4","hits":2,"hand":["laser"]}]},`
	path := filepath.Join(t.TempDir(), "match.json")
	if err := os.WriteFile(path, []byte(start+`"moves":[[0,"fire n"]]}`), 0o600); err != nil {
		t.Fatal(err)
	}
	const asked = `{"status":"playing","waiting":[1],"moves":{"1":["take"]},"winners":[],"position":{`
	if got := succeed(t, "", "replay", path); !strings.HasPrefix(got, asked) || !strings.Contains(got, `"hand":["laser"]`) {
		t.Errorf("got %s", got)
	}
	const over = `{"status":"over","waiting":[],"moves":{},"winners":[0],"position":{`
	if got := succeed(t, start+`"moves":[[0,"fire n"],[1,"take"]]}`, "replay", "-"); !strings.HasPrefix(got, over) {
		t.Errorf("got %s", got)
	}
}

func TestSimulatePrintsItsPublicFields(t *testing.T) {
	args := strings.Fields("simulate --game black-bones --seats easy,random --matches 4 --seed 7 --option map=random")
	var fields map[string]any
	if err := json.Unmarshal([]byte(succeed(t, "", append(args, "--json")...)), &fields); err != nil {
		t.Fatal(err)
	}
	want := strings.Fields("capped endings game intervals matches median_handovers median_moves median_rounds moves rules seat_wins seconds shared wins")
	if got := slices.Sorted(maps.Keys(fields)); !slices.Equal(got, want) || fields["matches"] != 4.0 {
		t.Errorf("got %v", fields)
	}
	if got := succeed(t, "", args...); !strings.HasPrefix(got, "Black Bones: 4 played") {
		t.Errorf("got %s", got)
	}
}

func TestSimulateWarnsOfABarredWordThatStartsNoMove(t *testing.T) {
	stdout, stderr, status := run("", strings.Fields("simulate --game black-bones --seats easy/-sial,easy/-fire --matches 2")...)
	if status != 0 || !strings.Contains(stdout, "easy/-sial") || !strings.Contains(stderr, `"sial"`) || strings.Contains(stderr, "fire") {
		t.Errorf("status %d, output %q, error %q", status, stdout, stderr)
	}
}

func TestHelpAndVersionSucceed(t *testing.T) {
	for args, want := range map[string]string{"version": "quarterdeck ", "--version": "quarterdeck ", "--help": "replay", "simulate --help": "black-bones"} {
		if got := succeed(t, "", strings.Fields(args)...); !strings.Contains(got, want) {
			t.Errorf("%s printed %s", args, got)
		}
	}
}

func TestAFailureIsOneLineThatNamesTheCause(t *testing.T) {
	const simulate = "simulate --game black-bones "
	for args, want := range map[string]string{
		"juggle":                                   "juggle",
		"replay":                                   "<file>",
		"replay missing.json":                      "missing.json",
		"replay -":                                 "expected JSON",
		"simulate":                                 "--game",
		"simulate --game chess":                    "choose black-bones",
		simulate + "--seats easy,genius":           `no bot "genius"`,
		simulate + "--seats easy":                  "2–4 players, not 1",
		simulate + "--seats easy,easy/sail":        "as in medium/-sail",
		simulate + "--seats easy,easy/-":           "as in medium/-sail",
		simulate + "--seats easy,genius/-sail":     `no bot "genius"`,
		simulate + "--rules 0":                     "of Black Bones, not 0",
		simulate + "--rules 99":                    "of Black Bones, not 99",
		simulate + "--matches 0":                   "at least 1",
		simulate + "--matches many":                "--matches",
		simulate + "--option map":                  "KEY=VALUE",
		simulate + "--option tide=high":            `no option "tide"`,
		simulate + "--option map=a,b=c":            `"a,b=c" is not`,
		simulate + "--option map=a --option map=b": "twice",
	} {
		stdout, stderr, status := run("", strings.Fields(args)...)
		if status != 1 || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d, output %q, error %q; want one line with %q", args, status, stdout, stderr, want)
		}
	}
}

func TestTheProgressBarErasesItself(t *testing.T) {
	var screen strings.Builder
	bar := progressBar{to: &screen, total: 10}
	bar.show(5)
	bar.erase()
	const line = "[###############               ] 5/10"
	if want := "\r" + line + "\r" + strings.Repeat(" ", len(line)) + "\r"; screen.String() != want {
		t.Errorf("got %q", screen.String())
	}
}
