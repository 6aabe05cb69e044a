package handlers

import (
	"go/ast"
	"go/parser"
	"go/token"
	"net/http"
	"net/url"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
	"quarterdeck/models"
	"quarterdeck/static"
)

func newRouter(t *testing.T) *echo.Echo {
	store, err := models.ClaimSQLite(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := store.Close(); err != nil {
			t.Error(err)
		}
	})
	site, err := New(Config{Store: store, BaseURL: func() string { return "http://127.0.0.1" }})
	if err != nil {
		t.Fatal(err)
	}
	return site.(*echo.Echo)
}

func TestEveryFormIsKeyedOrSafeToRepeat(t *testing.T) {
	forms := 0
	for _, route := range newRouter(t).Routes() {
		if route.Method != http.MethodPost || strings.HasPrefix(route.Path, paths.APIPrefix) {
			continue
		}
		if forms++; route.Name != web.KeyedRoute && route.Name != web.RepeatableRoute {
			t.Errorf("POST %s must be added with Router.Keyed or Router.Repeatable", route.Path)
		}
	}
	if forms == 0 {
		t.Error("no form was found")
	}
}

// builtPaths has an address from each constant, function and method of package paths.
func builtPaths() map[string]string {
	built := map[string]string{
		"Home": paths.Home, "Health": paths.Health, "Favicon": paths.Favicon, "OpenFile": paths.OpenFile, "VerifyFile": paths.VerifyFile,
		"WaitingCount": paths.WaitingCount, "Waiting": paths.Waiting("x"), "Before": paths.Before(paths.Match("x").Chat(), 1),
		"Wifi": paths.Wifi, "Manifest": paths.Manifest("x"), "Picture": paths.Picture("x"), "Cover": paths.Cover("x"), "ClaimWifi": paths.ClaimWifi("x"),
		"Rules": paths.Rules("x"), "Lesson": paths.Lesson("x"), "LessonStep": paths.LessonStep("x", 1),
		"Tables": paths.Tables, "Rivals": paths.Rivals, "Blocked": paths.Blocked, "History": paths.History, "Ranked": paths.Ranked,
		"OpenTable": paths.OpenTable("x"), "Leaders": paths.Leaders("x"), "PlayerAt": paths.PlayerAt("x", 1).Page(),
		"Player.Challenge": paths.PlayerAt("x", 1).Challenge(), "Player.Block": paths.PlayerAt("x", 1).Block(), "Player.Report": paths.PlayerAt("x", 1).Report(),
		"Leagues": paths.Leagues, "APILeagues": paths.APILeagues, "NewLeague": paths.NewLeague("x"), "PlaceLink": paths.PlaceLink("x"), "APILeague": paths.APILeague("x"),
		"Owner": paths.Owner, "OwnerReports": paths.OwnerReports, "OwnerFind": paths.OwnerFind, "Finding": paths.Finding("x"), "OwnerLink": paths.OwnerLink("x"),
		"OwnerMatch": paths.OwnerMatch("x"), "OwnerProfile": paths.OwnerProfile("x"),
		"Invitations": paths.Invitations, "EndInvitation": paths.EndInvitation, "Invitation": paths.Invitation("x"),
		"Solo": paths.Solo, "Ladders": paths.Ladders, "Ladder": paths.Ladder("x"), "Puzzle": paths.Puzzle("x"), "PuzzleProjector": paths.PuzzleProjector("x"),
		"PuzzleOn": paths.PuzzleOn("x", "x").Page(), "DayPuzzle.Help": paths.PuzzleOn("x", "x").Help(), "DayPuzzle.Projector": paths.PuzzleOn("x", "x").Projector(),
		"RulesCard": paths.RulesCard("x"), "LessonPlan": paths.LessonPlan("x"),
		"OwnMatches": paths.OwnMatches, "HiddenMatches": paths.HiddenMatches, "NextMatch": paths.NextMatch, "OwnMatchesPage": paths.OwnMatchesPage(2, true),
		"PlayNow": paths.PlayNow("x"), "NewMatch": paths.NewMatch("x"), "SeatLink": paths.SeatLink("x"),
		"NewNight": paths.NewNight, "EnterCode": paths.EnterCode, "Presence": paths.Presence, "HostLink": paths.HostLink("x"),
		"Projector": paths.Projector("x"), "Room": paths.Room("x"), "StreamOf a room": paths.StreamOf(paths.Room("x")),
		"StreamOf": paths.StreamOf(paths.Projector("x")), "StreamOf a console": paths.StreamOf(paths.Console("x").Page()),
		"Profile": paths.Profile, "ProfileDevices": paths.ProfileDevices, "ProfileData": paths.ProfileData, "ProfileMail": paths.ProfileMail,
		"RevokeLinks": paths.RevokeLinks, "AnotherDevice": paths.AnotherDevice, "Recovery": paths.Recovery, "SignOut": paths.SignOut,
		"DeleteProfile": paths.DeleteProfile, "SignIn": paths.SignIn, "SignInCode": paths.SignInCode, "SignInLink": paths.SignInLink("x"),
		"Push": paths.Push, "PushChoice": paths.PushChoice, "PushRemove": paths.PushRemove, "PushCode": paths.PushCode,
		"PushSteps": paths.PushSteps, "PushWorker": paths.PushWorker, "PushFor": paths.PushFor("x"),
		"Mailbox": paths.Mailbox("x"), "APIGames": paths.APIGames, "APIMatches": paths.APIMatches, "APINights": paths.APINights,
	}
	for _, receiver := range []any{paths.Match("x"), paths.League("x"), paths.Console("x"), paths.Device("x"), paths.APIMatch("x"), paths.APINight("x")} {
		value := reflect.ValueOf(receiver)
		for method, call := range value.Methods() {
			var args []reflect.Value
			for in := range call.Type().Ins() {
				args = append(args, map[reflect.Kind]reflect.Value{reflect.String: reflect.ValueOf("x"), reflect.Int: reflect.ValueOf(1)}[in.Kind()])
			}
			if method.Name != "Below" {
				built[value.Type().Name()+"."+method.Name] = call.Call(args)[0].String()
			}
		}
	}
	return built
}

