package test

import (
	"path"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/bcrypt"

	"plenum/modules/command"
	. "plenum/test/harness"
)

func TestAccountsComeOnlyFromOneTimeLinks(t *testing.T) {
	t.Parallel()
	s := NewServer(t)
	s.Start()
	var link []string
	Eventually(t, "the first link", func() bool {
		link = regexp.MustCompile(`/host#/welcome/(\S+)\n`).FindStringSubmatch(s.Output())
		return link != nil
	})
	guest := s.Actor("")
	signUp := func(invitation, email string) Body {
		return Body{"invitation": invitation, "email": email, "password": AdminPassword}
	}
	guest.Refused(404, "invitation_not_found", "POST /accounts", signUp("i..MADEUP", AdminEmail))
	created := guest.Do("POST /accounts", signUp(link[1], " Admin@Example.org "))
	Expect(t, created, "account.admin", "true", "account.email", quoted(AdminEmail))
	guest.Refused(404, "invitation_not_found", "POST /accounts", signUp(link[1], "second@example.org"))

	admin := s.Actor(created.Get("token").Str)
	revoked, invitation := admin.Do("POST /invitations", nil), path.Base(admin.Do("POST /invitations", nil).Get("url").Str)
	admin.Do("DELETE /invitations/"+revoked.Get("id").Str, nil)
	guest.Refused(404, "invitation_not_found", "POST /accounts", signUp(path.Base(revoked.Get("url").Str), "bo@example.org"))
	guest.Refused(409, "email_taken", "POST /accounts", signUp(invitation, AdminEmail))
	presenter := s.Actor(guest.Do("POST /accounts", signUp(invitation, "bo@example.org")).Get("token").Str)
	for _, route := range []string{"POST /invitations", "GET /invitations", "GET /accounts", "GET /sessions"} {
		presenter.Refused(403, "forbidden", route, nil)
	}
	Expect(t, admin.Do("GET /accounts", nil), "items.#.admin", "[true,false]")
	Expect(t, admin.Do("GET /invitations", nil), "items", "[]")
}

func TestPasswordGuessesAreThrottled(t *testing.T) {
	t.Parallel()
	s := Start(t, "--trusted-proxies", "127.0.0.1")
	db := openData(t, databaseOf(s))
	var hash string
	must(t, db.QueryRowContext(t.Context(), "SELECT password_hash FROM accounts").Scan(&hash))
	if cost, err := bcrypt.Cost([]byte(hash)); err != nil || cost < 10 {
		t.Fatalf("the password is stored as %q", hash)
	}
	setHash := func(hash string) {
		_, err := db.ExecContext(t.Context(), "UPDATE accounts SET password_hash = ?", hash)
		must(t, err)
	}
	setHash("$2a$04$" + hash[7:]) // Wrong guesses are then quick.
	guesser := s.Actor("").From("192.0.2.1")
	outcomes := rush(40, func(int) error {
		_, err := guesser.Try("POST /sessions", Body{"email": AdminEmail, "password": "guess"})
		return err
	})
	// Guesses that are being hashed as the tenth fails still get their answer.
	if wrong := outcomes["wrong_login"]; wrong < 10 || wrong > 10+runtime.NumCPU()/2 || wrong+outcomes["rate_limited"] != 40 {
		t.Fatalf("40 guesses at once: %v", outcomes)
	}
	setHash(hash)
	guesser.Refused(429, "rate_limited", "POST /sessions", Body{"email": AdminEmail, "password": AdminPassword})
	s.Admin() // From another address.
	s.Actor("").Refused(401, "wrong_login", "POST /sessions", Body{"email": "nobody@example.org", "password": AdminPassword})
}

