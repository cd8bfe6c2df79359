//go:build unix

package nodes

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"plenum/sqlstore"
)

const awkward = `👩🏽‍🔬 Ünï 中文 '"\ ?%_`

func addAccount(t *testing.T, s *sqlstore.Store, account sqlstore.Account) error {
	must(t, s.CreateInvitation(t.Context(), sqlstore.Invitation{ID: "for " + account.ID, ExpiresAt: 2}, 1))
	return s.CreateAccount(t.Context(), account, "for "+account.ID)
}

// startRun gives a store with the account "ada", her "room" and its "run".
func startRun(t *testing.T, d database) *sqlstore.Store {
	s, ctx := d.open(t), t.Context()
	must(t, addAccount(t, s, sqlstore.Account{ID: "admin", Email: "admin", Admin: true}), addAccount(t, s, sqlstore.Account{ID: "ada"}),
		s.CreateRoom(ctx, sqlstore.Room{ID: "room", Owner: "ada"}))
	room, err := s.Room(ctx, "room")
	must(t, err, s.StartRun(ctx, "room", room.Status, "run", 1))
	return s
}

func textStaysAsItIs(t *testing.T, d database) {
	s, ctx := startRun(t, d), t.Context()
	names := []string{"rené", "rene", "RENE", "🙂", "🙃"}
	for _, name := range names {
		must(t, addAccount(t, s, sqlstore.Account{ID: name, Email: name + "@example.org", Name: name + awkward}))
	}
	for _, name := range names {
		if account, err := s.AccountByEmail(ctx, name+"@example.org"); account.ID != name || account.Name != name+awkward {
			t.Errorf("%s came back as %+v, %v", name, account, err)
		}
	}
	if _, err := s.Account(ctx, "Rene"); !errors.Is(err, sqlstore.ErrNotFound) {
		t.Errorf("an ID in another case: %v", err)
	}
	if err := addAccount(t, s, sqlstore.Account{ID: "twin", Email: "rene@example.org"}); !errors.Is(err, sqlstore.ErrDuplicate) {
		t.Errorf("an email twice: %v", err)
	}
	long := strings.Repeat(awkward, 30_000)
	must(t, s.SaveRecord(ctx, sqlstore.Record{Run: "run", Kind: "poll", ID: "long", Version: 1, Data: long}))
	if data, err := s.RecordData(ctx, "run", "poll", "long"); string(data) != long {
		t.Errorf("%d bytes came back as %d, %v", len(long), len(data), err)
	}
}

func aSlowSaveUndoesNothingNewer(t *testing.T, d database) {
	s, ctx := startRun(t, d), t.Context()
	save := func(id string, version int64, data string) error {
		return s.SaveRecord(ctx, sqlstore.Record{Run: "run", Kind: "poll", ID: id, Version: version, Data: data})
	}
	must(t, save("kept", 1, "old"), save("kept", 3, "new"), save("kept", 2, "slow"), save("deleted", 2, ""), save("deleted", 1, "slow"),
		s.SaveDrafts(ctx, "room", 3, "new"), s.SaveDrafts(ctx, "room", 2, "slow"))
	for id, want := range map[string]string{"kept": "new", "deleted": ""} {
		if data, err := s.RecordData(ctx, "run", "poll", id); string(data) != want || err != nil {
			t.Errorf("%s: %q, %v", id, data, err)
		}
	}
	if drafts, err := s.Drafts(ctx, "room"); drafts != "new" {
		t.Errorf("drafts: %q, %v", drafts, err)
	}
	must(t, s.DeleteRoom(ctx, "room"), save("late", 4, "slow"))
	if records, err := s.RecordNames(ctx, "run"); len(records) > 0 || err != nil {
		t.Errorf("a deleted room left %+v, %v", records, err)
	}
}

// racingWritersAllSucceed does at once what several nodes do when they all hear of the same thing.
func racingWritersAllSucceed(t *testing.T, d database) {
	const nodes = 6
	s, ctx := startRun(t, d), t.Context()
	var writers errgroup.Group
	for node := range int64(nodes) {
		writers.Go(func() error {
			return errors.Join(
				s.SaveRecord(ctx, sqlstore.Record{Run: "run", Kind: "poll", ID: "poll", Version: node, Data: fmt.Sprint(node)}),
				s.EditRoom(ctx, "room", func(room *sqlstore.Room) error { room.Settings += "x"; return nil }),
				s.SavePeople(ctx, "run", []string{"a", "b", "c"}),
				s.EndRun(ctx, "room", "run", sqlstore.RoomEnded, 5),
			)
		})
	}
	must(t, writers.Wait())
	room, err := s.Room(ctx, "room")
	if data, _ := s.RecordData(ctx, "run", "poll", "poll"); string(data) != fmt.Sprint(nodes-1) || len(room.Settings) != nodes {
		t.Errorf("the record is %s and the room %+v, %v", data, room, err)
	}
}

