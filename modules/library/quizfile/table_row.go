package quizfile

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"
)

// kindNames maps a Type cell, without its spaces and punctuation, to a kind. "Multiple choice" says
// nothing about how many are right, so the key decides.
var kindNames = map[string]Kind{
	"": "", "multiplechoice": "", "multichoice": "", "mcq": "", "mc": "", "choice": "", "quiz": "",
	"single": Single, "singlechoice": Single, "singleanswer": Single, "singleselect": Single,
	"multiple": Multiple, "checkbox": Multiple, "checkboxes": Multiple, "multiselect": Multiple, "multipleselect": Multiple,
	"multipleanswer": Multiple, "multipleanswers": Multiple, "multipleresponse": Multiple, "msq": Multiple,
	"truefalse": TrueFalse, "trueorfalse": TrueFalse, "tf": TrueFalse, "boolean": TrueFalse,
	"typed": Typed, "typing": Typed, "typeanswer": Typed, "shortanswer": Typed, "fillintheblank": Typed, "fillintheblanks": Typed,
	"number": Number, "numeric": Number, "numerical": Number,
}

func (t table) fill(d *draft, r row) (err error) {
	if r.broken {
		return errors.New(`its quotes do not pair up: put the whole cell in quotes, and write a quote inside it as ""`)
	}
	if d.Kind, err = t.kindOf(r); err != nil {
		return err
	}
	d.Title, d.Explanation = t.cell(r, questionColumn), t.cell(r, explanationColumn)
	if d.Title == "" {
		return errors.New("the row has no question text")
	}
	if len(t.filled(r, mediaColumn)) > 0 {
		d.warn("the question depends on linked media, which is not fetched: add the image in the editor")
	}
	d.setTime(t.cell(r, timeColumn))
	if cell := t.cell(r, weightColumn); cell != "" {
		weight, err := parseNumber(cell)
		if err != nil {
			return fmt.Errorf("the weight %w", err)
		}
		d.Weight = &weight
	}
	return t.fillAnswer(d, r)
}

func (t table) kindOf(r row) (Kind, error) {
	for i := range r.cells {
		unlabelled := i >= len(t.cells) || strings.TrimSpace(t.cells[i]) == ""
		if unlabelled && slices.Equal(words(r.cell(i)), []string{"typing"}) { // Blooket's mark
			return Typed, nil
		}
		if r.delimited && i >= len(t.cells) && r.cell(i) != "" {
			return "", errors.New("the row has more cells than the header: put text that holds the separator in quotes")
		}
	}
	name := t.cell(r, kindColumn)
	kind, known := kindNames[strings.Join(words(name), "")]
	if !known {
		return "", fmt.Errorf("%w; the types are single, multiple, true_false, typed and number", unplayable(quote(name)))
	}
	return kind, nil
}

func (t table) fillAnswer(d *draft, r row) (err error) {
	options, numbers := t.optionsOf(r)
	key := t.cell(r, correctColumn)
	if len(t.filled(r, correctColumn)) > 1 {
		d.warn("several columns hold a right answer, and only %s was read", quote(t.cell(row{cells: t.cells}, correctColumn)))
	}
	isTrue, isTruth := parseTruth(key)
	switch wrong := t.filled(r, wrongColumn); {
	case d.Kind == Typed:
		d.Accepted = options
		// Beside spellings in the option columns, a number in Correct only points at one of them.
		if key != "" && byPosition(key, numbers) == nil && byText(key, options) == nil {
			d.Accepted = append(strings.Split(key, "|"), options...)
		}
	case d.Kind == Number:
		return d.setNumber([]graded{{text: key, credit: 100, tolerance: t.cell(r, toleranceColumn)}})
	case key == "" && len(options) == 0:
		return errors.New("the row has no answers")
	case key == "":
		return errNoRightAnswer
	case len(wrong) > 0:
		d.setRightAndWrong(key, wrong)
	case len(options) == 0 && isTruth && (d.Kind == TrueFalse || d.Kind == "" && len(key) > 1):
		d.setTruth(isTrue)
	case d.Kind == "" && len(t.options) == 0: // a list of questions and answers
		d.Accepted = strings.Split(key, "|")
	case len(options) == 0:
		return errors.New("the row has no options: add some, or give it the type typed or number")
	default:
		if d.Kind == "" && (t.format == "kahoot" || t.format == "blooket") {
			d.Kind = Single // in those games any one of the right answers scores
		}
		d.Options = options
		d.Correct, err = t.resolveKey(d, key, numbers)
	}
	return err
}

