package paths

import "strconv"

// The pages that belong to no match, night or profile.
const (
	Home    = "/"
	Health  = "/healthz"
	Favicon = "/favicon.ico"
	// OpenFile turns a match file into a replay, and VerifyFile checks its dice.
	OpenFile   = "/open"
	VerifyFile = "/verify"
	// Wifi is where the server is opened to the local network.
	Wifi = "/wifi"
)

// Manifest describes the site to a home screen. A browser fetches it without cookies, so it names its language.
func Manifest(language string) string { return "/manifest/" + language }

// PicturePrefix starts the address of every picture.
const PicturePrefix = "/pictures/"

// Picture is a PNG by its file name, such as "icon-192.png".
func Picture(name string) string { return PicturePrefix + name }

// Cover is a game's picture for link previews.
func Cover(gameID string) string { return Picture(gameID + ".png") }

// ClaimWifi spends a ticket, which gives a browser the right to open the server to the local network.
func ClaimWifi(secret string) string { return "/desk/" + secret }

// Rules is a game's rules page.
func Rules(gameID string) string { return "/rules/" + gameID }

// AtRevision makes a rules page describe one revision of its game.
func AtRevision(rulesPage string, revision int) string {
	return with(rulesPage, "rules", strconv.Itoa(revision))
}

// RulesCard is a game's rules on one printable page.
func RulesCard(gameID string) string { return Rules(gameID) + "/card" }

// LessonPlan is a teacher's printable plan for a lesson with a game.
func LessonPlan(gameID string) string { return Rules(gameID) + "/plan" }

// Lesson is the start of a game's lesson.
func Lesson(gameID string) string { return "/learn/" + gameID }

// AnyLessonStep is the pattern of LessonStep.
var AnyLessonStep = Lesson(":game") + "/:step"

// LessonStep is a step of a lesson, from 1.
func LessonStep(gameID string, step int) string { return Lesson(gameID) + "/" + strconv.Itoa(step) }

// FromMatch gives a rules page or a lesson a way back to a match. An empty id gives none.
func FromMatch(address, matchID string) string {
	if matchID == "" {
		return address
	}
	return with(address, "match", matchID)
}

// WithTried makes a lesson's step judge a move.
func WithTried(step, move string) string { return with(step, "tried", move) }

// WithAnswer makes a lesson's step show its answer.
func WithAnswer(step string) string { return with(step, "show", "me") }
