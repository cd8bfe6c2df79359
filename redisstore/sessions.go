package redisstore

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

// SessionTTL is how long a session outlives its last use.
const SessionTTL = time.Hour

// Session is a login, or the presence of a participant.
type Session struct {
	Who     string `json:"who,omitzero"     redis:"who"`
	Name    string `json:"name,omitzero"    redis:"name"`
	LoginAt int64  `json:"loginAt,omitzero" redis:"loginAt"`
	Status  string `json:"status,omitzero"  redis:"status"`
	Node    string `json:"node,omitzero"    redis:"node"`
	Room    string `json:"room,omitzero"    redis:"room"`

	// Only accounts have these.
	Email    string `json:"email,omitzero"    redis:"email"`
	Admin    bool   `json:"admin,omitzero"    redis:"admin"`
	Password string `json:"password,omitzero" redis:"password"` // A digest that changes with the password.
	UsedAt   int64  `json:"usedAt,omitzero"   redis:"usedAt"`
}

var sessionScript = script("session_write")

// CreateSession stores an account's session under the hash of its token.
func (s *Store) CreateSession(ctx context.Context, id string, session Session) error {
	return s.writeSession(ctx, id, session, true)
}

// TouchSession sets the non-zero fields and renews the TTL, if the session still exists.
func (s *Store) TouchSession(ctx context.Context, id string, changes Session) error {
	return s.writeSession(ctx, id, changes, false)
}

func (s *Store) writeSession(ctx context.Context, id string, fields Session, create bool) error {
	fields.UsedAt = s.Now()
	return s.do(ctx, step{
		script: sessionScript, keys: []string{accountSessionKey(id)},
		args: named{"fields": fields, "create": create, "ttl": SessionTTL.Milliseconds()},
	})
}

// Session reads an account's session, or returns ErrMissing.
func (s *Store) Session(ctx context.Context, id string) (Session, error) {
	sessions, err := s.sessions(ctx, []string{accountSessionKey(id)})
	if err != nil {
		return Session{}, err
	}
	if len(sessions) == 0 {
		return Session{}, ErrMissing
	}
	return sessions[0], nil
}

// DeleteSession ends an account's session.
func (s *Store) DeleteSession(ctx context.Context, id string) error {
	key := accountSessionKey(id)
	return write(ctx, s, key, func(to redis.Cmdable, _ bool) redis.Cmder { return to.Del(ctx, key) })
}

// IsHosting reports whether an account's session is connected to a room through any node.
func (s *Store) IsHosting(ctx context.Context, room, id string) (bool, error) {
	return redisOf(s).HExists(ctx, hostsKey(room), id).Result()
}

// HostSessions reads the sessions of the accounts that are connected to a room.
func (s *Store) HostSessions(ctx context.Context, room string) ([]Session, error) {
	keys, err := redisOf(s).HKeys(ctx, hostsKey(room)).Result()
	if err != nil {
		return nil, err
	}
	for i, id := range keys {
		keys[i] = accountSessionKey(id)
	}
	return s.sessions(ctx, keys)
}

// SeatSessions reads those sessions of the participants that exist.
func (s *Store) SeatSessions(ctx context.Context, room string, participants []string) ([]Session, error) {
	return s.sessions(ctx, sessionKeys(room, participants))
}

func (s *Store) sessions(ctx context.Context, keys []string) ([]Session, error) {
	pipe := redisOf(s).Pipeline()
	replies := make([]*redis.MapStringStringCmd, len(keys))
	for i, key := range keys {
		replies[i] = pipe.HGetAll(ctx, key)
	}
	if _, err := pipe.Exec(ctx); err != nil {
		return nil, err
	}
	var sessions []Session
	for _, reply := range replies {
		var session Session
		if err := reply.Scan(&session); err != nil {
			return nil, err
		}
		if session.Who != "" {
			sessions = append(sessions, session)
		}
	}
	return sessions, nil
}

func sessionKeys(room string, participants []string) []string {
	keys := make([]string, len(participants))
	for i, participant := range participants {
		keys[i] = seatSessionKey(room, participant)
	}
	return keys
}
