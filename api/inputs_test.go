package api_test

import (
	"reflect"
	"testing"

	"plenum/app"
	"plenum/events"
	"plenum/modules/command"
)

// The validator panics on an unknown tag, but only when it first meets the type.
func TestEveryInputsRulesAreKnown(t *testing.T) {
	for _, module := range app.Wire(nil, nil, events.NewBus(), "").Modules {
		for _, c := range module.Commands {
			var panicked error
			func() {
				defer command.Recover(&panicked)
				_ = command.Validate(reflect.New(c.Input).Interface())
			}()
			if panicked != nil {
				t.Errorf("%s: %v", c.Name, panicked)
			}
		}
	}
}