func TestEveryPathHasARouteAndEveryRouteAPath(t *testing.T) {
	routes, reached := newRouter(t).Routes(), map[string]bool{static.Prefix + "*": true}
	for name, address := range builtPaths() {
		parsed, err := url.Parse(address)
		if err != nil {
			t.Fatal(err)
		}
		found := false
		for _, route := range routes {
			if regexp.MustCompile(`:\w+`).ReplaceAllString(strings.NewReplacer(":step", "1", ":number", "1", ":seat", "1").Replace(route.Path), "x") == strings.TrimSuffix(parsed.Path, ".png") {
				found, reached[route.Path] = true, true
			}
		}
		if !found {
			t.Errorf("paths.%s gives %s, which has no route", name, address)
		}
	}
	for _, route := range routes {
		if !reached[route.Path] {
			t.Errorf("%s %s is not built by package paths, or is missing from builtPaths", route.Method, route.Path)
		}
	}
}

func TestBuiltPathsLeavesNoneOut(t *testing.T) {
	// These add a parameter to any address, or are only part of one.
	partial := regexp.MustCompile(`^(With|Any)|Prefix$|^(FromMatch|AsSeat|AtVersion|AtRevision|AtPage|OfGame|Autoplay)$`)
	files, err := filepath.Glob("../internal/paths/*.go")
	if err != nil || len(files) == 0 {
		t.Fatalf("found %v: %v", files, err)
	}
	built := builtPaths()
	for _, name := range files {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, declared := range valuesAndFunctions(file) {
			if declared.IsExported() && built[declared.Name] == "" && !partial.MatchString(declared.Name) && !strings.HasSuffix(name, "_test.go") {
				t.Errorf("add paths.%s to builtPaths", declared.Name)
			}
		}
	}
}

func valuesAndFunctions(file *ast.File) (names []*ast.Ident) {
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.ValueSpec:
			names = append(names, node.Names...)
		case *ast.FuncDecl:
			if node.Recv == nil {
				names = append(names, node.Name)
			}
		}
	}
	return names
}
