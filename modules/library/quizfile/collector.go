package quizfile

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
)

// collector gathers the Result while a reader walks its file.
type collector struct {
	Result
	imageBytes int
	tableBytes int
	sheet      string // named in each note, where a line number alone is not enough
}

// draft is a question as a reader found it, not yet checked.
type draft struct {
	Question
	picture  []byte
	warnings []string
}

func (d *draft) warn(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); !slices.Contains(d.warnings, warning) {
		d.warnings = append(d.warnings, warning)
	}
}

// add runs a reader's code for one question and files the outcome, so that nothing goes missing unlisted.
func (c *collector) add(line int, fill func(*draft) error) {
	var d draft
	err := fill(&d)
	if err == nil {
		d.Question, err = d.Normalize()
	}
	if err != nil {
		c.skip(line, err.Error())
		return
	}
	if d.picture != nil {
		if d.Image, err = c.keepImage(d.picture); err != nil {
			d.ImageAlt = ""
			d.warn("the question depends on an image that was left out: %v", err)
		}
	}
	c.Questions = append(c.Questions, d.Question)
	for _, warning := range d.warnings {
		c.Warnings = append(c.Warnings, c.note(line, warning))
	}
}

func (c *collector) skip(line int, reason string) {
	c.Skipped = append(c.Skipped, c.note(line, reason))
}

func (c *collector) note(line int, reason string) Note {
	if c.sheet != "" {
		reason = fmt.Sprintf("sheet %s: %s", quote(c.sheet), reason)
	}
	return Note{line, reason}
}

// full tells a reader to stop: the file will be refused.
func (c *collector) full() bool {
	return len(c.Questions) > MaxQuestions || len(c.Skipped) > MaxQuestions
}

func (c *collector) keepImage(data []byte) (id string, err error) {
	if _, err := ImageType(data); err != nil {
		return "", err
	}
	id = ImageDigest(data)
	if c.Images[id] != nil {
		return id, nil
	}
	if c.imageBytes+len(data) > MaxSetImageBytes {
		return "", fmt.Errorf("a set holds at most %d MB of images", MaxSetImageBytes>>20)
	}
	if c.Images == nil {
		c.Images = map[string][]byte{}
	}
	c.Images[id] = data
	c.imageBytes += len(data)
	return id, nil
}

// ImageDigest is an image's id inside a Document. It depends only on the bytes, so it is the same on every server.
func ImageDigest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}
