package harness

import (
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
)

// AddExpiringKeys adds thousands of keys with an hour to live, as another program on the same Redis might.
func AddExpiringKeys(t testing.TB, store redis.Scripter, count int) {
	t.Helper()
	const addThousand = `for i = tonumber(ARGV[1]), ARGV[1] + 999 do redis.call('SET', 'other:' .. i, 1, 'PXAT', ARGV[2]) end return 1`
	for first := 0; first < count; first += 1000 {
		if err := store.Eval(t.Context(), addThousand, nil, first, time.Now().Add(time.Hour).UnixMilli()).Err(); err != nil {
			t.Fatal(err)
		}
	}
}
