package quizfile

import "testing"

var giftSamples = []sample{
	{name: "every kind", file: `// a comment
$CATEGORY: $course$/top/Rivers

::one::Longest?{~Thames =Nile#Yes ####It is 6,650 km long.}

Pick two{~%50%Rhine ~%50%Elbe ~%-100%Alps}

The Seine is in France.{TRUE#no#yes}

The Po is in Spain.{F}

Through Vienna?{=Danube =Donau}

Mouths?{#3:1}

Between?{#0.1..0.2}`, want: []string{
		"single | Longest? | Thames | *Nile | why: It is 6,650 km long.",
		"multiple | Pick two | *Rhine | *Elbe | Alps",
		"true_false | The Seine is in France. | *True | False",
		"true_false | The Po is in Spain. | True | *False",
		"typed | Through Vienna? | Danube | Donau",
		"number | Mouths? | 3±1",
		"number | Between? | 0.15±0.05"}},
	{name: "missing word", file: "Ice {=melts ~freezes} when warm.\n\nWater is {=wet}.\n\nWhy? {=so}\";\n\n[html]<p>How? {=thus}</p>",
		want: []string{"single | Ice _____ when warm. | *melts | freezes", "typed | Water is _____. | wet", "typed | Why? | so", "typed | How? | thus"}},
	{name: "escapes", file: `::a\::b::Is \{x\} a\: set\nor not? see http://x.y{=\\ ~\~ ~a\=b ~C\#}`,
		want: []string{"single | Is {x} a: set\nor not? see http://x.y | *\\ | ~ | a=b | C#"}},
	{name: "a percent sign is a weight only as a closed number", file: "Share?{=50% ~%d of it ~10% or 20%}",
		want: []string{"single | Share? | *50% | %d of it | 10% or 20%"}},
	{name: "unescaped equals signs on their own lines", file: "Energy?{\n=E = mc² #as 1+1=2\n~E=mv\n}\n\nGap?{\n~a\n~=b\n}",
		want: []string{"single | Energy? | *E = mc² | E=mv", "single | Gap? | a | *b"}},
	{name: "markup", file: "[html]<p>10<sup>3</sup> of H<sub>2</sub>O &amp; List<String></p>{=<b>a</b> ~it&#39;s}\n\nWhat does <p> do?{=<a> ~<br>}",
		want: []string{"single | 10³ of H₂O & List<String> | *a | it's", "single | What does <p> do? | *<a> | <br>"}},
	{name: "named questions need no blank line", file: "::Is ice cold?::{T}\n::b::Hot?{F}",
		want: []string{"true_false | Is ice cold? | *True | False", "true_false | Hot? | True | *False"}},
	{name: "losses are told", file: "A{=x =%50%y}\n\n[html]B<img src\\=\"b.png\">{T}\n\nC{=colo*r}",
		want:     []string{"typed | A | x", "true_false | B | *True | False", "typed | C | colo*r"},
		warnings: []string{"1: partial credit", "3: media", "5: wildcard"}},
	{name: "what cannot be played", file: "Just text\n\nEssay{}\n\nMatch{=a->b =c->d}\n\nGap {1:MC:~a~=b}\n\nNone{~a ~b}\n\nOpen{=a\n\nA{T}\nB{F}\n\nRoots{#=2 =-2}\n\nBig{#1,234}",
		skipped: []string{"1: braces", "3: essay", "5: matching", "7: Cloze", "9: marked as right", "11: not closed", "13: more than one {", "16: several", "18: ambiguous"}},
	{name: "no braces at all", file: "Which?\n\n~ a\n= b", skipped: []string{"1: braces", "3: braces"}},
}

func TestGIFT(t *testing.T) { checkSamples(t, "gift", giftSamples) }
