package cli

import (
	"net"
	"strings"
	"testing"
)

// FuzzTrustedProxy checks that a range reads back, and that an address is trusted without its neighbours.
func FuzzTrustedProxy(f *testing.F) {
	for _, text := range []string{"10.0.0.1", "10.1.2.3/8", "::1", "::ffff:10.0.0.1", "fe80::1%eth0", "proxy"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		networks, err := readNetworks([]string{text})
		if err != nil {
			return
		}
		network := networks[0]
		if again, err := readNetworks([]string{network.String()}); err != nil || again[0].String() != network.String() {
			t.Errorf("%q is %v, which reads back as %v (%v)", text, network, again, err)
		}
		if address := net.ParseIP(text); address != nil {
			if ones, bits := network.Mask.Size(); ones != bits || !network.Contains(address) {
				t.Errorf("%q is %v", text, network)
			}
		}
	})
}

// FuzzSimulateOption checks that an accepted --option keeps its key and its value.
func FuzzSimulateOption(f *testing.F) {
	for _, option := range []string{"size=8", " ships =a=b,c", "=1", "size"} {
		f.Add(option)
	}
	f.Fuzz(func(t *testing.T, option string) {
		plan, err := (&simulateCommand{Game: "black-bones", Option: []string{option}}).plan()
		if (err == nil) != (len(plan.Options) == 1) {
			t.Fatalf("%q gives %v (%v)", option, plan.Options, err)
		}
		for key, value := range plan.Options {
			if typed, found := strings.CutSuffix(option, "="+value.(string)); !found || key == "" || key != strings.TrimSpace(typed) {
				t.Errorf("%q gives %v", option, plan.Options)
			}
		}
	})
}
