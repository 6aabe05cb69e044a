package roster

import (
	"bytes"
	"reflect"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"quarterdeck/internal/names"
)

// FuzzWorkbook changes the parts of a workbook. FuzzRead changes the archive around
// them, where a checksum stops most changes to a part.
func FuzzWorkbook(f *testing.F) {
	f.Add(
		`<workbook><sheets><sheet name="7B" id="a"/><sheet state="hidden" id="a"/></sheets></workbook>`,
		`<R><Relationship Id="a" Target="1"/><Relationship Type="x/sharedStrings" Target="/xl/2"/></R>`,
		`<w><sheetData><row r="2"><c r="B2" t="s"><v>0</v></c></row><row><c r="B3" t="s"><v>1</v></c></row><row><c/><c><is><t>Sam</t></is></c></row></sheetData></w>`,
		`<sst><si><t>Name</t></si><si><r><t>Zoë </t></r><r><t>Müller</t></r></si></sst>`,
	)
	f.Fuzz(func(t *testing.T, book, links, sheet, shared string) {
		checkReading(t, zipped(map[string]string{"xl/workbook.xml": book, "xl/_rels/workbook.xml.rels": links, "xl/1": sheet, "xl/2": shared}), Options{Order: FirstLast})
	})
}

func FuzzOpenDocument(f *testing.F) {
	f.Add(richDocument)
	f.Fuzz(func(t *testing.T, content string) {
		checkReading(t, zipped(map[string]string{documentPart: content}), Options{Order: FirstLast})
	})
}

// FuzzChoices checks that every choice which a file offers can be made.
func FuzzChoices(f *testing.F) {
	for _, name := range []string{"windows-1250.csv", "mac-roman.csv", "untis.csv", "numbers-export.xlsx"} {
		f.Add(export(f, name), 1, 0)
	}
	f.Add([]byte("Lee;Ann\nKim;Bob"), 300, -1)
	f.Fuzz(func(t *testing.T, file []byte, first, second int) {
		checkReading(t, file, Options{Columns: []int{first, second}, Sheet: second})
		list := checkReading(t, file, Options{})
		for _, choice := range list.Encodings {
			if again := checkReading(t, file, Options{Encoding: choice.Value}); len(again.People) > 0 && again.Encodings.Chosen() != choice.Value {
				t.Errorf("%s was asked for, and %q used", choice.Value, again.Encodings.Chosen())
			}
		}
		for _, choice := range list.Orders {
			if checkReading(t, file, Options{Order: Order(choice.Value)}).Open == WhichOrder {
				t.Errorf("%s leaves the order open", choice.Value)
			}
		}
	})
}

// checkReading wants people or an error, and of each person a valid name or its fault.
func checkReading(t *testing.T, file []byte, options Options) List {
	list, err := Read(file, options)
	if (err == nil) != (len(list.People) > 0) {
		t.Fatalf("%d people came with the error %v", len(list.People), err)
	}
	for _, person := range list.People {
		if _, err := names.Clean(person.Name); (err == nil) != (person.Fault == nil) {
			t.Errorf("%q has the fault %v, want %v", person.Name, person.Fault, err)
		}
	}
	return list
}

// FuzzEncodings checks that a list holds the same people in UTF-8 and UTF-16.
func FuzzEncodings(f *testing.F) {
	for _, text := range []string{"name,email\nZoë Müller,zoe@example.org\n", "sep=;\r\nName;Vorname\r\nLee;Ann", `"Lee, Ann" <ann@example.org>; 美 <mei@example.org>`} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = "\ufeff" + string([]rune(text))
		wide, err := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		narrowList, narrowErr := Read([]byte(text), Options{Order: FirstLast})
		wideList, wideErr := Read([]byte(wide), Options{Order: FirstLast})
		// A zero byte is how UTF-16 without a mark is known.
		if !bytes.ContainsRune([]byte(text), 0) && !reflect.DeepEqual(narrowList, wideList) {
			t.Errorf("%q holds %+v (%v), but in UTF-16 %+v (%v)", text, narrowList, narrowErr, wideList, wideErr)
		}
	})
}