func TestANewPasswordEndsEarlierLogins(t *testing.T) {
	t.Parallel()
	s := Start(t)
	room := s.NewRoom()
	plenumSays(t, true, "no account", "reset-password", "--data", s.Data, "nobody@example.org")
	output, err := Plenum(t, "reset-password", "--data", s.Data, AdminEmail).Output()
	must(t, err)
	password := strings.TrimSpace(string(output))
	awaitRefusal := func(a *Actor) {
		Eventually(t, "the login to end", func() bool { _, err := a.Try("GET /rooms", nil); return err != nil })
		a.Refused(401, "unauthorized", "GET /rooms", nil)
	}
	awaitRefusal(room.Host)
	host := s.Actor(s.Actor("").Do("POST /sessions", Body{"email": AdminEmail, "password": password}).Get("token").Str)
	host.Room = room.ID
	screen := host.Connect()

	host.Refused(400, "invalid_input", "PUT /accounts/current/password", Body{"current": AdminPassword, "password": "a new password"})
	changed := host.Do("PUT /accounts/current/password", Body{"current": password, "password": "a new password"})
	closedWith(t, screen, 4401)
	awaitRefusal(host)
	s.Actor(changed.Get("token").Str).Do("GET "+room.Path, nil)
}

func TestLogoutClosesSocketsOnEveryNode(t *testing.T) {
	OnBothEngines(t, func(t *testing.T, s *Server) {
		room, node, wantNode := s.NewRoom(), s, `"one"`
		if s.Redis != nil {
			node, wantNode = s.Peer("--node", "two"), `"two"`
		}
		screen, ada := room.Host.Via(node).Connect(), room.Join("Ada")
		phone := ada.Via(node).Connect()
		room.Join("Offline")
		awaitReply(t, room.Host, "GET /sessions", "items.#.role", `["account","participant"]`, "items.#.node", "["+wantNode+","+wantNode+"]")
		Expect(t, room.Host.Do("GET /sessions?q=ADA", nil), "items.#.name", `["Ada"]`, "items.0.room", quoted(room.ID))
		room.Host.Do("DELETE /sessions/current", nil)
		closedWith(t, screen, 4401)
		room.Host.Via(node).Refused(401, "unauthorized", "GET /sessions/current", nil)
		Expect(t, phone.Do("room.get", nil), "status", `"live"`)
	}, "--node", "one")
}

func TestSessionsAreHashesThatSlide(t *testing.T) {
	t.Parallel()
	s := StartOn(t, StartRedis(t), "--node", "one")
	room, redis, ctx := s.NewRoom(), s.Redis.Client, t.Context()
	ada, login := room.Join("Ada"), "session:"+command.Digest(room.Host.Token)
	for key, who := range map[string]*Actor{login: room.Host, "session:{" + room.ID + "}." + ada.ID: ada} {
		awaitStatus := func(status string) {
			Eventually(t, key+" to be "+status, func() bool { return redis.HGet(ctx, key, "status").Val() == status })
		}
		awaitStatus("offline")
		redis.Expire(ctx, key, time.Minute)
		screen := who.Connect()
		awaitStatus("online")
		session, ttl := redis.HGetAll(ctx, key).Val(), redis.TTL(ctx, key).Val()
		if session["who"] == "" || session["loginAt"] == "" || session["node"] != "one" || session["room"] != room.ID || ttl < 50*time.Minute || ttl > time.Hour {
			t.Errorf("%s is %v for %v", key, session, ttl)
		}
		screen.Close()
		awaitStatus("offline")
	}

	redis.HSet(ctx, login, "usedAt", 1)
	redis.Expire(ctx, login, time.Minute)
	room.Host.Do("GET /rooms", nil)
	if ttl := redis.TTL(ctx, login).Val(); ttl < 50*time.Minute {
		t.Errorf("a request left the session %v", ttl)
	}
	for _, key := range redis.Keys(ctx, "*").Val() {
		stored := key + redis.HGetAll(ctx, key).String()
		if strings.Contains(stored, path.Ext(ada.Token)) || strings.Contains(stored, path.Ext(room.Host.Token)) {
			t.Errorf("%s holds a token", key)
		}
	}
	room.Host.Do("DELETE /sessions/current", nil)
	if redis.Exists(ctx, login).Val() != 0 {
		t.Error("the session outlived the logout")
	}
}
