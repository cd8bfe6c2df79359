package app

import (
	"errors"
	"fmt"
	"io"
	"os"

	"plenum/modules/library/quizfile"
)

type convert struct {
	File     string `arg:"" help:"A GIFT, Aiken, Moodle XML, Kahoot, Quizizz, Blooket, Open Trivia DB, CSV or xlsx file."`
	Encoding string `help:"The encoding of text that is not Unicode, such as windows-1252."`
}

// Run fails if no question can be played, after printing why.
func (c *convert) Run() error {
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, quizfile.MaxFileBytes+1))
	if err != nil {
		return err
	}
	result, err := quizfile.Read(data, quizfile.Options{Name: c.File, Encoding: c.Encoding})
	if errors.Is(err, quizfile.ErrEncoding) {
		return fmt.Errorf("%s: %w (use --encoding)", c.File, err)
	} else if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	for _, note := range result.Skipped {
		fmt.Fprintf(os.Stderr, "%s:%d: skipped: %s\n", c.File, note.Line, note.Reason)
	}
	for _, note := range result.Warnings {
		fmt.Fprintf(os.Stderr, "%s:%d: warning: %s\n", c.File, note.Line, note.Reason)
	}
	text, err := result.Export()
	if err == nil {
		_, err = os.Stdout.Write(text)
	}
	if err == nil && len(result.Questions) == 0 {
		return fmt.Errorf("%s: no question can be played", c.File)
	}
	return err
}
