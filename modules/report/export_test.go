package report

import (
	"strconv"
	"strings"
	"testing"

	"plenum/test/property"

	"pgregory.net/rapid"
)

func TestDefuse(t *testing.T) {
	for text, want := range map[string]string{
		"": "", "007": "007", "a-b": "a-b", "wink ;-)": "wink ;-)", "list\n- one": "list\n- one",
		"=1+1": "'=1+1", "-5": "'-5", "\t@x": "'\t@x", "＝1": "'＝1", "a;=1": "a;'=1", "a\n+SUM(1)": "a\n'+SUM(1)",
		"a;-+SUM(1)": "a;'-+SUM(1)", "a;+$A$1": "a;'+$A$1", "a;--cmd|x": "a;'--cmd|x", "a; - b": "a; - b",
	} {
		if got := defuse(text); got != want {
			t.Errorf("defuse(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestDefuseAddsOnlyApostrophesAndLeavesNoFormula(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("=+-@;\n\" a1"))).Draw(t, "text")
		safe := defuse(text)
		if strings.ReplaceAll(safe, "'", "") != text || strings.IndexAny(safe, "=+-@") == 0 || strings.Contains(safe, ";=") || strings.Contains(safe, "\n=") {
			t.Fatalf("%q became %q", text, safe)
		}
	})
}

func TestWideTablesAreSplitWithoutLosingAColumn(t *testing.T) {
	report := Report{Items: make([]Item, 2*maxColumns+1), People: []Person{{Name: "Ada"}}}
	for i := range report.Items {
		report.Items[i].Title = strconv.Itoa(i)
		report.People[0].Responses = append(report.People[0].Responses, Response{Item: int32(i), Text: strconv.Itoa(i)})
	}
	const lead = 5
	seen := 0
	for _, table := range report.participation() {
		for row := range table.rows {
			for column, cell := range row[lead:] {
				if row[0] != "Ada" || cell != strconv.Itoa(seen) || !strings.HasSuffix(table.header[lead+column], " "+strconv.Itoa(seen)) {
					t.Fatalf("%v is under %q", cell, table.header[lead+column])
				}
				seen++
			}
		}
	}
	if seen != len(report.Items) {
		t.Fatalf("%d columns of %d", seen, len(report.Items))
	}
}
