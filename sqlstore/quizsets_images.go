package sqlstore

import (
	"context"
	"errors"
	"slices"

	"github.com/jmoiron/sqlx"
)

// Image is a question's picture. An owner has each Digest once.
type Image struct {
	ID        string `db:"id"`
	Owner     string `db:"owner_id"`
	Digest    string `db:"digest"`
	MediaType string `db:"media_type"`
	Bytes     int    `db:"bytes"`
	// NeededAt is when it was last uploaded or taken out of a set.
	NeededAt int64  `db:"needed_at"`
	Data     []byte `db:"data"`
}

// SaveImage stores an image and returns its ID, which is the earlier one if the owner has the same image.
func (s *Store) SaveImage(ctx context.Context, image Image) (id string, err error) {
	err = s.execOne(ctx, `UPDATE images SET needed_at = ? WHERE owner_id = ? AND digest = ?`, image.NeededAt, image.Owner, image.Digest)
	if errors.Is(err, ErrNotFound) {
		err = s.exec(ctx, `INSERT INTO images (id, owner_id, digest, media_type, bytes, needed_at, data) VALUES (?, ?, ?, ?, ?, ?, ?)`,
			image.ID, image.Owner, image.Digest, image.MediaType, len(image.Data), image.NeededAt, image.Data)
	}
	if err != nil && !errors.Is(err, ErrDuplicate) {
		return "", err
	}
	err = s.get(ctx, &id, `SELECT id FROM images WHERE owner_id = ? AND digest = ?`, image.Owner, image.Digest)
	return id, err
}

// Image finds an image by ID.
func (s *Store) Image(ctx context.Context, id string) (image Image, err error) {
	err = s.get(ctx, &image, `SELECT * FROM images WHERE id = ?`, id)
	return image, err
}

// ImageSizes gives the size in bytes of each of the images that is the owner's.
func (s *Store) ImageSizes(ctx context.Context, owner string, ids []string) (map[string]int, error) {
	sizes := map[string]int{}
	if len(ids) == 0 {
		return sizes, nil
	}
	query, args, err := sqlx.In(`SELECT id, bytes FROM images WHERE owner_id = ? AND id IN (?)`, owner, ids)
	if err != nil {
		return nil, err
	}
	var images []Image
	err = s.list(ctx, &images, query, args...)
	for _, image := range images {
		sizes[image.ID] = image.Bytes
	}
	return sizes, err
}

// DeleteUnusedImages deletes the images that are in no set and were last needed before a time.
func (s *Store) DeleteUnusedImages(ctx context.Context, before int64) error {
	return s.exec(ctx, `DELETE FROM images WHERE needed_at < ? AND NOT EXISTS (SELECT 1 FROM quiz_set_images u WHERE u.image_id = images.id)`, before)
}

// releaseImages unlinks a set's images, and notes the time on those that it is not about to link again.
func (q queries) releaseImages(ctx context.Context, set string, staying []string, now int64) error {
	var held []string
	if err := q.list(ctx, &held, `SELECT image_id FROM quiz_set_images WHERE set_id = ? ORDER BY image_id`, set); err != nil {
		return err
	}
	for _, image := range held {
		if slices.Contains(staying, image) {
			continue
		}
		if err := q.exec(ctx, `UPDATE images SET needed_at = ? WHERE id = ?`, now, image); err != nil {
			return err
		}
	}
	return q.exec(ctx, `DELETE FROM quiz_set_images WHERE set_id = ?`, set)
}
