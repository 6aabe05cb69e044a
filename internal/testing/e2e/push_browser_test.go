package e2e

import (
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
)

// stubbedPush keeps the browser from its maker's push service.
const stubbedPush = `
	PushManager.prototype.getSubscription = async () => null;
	PushManager.prototype.subscribe = async ({ applicationServerKey }) => applicationServerKey.length === 65 && (%s);
	Object.defineProperty(Notification, "permission", { get: () => sessionStorage.permission ?? "default" });
	Notification.requestPermission = async () => (sessionStorage.permission = "granted");`

func TestTheOfferFollowsAFirstSlowMoveAndAnIPhoneGetsItsSteps(t *testing.T) {
	t.Parallel()
	service := apptest.StartPushService(t)
	server, device := apptest.Start(t, service.Flags()...), service.Device()
	match := slowDuel(server)
	page := browsertest.Open(t, browsertest.Phone, server.URL+"/healthz")
	_, err := page.Rod.EvalOnNewDocument(fmt.Sprintf(stubbedPush, device.JSON))
	must(t, err)
	page.Go(match.Seats[0].URL)
	page.Tap(endTurn)
	page.Wait("#push:not([hidden])")
	page.Tap("[data-subscribe]")
	page.Wait("[data-when=on]:not([hidden])")
	match.Play(1, "end")
	device.Await(1)
	page.WaitVersion(2)
	page.Loads(func() { page.Tap("[data-when=on] a") })
	page.Loads(func() { page.Tap(pushedDevice + " button") })

	const iPhone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Mobile/15E148 Safari/604.1"
	must(t, proto.EmulationSetUserAgentOverride{UserAgent: iPhone}.Call(page.Rod))
	page.Go(match.URL)
	page.Loads(func() { page.Tap("#push a[data-when=iphone]") })
	page.Loads(func() { page.Tap("#iphone[open] button") })
	page.Audit("push-steps")
	app := server.Visitor()
	app.Open("/me").Follow(`a:contains("I have a code")`).Submit("#code-form button", "code", page.Text("#device-code")).OK()
	if !app.Open(match.URL).Has("#push") {
		t.Error("the code has not brought the seat into the app")
	}
}
