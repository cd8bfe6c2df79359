package quizfile

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"
)

// moodle puts each question, given as type, text and the rest, on its own line from line 3.
func moodle(questions ...[3]string) string {
	lines := []string{`<?xml version="1.0" encoding="UTF-8"?>`,
		`<quiz><question type="category"><category><text>$course$/top/Unit 1</text></category></question>`}
	for _, q := range questions {
		lines = append(lines, fmt.Sprintf(`<question type=%q><questiontext format="html">%s</questiontext>%s</question>`, q[0], q[1], q[2]))
	}
	return strings.Join(append(lines, "</quiz>"), "\n")
}

func cdata(text string) string { return "<text><![CDATA[" + text + "]]></text>" }

func answer(fraction, text string) string {
	return fmt.Sprintf(`<answer fraction=%q format="html">%s<feedback><text>no</text></feedback></answer>`, fraction, cdata(text))
}

var moodleSamples = []sample{
	{name: "every kind", file: moodle(
		[3]string{"multichoice", cdata("<p>1 &lt; 2?</p><ul><li>x</li></ul>"), answer("0", "<p>no</p>") + answer("100", "yes&nbsp;") + "<generalfeedback><text>Count.</text></generalfeedback>"},
		[3]string{"multichoice", "<text>&lt;b&gt;Two&lt;/b&gt;</text>", "<single>false</single>" + answer("50", "a") + answer("-100", "b") + answer("50", "c")},
		[3]string{"truefalse", "<text><p>Raw <i>tags</i></p></text>", answer("100", "false") + answer("0", "true")},
		[3]string{"shortanswer", cdata("Tag?"), answer("100", "<p>") + answer("0", "*")},
		[3]string{"numerical", cdata("g?"), `<answer fraction="100"><text>9,8</text><tolerance>0.1</tolerance></answer>` + answer("0", "*")},
	), want: []string{
		"single | 1 < 2?\n• x | no | *yes | why: Count.",
		"multiple | Two | *a | b | *c",
		"true_false | Raw tags | True | *False",
		"typed | Tag? | <p>",
		"number | g? | 9.8±0.1"}},
	{name: "media", file: moodle(
		[3]string{"truefalse", cdata(`Grey? <img src="@@PLUGINFILE@@/a%20b.png?time=1" alt="A square">`) +
			`<file name="a b.png" encoding="base64">` + base64.StdEncoding.EncodeToString(tinyPNG()) + "</file>", answer("100", "true")},
		[3]string{"truefalse", cdata(`Loud? <audio src="a.mp3"></audio>`), answer("100", "true")},
		[3]string{"truefalse", cdata(`Safe? <img src="data:image/svg+xml;base64,PHN2Zy8+">`), answer("100", "true")},
		[3]string{"multichoice", cdata("Flag?"), answer("100", `<img src="a.png">`) + answer("0", `<img src="b.png">`)},
	), want: []string{"true_false | Grey? | *True | False | image: A square", "true_false | Loud? | *True | False", "true_false | Safe? | *True | False"},
		warnings: []string{"4: media", "5: left out"}, skipped: []string{"6: options are images"}},
	{name: "what cannot be played", file: moodle(
		[3]string{"essay", cdata("Discuss"), ""},
		[3]string{"multichoice", cdata("None"), answer("0", "a") + answer("0", "b")},
		[3]string{"multichoice", cdata("Odd"), answer("all", "a") + answer("0", "b")},
	), skipped: []string{"3: essay", "4: marked as right", "5: fraction"}},
	{name: "declared encoding", file: strings.Replace(moodle([3]string{"shortanswer", cdata("Caf\xe9?"), answer("100", "oui")}), "UTF-8", "ISO-8859-1", 1),
		want: []string{"typed | Café? | oui"}},
}

func TestMoodleXML(t *testing.T) { checkSamples(t, "moodle_xml", moodleSamples) }
