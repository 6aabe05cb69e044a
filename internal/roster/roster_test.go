package roster

import (
	"archive/zip"
	"bytes"
	"cmp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func utf16(text string, order unicode.Endianness, mark unicode.BOMPolicy) string {
	encoded, _ := unicode.UTF16(order, mark).NewEncoder().String(text)
	return encoded
}

func workbook(sheetData string) string {
	return string(zipped(map[string]string{
		"xl/workbook.xml": `<workbook xmlns:r="r"><sheets><sheet name="7B" r:id="a"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Target="worksheets/one.xml"/>
			<Relationship Id="b" Type="x/sharedStrings" Target="/xl/strings.xml"/></Relationships>`,
		"xl/strings.xml":        `<sst><si><t>Name</t></si><si><r><t>Zoë </t></r><r><t>Müller</t></r></si></sst>`,
		"xl/worksheets/one.xml": `<worksheet><sheetData>` + sheetData + `</sheetData></worksheet>`,
	}))
}

func zipped(parts map[string]string) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, content := range parts {
		part, _ := archive.Create(name)
		_, _ = part.Write([]byte(content))
	}
	_ = archive.Close()
	return file.Bytes()
}

// Each of these holds the same two people.
var spellings = map[string]string{
	"commas":              "name,email\nZoë Müller,zoe@example.org\nSam O'Neil,\n",
	"Excel in Europe":     "Class 7B;;\r\n\r\nLast Name;First Name;E-Mail\r\nM\xfcller;Zo\xeb;zoe@example.org\r\n;;\r\nO'Neil;Sam;\r\n",
	"a separator line":    "\ufeffsep=;\nName;Vorname\nMüller;Zoë\nO'Neil;Sam",
	"UTF-16":              utf16("ID\tStudent name\r\n1\tZoë Müller\r\n2\tSam O'Neil\r\n", unicode.LittleEndian, unicode.UseBOM),
	"UTF-16 with no mark": utf16("Zoë Müller\nSam O'Neil\n", unicode.BigEndian, unicode.IgnoreBOM),
	"old line endings":    "Zoë \u00a0 Müller\r\r Sam O'Neil",
	"pasted":              "Zoë Müller <zoe@example.org>\n\nSam O'Neil\n",
	"a mail's line":       `"Müller, Zoë" <zoe@example.org>, Sam O'Neil <sam@example.org>`,
	"last name first":     "Müller, Zoë\nO'Neil, Sam\n",
	"quoted":              "Parent name,Name\nEve,\"Müller, Zoë\"\nTom,\"O'Neil, Sam\"\nTotal: 2\n",
	"no header":           "Class 7B;;\n17;Müller;Zoë;zoe@example.org\n18;O'Neil;Sam;\n",
	"a stray note":        "Name;Note\nZoë Müller;\n;checked\nSam O'Neil;\n",
	"numbered":            "```\n1. Zoë Müller\n2. Sam O'Neil\n```",
	"a workbook": workbook(`<row r="2"><c r="A2"><v>7</v></c><c r="C2" t="s"><v>0</v></c></row><row r="3"><c r="C3" t="s"><v>1</v></c></row>
		<row r="5"><c r="C5" t="inlineStr"><is><t>Sam O'Neil</t></is></c></row>`),
}

func TestEverySpellingGivesTheSameNames(t *testing.T) {
	for spelling, file := range spellings {
		list, err := Read([]byte(file), Options{})
		var read []string
		for _, person := range list.People {
			read = append(read, person.Name)
		}
		if !slices.Equal(read, []string{"Zoë Müller", "Sam O'Neil"}) {
			t.Errorf("%s gave %q (%v)", spelling, read, err)
		} else if strings.Contains(file, "zoe@") && list.People[0].Email != "zoe@example.org" {
			t.Errorf("%s lost the address", spelling)
		}
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	for file, cause := range map[string]string{
		"name,email\n":                       "no names",
		"Lee;Ann\nKim;Bob":                   "not clear which",
		"Name,Full name\nAnn,Bob":            "could hold the names",
		"name,email\nAnn,\n,bob@example.org": "line 3",
		"name\n\"Ann\nBob\n":                 "never closed",
		"name\n" + strings.Repeat("a", 41):   "41 characters",
		"<html><table><tr><td>Ann":           "not text",
		`[{"name":"Ann"}]`:                   "not text",
		"%PDF-1.7":                           "not text",
		"\xd0\xcf\x11\xe0":                   ".xlsx",
		"PK\x03\x04":                         "damaged",
		strings.Repeat("Ann\n", maxRows+1):   "2000 rows",
		workbook(strings.Repeat(" ", 5<<20)): "too large",
	} {
		list, err := Read([]byte(file), Options{})
		if err = cmp.Or(err, list.Fault()); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.30q gave %v, want %q", file, err, cause)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, file := range spellings {
		f.Add([]byte(file))
	}
	for _, l := range layouts(f) {
		f.Add([]byte(l.file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		checkReading(t, file, Options{})
	})
}
