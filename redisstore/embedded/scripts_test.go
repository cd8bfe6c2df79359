package embedded

import (
	"path/filepath"
	"reflect"
	"testing"

	"github.com/alicebob/miniredis/v2"
	"github.com/redis/go-redis/v9"
)

func TestScriptsAnswerAsInMiniredis(t *testing.T) {
	ours := start(t, filepath.Join(t.TempDir(), "journal.db"))
	theirs := redis.NewClient(&redis.Options{Addr: miniredis.RunT(t).Addr(), Protocol: 2})
	defer theirs.Close()
	for _, source := range []string{
		`return {KEYS[1], ARGV[1], #KEYS, #ARGV, 3.9, true, false, {}, {{'deep'}}}`,
		`return {1, nil, 3}`,
		`return redis.call('SET', KEYS[1], 1798800000123 + 1).ok`,
		`return {redis.call('GET', KEYS[1]), redis.call('INCR', KEYS[1]), redis.call('GET', 'none') == false}`,
		`redis.call('HSET', 'h', 'a', ARGV[1]) return redis.call('HMGET', 'h', 'none', 'a', 'none')`,
		`return #redis.call('HGETALL', 'none')`,
		`return cjson.encode(cjson.decode('{"a":[1,"b"]}').a)`,
		`local x = 1`,
		`redis.call('HGET', KEYS[1], 'wrong type') return 1`,
		`return redis.call('GET', {})`,
		`return redis.call()`,
		`leak = 1 return 1`,
		`return leak`,
		`return (`,
		`return string.rep('x', 10000) .. redis.call('GET', KEYS[1])`,
	} {
		script := redis.NewScript(source)
		got, gotErr := script.Run(t.Context(), ours, []string{"key"}, "a\r\nb", "").Result()
		want, wantErr := script.Run(t.Context(), theirs, []string{"key"}, "a\r\nb", "").Result()
		if !reflect.DeepEqual(got, want) || (gotErr == nil) != (wantErr == nil) || redis.HasErrorPrefix(gotErr, "NOSCRIPT") {
			t.Errorf("%s\ngave %.80v (%v), want %.80v (%v)", source, got, gotErr, want, wantErr)
		}
	}
}
