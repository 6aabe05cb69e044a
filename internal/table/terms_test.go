package table

import (
	"reflect"
	"strings"
	"testing"

	"quarterdeck/models"
)

// alterations gives each way to alter one field of a struct, however deep it lies.
func alterations(t *testing.T, name string, value reflect.Value, each func(name string, alter func())) {
	switch value.Kind() {
	case reflect.Struct:
		for i := range value.NumField() {
			alterations(t, name+"."+value.Type().Field(i).Name, value.Field(i), each)
		}
	case reflect.String:
		each(name, func() { value.SetString("other") })
	case reflect.Int, reflect.Int64:
		each(name, func() { value.SetInt(1) })
	case reflect.Bool:
		each(name, func() { value.SetBool(true) })
	case reflect.Slice:
		each(name, func() { value.Set(reflect.MakeSlice(value.Type(), 1, 1)) })
	case reflect.Map:
		each(name, func() { value.Set(reflect.ValueOf(map[string]string{"key": "other"})) })
	default:
		t.Errorf("%s is of a kind that this test cannot alter", name)
	}
}

func TestEveryFieldOutsideProgressIsATerm(t *testing.T) {
	var match, blank models.Match
	alterations(t, "Match", reflect.ValueOf(&match).Elem(), func(name string, alter func()) {
		match = blank
		alter()
		if same := sameTerms(&match, &blank); same != strings.HasPrefix(name, "Match.Progress.") {
			t.Errorf("with another %s, sameTerms says %v", name, same)
		}
	})
}
