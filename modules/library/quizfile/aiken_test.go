package quizfile

import "testing"

var aikenSamples = []sample{
	{name: "tight", file: "Is <b> & {x} text?\nA)yes\nB)no\nANSWER:A\nNext?\na. one\nb. two\nAnswer: b",
		want: []string{"single | Is <b> & {x} text? | *yes | no", "single | Next? | one | *two"}},
	{name: "double spaced", file: "\nWhich?\n\nA. one\n\nB. two\n\nANSWER: B) two\n", want: []string{"single | Which? | one | *two"}},
	{name: "questions that look like options", file: "E. coli is a\nA. germ\nB. fish\nANSWER: A\n\nA. Lincoln was a\nA. king\nB. president\nANSWER: B",
		want: []string{"single | E. coli is a | *germ | fish", "single | A. Lincoln was a | king | *president"}},
	{name: "wrapped lines", file: "First\nsecond?\nA) long\noption\nB) short\nC) also\nANSWER: A, C",
		want: []string{"multiple | First\nsecond? | *long\noption | short | *also"}},
	{name: "faults", file: "My quiz\n\nOne?\nA) a\nANSWER: A\nB) lost\nANSWER: B\nTwo?\nA) a\nB) b\nANSWER: C\nGood?\nA) a\nB) b\nANSWER: A\nLast?\nA) a\nB) b",
		want:    []string{"single | Good? | *a | b"},
		skipped: []string{"3: from line 1", "5: at least 2", "6: no question", "7: no question", "11: no option has that letter", "16: no ANSWER"}},
}

func TestAiken(t *testing.T) { checkSamples(t, "aiken", aikenSamples) }
