package library

import (
	"context"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"plenum/sqlstore"
)

const (
	cachedImages = 16
	// imageFreshness bounds how long a deleted image is still served.
	imageFreshness   = time.Minute
	imageReadTimeout = 10 * time.Second
)

// imageCache makes a hall that fetches one image cost one SQL read and one copy in memory.
type imageCache struct {
	load    func(ctx context.Context, id string) (sqlstore.Image, error)
	recent  *lru.Cache[string, cachedImage]
	loading singleflight.Group
}

type cachedImage struct {
	sqlstore.Image
	readAt time.Time
}

func newImageCache(load func(context.Context, string) (sqlstore.Image, error)) *imageCache {
	recent, _ := lru.New[string, cachedImage](cachedImages) // Fails only for a size below 1.
	return &imageCache{load: load, recent: recent}
}

func (c *imageCache) get(ctx context.Context, id string) (sqlstore.Image, error) {
	image, err, _ := c.loading.Do(id, func() (any, error) {
		if cached, ok := c.recent.Get(id); ok && time.Since(cached.readAt) < imageFreshness {
			return cached.Image, nil
		}
		// The others who wait must not fail because the first phone hung up.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), imageReadTimeout)
		defer cancel()
		image, err := c.load(ctx, id)
		if err == nil {
			c.recent.Add(id, cachedImage{image, time.Now()})
		}
		return image, err
	})
	return image.(sqlstore.Image), err
}
