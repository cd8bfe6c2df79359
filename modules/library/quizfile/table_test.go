package quizfile

import (
	"strings"
	"testing"
)

var plainSamples = []sample{
	{name: "keys by number, letter and text", file: "Question,A,B,C,Answer\nOne,x,y,z,2\nTwo,x,y,z,\"a, C\"\nThree,x,y,z,Z\nGap,x,,z,3\nRound,x,y,z,2.0",
		want: []string{"single | One | x | *y | z", "multiple | Two | *x | y | *z", "single | Three | x | y | *z", "single | Gap | x | *z", "single | Round | x | *y | z"}},
	{name: "a column of texts stays texts", file: "question,option_1,option_2,option_3,correctAnswer\n1+1,2,3,4,2\n5+5,9,10,11,10",
		want: []string{"single | 1+1 | *2 | 3 | 4", "single | 5+5 | 9 | *10 | 11"}},
	{name: "a key with two readings is told", file: "Question,Option 1,Option 2,Correct\n1+1,2,3,2",
		want: []string{"single | 1+1 | 2 | *3"}, warnings: []string{"2: position"}},
	{name: "C++ is no position", file: "Question,A,B,C,Correct,Max points\nOne,C++,Go,Ada,C++,1\nTwo,x,y,z,1-3,1\nThree,x,y,z,[1 3],1",
		want: []string{"single | One | *C++ | Go | Ada", "multiple | Three | *x | y | *z"}, skipped: []string{"3: matches none"}},
	{name: "a second key column is told", file: "Question,A,B,Correct 1,Correct 2\nOne,x,y,A,B",
		want: []string{"single | One | *x | y"}, warnings: []string{"2: “Correct 1”"}},
	{name: "questions and answers", file: "Question;Answer\nCapital of Peru?;Lima\nIce is cold;TRUE",
		want: []string{"typed | Capital of Peru? | Lima", "true_false | Ice is cold | *True | False"}},
	{name: "wrong answers apart", file: "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\nCold?,False,True,",
		want: []string{"true_false | Cold? | True | *False"}},
	{name: "times and numbers", file: "Question;Type;Correct;Tolerance;Time;Weight\nA;number;1.234,5;0,5;1:30;0,5\nB;Number;−3;;2 min;\nC;number;1;;soon;\nD;number;1,234;;;",
		want:     []string{"number | A | 1234.5±0.5 | 90s | x0.5", "number | B | -3±0 | 120s", "number | C | 1±0"},
		warnings: []string{"4: time limit"}, skipped: []string{"5: ambiguous"}},
	{name: "a bad row spoils only itself", file: "Question,Option 1,Option 2,Correct\n\"Open,x,y,1\nA 12\" pizza,x,y,1\nOne, two,x,y,1\nZero,x,y,0\nFar,x,y,3\nNone,x,y,\n,x,y,1\n\"Two\nlines\",x,y,2",
		want:    []string{`single | A 12" pizza | *x | y`, "single | Two\nlines | x | *y"},
		skipped: []string{"2: quotes", "4: more cells", "5: count from 1", "6: matches none", "7: marked as right", "8: no question text"}},
}

var blooketSamples = []sample{{name: "template", file: "\"Blooket\nImport Template\",,,,,,,,,\n" +
	"Question #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",\"Answer 4\n(Optional)\",\"Time Limit (sec)\n(Max: 300 seconds)\",\"Correct Answer(s)\n(Only include Answer #)\",,\n" +
	"1,Even?,2,3,4,,15,\"1,3\",,\n2,Spell 7,seven,Seven!,,,,,,typing\n3,Forgot,,,,,,,,\n4,,,,,,20,,,\n",
	want: []string{"single | Even? | *2 | 3 | *4 | 15s", "typed | Spell 7 | seven | Seven!"}, skipped: []string{"10: no answers"}}}

func TestPlainTables(t *testing.T) { checkSamples(t, "spreadsheet", plainSamples) }

func TestBlooket(t *testing.T) { checkSamples(t, "blooket", blooketSamples) }

