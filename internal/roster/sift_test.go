package roster

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryRowIsAPersonOrIsPassedOver(t *testing.T) {
	for _, l := range layouts(t) {
		list, _ := Read([]byte(l.file), Options{})
		rows, _ := textRows(l.file)
		if len(list.People)+len(list.Skipped) != len(rows) {
			t.Errorf("%s has %d rows, %d people and %d passed over", l.what, len(rows), len(list.People), len(list.Skipped))
		}
	}
}

func TestARowThatMayBeAPersonIsKeptAndDoubted(t *testing.T) {
	for file, doubted := range map[string]string{
		"Ikasleak\nAnn Lee\nBob Ray\nCy Fox":                           "Ikasleak",
		"Player\nAnn\nBob":                                             "Player",
		"Name,Role\nAnn Lee,Student\nBob Ray,Student\nCy Fox,Observer": "Cy Fox",
		"Mary Jones (Host, me)\nAnn Lee\nBob Ray":                      "Mary Jones",
		"Name\nAnn Lee (Co-host)\nBob Ray (Guest)\nCy Fox":             "Ann Lee",
		"Cognome e nome\nRossi Anna Maria\nNeri Ugo\nGalli Eva":        "Rossi Anna Maria",
		"ID,Name,Age\n1,Ann Lee,12\n,Mutilak,\n2,Bob Ray,12":           "Mutilak",
		"Mrs Jones\nAnn Lee\nBob Ray":                                  "Mrs Jones",
		"Hillside Primary\n\nAnn Lee\nBob Ray\nCy Fox":                 "Hillside Primary",
		"Name,Role\nMary Jones,Organizer\nAnn Lee,Attendee":            "Mary Jones",
		"Ann Lee\nPawe? Nowak\nCy Fox":                                 "Pawe? Nowak",
		"Ann Lee\nZoÃ« MÃ¼ller\nCy Fox":                                "ZoÃ« MÃ¼ller",
		"Name,ID,Class\nAnn Lee,1,7B\nBob Ray,2,7B\n\nCy Fox,,\n\n":    "Cy Fox",
	} {
		list, err := Read([]byte(file), Options{})
		list.People = slices.DeleteFunc(list.People, func(p Person) bool { return !p.Doubtful })
		if !slices.Equal(list.Names(), []string{doubted}) {
			t.Errorf("%q doubts %q (%v), want %s", file, list.Names(), err, doubted)
		}
	}
}

func TestALongNameMarksOnlyItsRow(t *testing.T) {
	const long = "Maximiliane Alexandra Featherstonehaugh-Cholmondeley"
	for at := range 3 {
		list, err := Read([]byte(strings.Join(slices.Insert([]string{"Ann Lee", "Bob Ray"}, at, long), "\n")), Options{})
		if err != nil || len(list.People) != 3 || list.People[at].Name != long || count(list.People, func(p Person) bool { return p.Fault != nil }) != 1 {
			t.Errorf("in place %d it gave %+v (%v)", at, list.People, err)
		}
	}
}

func TestEachOrderIsShownWithWhatItGives(t *testing.T) {
	for _, file := range []string{"Lee;Ann\nKim;Bob", "Lee, Ann\nKim, Bob", "LEE;Ann\nKIM;Bob"} {
		list, _ := Read([]byte(file), Options{})
		if len(list.Orders) != 2 {
			t.Errorf("%q offers %v", file, list.Orders)
		}
		for _, choice := range list.Orders {
			again, _ := Read([]byte(file), Options{Order: Order(choice.Value)})
			if !slices.EqualFunc(again.Names(), choice.Sample, strings.EqualFold) || again.Orders.Chosen() != choice.Value {
				t.Errorf("%q in the order %s showed %q, and gave %q", file, choice.Value, choice.Sample, again.Names())
			}
		}
	}
}
