package quizfile

import (
	"encoding/base64"
	"errors"
	"fmt"
	"math"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
)

// This file holds what GIFT and Moodle XML share: marked-up text, and answers that earn a part of the grade.

const (
	pluginFile   = "@@PLUGINFILE@@"
	mediaWarning = "the question depends on media (audio, video or an image) that was not imported"
	partWarning  = "answers that earn partial credit count as wrong here"
)

var errNoRightAnswer = errors.New("no answer is marked as right")

// graded is an answer and the percentage of the grade that it earns.
type graded struct {
	rendered
	credit    float64
	tolerance string
}

// setStem takes the question's text and its first image, which is inline or one of the base64 files.
func (d *draft) setStem(stem rendered, files map[string]string) {
	d.Title = stem.text
	if len(stem.images) > 0 {
		if d.picture = embeddedFile(stem.images[0].source, files); d.picture != nil {
			d.ImageAlt = clip(stem.images[0].alt, MaxImageAlt)
			stem.images = stem.images[1:]
		}
	}
	if stem.hasMedia() {
		d.warn(mediaWarning)
	}
}

func embeddedFile(source string, files map[string]string) []byte {
	_, encoded, inline := strings.Cut(source, ";base64,")
	if address, err := url.Parse(strings.TrimPrefix(source, pluginFile)); !inline && err == nil && strings.HasPrefix(source, pluginFile) {
		encoded = files[path.Base(address.Path)]
	}
	data, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(encoded), ""))
	if err != nil || len(data) == 0 {
		return nil
	}
	return data
}

// best lists the answers that earn the most.
func (d *draft) best(answers []graded) (indexes []int, err error) {
	top := 0.0
	for _, answer := range answers {
		top = max(top, answer.credit)
	}
	if top == 0 {
		return nil, errNoRightAnswer
	}
	for i, answer := range answers {
		if answer.credit == top {
			indexes = append(indexes, i)
		} else if answer.credit > 0 {
			d.warn(partWarning)
		}
	}
	return indexes, nil
}

func (d *draft) setChoice(kind Kind, answers []graded) (err error) {
	d.Kind = kind
	for i, answer := range answers {
		if answer.hasMedia() && answer.text == "" {
			return errors.New("its options are images or other media, and options can only be text")
		}
		if answer.hasMedia() {
			d.warn(mediaWarning)
		}
		d.Options = append(d.Options, answer.text)
		if answer.credit > 0 {
			d.Correct = append(d.Correct, i)
		}
	}
	if kind != Multiple || len(d.Correct) == 0 {
		d.Correct, err = d.best(answers)
	}
	return err
}

func (d *draft) setTruth(isTrue bool) {
	d.Kind, d.Options, d.Correct = TrueFalse, nil, []int{1}
	if isTrue {
		d.Correct = []int{0}
	}
}

func (d *draft) setTyped(answers []graded) error {
	d.Kind = Typed
	right, err := d.best(answers)
	for _, i := range right {
		spelling := answers[i].text
		if spelling == "*" {
			return errors.New("it accepts any answer (*), so it has no answer key")
		}
		if strings.Count(spelling, "*") > strings.Count(spelling, `\*`) {
			d.warn("* in an accepted answer is not a wildcard here: players must type it")
		}
		d.Accepted = append(d.Accepted, strings.ReplaceAll(spelling, `\*`, "*"))
	}
	return err
}

// setNumber takes the widest fully right answer, which must cover any others.
func (d *draft) setNumber(answers []graded) error {
	right, err := d.best(answers)
	if err != nil {
		return err
	}
	type span struct{ middle, reach float64 }
	spans := make([]span, len(right))
	for i, index := range right {
		if spans[i].middle, spans[i].reach, err = parseSpan(answers[index].text, answers[index].tolerance); err != nil {
			return err
		}
	}
	widest := slices.MaxFunc(spans, func(a, b span) int { return int(math.Copysign(1, a.reach-b.reach)) })
	for _, s := range spans {
		if tidy(math.Abs(s.middle-widest.middle)+s.reach) > widest.reach {
			return errors.New("it has several separate right numbers, and a number question takes one with a tolerance")
		}
	}
	d.Kind, d.Number, d.Tolerance = Number, &widest.middle, widest.reach
	return nil
}

// parseSpan reads a number and its tolerance, or a range written low..high.
func parseSpan(value, tolerance string) (middle, reach float64, err error) {
	if from, to, isRange := strings.Cut(value, ".."); isRange {
		low, err := parseNumber(from)
		if err != nil {
			return 0, 0, err
		}
		high, err := parseNumber(to)
		return tidy((low + high) / 2), tidy(math.Abs(high-low) / 2), err
	}
	if middle, err = parseNumber(value); err != nil || strings.TrimSpace(tolerance) == "" {
		return middle, 0, err
	}
	reach, err = parseNumber(tolerance)
	return middle, math.Abs(reach), err
}

// tidy removes the binary noise that arithmetic leaves on decimal numbers.
func tidy(x float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 12, 64), 64)
	return rounded
}

// addMoodleCategory keeps the last part of a path such as $course$/top/Unit 1, unless Moodle made it up.
func (c *collector) addMoodleCategory(categoryPath string) {
	name := strings.TrimSpace(categoryPath[strings.LastIndex(categoryPath, "/")+1:])
	if name != "top" && !strings.HasPrefix(name, "$") && !strings.HasPrefix(name, "Default for") {
		c.addCategory(name)
	}
}

func unplayable(kind string) error {
	return fmt.Errorf("%s questions cannot be played in a quiz", kind)
}