func (t table) resolveKey(d *draft, key string, numbers []int) ([]int, error) {
	asText, asPosition := byText(key, d.Options), byPosition(key, numbers)
	_, err := parseNumber(key)
	notNumber := err != nil
	switch {
	case asText != nil && (t.keysByText || asPosition == nil && notNumber):
		return asText, nil //nolint:nilerr // A key that is no number names an option by its text.
	case asPosition != nil && (!t.keysByText || notNumber):
		if asText != nil && !slices.Equal(asText, asPosition) && t.format == "spreadsheet" {
			d.warn("the right answer %s was read as an option's position, though it is also an option's text", quote(key))
		}
		return asPosition, nil
	case key == "0":
		return nil, errors.New("the right answer is 0, but options count from 1: if the whole file counts from 0, its other answers are off by one")
	}
	return nil, fmt.Errorf("the right answer %s matches none of the row's options", quote(key))
}

var (
	wholeNumber = regexp.MustCompile(`^(\d+)[.,]0+$`)
	// positionList leaves out C++, a range, and a list that a spreadsheet has made a date of.
	positionList = regexp.MustCompile(`^[\pL\pN\pZ\s,.;&|()\[\]，、]{1,100}$`)
	keyFillers   = wordSet("and option answer")
)

// byPosition reads keys such as 2, B, "1,3", 1.3 and "Option 2". It returns nil unless all of them are options.
func byPosition(key string, numbers []int) (indexes []int) {
	if !positionList.MatchString(key) {
		return nil
	}
	for _, word := range words(wholeNumber.ReplaceAllString(key, "$1")) {
		if index := slices.Index(numbers, position(word)); index >= 0 {
			indexes = append(indexes, index)
		} else if !keyFillers[word] {
			return nil
		}
	}
	return indexes
}

// byText finds the option that the key repeats, minding case only where options differ by nothing else.
func byText(key string, options []string) []int {
	index := slices.Index(options, key)
	if index < 0 {
		index = slices.IndexFunc(options, func(option string) bool { return strings.EqualFold(option, key) })
	}
	if index < 0 {
		return nil
	}
	return []int{index}
}

var (
	trueWords  = wordSet("true t yes y 1 wahr vrai verdadero verdadeiro vero waar")
	falseWords = wordSet("false f no n 0 falsch faux falso onwaar")
)

func parseTruth(text string) (isTrue, known bool) {
	text = strings.ToLower(text)
	return trueWords[text], trueWords[text] || falseWords[text]
}

var timePattern = regexp.MustCompile(`(?i)^(\d+(?:[.,]\d+)?)\s*(?:(min\pL*)|s|se[ckg]\pL*)?\.?$|^(?:0?0:)?(\d?\d):(\d\d)$`)

// setTime reads 20, "20 sec", "2 min" and 1:30. A question is still playable without its time limit.
func (d *draft) setTime(cell string) {
	if cell == "" {
		return
	}
	if parts := timePattern.FindStringSubmatch(oneLine(width.Fold.String(cell))); parts != nil {
		amount, _ := parseNumber(parts[1])
		minutes, _ := parseNumber(parts[3])
		rest, _ := parseNumber(parts[4])
		if parts[2] != "" {
			amount *= 60
		}
		if seconds := amount + 60*minutes + rest; seconds <= MaxTimeLimit && (seconds > 0 || cell == "0") {
			d.TimeLimit = int(math.Ceil(seconds))
			return
		}
	}
	d.warn("the time limit %s is not a number of seconds up to %d, so the default of %d applies", quote(cell), MaxTimeLimit, DefaultTimeLimit)
}
