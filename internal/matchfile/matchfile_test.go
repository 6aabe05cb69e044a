package matchfile_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"quarterdeck/internal/matchfile"
	"quarterdeck/rules/game"
)

const duel = `{"format":1,"game":"black-bones","seats":2,"seed":"café","rules":1,` +
	`"position":{"round":2,"ships":[{"at":"a1","ball":true},{"at":"a4","hits":2}]},"moves":[[0,"sail a2"],[0,"fire n"]]}`

func play(text string) (*game.Match, error) {
	file, err := matchfile.Read(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	return file.Play()
}

func mustRead(t *testing.T, text string) *matchfile.File {
	t.Helper()
	file, err := matchfile.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestAFileIsWrittenAsItWasRead(t *testing.T) {
	if written, err := json.Marshal(mustRead(t, duel)); err != nil || string(written) != duel {
		t.Errorf("wrote %s (%v)", written, err)
	}
}

func TestEveryEncodingReadsTheSame(t *testing.T) {
	texts := map[string]string{"BOM": "\ufeff" + duel, "CRLF": strings.ReplaceAll(duel, ",", ",\r\n") + "\r\n"}
	for name, order := range map[string]unicode.Endianness{"UTF-16LE": unicode.LittleEndian, "UTF-16BE": unicode.BigEndian} {
		texts[name], _ = unicode.UTF16(order, unicode.IgnoreBOM).NewEncoder().String(duel)
		texts[name+" with a BOM"], _ = unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(duel)
	}
	for name, text := range texts {
		file := mustRead(t, text)
		var position bytes.Buffer
		if err := json.Compact(&position, file.Position); err != nil {
			t.Fatal(err)
		}
		if file.Position = position.Bytes(); !reflect.DeepEqual(file, mustRead(t, duel)) {
			t.Errorf("%s reads as %+v", name, file)
		}
	}
}

func TestReplayGoesStepByStep(t *testing.T) {
	replay, err := mustRead(t, duel).Start()
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"sail a2", "fire n"} {
		if replay.Done() || replay.Match.Over() {
			t.Fatalf("it ended before %q", want)
		}
		if played, err := replay.Step(); err != nil || played.Move.String() != want || len(played.Events) == 0 {
			t.Fatalf("got %+v (%v), want %q with its log", played, err, want)
		}
	}
	if _, err := replay.Step(); err == nil || !replay.Done() || !reflect.DeepEqual(replay.Match.Winners(), []game.Seat{0}) {
		t.Errorf("after the last move: error %v, winners %v", err, replay.Match.Winners())
	}
}

func TestTableMovesAreReplayed(t *testing.T) {
	m, err := play(`{"format":1,"game":"black-bones","seats":4,"position":null,"moves":[[1," RESIGN "],[2,"forfeit"],[-1,"stop"]]}`)
	if err != nil || !reflect.DeepEqual(m.Winners(), []game.Seat{0, 3}) {
		t.Errorf("got %v, %v", m, err)
	}
}

func TestErrorsNameTheFieldOrTheMove(t *testing.T) {
	const start = `{"format":1,"game":"black-bones","seats":2,`
	for _, c := range [][2]string{
		{``, "expected JSON, found nothing"},
		{`[]`, "expected an object"},
		{start, "the JSON stops short"},
		{start + `"moves":[]} x`, "more text follows"},
		{start + `"seed":"` + strings.Repeat("x", matchfile.MaxSize) + `"}`, "a match file is at most 4 MiB"},
		{`{"game":"black-bones","seats":2}`, "format: "},
		{`{"format":2,"novelty":true}`, "format: the file has format 2"},
		{`{"format":1,"seats":2}`, "game: "},
		{`{"format":1,"game":"chess","seats":2}`, `game: there is no game "chess"`},
		{`{"format":1,"game":"black-bones","seats":9}`, "seats: "},
		{`{"format":1,"game":"black-bones","seats":"two"}`, "seats: expected a whole number"},
		{start + `"place":{}}`, "place: there is no such field"},
		{start + "\"seed\":\"caf\xe9\"}", "seed: "},
		{start + `"rules":99}`, "rules: "},
		{start + `"dice":["six"]}`, "dice: "},
		{start + `"options":{"map":"moon"}}`, "options.map: "},
		{start + `"position":{"rocks":["z9"]}}`, "position.rocks"},
		{start + `"moves":{}}`, "moves: expected a list"},
		{start + `"moves":[[0,"end"],"end"]}`, "move 2: expected a seat and a move"},
		{start + `"moves":[[null,"end"]]}`, "move 1: the seat must"},
		{start + `"moves":[[0,null]]}`, "move 1: the move must"},
		{start + `"moves":[[2,"end"]]}`, `move 1: seat 2 cannot play "end": the seats are 0 to 1`},
		{start + `"moves":[[0,"end"],[0,"end"]]}`, `move 2: seat 0 cannot play "end": it is not your decision; the match waits for seat 1`},
		{start + `"moves":[[0,"dance"]]}`, `move 1: seat 0 cannot play "dance"`},
		{start + `"moves":[[1,"resign"],[0,"resign"]]}`, `move 2: seat 0 cannot play "resign": the match is over`},
	} {
		if _, err := play(c[0]); err == nil || !strings.HasPrefix(err.Error(), c[1]) {
			t.Errorf("%.100s: got %v, want %q", c[0], err, c[1])
		}
	}
}

func FuzzFile(f *testing.F) {
	f.Add(duel)
	f.Add(`{"format":1,"game":"black-bones","seats":4,"dice":[0],"position":{"turn":-1,"ships":[null]},"moves":[[-1,"end"]]}`)
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := play(text); errors.Is(err, matchfile.ErrRulesFailed) {
			t.Error(err)
		}
	})
}
