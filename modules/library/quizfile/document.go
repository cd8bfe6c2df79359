package quizfile

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Limits on a set. The largest set with all its images still exports to less than MaxFileBytes.
const (
	MaxSetTitle      = 200
	MaxDescription   = 2000
	MaxCategories    = 20
	MaxCategory      = 80
	MaxSetTextBytes  = 8 << 20
	MaxSetImageBytes = 32 << 20
)

// Content is what an author writes in a quiz set.
type Content struct {
	Title       string     `json:"title"`
	Description string     `json:"description,omitempty"`
	Categories  []string   `json:"categories,omitempty"`
	Questions   []Question `json:"questions"`
}

// Document is a set as a file: it carries the images that its questions name.
type Document struct {
	Content
	Images map[string][]byte `json:"images,omitempty"`
}

// Normalize returns the set in its stored form, or a *FieldError.
func (c Content) Normalize() (_ Content, err error) {
	if c.Title, err = requiredText("title", c.Title, MaxSetTitle); err != nil {
		return Content{}, err
	}
	if c.Description, err = optionalText("description", c.Description, MaxDescription); err != nil {
		return Content{}, err
	}
	categories, err := textList("categories", c.Categories, MaxCategories, MaxCategory)
	if err != nil {
		return Content{}, err
	}
	c.Categories = nil
	for _, category := range categories {
		c.addCategory(category)
	}
	if c.Questions, err = normalizeAll(c.Questions); err != nil {
		return Content{}, err
	}
	return c, nil
}

func normalizeAll(questions []Question) ([]Question, error) {
	if len(questions) > MaxQuestions {
		return nil, invalid("questions", "must be at most %d, not %d", MaxQuestions, len(questions))
	}
	normalized := make([]Question, len(questions))
	for i, q := range questions {
		q, err := q.Normalize()
		if bad, ok := errors.AsType[*FieldError](err); ok {
			return nil, &FieldError{Field: fmt.Sprintf("questions[%d].%s", i, bad.Field), Problem: bad.Problem}
		}
		normalized[i] = q
	}
	encoded, err := json.Marshal(normalized)
	if err == nil && len(encoded) > MaxSetTextBytes {
		return nil, invalid("questions", "must hold at most %d MB of text", MaxSetTextBytes>>20)
	}
	return normalized, err
}

// addCategory keeps a new category if it fits. Files suggest categories, so one that does not is no error.
func (c *Content) addCategory(name string) {
	name, err := requiredText("category", oneLine(name), MaxCategory)
	known := slices.ContainsFunc(c.Categories, func(other string) bool { return strings.EqualFold(other, name) })
	if err == nil && !known && len(c.Categories) < MaxCategories {
		c.Categories = append(c.Categories, name)
	}
}

// ImageIDs lists the images that the questions use, each once.
func (c Content) ImageIDs() []string {
	var ids []string
	for _, q := range c.Questions {
		if q.Image != "" {
			ids = append(ids, q.Image)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// Export writes the JSON that Read turns back into the same document.
func (d Document) Export() ([]byte, error) { return indented(d) }

// Export writes the document together with what was skipped. Read takes that too.
func (r Result) Export() ([]byte, error) { return indented(r) }

func indented(value any) ([]byte, error) {
	data, err := json.Marshal(value, json.Deterministic(true), jsontext.WithIndent("  "))
	return append(data, '\n'), err
}
