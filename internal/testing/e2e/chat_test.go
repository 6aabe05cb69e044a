package e2e

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
)

const unreadCount = "#talk-button .unread"

func phraseButton(key string) string { return "#phrases button[value=" + key + "]" }

// talkers opens a duel's two seats without scripts.
func talkers(server *apptest.Server) (first, second *apptest.Page) {
	match := duel(server)
	return server.Visitor().Open(match.Seats[0].URL), server.Visitor().Open(match.Seats[1].URL)
}

func sayText(table *apptest.Page, text string) { table.Submit("#say button", "message", text).OK() }

func wantUnread(t *testing.T, table *apptest.Page, want string) {
	t.Helper()
	if got := table.Reload().Words(unreadCount); got != want {
		t.Errorf("%q are unread, want %q", got, want)
	}
}

func TestUnreadMessagesAreCountedUntilReadOrAnswered(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t, "--rate-limit=off")
	ann, bob := talkers(server)
	sayText(ann, "one")
	sayText(ann, "two")
	wantUnread(t, ann, "")
	wantUnread(t, bob, "2")
	wantWords(t, bob.Reload().Value("#talk-button", "aria-label"), "2 unread messages")

	// A page that was drawn before the third message has read only two.
	chat := bob.Reload().Find("#chat")
	sayText(ann, "three")
	hear := func(stamp string) int {
		form := bob.Form("#say button", "once", "", "stamp", stamp)
		form.Action = bob.Resolve(chat.AttrOr("data-hear", ""))
		return form.Send().Status
	}
	if got := []int{hear(chat.AttrOr("data-unread", "")), hear("1"), hear("soon")}; !slices.Equal(got, []int{http.StatusNoContent, http.StatusNoContent, http.StatusUnprocessableEntity}) {
		t.Errorf("the answers are %v", got)
	}
	server.Restart("--rate-limit=off")
	wantUnread(t, bob, "1")

	// Nobody can read ahead.
	hear("999999")
	wantUnread(t, bob, "")
	sayText(ann, "four")
	wantUnread(t, bob, "1")
	sayText(bob, "five")
	wantUnread(t, bob, "")

	for i := range 14 {
		sayText(ann, strconv.Itoa(i))
	}
	wantUnread(t, bob, "9+")
	muted := bob.Submit(button("Mute"))
	if muted.Has(".unread, .bubble") {
		t.Error("a muted chat calls for attention")
	}
	muted.Submit(button("Unmute")).Follow("#talk a")
	wantUnread(t, bob, "")
}

func TestTheHomePageMarksAMatchWithUnreadChat(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match, ann, bob := duel(server), server.Visitor(), server.Visitor()
	anns, bobs := ann.Open(match.Seats[0].URL), bob.Open(match.Seats[1].URL)
	bob.Open(duel(server).Seats[1].URL)
	wantMarks := func(when string, reader *apptest.Visitor, want int) {
		t.Helper()
		home := reader.Open("/")
		if all, own := home.Find("li .new-message").Length(), home.Find(`a[href$="`+match.ID+`"] .new-message`).Length(); all != want || own != want {
			t.Errorf("%s, %d matches are marked, and this one %d times", when, all, own)
		}
	}
	wantMarks("before a word", bob, 0)
	sayText(anns, "hello")
	wantMarks("for the writer", ann, 0)
	wantMarks("for the reader", bob, 1)
	wantWords(t, bob.Open("/").Words("#own summary"), "New message")
	bobs.Reload().Follow("#talk a")
	wantMarks("once it is read", bob, 0)
	sayText(anns, "again")
	bobs.Reload().Submit(button("Mute"))
	wantMarks("with the chat muted", bob, 0)
}

func TestReadingTheChatKeepsAMatchsPlaceInTheList(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	ann, older := server.Visitor(), duel(server)
	sayText(server.Visitor().Open(older.Seats[1].URL), "your move")
	table := ann.Open(older.Seats[0].URL)
	ann.Open(duel(server).Seats[0].URL)
	table.Follow("#talk a")
	wantUnread(t, table, "")
	wantWords(t, ann.Open("/next").URL.Path, older.ID)
}

func TestTheWholeChatCanBeReadInPagesByItsPlayersAlone(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t, "--rate-limit=off")
	ann, bob := talkers(server)
	var want, got []string
	for i := range 101 {
		want = append(want, "message "+strconv.Itoa(i))
		sayText(ann, want[i])
	}
	page, pages := bob.Reload().Follow(`#chat a:contains("Whole chat")`), 1
	for ; ; pages++ {
		got = append(got, page.Find("#whole-chat bdi.whitespace-pre-line").Map(func(_ int, line *goquery.Selection) string { return line.Text() })...)
		if !page.Has("a[rel=next]") {
			break
		}
		page = page.Follow("a[rel=next]")
	}
	if slices.Reverse(got); pages != 3 || !slices.Equal(got, want) {
		t.Errorf("%d pages hold %q", pages, got)
	}
	wantNoWords(t, server.Visitor().Open(page.URL.String()).Body, "message 0")
	wantWords(t, page.Follow(`a:contains("Latest")`).Words("#whole-chat"), "message 100")
}

