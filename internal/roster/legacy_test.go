package roster

import (
	"slices"
	"strings"
	"testing"
)

// classes holds lists by the encoding that they are saved in.
var classes = map[string][]string{
	Western: {
		"Zoë Müller,José Núñez,Sam O’Neil", "Hélène Lefèvre,François Noël,Anaïs Côté,Jérôme Bœuf,Ève Gaël", "Søren Kjær,Bjørn Røed,Åse Sætre,Øystein Bøe",
		"João Gonçalves,Inês Simões,Conceição Araújo", "Niccolò Rossi,Nicolò Cantù,Mosè Forlì", "Jürgen Weiß,Özlem Schäfer,JÖRG GRÖßER", "Guðrún Þórsdóttir,Sigurður Ægisson,Davíð Ýr",
		"Päivi Hämäläinen,Väinö Jääskeläinen", "Seán Ó Súilleabháin,Siobhán Ní Bhriain", "Íñigo Muñoz,Mª Ángeles Peña,Núria Marçal", "Tõnu Kõiv,Ülle Šmidt", "MÜLLER,NÚÑEZ,ÉLODIE",
	},
	"windows-1250": {
		"Łukasz Wójcik,Michał Dąbrowski", "Jiří Dvořák,Tomáš Černý,Zdeněk Růžička", "Ivan Petrović,Ana Kovačić,Đuro Šimić",
		"Szűcs Gergő,Erdős Győző,Kovács Éva", "Ľubomír Kráľ,Soňa Ďuricová", "Ştefan Răzvan,Mădălina Ţurcanu",
	},
	"windows-1251": {"Анна Смирнова,Иван Кузнецов", "Олексій Шевченко,Їжак Євген", "АННА СМИРНОВА,ИВАН КУЗНЕЦОВ,МАРИЯ ПОПОВА"},
	"windows-1253": {"Μαρία Νικολάου,Γιώργος Παπαδόπουλος", "ΜΑΡΙΑ ΝΙΚΟΛΑΟΥ,ΓΙΩΡΓΟΣ ΠΑΠΑΣ"},
	"windows-1254": {"Ayşe Yılmaz,İsmail Şahin,Yağmur Doğan"},
	"windows-1255": {"נועה כהן,דוד לוי,אברהם מזרחי"},
	"windows-1256": {"أحمد محمد,فاطمة حسن,خالد العلي"},
	"windows-1257": {"Eglė Kazlauskaitė,Šarūnas Žukauskas", "Jānis Bērziņš,Līga Kalniņa"},
	"windows-874":  {"สมชาย ใจดี,สุดา รักไทย"},
	"macintosh":    {"Zoë Müller,José Núñez", "Björn Schröder,Jörg Lee", "María García,Martín Lee"},
	"iso-8859-2":   {"Łucja Wiśniewska,Małgorzata Dąbrowska"},
	"koi8-r":       {"Анна Смирнова,Иван Кузнецов"},
	"ibm850":       {"Zoë Müller,José Núñez,Jörg Weiß"},
	"ibm866":       {"Анна Смирнова,Иван Кузнецов"},
	"shift_jis":    {"山田 太郎,佐藤 花子,鈴木 さくら"},
	"gbk":          {"王芳,李伟,张敏"},
	"big5":         {"陳怡君,林志豪,黃雅婷"},
	"euc-kr":       {"김민준,이서연,박지호"},
}

func saved(t *testing.T, encoding string, names []string) []byte {
	t.Helper()
	file, err := encodingNamed(encoding).NewEncoder().Bytes([]byte(strings.Join(names, "\r\n")))
	if err != nil {
		t.Fatal(encoding, names, err)
	}
	return file
}

func TestAnOldEncodingIsToldOrAskedFor(t *testing.T) {
	for encoding, lists := range classes {
		for _, text := range lists {
			names := strings.Split(text, ",")
			file := saved(t, encoding, names)
			wantNames(t, encoding+", named,", file, Options{Encoding: encoding}, names)
			list, err := Read(file, Options{})
			if list.Open != WhichEncoding || encoding == Western {
				wantNames(t, encoding, file, Options{}, names)
				continue
			}
			t.Logf("%s is asked about: %s", text, err)
			offered := slices.ContainsFunc(list.Encodings, func(c Choice) bool { return c.Value == encoding && strings.Contains(text, c.Sample[0]) })
			if !offered || !strings.Contains(err.Error(), "encoding") {
				t.Errorf("%s gave %v, and the choices %v", text, err, list.Encodings)
			}
		}
	}
}

func TestOneWesternNameIsEnough(t *testing.T) {
	for name := range strings.SplitSeq(strings.Join(classes[Western], ","), ",") {
		names := []string{name, "Ann Lee"}
		wantNames(t, name, saved(t, Western, names), Options{}, names)
	}
}

func TestOneNameInAnotherEncodingIsNotMisread(t *testing.T) {
	for encoding, lists := range classes {
		for name := range strings.SplitSeq(strings.Join(lists, ","), ",") {
			if list, err := Read(saved(t, encoding, []string{name}), Options{}); err == nil && list.People[0].Name != name {
				t.Errorf("%s in %s gave %s", name, encoding, list.People[0].Name)
			}
		}
	}
}

func TestANamedEncodingGivesWayOnlyToUnicode(t *testing.T) {
	wantNames(t, "UTF-8", []byte("Zoë"), Options{Encoding: "windows-1250"}, []string{"Zoë"})
	wantNames(t, "another name for it", []byte("S\xf8ren"), Options{Encoding: "CP1250"}, []string{"Sřren"})
	for _, name := range []string{"klingon", "iso-2022-kr", "utf-8"} {
		if _, err := Read([]byte("S\xf8ren"), Options{Encoding: name}); err == nil || !strings.Contains(err.Error(), "encoding") {
			t.Errorf("%s gave %v", name, err)
		}
	}
	if list, _ := Read([]byte("Zoë\nJos\xe9\nRen\xe9e\nAndr\xe9"), Options{}); list.Open != WhichEncoding {
		t.Errorf("a file in two encodings gave %q", list.Names())
	}
}
