package roster

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/testing/needs"
)

// filling repeats a piece of text up to the largest file.
func filling(piece string) string { return strings.Repeat(piece, (MaxBytes-100)/len(piece)) }

// bookOf is a workbook whose sheets are all the same, with any further parts.
func bookOf(sheets int, sheetData, shared string, more ...string) string {
	parts := map[string]string{
		"xl/workbook.xml":            `<workbook><sheets>` + strings.Repeat(`<sheet name="7B" id="a"/>`, sheets) + `</sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<R><Relationship Id="a" Target="one.xml"/><Relationship Type="sharedStrings" Target="strings.xml"/></R>`,
		"xl/strings.xml":             `<sst>` + shared + `</sst>`,
		"xl/one.xml":                 `<worksheet><sheetData>` + sheetData + `</sheetData></worksheet>`,
	}
	for _, name := range more {
		parts[name] = ""
	}
	return string(zipped(parts))
}

type costlyList struct {
	file string
	// refusal is empty for a list that is read.
	refusal string
}

func costlyLists() map[string]costlyList {
	const ann = `<row><c><v>Ann</v></c></row>`
	const annCell = `<table-cell><p>Ann</p></table-cell>`
	repeat := strings.Repeat
	var gradebook strings.Builder
	for line := range 500 {
		fmt.Fprintf(&gradebook, `<row><c t="inlineStr"><is><t>Ann %c</t></is></c>%s</row>`, 'a'+line%26, repeat(`<c r="A1" s="1"><v>87.5</v></c>`, 200))
	}
	return map[string]costlyList{
		"a million empty cells": {bookOf(1, "<row>"+repeat("<c/>", 1_000_000)+"</row>", ""), "the limit for a row is 16384 cells"},
		"a million empty rows":  {bookOf(20, repeat("<row/>", 690_000), ""), "far more than a class list"},
		"deep XML":              {bookOf(1, repeat("<a>", 1_000_000), ""), "damaged"},
		"many attributes":       {bookOf(1, "<row "+repeat(`a="" `, 800_000)+"/>", ""), "far more than a class list"},
		"attributes everywhere": {bookOf(20, repeat("<row "+repeat(`a="" `, 200)+"/>", 4000), ""), "far more than a class list"},
		"far cells":             {bookOf(20, repeat(`<row><c r="IV1"><v>Ann</v></c></row>`, 2000), ""), "far more than a class list"},
		"a cell off the sheet":  {bookOf(1, `<row r="2000000000"><c><v>Ann</v></c><c r="ZZZZZZZZZZZZZZZZ9"><v>Lee</v></c></row>`, ""), ""},
		"empty shared strings":  {bookOf(1, ann, repeat("<si/>", 800_000)), "far more than a class list"},
		"one string everywhere": {bookOf(1, repeat(`<row><c t="s"><v>0</v></c></row>`, 2000), "<si>"+repeat("<r><t>a</t></r>", 100_000)+"</si>"), "a sheet's text"},
		"a string in 20 sheets": {bookOf(20, repeat(`<row><c t="s"><v>0</v></c></row>`, 9), "<si><t>"+repeat("é ", 38_000)+"</t></si>"), "far more than a class list"},
		"deep folders":          {bookOf(1, ann, "", repeat("a/", 32_000)+"x", repeat("b/", 32_000)+"x", repeat("c/", 32_000)+"x"), ""},
		"a wide gradebook":      {bookOf(1, gradebook.String(), ""), ""},
		"a repeated row":        {document(`<table><table-row number-rows-repeated="99999999999999999999">` + annCell + `</table-row></table>`), "2000 rows"},
		"a repeated cell":       {document(`<table><table-row number-rows-repeated="2000"><table-cell number-columns-repeated="2000000000"><p>Ann</p></table-cell></table-row></table>`), "a sheet's text"},
		"repeats in 20 sheets":  {document(repeat(`<table><table-row number-rows-repeated="2000"><table-cell number-columns-repeated="256"><p>é</p></table-cell></table-row></table>`, 20)), "far more than a class list"},
		"repeated nothing":      {document(`<table>` + repeat(`<table-row number-rows-repeated="2000000000"><table-cell number-columns-repeated="2000000000"><p><s c="2000000000"/></p></table-cell></table-row>`, 20_000) + `<table-row>` + annCell + `</table-row></table>`), ""},
		"repeated blanks":       {document(`<table>` + repeat(`<table-row number-rows-repeated="2000000000"><table-cell number-columns-repeated="256"><p>&#x200b;</p></table-cell></table-row>`, 20_000) + `</table>`), "a sheet's text"},
		"an inflating document": {document(repeat(" ", 5<<20)), "4 MB unpacked"},
		"many tables":           {document(repeat("<table/>", 100_000)), "100000 sheets"},
		"headings between gaps": {filling(repeat("élève,", 70) + "x\n\n"), "no column"},
		"near headings":         {filling(repeat("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa;", 8) + "\n\n"), "no column"},
		"old bytes":             {filling(repeat("\xe8\xe0\xf1 ", 200) + "\n"), "encoding"},
		"a line of commas":      {filling(","), "line 1 is too long"},
		"a line of names":       {filling("Ann;"), "line 1 is too long"},
		"lines of commas":       {"Name,Class\nAnn\n" + filling(repeat(",", 16_383)+"\n"), ""},
		"every separator":       {filling("\t;|,\n"), "2000 rows"},
		"empty lines":           {filling("\n") + "Ann", ""},
		"empty quoted lines":    {"Name,Class\n" + filling("\"\n\",\n"), "no names"},
		"quoted line breaks":    {filling("\"\n\"\n") + "Ann", ""},
		"full rows":             {filling(repeat("é,", 175) + "ü;|\tö\n"), "no column looks like names"},
		"addresses everywhere":  {filling(repeat("a@ ", 175) + ",b@\n"), "20000 e-mail addresses"},
		"one heading repeated":  {repeat("name,", 25_000) + "\n" + repeat(",Bob,Ann\n", 1999), "could hold the names"},
		"numbered titles":       {repeat(repeat("x", 500)+"7\n", 999) + repeat("Ann\n", 1001), ""},
		"a mail's line":         {filling(`"Lee, Ann" <a@b.org>, `), "2000 rows"},
		"namesakes":             {repeat("Zoë Müller-Núñez\n", maxRows), ""},
	}
}

func TestACostlyListIsReadOrRefusedByItsCause(t *testing.T) {
	needs.Time(t)
	for name, list := range costlyLists() {
		_, err := Read([]byte(list.file), Options{})
		if (err == nil) != (list.refusal == "") || err != nil && !strings.Contains(err.Error(), list.refusal) {
			t.Errorf("%s gave %.200v, want %q", name, err, list.refusal)
		}
	}
}

func BenchmarkCostlyList(b *testing.B) {
	lists := costlyLists()
	for _, name := range slices.Sorted(maps.Keys(lists)) {
		b.Run(name, func(b *testing.B) {
			file := []byte(lists[name].file)
			b.ReportAllocs()
			for b.Loop() {
				_, _ = Read(file, Options{})
			}
		})
	}
}
