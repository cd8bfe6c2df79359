package quizfile

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"strings"
)

// jsonFile is a Plenum export, which has questions, or an Open Trivia DB response, which has results.
type jsonFile struct {
	Title       string            `json:"title"`
	Description string            `json:"description"`
	Categories  []string          `json:"categories"`
	Images      map[string][]byte `json:"images"`
	Questions   []jsonEntry       `json:"questions"`
	Results     []jsonEntry       `json:"results"`
}

// jsonEntry is a list's element, left unread so that a bad one spoils only itself.
type jsonEntry struct {
	value  jsontext.Value
	offset int
}

func (e *jsonEntry) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	value, err := decoder.ReadValue()
	e.value, e.offset = value.Clone(), int(decoder.InputOffset())-len(value)
	return err
}

// jsonReader knows the line of each entry, given that it meets them in the file's order.
type jsonReader struct {
	*collector
	text         string
	images       map[string][]byte
	offset, line int
}

func (c *collector) readJSON(text string) error {
	c.Format = "plenum"
	r := jsonReader{collector: c, text: text, line: 1}
	var file jsonFile
	var target any = &file
	if strings.HasPrefix(strings.TrimSpace(text), "[") {
		target = &file.Questions
	}
	if err := json.Unmarshal([]byte(text), target); err != nil {
		if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
			return fmt.Errorf("the file is not valid JSON: line %d: %w", r.lineAt(int(syntax.ByteOffset)), syntax.Err)
		}
		return fmt.Errorf("the file is not a Plenum export or an Open Trivia DB response: %w", jsonProblem(err))
	}
	c.Title, c.Description, c.Categories, r.images = file.Title, file.Description, file.Categories, file.Images
	r.readEntries(file.Questions, 0)
	r.readEntries(file.Results, 0)
	return nil
}

func (r *jsonReader) readEntries(entries []jsonEntry, base int) {
	for _, entry := range entries {
		if r.full() {
			return
		}
		var shape struct {
			Trivia  jsontext.Value `json:"correct_answer"`
			Results []jsonEntry    `json:"results"`
		}
		// An entry of neither shape is reported when it is read as a question.
		_ = json.Unmarshal(entry.value, &shape)
		switch {
		case shape.Results != nil && base == 0: // several responses saved in one list
			r.readEntries(shape.Results, entry.offset)
		case shape.Trivia != nil:
			r.Format = "opentdb"
			r.add(r.lineAt(base+entry.offset), func(d *draft) error { return r.fillTrivia(d, entry.value) })
		default:
			r.add(r.lineAt(base+entry.offset), func(d *draft) error { return r.fillQuestion(d, entry.value) })
		}
	}
}

func (r *jsonReader) fillQuestion(d *draft, value jsontext.Value) error {
	if err := json.Unmarshal(value, &d.Question, json.RejectUnknownMembers(true)); err != nil {
		return jsonProblem(err)
	}
	if d.picture = r.images[d.Image]; d.Image != "" && d.picture == nil {
		d.warn("the question depends on an image that is not in the file")
	}
	d.Image = ""
	return nil
}

func (r *jsonReader) lineAt(offset int) int {
	if offset < r.offset {
		r.offset, r.line = 0, 1
	}
	offset = min(offset, len(r.text))
	r.line += strings.Count(r.text[r.offset:offset], "\n")
	r.offset = offset
	return r.line
}

// jsonProblem names the field without Go's type names.
func jsonProblem(err error) error {
	bad, ok := errors.AsType[*json.SemanticError](err)
	switch {
	case !ok:
		return err
	case bad.JSONPointer == "":
		return errors.New("a JSON object was expected")
	case errors.Is(err, json.ErrUnknownName):
		return fmt.Errorf("%s is not a field of a question", quote(bad.JSONPointer.LastToken()))
	}
	return fmt.Errorf("%s has the wrong type of value", quote(string(bad.JSONPointer[1:])))
}
