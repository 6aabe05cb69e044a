package e2e

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"quarterdeck/internal/paths"
	"quarterdeck/internal/server"
	"quarterdeck/internal/testing/apptest"
	"quarterdeck/internal/testing/browsertest"
)

const wifiIP, dockIP, dockerIP, hotspotIP = "192.168.1.5", "10.1.1.9", "172.17.0.1", "192.168.137.1"

func hostOn(teacher *apptest.Visitor) *apptest.Page {
	return teacher.Open(paths.NewNight).Submit("main form button", "name", "7B").OK()
}

func awaitLinks(t *testing.T, console *apptest.Page, base string) {
	t.Helper()
	apptest.Eventually(t, "links to use "+base, func() bool { return strings.HasPrefix(console.Reload().Words("#join-url"), base+"/") })
}

func wantList(t *testing.T, what string, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %q, want %q", what, got, want)
	}
}

func TestOpeningToTheWifiOffersEveryAddressAndEachWorks(t *testing.T) {
	t.Parallel()
	l := startLaptop(t, server.Config{}, "docker0", dockerIP, "Ethernet", dockIP, "Wi-Fi", wifiIP)
	teacher := l.teacher()
	console := hostOn(teacher)
	wantList(t, "the addresses before the press", teacher.Open(paths.Wifi).Values("[data-address]", "data-address"))
	wantList(t, "the listeners before the press", l.hosts(), "127.0.0.1")

	wantWords(t, console.Submit("#wifi button").OK().Words("#join-url"), l.url(wifiIP))
	page := teacher.Open(paths.Wifi)
	wantList(t, "the addresses", page.Values("[data-address]:has(.qr)", "data-address"), l.url(wifiIP), l.url(dockIP), l.url(dockerIP))
	wantWords(t, page.Words("#other-addresses"), "Ethernet", "docker0", "rarely")
	for _, ip := range []string{wifiIP, dockIP, dockerIP} {
		// Setting a table takes a form from that origin, and a cookie to come back to it.
		if !setTable(l.visitor(ip), "bot-easy").Reload().Has(endTurn) {
			t.Errorf("nobody can play at %s", ip)
		}
	}

	choice := page.Form(`button[value="` + l.url(dockIP) + `"]`)
	pupil := l.visitor(wifiIP)
	refused := pupil.Do(http.MethodPost, paths.Wifi, choice.Fields.Encode(), formEncoded...)
	if refused.Status != http.StatusForbidden || pupil.Open(paths.Wifi).Has("button[name=address]") {
		t.Errorf("a pupil is offered the choice, or gets %d for making it", refused.Status)
	}
	wantList(t, "the address in use", choice.Send().OK().Values("#in-use", "data-address"), l.url(dockIP))
	wantWords(t, console.Reload().Words("#join-url"), l.url(dockIP))
	wantPage(t, page.Submit("button[name=address]", "address", "http://elsewhere.example"), http.StatusConflict, "no longer available")
}

func TestAnOpenServerFollowsTheLaptopFromNoNetworkToAHotspot(t *testing.T) {
	t.Parallel()
	l := startLaptop(t, server.Config{})
	console := hostOn(l.teacher())
	if page := console.Submit("#wifi button").OK(); !page.Has("#no-network") || page.Has("#wifi") {
		t.Errorf("with no network, the press leads to: %s", page.Words("main"))
	}
	l.join("Wi-Fi", wifiIP)
	awaitLinks(t, console, l.url(wifiIP))
	l.visitor(wifiIP).Open(console.Reload().Words("#join-url"))

	l.join("Local Area Connection* 10", hotspotIP)
	awaitLinks(t, console, l.url(hotspotIP))
	l.visitor(hotspotIP).Open(console.Reload().Words("#join-url"))
	wantList(t, "the listeners", l.hosts(), "127.0.0.1", hotspotIP)
	apptest.Eventually(t, "the terminal to be told", func() bool { return strings.Contains(l.terminal.String(), l.url(hotspotIP)) })
}

func TestLANFollowsAChangeOfNetworkAndDistrustsItsOldAddress(t *testing.T) {
	t.Parallel()
	l := startLaptop(t, server.Config{LAN: true}, "wlan0", wifiIP)
	console := hostOn(l.visitor(wifiIP))
	wantWords(t, console.Words("#join-url"), l.url(wifiIP))
	l.join("wlan0", dockIP)
	awaitLinks(t, console, l.url(dockIP))
	form := l.visitor(dockIP).Open(paths.NewNight).Form("main form button", "name", "7C")
	if status := form.Send("Origin", l.url(wifiIP)).Status; status != http.StatusForbidden {
		t.Errorf("a form from whoever has the old address gave %d", status)
	}
}

func TestABaseURLFixesTheAddressAndTheWifiPageListsNoOther(t *testing.T) {
	t.Parallel()
	l := startLaptop(t, server.Config{LAN: true, BaseURL: "http://games.example"}, "wlan0", wifiIP)
	page := l.teacher().Open(paths.Wifi)
	if page.Value("#wifi-link", "value") != "http://games.example" || strings.Contains(page.Body+l.terminal.String(), wifiIP) {
		t.Errorf("the page says %q, and the terminal %q", page.Words("#networks"), l.terminal.String())
	}
}

func TestTheWifiPageIsMadeOfMessages(t *testing.T) {
	t.Parallel()
	for _, networks := range [][]string{nil, {"ap0", hotspotIP, "wlan0", wifiIP, "eth0", dockIP, "eth1", busyIP, "docker0", dockerIP}} {
		teacher := startLaptop(t, server.Config{}, networks...).teacher()
		teacher.Open(paths.Wifi).Submit("#wifi button").OK()
		page := teacher.Open(paths.Wifi + "?lang=en-XA")
		if shown := page.Find("[data-address]").Length(); shown != len(networks)/2 {
			t.Errorf("the page shows %d of %q", shown, networks)
		}
		for _, text := range readable(page.Document) {
			wantList(t, "words that are no message", unaccented(text))
		}
	}
}

func TestTheWifiPageKeepsUpInABrowser(t *testing.T) {
	l := startLaptop(t, server.Config{})
	page := browsertest.Open(t, browsertest.Laptop, l.opened.String())
	page.Loads(func() { page.Tap("#wifi button") })
	page.Wait("#no-network")
	page.Audit("wifi-waiting")

	l.join("vEthernet (WSL (Hyper-V firewall))", dockerIP, "Ethernet", dockIP, "Ethernet 2", busyIP, "Wi-Fi", wifiIP)
	page.Wait(`#in-use[data-address="` + l.url(wifiIP) + `"]`)
	page.Audit("wifi")
	page.Use(browsertest.Phone)
	page.Audit("wifi")
	page.Loads(func() { page.Tap(`button[value="` + l.url(dockIP) + `"]`) })
	page.Wait(`#in-use[data-address="` + l.url(dockIP) + `"]`)

	l.join()
	page.Wait("#no-network")
	l.join("Wi-Fi", wifiIP)
	page.Wait(`#in-use[data-address="` + l.url(wifiIP) + `"]`)
}
