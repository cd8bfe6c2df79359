package main

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"plenum/api"
	"plenum/app"
	"plenum/events"
)

func TestCommittedSpecIsFresh(t *testing.T) {
	want, err := generate("../..")
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile("../../openapi.yaml"); !bytes.Equal(got, want) {
		t.Fatal("openapi.yaml is stale: run go generate")
	}
}

func TestRoutesAndSpecMatch(t *testing.T) {
	spec, err := openapi3.NewLoader().LoadFromFile("../../openapi.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if err := spec.Validate(t.Context()); err != nil {
		t.Fatal(err)
	}
	var described, served []string
	for path, item := range spec.Paths.Map() {
		for method := range item.Operations() {
			described = append(described, method+" "+path)
		}
	}
	wiring := app.Wire(nil, nil, events.NewBus(), "")
	for _, route := range api.New(api.Options{}, wiring.Rooms, wiring.Hub, wiring.Modules).Routes() {
		if strings.Contains(route, " /api/") || strings.HasSuffix(route, "z") {
			served = append(served, pathParameter.ReplaceAllString(route, "{$1}"))
		}
	}
	slices.Sort(described)
	slices.Sort(served)
	if !slices.Equal(described, served) {
		t.Fatalf("described:\n%s\nserved:\n%s", strings.Join(described, "\n"), strings.Join(served, "\n"))
	}
}
