package quizfile

import (
	"encoding/base64"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"hash/crc32"
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

type trivia struct {
	Type     string       `json:"type"`
	Category triviaText   `json:"category"`
	Question triviaText   `json:"question"`
	Right    triviaText   `json:"correct_answer"`
	Wrong    []triviaText `json:"incorrect_answers"`
}

// triviaText also takes the bare numbers and booleans of files that were edited by hand.
type triviaText string

func (t *triviaText) UnmarshalJSON(data []byte) error {
	if kind := jsontext.Value(data).Kind(); kind == '0' || kind == 't' || kind == 'f' {
		*t = triviaText(data)
		return nil
	}
	return json.Unmarshal(data, (*string)(t))
}

var (
	urlSafe    = regexp.MustCompile(`^[\w.~%+-]+$`)
	urlEscapes = regexp.MustCompile(`%[0-9A-F]{2}|[a-z]{2}\+\w`)
)

// decoding returns the inverse of the API's encode parameter, which a response does not repeat.
func (t trivia) decoding() func(string) (string, error) {
	kind, _ := base64.StdEncoding.DecodeString(t.Type)
	switch {
	case string(kind) == "multiple" || string(kind) == "boolean":
		return func(text string) (string, error) {
			data, err := base64.StdEncoding.DecodeString(text)
			return string(data), err
		}
	case urlSafe.MatchString(string(t.Question)) && urlEscapes.MatchString(string(t.Question)):
		return url.QueryUnescape
	}
	return func(text string) (string, error) { return html.UnescapeString(text), nil }
}

func (c *collector) fillTrivia(d *draft, value jsontext.Value) error {
	var t trivia
	if err := json.Unmarshal(value, &t); err != nil {
		return jsonProblem(err)
	}
	decode := t.decoding()
	var texts []string
	for _, encoded := range append([]triviaText{t.Category, t.Question, t.Right}, t.Wrong...) {
		text, err := decode(string(encoded))
		if err != nil {
			return fmt.Errorf("%s is not encoded like the rest of the question", quote(string(encoded)))
		}
		texts = append(texts, text)
	}
	c.addCategory(texts[0])
	d.Title = texts[1]
	d.setRightAndWrong(texts[2], texts[3:])
	return nil
}

// setRightAndWrong hides a right answer that was stored apart among the wrong ones. Its place
// depends on the text alone, so a preview shows what the import will store.
func (d *draft) setRightAndWrong(right string, wrong []string) {
	if pair := strings.ToLower(right + "/" + strings.Join(wrong, "/")); pair == "true/false" || pair == "false/true" {
		d.setTruth(pair == "true/false")
		return
	}
	place := int(crc32.ChecksumIEEE([]byte(d.Title+right))>>8) % (len(wrong) + 1)
	d.Kind, d.Options, d.Correct = Single, slices.Insert(slices.Clone(wrong), place, right), []int{place}
}