// upgradeFromSchema4 puts the database back to when it knew no makers, and opens it again.
func upgradeFromSchema4(t *testing.T, d database) *sqlstore.Store {
	for _, statement := range []string{"DROP TABLE grant_makers", "DROP TABLE invitation_makers", "DELETE FROM goose_db_version WHERE version_id > 4"} {
		_, err := d.raw.ExecContext(t.Context(), statement)
		must(t, err)
	}
	return d.open(t)
}

func invitationsGoWithTheirMaker(t *testing.T, d database) {
	s, ctx := startRun(t, d), t.Context()
	invite := func(id, maker string) error {
		return s.CreateInvitation(ctx, sqlstore.Invitation{ID: id, Maker: maker, ExpiresAt: 10}, 1)
	}
	must(t, invite("older", ""))
	s = upgradeFromSchema4(t, d)
	must(t, invite("first", "ada"), invite("second", "ada"), invite("other", "admin"))
	_, err := s.DeleteAccount(ctx, "ada")
	must(t, err)
	if left, err := s.Invitations(ctx, 1, 0, 10); len(left) != 2 || left[0].ID != "older" || left[1].ID != "other" {
		t.Errorf("left: %v, %v", left, err)
	}
}

func grantsGoWithTheirMaker(t *testing.T, d database) {
	s, ctx := startRun(t, d), t.Context()
	create := func(id, maker string) error { return s.CreateGrant(ctx, sqlstore.Grant{ID: id, Room: "room"}, maker) }
	must(t, create("cohost", ""), create("older", ""))
	s = upgradeFromSchema4(t, d)
	must(t, create("made", "cohost"))
	if revoked, err := s.DeleteGrant(ctx, "room", "cohost"); !slices.Equal(revoked, []string{"made", "cohost"}) {
		t.Errorf("revoked %v, %v", revoked, err)
	}
	if create("too late", "cohost") == nil {
		t.Error("a revoked grant made another")
	}
	if left, err := s.Grants(ctx, "room"); len(left) != 1 || left[0].ID != "older" {
		t.Errorf("left: %v, %v", left, err)
	}
	must(t, create("last", "older"), s.DeleteRoom(ctx, "room"))
}

func invitationsExpire(t *testing.T, d database) {
	s := d.open(t)
	must(t, s.CreateInvitation(t.Context(), sqlstore.Invitation{ID: "invitation", ExpiresAt: 10}, 1))
	for now, want := range map[int64]error{9: nil, 11: sqlstore.ErrNotFound} {
		if _, err := s.Invitation(t.Context(), "invitation", now); !errors.Is(err, want) {
			t.Errorf("at %d: %v", now, err)
		}
	}
}

// imagesOutliveTheirSetsForAWhile counts time in steps, where the server counts days.
func imagesOutliveTheirSetsForAWhile(t *testing.T, d database) {
	s, ctx, all := startRun(t, d), t.Context(), []string{"dropped", "kept", "never"}
	for _, id := range all {
		_, err := s.SaveImage(ctx, sqlstore.Image{ID: id, Owner: "ada", Digest: id, NeededAt: 1, Data: []byte{0, 0xff}})
		must(t, err)
	}
	expectAfterSweep := func(before int64, want ...string) {
		t.Helper()
		must(t, s.DeleteUnusedImages(ctx, before))
		got := slices.DeleteFunc(slices.Clone(all), func(id string) bool { image, _ := s.Image(ctx, id); return string(image.Data) != "\x00\xff" })
		if !slices.Equal(got, want) {
			t.Fatalf("before %d: got %v, want %v", before, got, want)
		}
	}

	must(t, s.CreateQuizSet(ctx, sqlstore.QuizSet{ID: "set", Owner: "ada", UpdatedAt: 2}, sqlstore.QuizSetIndex{Images: []string{"dropped", "kept"}}))
	expectAfterSweep(1, "dropped", "kept", "never")
	expectAfterSweep(5, "dropped", "kept")
	must(t, s.EditQuizSet(ctx, sqlstore.QuizSet{ID: "set", UpdatedAt: 10}, sqlstore.QuizSetIndex{Images: []string{"kept"}}))
	expectAfterSweep(10, "dropped", "kept")
	expectAfterSweep(11, "kept")
	must(t, s.DeleteQuizSet(ctx, "set", 20))
	expectAfterSweep(20, "kept")

	must(t, s.CreateQuizSet(ctx, sqlstore.QuizSet{ID: "last", Owner: "ada"}, sqlstore.QuizSetIndex{Images: []string{"kept"}, Categories: map[string]string{"k": "K"}}),
		s.ShareQuizSet(ctx, "last", true, nil))
	_, err := s.DeleteAccount(ctx, "ada")
	must(t, err)
	expectAfterSweep(0)
	if _, err := s.QuizSet(ctx, "anyone", "last"); !errors.Is(err, sqlstore.ErrNotFound) {
		t.Errorf("a set outlived its owner: %v", err)
	}
}
