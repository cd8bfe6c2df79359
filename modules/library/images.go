package library

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"plenum/modules/command"
	"plenum/modules/library/quizfile"
	"plenum/sqlstore"
)

// unusedImageLife is how long an image outlives its last set. A game that was made
// before the edit still shows it, and a room can stand idle for 30 days.
const unusedImageLife = 45 * 24 * time.Hour

var errNoImage = command.NotFound("image")

func (s *Service) upload(ctx context.Context, caller command.Caller, in *uploadInput) (Image, error) {
	id, err := s.saveImage(ctx, caller.ID, in.Body)
	if err != nil {
		return Image{}, err
	}
	return Image{ID: id}, s.deleteUnusedImages(ctx)
}

func (s *Service) saveImage(ctx context.Context, owner string, data []byte) (id string, err error) {
	mediaType, err := quizfile.ImageType(data)
	if err != nil {
		return "", refuseFile(http.StatusUnsupportedMediaType, "invalid_image", err)
	}
	if err := s.decoding.Acquire(ctx, 1); err != nil {
		return "", err
	}
	defer s.decoding.Release(1)
	data, mediaType = shrink(data, mediaType)
	return s.sql.SaveImage(ctx, sqlstore.Image{
		ID: strings.ToLower(rand.Text()), Owner: owner, Digest: quizfile.ImageDigest(data),
		MediaType: mediaType, NeededAt: time.Now().UnixMilli(), Data: data,
	})
}

// deleteUnusedImages runs as images come and sets go, so an idle server needs no timer for it.
func (s *Service) deleteUnusedImages(ctx context.Context) error {
	return s.sql.DeleteUnusedImages(ctx, time.Now().Add(-unusedImageLife).UnixMilli())
}

// checkImages allows a set only its owner's images, and only as many as an export can carry.
func (s *Service) checkImages(ctx context.Context, owner string, content quizfile.Content) error {
	sizes, err := s.sql.ImageSizes(ctx, owner, slices.DeleteFunc(content.ImageIDs(), func(id string) bool { return !command.IsID(id) }))
	if err != nil {
		return err
	}
	for i, q := range content.Questions {
		if q.Image != "" && sizes[q.Image] == 0 {
			return command.Invalid(fmt.Sprintf("questions[%d].image", i), "is not an image that you have uploaded")
		}
	}
	total := 0
	for _, size := range sizes {
		total += size
	}
	if total > quizfile.MaxSetImageBytes {
		return command.Invalid("questions", "must have at most %d MB of images", quizfile.MaxSetImageBytes>>20)
	}
	return nil
}

func (s *Service) image(ctx context.Context, _ command.Caller, in *byID) (command.File, error) {
	if !command.IsID(in.ID) {
		return command.File{}, errNoImage
	}
	image, err := s.images.get(ctx, in.ID)
	if errors.Is(err, sqlstore.ErrNotFound) {
		return command.File{}, errNoImage
	}
	file := fileOf("", image.MediaType, image.Data)
	file.Immutable = true
	return file, err
}
