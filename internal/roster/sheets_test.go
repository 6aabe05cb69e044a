package roster

import (
	"slices"
	"strings"
	"testing"
)

func document(tables string) string {
	return string(zipped(map[string]string{documentPart: `<d><body><spreadsheet>` + tables + `</spreadsheet></body></d>`}))
}

// tableNamed is a sheet of one column.
func tableNamed(name string, cells ...string) string {
	const open, end = `<table-row><table-cell><p>`, `</p></table-cell></table-row>`
	return `<table name="` + name + `">` + open + strings.Join(cells, end+open) + end + `</table>`
}

const richDocument = `<d><automatic-styles><style name="off"><table-properties display="false"/></style></automatic-styles><body><spreadsheet>
<table name="Old" style-name="off"><table-row><table-cell><p>Name</p></table-cell></table-row><table-row><table-cell><p>Eve</p></table-cell></table-row></table>
<table name="7B"><table-header-rows><table-row><table-cell number-columns-repeated="2"/><table-cell><p>Name</p></table-cell></table-row></table-header-rows>
<table-row-group><table-row><table-cell><p>1</p></table-cell><covered-table-cell/>
<table-cell><annotation><p>New</p></annotation><p>Z<span>o</span>ë<s/><a>Müller</a></p></table-cell></table-row></table-row-group>
<table-row visibility="filter"><table-cell number-columns-repeated="2"><p>2</p></table-cell><table-cell><p>Olga Berg</p></table-cell></table-row>
<table-row number-rows-repeated="2"><table-cell><p>3</p></table-cell><table-cell/><table-cell><p>Sam</p><p>O'Neil</p></table-cell></table-row>
</table></spreadsheet></body></d>`

func TestAnOpenDocumentIsReadAsItShows(t *testing.T) {
	list := wantNames(t, "the document", zipped(map[string]string{documentPart: richDocument}), Options{}, []string{"Zoë Müller", "Sam O'Neil", "Sam O'Neil"})
	if !slices.Contains(list.Skipped, Skipped{3, "2 2 Olga Berg", "Olga Berg", Hidden}) || !slices.Equal(list.SkippedSheets, []string{"Old"}) {
		t.Errorf("it passed over %v and the sheets %q", list.Skipped, list.SkippedSheets)
	}
	if _, err := Read(zipped(map[string]string{documentPart: `<d><body><text><p>Ann</p></text></body></d>`}), Options{}); err == nil || !strings.Contains(err.Error(), ".ods") {
		t.Errorf("a letter gave %v", err)
	}
}

func TestACoverIsPassedOverAndTwoClassesAreAskedAbout(t *testing.T) {
	class, other := []string{"Ann Lee", "Bob Ray", "Cy Fox", "Dee Orr"}, []string{"Eve Kim", "Fay Poe", "Gus Day"}
	covered := document(tableNamed("Cover", "Hillside", "Printed on 14 September") + tableNamed("7B", class...))
	if list := wantNames(t, "a cover", []byte(covered), Options{}, class); !slices.Equal(list.SkippedSheets, []string{"Cover"}) {
		t.Errorf("it passed over the sheets %q", list.SkippedSheets)
	}
	two := []byte(document(tableNamed("7B", class...) + tableNamed("7C", other...)))
	if list, err := Read(two, Options{}); err == nil || list.Open != WhichSheet || !slices.Equal(list.Sheets[1].Sample, other) {
		t.Errorf("two classes gave %+v (%v)", list, err)
	}
	wantNames(t, "the second sheet", two, Options{Sheet: 2}, other)
	if _, err := Read(two, Options{Sheet: 3}); err == nil || !strings.Contains(err.Error(), "no sheet 3") {
		t.Errorf("a third sheet gave %v", err)
	}
}
