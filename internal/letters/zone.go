package letters

import (
	"regexp"
	"time"
	_ "time/tzdata" // Windows and small containers have no zone files.
)

var zoneName = regexp.MustCompile(`^[A-Z][\w+-]{1,30}(/[A-Z][\w+-]{1,30}){0,2}$`)

// Zone finds the time zone with an IANA name, or returns nil.
func Zone(name string) *time.Location {
	if !zoneName.MatchString(name) || name == "Local" { // It is the name, for programs, of the server's own zone.
		return nil
	}
	zone, _ := time.LoadLocation(name) // A name that is no zone gives nil.
	return zone
}
