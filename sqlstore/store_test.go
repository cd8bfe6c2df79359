package sqlstore

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func openTemporary(t *testing.T) (store *Store, url string) {
	url = "sqlite:" + filepath.Join(t.TempDir(), "odd ?name#.db")
	store, err := Open(t.Context(), url)
	must(t, err)
	t.Cleanup(func() { _ = store.Close() })
	return store, url
}

func TestASlowSaveUndoesNothingNewer(t *testing.T) {
	s, _ := openTemporary(t)
	ctx := t.Context()
	save := func(id string, version int64, data string) error {
		return s.SaveRecord(ctx, Record{Run: "run", Kind: "poll", ID: id, Version: version, Data: data})
	}
	must(t,
		s.CreateInvitation(ctx, Invitation{ID: "invitation", ExpiresAt: 2}, 1), s.CreateAccount(ctx, Account{ID: "ada"}, "invitation"),
		s.CreateRoom(ctx, Room{ID: "room", Owner: "ada"}))
	room, err := s.Room(ctx, "room")
	must(t, err, s.StartRun(ctx, "room", room.Status, "run", 1),
		save("kept", 1, "old"), save("kept", 3, "new"), save("kept", 2, "slow"), save("deleted", 2, ""), save("deleted", 1, "slow"),
		s.SaveDrafts(ctx, "room", 3, "new"), s.SaveDrafts(ctx, "room", 2, "slow"))
	if records, err := s.Records(ctx, "run"); len(records) != 1 || records[0].Data != "new" {
		t.Errorf("records: %+v, %v", records, err)
	}
	if drafts, err := s.Drafts(ctx, "room"); drafts != "new" {
		t.Errorf("drafts: %q, %v", drafts, err)
	}
	must(t, s.DeleteRoom(ctx, "room"), save("late", 4, "slow"))
	if records, err := s.Records(ctx, "run"); len(records) > 0 || err != nil {
		t.Errorf("a deleted room left %+v, %v", records, err)
	}
}

func TestInvitationsExpire(t *testing.T) {
	s, _ := openTemporary(t)
	must(t, s.CreateInvitation(t.Context(), Invitation{ID: "invitation", ExpiresAt: 10}, 1))
	for now, want := range map[int64]error{9: nil, 11: ErrNotFound} {
		if _, err := s.Invitation(t.Context(), "invitation", now); !errors.Is(err, want) {
			t.Errorf("at %d: %v", now, err)
		}
	}
}

func TestANewerSchemaAndBadURLsAreRefused(t *testing.T) {
	s, newer := openTemporary(t)
	must(t, s.exec(t.Context(), "INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)"))
	for url, want := range map[string]string{newer: "upgrade Plenum", "sqlite:": "must look like", "oracle://me:hunter2@db": "must look like", "postgres://me:hunter2@[": "must look like"} {
		if _, err := Open(t.Context(), url); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: %v", url, err)
		}
	}
}
