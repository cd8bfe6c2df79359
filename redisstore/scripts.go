package redisstore

import (
	"context"
	"embed"
	"encoding/json/v2"
	"errors"
	"maps"

	"github.com/redis/go-redis/v9"
)

//go:embed lua/*.lua
var luaFiles embed.FS

// script loads lua/<name>.lua, after the prelude and any other shared files.
func script(name string, shared ...string) *redis.Script {
	var source []byte
	for _, file := range append(append([]string{"prelude"}, shared...), name) {
		text, err := luaFiles.ReadFile("lua/" + file + ".lua")
		if err != nil {
			panic(err)
		}
		source = append(source, text...)
	}
	return redis.NewScript(string(source))
}

// Refusal is a script's reason for changing nothing.
type Refusal string

func (r Refusal) Error() string { return "refused: " + string(r) }

// The refusals that several scripts share.
const (
	ErrNoRoom  Refusal = "no_room"  // The room is not loaded.
	ErrEnding  Refusal = "ending"   // The room is being put away.
	ErrNotLive Refusal = "not_live" // No run is going on.
	ErrNoSeat  Refusal = "no_seat"
	ErrFull    Refusal = "full"
	ErrMissing Refusal = "missing"
	ErrNotDue  Refusal = "not_due"
)

// named are a script's arguments, which it reads as args.<name>.
type named map[string]any

// step is one call of a script.
type step struct {
	script *redis.Script
	room   string   // Empty for the few keys outside rooms.
	keys   []string // After the three that the prelude names.
	args   named
	rows   []any // A batch, as ARGV[2] onwards.
}

// argv is the named arguments and then the rows.
func (call step) argv(replicated bool) []any {
	args := call.args
	if replicated {
		args = named{"replicated": true}
		maps.Copy(args, call.args)
	}
	return append([]any{args}, call.rows...)
}

// MarshalBinary is how go-redis sends the arguments.
func (n named) MarshalBinary() ([]byte, error) {
	return json.Marshal(map[string]any(n), json.Deterministic(true))
}

// run executes a step and returns what the script gave after "ok".
// Any other first word comes back as a Refusal.
func (s *Store) run(ctx context.Context, call step) ([]string, error) {
	keys := call.keys
	if call.room != "" {
		keys = append([]string{roomKey(call.room), dueKey(call.room), ownedKey(call.room)}, keys...)
	}
	var cmd *redis.Cmd
	evaluate := func(eval func(context.Context, redis.Scripter, []string, ...any) *redis.Cmd) error {
		return write(ctx, s, keys[0], func(to redis.Cmdable, replicated bool) redis.Cmder {
			cmd = eval(ctx, to, keys, call.argv(replicated)...)
			return cmd
		})
	}
	// By hand, because Script.Run cannot do it in a pipeline. A promoted replica has no scripts.
	err := evaluate(call.script.EvalSha)
	if redis.HasErrorPrefix(err, "NOSCRIPT") || errors.Is(err, redis.ErrNoScript) {
		err = evaluate(call.script.Eval)
	}
	if err != nil {
		return nil, err
	}
	reply, err := cmd.StringSlice()
	if err != nil {
		return nil, err
	}
	if reply[0] != "ok" {
		return nil, Refusal(reply[0])
	}
	return reply[1:], nil
}

// do is run for a script that returns nothing more.
func (s *Store) do(ctx context.Context, call step) error {
	_, err := s.run(ctx, call)
	return err
}

var confirmScript = script("confirm")

// Confirm returns once all that has been written to a room is as safe as a write of its own would be.
func (s *Store) Confirm(ctx context.Context, room string) error {
	return s.do(ctx, step{script: confirmScript, room: room})
}
