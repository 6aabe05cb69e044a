package roster

import (
	"archive/zip"
	"bytes"
	"io"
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
		var file bytes.Buffer
		archive := zip.NewWriter(&file)
		for name, content := range map[string]string{"xl/workbook.xml": book, "xl/_rels/workbook.xml.rels": links, "xl/1": sheet, "xl/2": shared} {
			part, err := archive.CreateHeader(&zip.FileHeader{Name: name})
			if err == nil {
				_, err = io.WriteString(part, content)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		if err := archive.Close(); err != nil {
			t.Fatal(err)
		}
		list, err := Read(file.Bytes(), FirstLast)
		if (err == nil) != (len(list.People) > 0) {
			t.Fatalf("%d people came with the error %v", len(list.People), err)
		}
		for _, person := range list.People {
			if _, err := names.Clean(person.Name); err != nil {
				t.Errorf("%q: %v", person.Name, err)
			}
		}
	})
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
		narrowList, narrowErr := Read([]byte(text), FirstLast)
		wideList, wideErr := Read([]byte(wide), FirstLast)
		// A zero byte is how UTF-16 without a mark is known.
		if !bytes.ContainsRune([]byte(text), 0) && !reflect.DeepEqual(narrowList, wideList) {
			t.Errorf("%q holds %+v (%v), but in UTF-16 %+v (%v)", text, narrowList, narrowErr, wideList, wideErr)
		}
	})
}
