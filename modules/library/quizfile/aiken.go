package quizfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	aikenOption = regexp.MustCompile(`^([A-Za-z])[.)]\s*(.*)$`)
	aikenAnswer = regexp.MustCompile(`(?i)^ANSWER\s*[:：]\s*(.*)$`)
	aikenKey    = regexp.MustCompile(`^([A-Za-z](?:\s*[,; ]\s*[A-Za-z])*)\s*(?:[.)].*)?$`)
	aikenSign   = regexp.MustCompile(`(?im)^\s*(ANSWER\s*[:：]|A[.)].*\n\s*B[.)])`)
	giftAnswers = regexp.MustCompile(`\{\s*([=~#]|(T|F|TRUE|FALSE)\s*[#}])`)
)

func looksLikeAiken(text string) bool {
	const enough = 100
	return len(aikenSign.FindAllStringIndex(text, enough)) > len(giftAnswers.FindAllStringIndex(text, enough))
}

// aikenLine is a line that is not blank.
type aikenLine struct {
	number int
	text   string
	letter string // set if the line looks like an option
	rest   string // what follows the letter or ANSWER:
	isKey  bool
}

// aikenQuestion is a question whose ANSWER line has not come yet.
type aikenQuestion struct {
	start   int
	stem    []string
	letters []string
	options [][]string
}

func (c *collector) readAiken(text string) {
	c.Format = "aiken"
	var open *aikenQuestion
	var before, line aikenLine
	advance := func(next aikenLine) {
		if line.number > 0 {
			open = c.takeAikenLine(open, line, next, before.number+1 == line.number)
		}
		before, line = line, next
	}
	number := 0
	for raw := range strings.Lines(text) {
		if number++; c.full() {
			return
		}
		if trimmed := strings.TrimSpace(raw); trimmed != "" {
			next := aikenLine{number: number, text: strings.TrimRight(raw, " \t\n")}
			if key := aikenAnswer.FindStringSubmatch(trimmed); key != nil {
				next.isKey, next.rest = true, key[1]
			} else if option := aikenOption.FindStringSubmatch(trimmed); option != nil {
				next.letter, next.rest = strings.ToUpper(option[1]), option[2]
			}
			advance(next)
		}
	}
	advance(aikenLine{})
	if open != nil {
		c.skip(open.start, "the question has no ANSWER: line")
	}
}

// takeAikenLine returns the question that is open after the line. The next line tells an option from a
// question such as "E. coli is…", and a wrapped option from the next question.
func (c *collector) takeAikenLine(open *aikenQuestion, line, next aikenLine, adjoins bool) *aikenQuestion {
	inOptions := open != nil && len(open.options) > 0
	isOption := line.letter != "" && (inOptions || next.letter != "A" && (open == nil || line.letter == "A"))
	switch {
	case line.isKey && open == nil:
		c.skip(line.number, "this ANSWER: line has no question before it")
	case line.isKey:
		c.add(line.number, func(d *draft) error { return d.fromAiken(open, line.rest) })
		return nil
	case isOption && open == nil:
		c.skip(line.number, "this option has no question before it")
	case isOption:
		open.letters, open.options = append(open.letters, line.letter), append(open.options, []string{line.rest})
	case inOptions && adjoins && (next.isKey || next.letter > "A"):
		last := &open.options[len(open.options)-1]
		*last = append(*last, line.text)
	case open != nil && !inOptions && adjoins:
		open.stem = append(open.stem, line.text)
	default:
		if open != nil {
			c.skip(line.number, fmt.Sprintf("the text from line %d, %s, has no ANSWER: line before this question begins",
				open.start, quote(open.stem[0])))
		}
		return &aikenQuestion{start: line.number, stem: []string{line.text}}
	}
	return open
}

func (d *draft) fromAiken(q *aikenQuestion, answer string) error {
	d.Title = strings.Join(q.stem, "\n")
	for i, lines := range q.options {
		if slices.Index(q.letters, q.letters[i]) != i {
			return fmt.Errorf("two options have the letter %s", q.letters[i])
		}
		d.Options = append(d.Options, strings.Join(lines, "\n"))
	}
	key := aikenKey.FindStringSubmatch(answer)
	if key == nil {
		return fmt.Errorf("ANSWER: must be followed by the right option's letter, not %s", quote(answer))
	}
	for _, letter := range words(key[1]) {
		index := slices.Index(q.letters, strings.ToUpper(letter))
		if index < 0 {
			return fmt.Errorf("the answer is %s, but no option has that letter", strings.ToUpper(letter))
		}
		d.Correct = append(d.Correct, index)
	}
	return nil
}
