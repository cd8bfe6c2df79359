package library

import (
	"context"
	"time"

	"golang.org/x/sync/singleflight"

	"plenum/modules/command"
	"plenum/sqlstore"
)

const (
	cachedImages     = 16
	imageReadTimeout = 10 * time.Second
)

// imageCache makes a hall that fetches one image cost one SQL read and one copy in memory.
type imageCache struct {
	load    func(ctx context.Context, id string) (sqlstore.Image, error)
	recent  *command.Cache[sqlstore.Image]
	loading singleflight.Group
}

func newImageCache(load func(context.Context, string) (sqlstore.Image, error)) *imageCache {
	return &imageCache{load: load, recent: command.NewCache[sqlstore.Image](cachedImages)}
}

func (c *imageCache) get(ctx context.Context, id string) (sqlstore.Image, error) {
	image, err, _ := c.loading.Do(id, func() (any, error) {
		if cached, ok := c.recent.Get(id); ok {
			return cached, nil
		}
		// The others who wait must not fail because the first phone hung up.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), imageReadTimeout)
		defer cancel()
		image, err := c.load(ctx, id)
		if err == nil {
			c.recent.Add(id, image)
		}
		return image, err
	})
	return image.(sqlstore.Image), err
}
