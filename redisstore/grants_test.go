package redisstore_test

import (
	"errors"
	"testing"
	"time"

	. "plenum/redisstore"
)

func TestARoomThatIsNotLoadedIsToldFromARevokedGrant(t *testing.T) {
	onBothEngines(t, nil, func(t *testing.T, store *Store) {
		config := RoomConfig{Version: 1, IdleFor: time.Hour, Grants: map[string]string{"wall": "display"}}
		must(t, store.LoadRoom(t.Context(), Room{ID: room, Run: "run"}, config, nil))
		for _, c := range []struct {
			room, grant, role string
			err               error
		}{{room, "wall", "display", nil}, {room, "revoked", "", nil}, {"away", "wall", "", ErrNoRoom}} {
			if role, err := store.GrantedRole(t.Context(), c.room, c.grant); role != c.role || !errors.Is(err, c.err) {
				t.Errorf("%+v: got %q, %v", c, role, err)
			}
		}
	})
}
