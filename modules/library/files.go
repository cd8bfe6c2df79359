package library

import (
	"context"
	"errors"
	"io"
	"net/http"
	"regexp"
	"strings"
	"sync"

	"plenum/modules/command"
	"plenum/modules/library/quizfile"
	"plenum/sqlstore"
)

func (s *Service) importFile(ctx context.Context, caller command.Caller, in *importInput) (Import, error) {
	result, err := s.parse(ctx, in)
	if err != nil {
		return Import{}, err
	}
	fillTimeLimits(result.Questions, quizfile.DefaultTimeLimit)
	reply := Import{Format: result.Format, Content: result.Content, Images: len(result.Images), Skipped: result.Skipped, Warnings: result.Warnings}
	if in.Preview || len(result.Questions) == 0 {
		renameImages(reply.Questions, nil)
		return reply, nil
	}
	set, err := s.createFrom(ctx, caller, result.Document)
	reply.ID, reply.Content = set.ID, set.content()
	return reply, err
}

func (s *Service) parse(ctx context.Context, in *importInput) (quizfile.Result, error) {
	if err := s.decoding.Acquire(ctx, 1); err != nil {
		return quizfile.Result{}, err
	}
	defer s.decoding.Release(1)
	result, err := quizfile.Read(in.Body, quizfile.Options{Name: in.Name, Encoding: in.Encoding})
	switch {
	case errors.Is(err, quizfile.ErrTooLarge):
		return result, refuseFile(http.StatusRequestEntityTooLarge, "too_large", err)
	case errors.Is(err, quizfile.ErrEncoding):
		return result, refuseFile(http.StatusBadRequest, "encoding_needed", err)
	case err != nil:
		return result, refuseFile(http.StatusBadRequest, "unreadable_file", err)
	}
	return result, nil
}

// refuseFile makes a sentence of what is wrong with a file.
func refuseFile(status int, code string, err error) error {
	text := err.Error()
	return command.Refuse(status, code, strings.ToValidUTF8(strings.ToUpper(text[:1])+text[1:], "?")+".")
}

// createFrom stores a document's images, then the set. Images left by a failure are cleared as unused.
func (s *Service) createFrom(ctx context.Context, caller command.Caller, document quizfile.Document) (Set, error) {
	ids := map[string]string{}
	for digest, data := range document.Images {
		id, err := s.saveImage(ctx, caller.ID, data)
		if err != nil {
			return Set{}, err
		}
		ids[digest] = id
	}
	if err := s.deleteUnusedImages(ctx); err != nil {
		return Set{}, err
	}
	renameImages(document.Questions, ids)
	return s.create(ctx, caller, &document.Content)
}

// document is a set with its images under names that mean the same on any server.
func (s *Service) document(ctx context.Context, account, id string) (quizfile.Document, error) {
	set, err := s.Playable(ctx, account, id)
	if err != nil {
		return quizfile.Document{}, err
	}
	return s.withImages(ctx, set.content())
}

// withImages changes the questions in place. One whose image has been deleted goes without.
func (s *Service) withImages(ctx context.Context, content quizfile.Content) (quizfile.Document, error) {
	document := quizfile.Document{Content: content, Images: map[string][]byte{}}
	digests := map[string]string{}
	for _, id := range document.ImageIDs() {
		image, err := s.sql.Image(ctx, id)
		if errors.Is(err, sqlstore.ErrNotFound) {
			continue
		} else if err != nil {
			return quizfile.Document{}, err
		}
		digests[id], document.Images[image.Digest] = image.Digest, image.Data
	}
	renameImages(document.Questions, digests)
	return document, nil
}

// Keep makes a set of the caller's from questions that were played, whoever's their images are.
func (s *Service) Keep(ctx context.Context, caller command.Caller, played quizfile.Content) (Set, error) {
	document, err := s.withImages(ctx, played)
	if err != nil {
		return Set{}, err
	}
	return s.createFrom(ctx, caller, document)
}

func renameImages(questions []quizfile.Question, names map[string]string) {
	for i := range questions {
		questions[i].Image = names[questions[i].Image]
	}
}

var notInFileName = regexp.MustCompile(`[^\p{L}\p{M}\p{N}]+`)

func (s *Service) export(ctx context.Context, caller command.Caller, in *byID) (command.File, error) {
	document, err := s.document(ctx, caller.ID, in.ID)
	if err != nil {
		return command.File{}, err
	}
	data, err := document.Export()
	name := strings.Trim(notInFileName.ReplaceAllString("quiz "+document.Title, "-"), "-")
	return fileOf(name+".json", "application/json", data), err
}

func template(_ context.Context, _ command.Caller, in *templateInput) (command.File, error) {
	if in.Format == "xlsx" {
		data, err := templateXLSX()
		return fileOf("quiz-template.xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", data), err
	}
	data, err := quizfile.TemplateCSV()
	return fileOf("quiz-template.csv", "text/csv; charset=utf-8", data), err
}

// templateXLSX is built once, as anyone may ask for it.
var templateXLSX = sync.OnceValues(quizfile.TemplateXLSX)

func fileOf(name, mediaType string, data []byte) command.File {
	return command.File{Name: name, ContentType: mediaType, Write: func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}}
}