func TestKahoot(t *testing.T) {
	const times = " – 5, 10, 20, 30, 60, 90, 120, 240"
	var samples []sample
	for name, header := range map[string][]any{
		"English": {"", "Question - max 120 characters", "Answer 1 - max 75 characters", "Answer 2 - max 75 characters", "Answer 3 - max 75 characters",
			"Answer 4 - max 75 characters", "Time limit (sec)" + times, "Correct answer(s) - choose at least one"},
		"short":   {"", "Question", "Answer 1", "Answer 2", "Answer 3", "Answer 4", "Time", "Correct"},
		"Spanish": {"", "Pregunta (máx. 120)", "Respuesta 1", "Respuesta 2", "Respuesta 3", "Respuesta 4", "Límite de tiempo" + times, "Respuesta(s) correcta(s)"},
		"Greek":   {"", "Ερώτηση", "Απάντηση 1", "Απάντηση 2", "Απάντηση 3", "Απάντηση 4", "Χρόνος" + times, "Σωστή"},
	} {
		rows := [][]any{{}, {"", "Quiz template"}, {"", "Add questions, at least two answers, and choose the correct answer"}, {}, header,
			{1, "Odd? ", 1, 2, 3, 4, 30, 1.3}, {2, "Cold?", true, false, nil, nil, 5, 2}, {3}, {4, "Blank", "a", "b", nil, nil, 5, 4}, {5}}
		samples = append(samples, sample{name: name, file: string(workbook(t, rows)), skipped: []string{"9: matches none"},
			want: []string{"single | Odd? | *1 | 2 | *3 | 4 | 30s", "single | Cold? | TRUE | *FALSE | 5s"}})
	}
	moved := workbook(t, [][]any{{"#", "Correct answer(s)", "Notes", "Answer 1", "Answer 2", "Question - max 95 characters", "Time limit (sec) - 5,10,20,30,60", "Notes"},
		{1, 2, "n", "a", "b", "Q", 10, "n"}})
	checkSamples(t, "kahoot", append(samples, sample{name: "moved columns", file: string(moved), want: []string{"single | Q | a | *b | 10s"}}))
}

func TestQuizizz(t *testing.T) {
	file := workbook(t, [][]any{{"Read me first"}}, [][]any{
		{"Question Text", "Question Type", "Option 1", "Option 2", "Option 3", "Correct Answer", "Time in seconds", "Image Link", "Answer explanation"},
		{"Text of the question\n\n(required)", "Question Type", "Text for option 1", "Text for option 2"},
		{"One", "Multiple Choice", "a", "b", "c", 3, 20, "https://example.com/a.png", "So."},
		{"Some", "Checkbox", "a", "b", "c", "1,2"},
		{"Word", "Fill-in-the-Blank", "grey", "gray"},
		{"Mood", "Poll", "a", "b"},
		{"Why", "Open-Ended"},
	})
	checkSamples(t, "quizizz", []sample{{name: "every type, on the second sheet", file: string(file),
		want:    []string{"single | One | a | b | *c | 20s | why: So.", "multiple | Some | *a | *b | c", "typed | Word | grey | gray"},
		skipped: []string{"6: Poll", "7: Open-Ended"}, warnings: []string{"1: “Sheet1”: not read", "3: linked media"}}})
}

func TestTemplatesImportWhole(t *testing.T) {
	for _, template := range []func() ([]byte, error){TemplateCSV, TemplateXLSX} {
		file, err := template()
		if err != nil {
			t.Fatal(err)
		}
		checkSamples(t, "spreadsheet", []sample{{name: "template", file: string(file), want: []string{
			"single | Which planet is closest to the Sun? | Venus | *Mercury | Mars | Earth | 20s | why: Mercury orbits the Sun in 88 days.",
			"multiple | Which of these are mammals? | *Whale | Shark | *Bat | Penguin | 30s | x2",
			"true_false | A square has four equal sides. | *True | False | 10s | x0 | why: A weight of 0 makes a warm-up.",
			"typed | Which country's capital is Amsterdam? | Netherlands | The Netherlands | 30s",
			"number | How many kilometres long is a marathon? | 42.2±0.5 | 30s"}}})
	}
}

func TestUntidyTablesReadLikeCleanOnes(t *testing.T) {
	const clean = "Question,Option 1,Option 2,Option 3,Correct\nÉté?,oui,,non,3\n"
	var samples []sample
	for name, file := range map[string]string{
		"semicolons": "sep=;\n" + strings.ReplaceAll(clean, ",", ";"),
		"tabs":       strings.ReplaceAll(clean, ",", "\t"),
		"spaces":     strings.ReplaceAll(clean, ",", " , "),
		"titles":     "My \"best\" quiz\n,,,\nClass 4; term 2, week 1\n" + clean,
		"blank rows": strings.ReplaceAll(clean, "\n", "\n\n,,,,\n"),
		"upper case": strings.Replace(clean, "Question,Option", "QUESTION,OPTION", 1),
		"CRLF, BOM":  "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":         strings.ReplaceAll(clean, "\n", "\r"),
	} {
		samples = append(samples, sample{name: name, file: file, want: []string{"single | Été? | oui | *non"}})
	}
	checkSamples(t, "spreadsheet", samples)
}
