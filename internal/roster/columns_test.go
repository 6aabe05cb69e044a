package roster

import (
	"slices"
	"testing"
)

func TestAColumnThatMayBePartOfTheNameIsAskedAbout(t *testing.T) {
	for _, file := range []string{
		"Kunjom,First name\nBorg,Ann\nVella,Bob",
		"Name,Kunjom,Age\nAnn,Borg,12\nBob,Vella,12",
		"Apellido,Otro,Nombre\nGarcía,López,Ana\nRuiz,Sanz,Luis",
		"Name,\nAnn Lee,Oak\nBob Ray,Elm",
		"Ann Lee,Bob Ray\nCy Fox,Dee Orr",
		"Student,,Parent,\nName,Phone,Name,Phone\nAnn Lee,1,Eve Lee,2\nBob Ray,3,Sue Ray,4",
	} {
		if list, err := Read([]byte(file), Options{}); err == nil || list.Open != WhichColumns || len(list.Columns) < 2 {
			t.Errorf("%q gave %q and asks %q (%v)", file, list.Names(), list.Open, err)
		}
	}
	wantNames(t, "the answer", []byte("Kunjom,First name\nBorg,Ann\nVella,Bob"), Options{Columns: []int{1, 0}}, []string{"Ann Borg", "Bob Vella"})
}

func TestListsSideBySideAreReadOneAfterAnother(t *testing.T) {
	for _, file := range []string{
		"Team A,Team B\nAnn Lee,Cy Fox\nBob Ray,",
		"Class 7B\nNo.,Name,,No.,Name\n1,Ann Lee,,3,Cy Fox\n2,Bob Ray,,4,",
		"Girls;Boys\nAnn Lee;Bob Ray\n;Cy Fox",
	} {
		wantNames(t, file, []byte(file), Options{}, []string{"Ann Lee", "Bob Ray", "Cy Fox"})
	}
}

func TestNamesThatWereTurnedRoundCanBeLeftAsWritten(t *testing.T) {
	file := []byte("Cognome e nome\nRossi Sofia\nBianchi Marco")
	list := wantNames(t, "the written order", file, Options{Order: FirstLast}, []string{"Rossi Sofia", "Bianchi Marco"})
	if len(list.Orders) != 2 || list.Orders[1].Sample[0] != "Sofia Rossi" {
		t.Errorf("it offers %v", list.Orders)
	}
}

func TestStaffAndGuardiansAreListedAsPassedOver(t *testing.T) {
	list, err := Read(export(t, "oneroster-roles.csv"), Options{})
	var passed []string
	for _, row := range list.Skipped {
		if row.Why == OtherRole {
			passed = append(passed, row.Name)
		}
	}
	if !slices.Equal(passed, []string{"Helen Ward", "Rosa Brooks"}) {
		t.Errorf("it passed over %q (%v)", passed, err)
	}
}
