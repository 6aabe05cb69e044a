package e2e

import (
	"net/http"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/pgtest"
)

// TestOnPostgres runs again the tests that between them reach every query.
func TestOnPostgres(t *testing.T) {
	apptest.UsePostgres(t)
	for _, test := range []func(*testing.T){
		TestAKilledServerKeepsEveryMoveAndItsBotsPlayOn,
		TestTheSameFormTwiceAndThenFromAnOldTabMovesOnce,
		TestThirtyWhoJoinAtOnceTakeEachSeatOnce,
		TestFiftyWritersLoseNoMove,
		TestANameStaysText,
		TestAnOpenedFileIsReplayedExportedAndPlayedOn,
		TestAReviewWaitsForTheEndAndOutlivesItsServer,
		TestATurnMailTellsTheNewsAndThreadsAndKeepsNamesAsText,
		TestARefusedAddressIsShownAndItsCreatorCanCorrectItOrResendOnce,
		TestAClockSurvivesAKillAndCanForfeitTheMatch,
		TestJoinTheRematchNeverOutlivesTheRematch,
		TestTheEndShowsMyRecordAgainstThisRival,
		TestAPhraseIsSaidOnceAndReadInEachReadersLanguage,
		TestTheHomePageMarksAMatchWithUnreadChat,
		TestAWinOpensTheNextCaptainAndOutlastsItsMatch,
		TestNextLeadsToAMatchThatWaitsForMe,
		TestASignInLinkBringsAGuestsMatchesAlongAndWorksOnce,
		TestOnlyMatchesBetweenSeparatePeopleAreRated,
		TestALeagueMailsItsInvitationAndThenOnlyThoseWhoAnswer,
		TestALeagueIsSetUpJoinedAndStartedOnceByItsPages,
		TestADeletedProfileLeavesItsLeagueNoNameAndNoMatchToWaitFor,
		TestALeagueLinkGivesOnePlaceUntilItIsRevoked,
		TestAChallengeIsOneTapAndCanBeDeclinedOrBlocked,
		TestRatingsRecordsAndALeaderboardOfThoseWhoAsk,
		TestTheOwnerActsOnAReport,
		TestTheOwnerClosesATableByItsLink,
		TestByInvitationOnlyMembersCreateButLinksAndCodesWork,
		TestAnOwnerCanRevokeLinksSignOutEverywhereDownloadAndDelete,
		TestAPlayerChoosesPushOrMailAndMailResumesWhenPushEnds,
		TestAPushIsRetriedThroughAKillButFollowsNoRedirectAndADeadOneEnds,
		TestASubscriptionBelongsToItsDeviceAndItsSeats,
	} {
		name := runtime.FuncForPC(reflect.ValueOf(test).Pointer()).Name()
		t.Run(name[strings.LastIndex(name, ".Test")+len(".Test"):], test)
	}
}

func TestServersShareMatchesAndSurviveEachOtherAndTheDatabase(t *testing.T) {
	t.Parallel()
	cluster := pgtest.Start(t)
	db := cluster.Database(t)
	first, second := apptest.StartOn(t, db), apptest.StartOn(t, db)
	here := duel(first)
	there := second.API().Adopt(*here)
	stream := there.Events(1)
	reach := func(version int) {
		for pushed := 0; pushed < version; {
			pushed = stream.NextView().Version
		}
	}
	// No move waits for a notice to arrive.
	for turn := range 6 {
		[]*apptest.Match{here, there}[turn%2].Play(turn%2, "end")
	}
	reach(6)
	browser := first.Visitor()
	browser.Open(here.Seats[0].URL)
	if !browser.Open(second.URL + "/m/" + here.ID).Has(endTurn) {
		t.Error("one server does not take the other's cookie")
	}

	cluster.Stop()
	if move, health := here.Post(0, 6, "end"), browser.Get("/healthz"); move.Status != http.StatusServiceUnavailable || health.Status != http.StatusServiceUnavailable {
		t.Errorf("with no database, a move gives %d and the health check %d", move.Status, health.Status)
	}
	must(t, cluster.Resume())
	apptest.Eventually(t, "a move after the restart", func() bool { return here.Post(0, 6, "end").Status == http.StatusOK })
	reach(7)

	first.Restart("--bot-delay", "1h")
	table := setTable(first.Visitor(), "bot-easy").Submit(endTurn).OK()
	first.Kill()
	apptest.Eventually(t, "the other server to move the bot", func() bool { return second.Secrets(idIn(table.URL.Path)).Ply() > 1 })
}

func TestEachMailAndDeadlineIsHandledByOneServer(t *testing.T) {
	t.Parallel()
	db, office := pgtest.Database(t), apptest.StartPostOffice(t)
	flags := append(office.Flags(), "--rate-limit", "off")
	servers := []postal{{apptest.StartOn(t, db, flags...), office}, {apptest.StartOn(t, db, flags...), office}}
	const matches = 10
	for i := range matches {
		request := mailedDuel(blackBones)
		request.DecisionSeconds, request.OnTimeout = 1, "forfeit"
		match := servers[i%2].API().Create(request)
		defer apptest.Eventually(t, "one forfeit", func() bool {
			view := servers[1-i%2].API().Adopt(*match).View(apptest.Spectator)
			return view.Status == "over" && view.Version == 1
		})
	}
	servers[0].wantMails(t, annAt, invited, matches)
	servers[1].wantMails(t, bobAt, invited, matches)
}

func TestAnInstallationMovesToPostgreSQLWhole(t *testing.T) {
	t.Parallel()
	p, db := startPostal(t), pgtest.Database(t)
	host := p.signedIn(annAt)
	resign(setTable(host, "bot-easy"))
	table := inviteBob(host, bobAt).Submit(endTurn).OK()
	link := p.office.Await(bobAt, invited, 1).Link()
	before := host.Open("/me/data.json").Body
	move := func() apptest.Result { return apptest.Run(t, "", "move-to-postgres", "--data", p.Data, "--db", db) }

	wantWords(t, move().Stderr, "already using")
	p.Terminate()
	wantWords(t, move().Stdout, "Copied")
	wantWords(t, move().Stderr, "already holds")
	p.DB, p.Data = db, t.TempDir()
	p.Restart()
	if after := host.Open("/me/data.json").Body; after != before {
		t.Errorf("the profile was\n%s\nand is\n%s", before, after)
	}
	p.moveByLink(link, "end")
	table.Reload().Submit(endTurn).OK()
}

func TestANightRunsAcrossTwoServers(t *testing.T) {
	t.Parallel()
	db := pgtest.Database(t)
	first, second := apptest.StartOn(t, db), apptest.StartOn(t, db)
	n, host := hostNight(t, first), second.Visitor()
	console := host.Open(strings.Replace(n.Host, first.URL, second.URL, 1))
	stream := host.Stream(console.Value("[data-stream]", "data-stream"))
	reach := func(words string) {
		for pushed := ""; !strings.Contains(pushed, words); {
			pushed = stream.Next()
		}
	}
	n.join("Zoë")
	n.join("Mei")
	reach("Mei")
	n.startRound("bone-town")
	reach(n.view().Tables[0].Match)
}
