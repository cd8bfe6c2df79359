package quizfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path"
	"regexp"
	"strings"
)

// Limits on a file. Only the formats that carry images need the larger one.
const (
	MaxFileBytes      = 64 << 20
	MaxPlainTextBytes = 16 << 20
	maxDelimiters     = 3_000_000 // each tag, element or cell costs a parser far more than its bytes
)

// Errors of Read that a caller may want to tell from an unreadable file.
var (
	ErrTooLarge = errors.New("the file is too large")
	ErrEncoding = errors.New("the file's encoding is needed")
)

// Options say what the bytes cannot.
type Options struct {
	Name     string // the file's name: the default title, and a hint at the format
	Encoding string // a WHATWG label such as windows-1252, for text that is not Unicode
}

// Note is something that the person importing should know about a line, or a spreadsheet's row.
type Note struct {
	Line   int    `json:"line"`
	Reason string `json:"reason"`
}

// Result is what a file holds. Skipped lists what cannot be played; Warnings, what lost something on the way.
type Result struct {
	Format string `json:"format"`
	Document
	Skipped  []Note `json:"skipped"`
	Warnings []Note `json:"warnings"`
}

// Read recognises a file's format and reads its questions. Every error is the file's fault and says what to do.
func Read(data []byte, opts Options) (Result, error) {
	if len(data) > MaxFileBytes {
		return Result{}, fmt.Errorf("%w: the limit is %d MB", ErrTooLarge, MaxFileBytes>>20)
	}
	name := path.Base(strings.ReplaceAll("/"+opts.Name, `\`, "/"))
	extension := path.Ext(name)
	var c collector
	if err := c.read(data, strings.ToLower(extension), opts.Encoding); err != nil {
		return Result{}, err
	}
	if c.full() {
		return Result{}, fmt.Errorf("%w: a set holds at most %d questions, so split the file", ErrTooLarge, MaxQuestions)
	}
	if len(c.Questions)+len(c.Skipped) == 0 {
		return Result{}, errors.New("the file holds no questions")
	}
	fileTitle, _ := optionalText("title", clip(strings.Trim(strings.TrimSuffix(name, extension), "/"), MaxSetTitle), MaxSetTitle)
	c.Title = cmp.Or(strings.TrimSpace(c.Title), fileTitle, "Imported quiz")
	var err error
	if c.Content, err = c.Normalize(); err != nil {
		return Result{}, err
	}
	return c.Result, nil
}

var (
	xmlStart  = regexp.MustCompile(`^\s*<(\?xml|!--|!DOCTYPE quiz|quiz[\s>]|question\s)`)
	jsonStart = regexp.MustCompile(`^\s*(\{\s*"|\[\s*[{\]])`)
)

func (c *collector) read(data []byte, extension, encoding string) error {
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return c.readWorkbook(data)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return errors.New("this is an old or password-protected Office file: save it as .xlsx or .csv, without a password")
	}
	text, err := decode(data, encoding)
	switch {
	case err != nil:
		return err
	case strings.TrimSpace(text) == "":
		return errors.New("the file is empty")
	case countAny(text, "<,;\t\n") > maxDelimiters:
		return fmt.Errorf("%w: it has far more lines and fields than %d questions need", ErrTooLarge, MaxQuestions)
	case xmlStart.MatchString(text):
		return c.readMoodleXML(text)
	case jsonStart.MatchString(text) || extension == ".json":
		return c.readJSON(text)
	case len(text) > MaxPlainTextBytes:
		return fmt.Errorf("%w: the limit for GIFT, Aiken and CSV is %d MB", ErrTooLarge, MaxPlainTextBytes>>20)
	}
	if separator, ok := findSeparator(text); ok && extension != ".gift" {
		_, err := c.readTable(csvRows(text, separator))
		return err
	}
	switch {
	case extension == ".csv" || extension == ".tsv":
		return errNoHeader
	case looksLikeAiken(text):
		c.readAiken(text)
	case extension == ".gift" || giftSign.MatchString(text):
		c.readGIFT(text)
	default:
		return errors.New("the format is not recognised: use GIFT, Aiken, Moodle XML, Open Trivia DB JSON, " +
			"a Plenum export, or a spreadsheet with a header row like the template's")
	}
	return nil
}

func countAny(text, characters string) (count int) {
	for _, character := range characters {
		count += strings.Count(text, string(character))
	}
	return count
}
