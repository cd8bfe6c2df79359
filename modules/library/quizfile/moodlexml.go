package quizfile

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
)

type moodleQuestion struct {
	Type     string         `xml:"type,attr"`
	Category moodleText     `xml:"category"`
	Name     moodleText     `xml:"name"`
	Stem     moodleText     `xml:"questiontext"`
	Feedback moodleText     `xml:"generalfeedback"`
	OldImage string         `xml:"image"`
	Single   string         `xml:"single"`
	UseCase  string         `xml:"usecase"`
	Answers  []moodleAnswer `xml:"answer"`
}

type moodleAnswer struct {
	moodleText
	Fraction  string `xml:"fraction,attr"`
	Tolerance string `xml:"tolerance"`
}

type moodleText struct {
	Format string `xml:"format,attr"`
	Text   struct {
		Plain    string     `xml:",chardata"`
		Source   string     `xml:",innerxml"`
		Elements []struct{} `xml:",any"`
	} `xml:"text"`
	Files []struct {
		Name   string `xml:"name,attr"`
		Base64 string `xml:",chardata"`
	} `xml:"file"`
}

func (t moodleText) render() rendered {
	if len(t.Text.Elements) > 0 { // HTML written without CDATA
		return render(t.Text.Source, "html")
	}
	return render(t.Text.Plain, t.Format)
}

// keepCharset lets a decoder pass an encoding declaration and take the bytes as they are.
func keepCharset(_ string, text io.Reader) (io.Reader, error) { return text, nil }

func (c *collector) readMoodleXML(text string) error {
	c.Format = "moodle_xml"
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.Entity = xml.HTMLEntity
	decoder.CharsetReader = keepCharset
	for !c.full() {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == "question" {
			var q moodleQuestion
			if err = decoder.DecodeElement(&q, &start); q.Type == "category" {
				c.addMoodleCategory(q.Category.Text.Plain)
			} else {
				c.add(line, q.fill)
			}
		}
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return fmt.Errorf("the file is not valid XML: %s", clip(err.Error(), 200))
		}
	}
	return nil
}

func (q moodleQuestion) fill(d *draft) error {
	files := map[string]string{}
	for _, file := range q.Stem.Files {
		files[file.Name] = file.Base64
	}
	stem := q.Stem.render()
	stem.text = cmp.Or(stem.text, q.Name.Text.Plain)
	stem.otherMedia = stem.otherMedia || strings.TrimSpace(q.OldImage) != ""
	d.setStem(stem, files)
	d.Explanation = q.Feedback.render().text

	answers, err := q.graded()
	switch q.Type {
	case "multichoice", "multichoiceset", "oumultiresponse":
		if single := strings.ToLower(strings.TrimSpace(q.Single)); q.Type == "multichoice" && single != "false" && single != "0" {
			return cmp.Or(err, d.setChoice(Single, answers))
		}
		return cmp.Or(err, d.setChoice(Multiple, answers))
	case "truefalse":
		return cmp.Or(err, d.setMoodleTruth(answers))
	case "shortanswer":
		if strings.TrimSpace(q.UseCase) == "1" {
			d.warn("upper and lower case count as the same here")
		}
		return cmp.Or(err, d.setTyped(answers))
	case "numerical":
		return cmp.Or(err, d.setNumber(answers))
	case "description":
		return errors.New("it is a description and not a question")
	}
	return unplayable(quote(q.Type))
}

func (q moodleQuestion) graded() ([]graded, error) {
	answers := make([]graded, len(q.Answers))
	for i, answer := range q.Answers {
		if q.Type == "shortanswer" || q.Type == "numerical" {
			answer.Format = "plain" // Moodle compares these as typed, whatever their format says
		}
		credit, err := parseNumber(strings.Replace(cmp.Or(answer.Fraction, "0"), ",", ".", 1))
		if err != nil {
			return nil, fmt.Errorf("the fraction %w", err)
		}
		answers[i] = graded{rendered: answer.render(), credit: credit, tolerance: answer.Tolerance}
	}
	return answers, nil
}

func (d *draft) setMoodleTruth(answers []graded) error {
	right, err := d.best(answers)
	if err != nil {
		return err
	}
	if isTrue, known := parseTruth(answers[right[0]].text); known && len(right) == 1 {
		d.setTruth(isTrue)
		return nil
	}
	return d.setChoice(TrueFalse, answers)
}