func TestAPhraseIsSaidOnceAndReadInEachReadersLanguage(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	match, speaker := duel(server), server.Visitor()
	ann := speaker.Open(match.Seats[0].URL)
	reader := server.Visitor()
	reader.Open("/?lang=en-XA")
	bob := reader.Open(match.Seats[1].URL)

	// The second tap is on the same page, and the third on the answer, whose key is new.
	twice(t, ann.Form(phraseButton("good-luck"))).Submit(phraseButton("good-luck")).OK()
	if got := ann.Reload().Words("#chat li"); got != "Ann: Good luck!" {
		t.Errorf("the chat is %q", got)
	}
	if got, want := bob.Reload().Words("#chat li bdi.whitespace-pre-line"), bob.Words(phraseButton("good-luck")); got != want || got == "Good luck!" {
		t.Errorf("Bob reads %q, want %q", got, want)
	}
	wantWords(t, ann.Submit(phraseButton("oops"), "phrase", "site.home.title").Words("#notice"), "not one of the phrases")
	wantWords(t, speaker.Open("/me/data.json").Body, `"good-luck"`, "Good luck!")

	speaker.Open("/me").Submit(`form[action="/me/delete"] button`).OK()
	if bob.Reload().Has("#chat li, .unread, .bubble") {
		t.Error("a deleted profile's phrase is still shown or counted")
	}
}

func TestPhrasesKeepToTheChatsSwitchAndLimit(t *testing.T) {
	t.Parallel()
	server := apptest.Start(t)
	host := server.Visitor()
	quiet := host.Open("/new/"+blackBones).Submit("main form button", "chat", "off").OK()
	server.Visitor().Open(quiet.URL.Path).Submit("#join button").OK()
	if quiet.Reload().Has("#talk, #chat") || host.Do(http.MethodPost, quiet.URL.Path+"/chat", "phrase=oops", "Content-Type", "application/x-www-form-urlencoded").Status != http.StatusForbidden {
		t.Error("a table without chat takes a phrase")
	}
	ann, _ := talkers(server)
	for range 200 {
		if ann.Submit(phraseButton("oops"), "once", "").Status == http.StatusTooManyRequests {
			return
		}
	}
	t.Error("200 phrases met no limit")
}

func TestAMessageShowsOverTheBoardAndIsReadWithOneTap(t *testing.T) {
	const bubbleShows = `getComputedStyle(document.querySelector(".bubble") ?? document.head).visibility == "visible" && Boolean(document.querySelector(".bubble"))`
	server := apptest.Start(t)
	match := duel(server)
	ann := browsertest.Open(t, browsertest.Phone, match.Seats[0].URL)
	bob := server.Visitor().Open(match.Seats[1].URL)
	sayText(bob, strings.Repeat("Ahoy there! ", 40))
	ann.Until(bubbleShows)
	if !browsertest.Eval[bool](ann, `(({x, y}) => !document.elementFromPoint(x + 20, y + 20).closest(".bubble"))(document.querySelector(".bubble").getBoundingClientRect())`) {
		t.Error("the bubble takes taps")
	}
	// It goes by itself, and the next message brings it back.
	ann.Until(`document.querySelector(".bubble").getAnimations().forEach((a) => a.finish()) ?? !(` + bubbleShows + `)`)
	sayText(bob, "Your move")
	ann.WaitText(".bubble", "Bob: Your move")
	ann.Until(bubbleShows)

	ann.Reload()
	ann.WaitText(unreadCount, "2")
	ann.Tap("#talk-button")
	ann.Until(`!document.querySelector(".unread") && document.querySelector("#talk-button").ariaExpanded == "true"`)
	ann.Audit("chat-lifted")
	ann.Tap(phraseButton("thanks"))
	ann.WaitText(".bubble", "Ann: Thanks!")
	ann.Wait(`#talk-button[aria-expanded="false"]`)
	wantUnread(t, bob, "1")

	ann.Go(match.URL + "?lang=en-XA")
	ann.Tap("#talk-button")
	ann.AuditWidths("chat-lifted")
	ann.Go(match.URL + "/chat")
	ann.AuditWidths("whole-chat")
}
