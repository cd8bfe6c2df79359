package quizfile

import (
	"regexp"
	"slices"
	"strings"
)

var (
	giftWeight     = regexp.MustCompile(`^\s*%(-?\d+(?:[.,]\d+)?)%`)
	giftAnswerLine = regexp.MustCompile(`\n\s*[=~]`)
)

// giftAnswer is one answer between the braces, still escaped, without its feedback.
type giftAnswer struct {
	marker byte // '=' or '~'
	text   string
	credit float64
}

func (d *draft) setGIFTAnswers(body, format string) error {
	verdict, _, _ := strings.Cut(strings.ToUpper(body), "#")
	verdict = strings.TrimSpace(verdict)
	switch {
	case body == "":
		return unplayable("essay")
	case body[0] == '#':
		return d.setNumber(giftNumbers(strings.TrimSpace(body[1:])))
	case strings.Contains(body, "~"):
		answers, kind := splitGIFT(body, '~'), Multiple
		if slices.ContainsFunc(answers, func(a giftAnswer) bool { return a.marker == '=' }) {
			kind = Single
		}
		return d.setChoice(kind, gradeGIFT(answers, format))
	case strings.Contains(body, "=") && strings.Contains(body, "->"):
		return unplayable("matching")
	case slices.Contains([]string{"T", "TRUE", "F", "FALSE"}, verdict):
		d.setTruth(verdict[0] == 'T')
		return nil
	}
	return d.setTyped(gradeGIFT(splitGIFT(body, '='), "plain"))
}

func gradeGIFT(answers []giftAnswer, format string) []graded {
	list := make([]graded, len(answers))
	for i, answer := range answers {
		list[i].rendered, _ = giftText(answer.text, format)
		list[i].credit = answer.credit
	}
	return list
}

func giftNumbers(body string) []graded {
	answers := gradeGIFT(splitGIFT(body, '='), "plain")
	for i := range answers {
		answers[i].text, answers[i].tolerance, _ = strings.Cut(answers[i].text, ":")
	}
	return answers
}

// splitGIFT cuts at each = and ~; text before the first gets the marker given. Where every answer has a line
// of its own, authors rarely escape the = of "E = mc²" or "2+2=4", and such a sign stays text.
func splitGIFT(body string, marker byte) []giftAnswer {
	byLine := giftAnswerLine.MatchString(body)
	var answers []giftAnswer
	start, lineIsBlank := 0, true
	for i := 0; i <= len(body) && len(answers) <= MaxAccepted; i++ {
		if i == len(body) || body[i] == '~' || body[i] == '=' && (!byLine || lineIsBlank || opensAnswer(body, i)) {
			// Nothing before the first marker, or inside "~=", is no answer.
			if text := body[start:i]; strings.TrimSpace(text) != "" || start > 0 && marker == '=' {
				answers = append(answers, newGIFTAnswer(marker, text))
			}
			if i < len(body) {
				marker, start = body[i], i+1
			}
		}
		if i < len(body) {
			lineIsBlank = body[i] == '\n' || lineIsBlank && (body[i] == ' ' || body[i] == '\t' || body[i] == '~')
		}
	}
	return answers
}

// opensAnswer reports whether the = at i follows a space and touches the next word.
func opensAnswer(body string, i int) bool {
	return body[i-1] == ' ' && i+1 < len(body) && !strings.ContainsRune(" \n=", rune(body[i+1]))
}

func newGIFTAnswer(marker byte, text string) giftAnswer {
	answer := giftAnswer{marker: marker}
	if marker == '=' {
		answer.credit = 100
	}
	if weight := giftWeight.FindStringSubmatch(text); weight != nil {
		answer.credit, _ = parseNumber(strings.Replace(weight[1], ",", ".", 1))
		text = text[len(weight[0]):]
	}
	answer.text = text[:feedbackStart(text)]
	return answer
}

// feedbackStart finds the first # that is not part of a character reference such as &#39;.
func feedbackStart(text string) int {
	for i := range len(text) {
		if text[i] == '#' && (i == 0 || text[i-1] != '&') {
			return i
		}
	}
	return len(text)
}
