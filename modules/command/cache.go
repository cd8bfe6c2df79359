package command

import (
	"time"

	"github.com/hashicorp/golang-lru/v2/expirable"
)

// cacheFor keeps finished lectures, and deleted ones, from staying in a node's memory.
const cacheFor = 2 * time.Minute

// Cache holds a node's copies of things that can be read again.
type Cache[V any] = expirable.LRU[string, V]

// NewCache keeps at most size entries, each for two minutes after it was last added.
func NewCache[V any](size int) *Cache[V] { return expirable.NewLRU[string, V](size, nil, cacheFor) }
