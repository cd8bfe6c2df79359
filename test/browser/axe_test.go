package browser

import (
	"strings"
	"testing"
)

// Every Shot is audited. This shows that the audit can fail.
func TestTheAuditFindsPlantedFaults(t *testing.T) {
	h := newHall(t)
	phone := h.Device("phone", Phone)
	phone.Go(h.URL + "/")
	phone.See("Join the room")
	phone.Shot("phone-start")
	phone.Until(`document.querySelector("h1").style.color = "#ddd"`)
	phone.Until(`document.querySelector("main").appendChild(document.createElement("button"))`)
	found := phone.violations(wcag22AA)
	for _, rule := range []string{"color-contrast", "button-name"} {
		if !strings.Contains(found, rule) {
			t.Errorf("%s is not among %q", rule, found)
		}
	}
}
