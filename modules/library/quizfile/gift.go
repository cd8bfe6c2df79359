package quizfile

import (
	"cmp"
	"errors"
	"regexp"
	"strings"
)

// Escaped characters hide behind control characters, which decode has removed, while the text is split.
var (
	giftHide = strings.NewReplacer(`\\`, "\x01", `\~`, "\x02", `\=`, "\x03", `\#`, "\x04", `\{`, "\x05", `\}`, "\x06", `\:`, "\x07", `\n`, "\x08")
	giftShow = strings.NewReplacer("\x01", `\`, "\x02", "~", "\x03", "=", "\x04", "#", "\x05", "{", "\x06", "}", "\x07", ":", "\x08", "\n")
)

const (
	gapMark = "\x0e"
	gap     = "_____"
)

var (
	giftSign   = regexp.MustCompile(`(?m)\{|^\s*(::|~|\$CATEGORY:)`)
	giftFormat = regexp.MustCompile(`^\s*\[(html|moodle|plain|markdown)\]`)
	giftCloze  = regexp.MustCompile(`\{\d*:[A-Z_]+:`)
	looseTail  = regexp.MustCompile(`([?!.？。])\s*` + gapMark + `[\s.";]*$|\s*` + gapMark + `$`)
)

func (c *collector) readGIFT(text string) {
	c.Format = "gift"
	var block []string
	number, start := 0, 0
	flush := func() {
		if len(block) > 0 {
			c.add(start, func(d *draft) error { return d.fromGIFT(giftHide.Replace(strings.Join(block, "\n"))) })
		}
		block = nil
	}
	for line := range strings.Lines(text) {
		number++
		trimmed := strings.TrimSpace(line)
		switch {
		case c.full():
			return
		case trimmed == "":
			flush()
		case strings.HasPrefix(trimmed, "//"):
		case strings.HasPrefix(trimmed, "$CATEGORY:"):
			flush()
			c.addMoodleCategory(strings.TrimPrefix(trimmed, "$CATEGORY:"))
		default:
			// A name straight after a closing brace can only begin the next question.
			if strings.HasPrefix(trimmed, "::") && len(block) > 0 && strings.HasSuffix(block[len(block)-1], "}") {
				flush()
			}
			if len(block) == 0 {
				start = number
			}
			block = append(block, strings.TrimRight(line, " \t\n"))
		}
	}
	flush()
}

func (d *draft) fromGIFT(block string) error {
	var name string
	if rest, ok := strings.CutPrefix(strings.TrimSpace(block), "::"); ok {
		if before, after, closed := strings.Cut(rest, "::"); closed {
			name, block = before, after
		}
	}
	head, rest, opened := strings.Cut(block, "{")
	body, tail, closed := strings.Cut(rest, "}")
	switch {
	case !opened:
		return errors.New("it has no answers in {braces}, so it is a description and not a question")
	case giftCloze.MatchString(block):
		return unplayable("Cloze (embedded answer)")
	case !closed:
		return errors.New("its { is not closed: a } is missing, or a blank line ends the question too early")
	case strings.Contains(rest, "{"):
		return errors.New(`it has more than one {: leave a blank line between questions, and write a brace in text as \{`)
	}
	stem, format := giftText(head+gapMark+tail, "")
	stem.text = strings.ReplaceAll(looseTail.ReplaceAllString(stem.text, "$1"), gapMark, gap)
	stem.text = cmp.Or(stem.text, giftShow.Replace(name))
	d.setStem(stem, nil)
	body, feedback, _ := strings.Cut(body, "####")
	explanation, _ := giftText(feedback, format)
	d.Explanation = explanation.text
	return d.setGIFTAnswers(strings.TrimSpace(body), format)
}

// giftText renders text in the format that its [prefix] names, or else the inherited one.
func giftText(text, format string) (rendered, string) {
	if prefix := giftFormat.FindStringSubmatch(text); prefix != nil {
		text, format = text[len(prefix[0]):], prefix[1]
	}
	return render(giftShow.Replace(text), format), format
}
