package test

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"golang.org/x/sync/errgroup"

	. "plenum/test/harness"
)

// Runs start, take a vote and end all the time, so that each backup falls between some of their steps.
func TestBackupUnderLoadRestoresWhole(t *testing.T) {
	t.Parallel()
	s := Start(t)
	admin := s.Admin()
	var mu sync.Mutex
	votes := map[string]int{}
	var stop atomic.Bool
	var load errgroup.Group
	defer func() { stop.Store(true); _ = load.Wait() }()
	for range 4 {
		room := admin.Do("POST /rooms", Body{"title": "Busy"})
		path := "/rooms/" + room.Get("id").Str
		load.Go(func() error {
			calls := script{t: t, via: s.Client("")}
			for round := 0; round < 45 && !stop.Load(); round++ { // Within one page of runs.
				if calls.vote(admin.Token, room); calls.err != nil {
					break
				}
				mu.Lock()
				votes[path]++
				mu.Unlock()
				calls.post(admin.Token, path+"/end", Body{})
				calls.post(admin.Token, path+"/start", Body{})
			}
			return calls.err
		})
	}
	acknowledged := func() map[string]int {
		mu.Lock()
		defer mu.Unlock()
		return maps.Clone(votes)
	}
	Eventually(t, "the load to begin", func() bool { return len(acknowledged()) == 4 })
	backups := map[string]map[string]int{}
	for range 3 {
		file := filepath.Join(t.TempDir(), "backup")
		backups[file] = acknowledged()
		plenumSays(t, false, "Backed up", "backup", "--data", s.Data, file)
	}
	stop.Store(true)
	if err := load.Wait(); err != nil {
		t.Fatal(err)
	}

	for file, before := range backups {
		restored := NewServer(t)
		plenumSays(t, false, "Restored", "restore", "--data", restored.Data, file)
		restored.Start()
		host := restored.Actor(admin.Token)
		for path, want := range before {
			host.Do("POST "+path+"/end", nil)
			runs := host.Do("GET "+path+"/reports", nil).Get("items").Array()
			if len(runs) < want {
				t.Fatalf("%d runs are left of %d", len(runs), want)
			}
			for i, run := range runs {
				if i > 0 || len(runs) == want { // A later run may have been caught before its vote.
					Expect(t, host.Do("GET /reports/"+run.Get("id").Str, nil), "items.#.poll.counts", "[[1,0]]", "people.#.name", `["Ada"]`)
				}
			}
		}
		restored.Stop()
	}
}

func TestBackupAndRestoreRefuseWhatWouldLoseData(t *testing.T) {
	t.Parallel()
	s := Start(t)
	room := s.NewRoom()
	phone := leaveTraces(room, "Ada")
	folder := t.TempDir()
	file, other := filepath.Join(folder, "backup"), filepath.Join(folder, "other")
	for range 2 {
		plenumSays(t, false, "Backed up", "backup", "--data", s.Data, file)
	}
	if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 {
		t.Fatalf("the backup is not private: %v %v", info, err)
	}
	whole, _ := os.ReadFile(file)
	write := func(name string, data []byte) {
		if err := os.WriteFile(name, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write(other, whole[:len(whole)/2])
	plenumSays(t, true, "will not replace", "backup", "--data", s.Data, other)
	plenumSays(t, true, "--data", "backup", "--data", folder, file)
	plenumSays(t, true, "default stores only", "backup", "--database", "sqlite:"+other, file)
	plenumSays(t, true, "another Plenum is using", "restore", "--force", "--data", s.Data, file)
	room.Host.Do("DELETE "+room.Path, nil)
	s.Stop()

	refused := func(text string) {
		t.Helper()
		before := dataFolder(t, s)
		plenumSays(t, true, text, "restore", "--force", "--data", s.Data, other)
		if dataFolder(t, s) != before {
			t.Fatal("a refused restore changed the data")
		}
	}
	plenumSays(t, true, "already has data", "restore", "--data", s.Data, file)
	refused("not a whole Plenum backup")
	write(other, bytes.Replace(whole, []byte("format 1"), []byte("format 9"), 1))
	refused("upgrade Plenum")
	for store, newer := range map[string]string{
		"journal.db": "PRAGMA user_version = 999",
		"plenum.db":  "INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)",
	} {
		future := t.TempDir()
		plenumSays(t, false, "Restored", "restore", "--data", future, file)
		behindTheBack(t, filepath.Join(future, store), newer)
		write(other, nil)
		plenumSays(t, false, "Backed up", "backup", "--data", future, other)
		refused("upgrade Plenum")
	}

	write(filepath.Join(s.Data, "restoring"), nil)
	plenumSays(t, true, "cut short", s.Flags...)
	plenumSays(t, false, "The earlier data is in", "restore", "--force", "--data", s.Data, file)
	s.Start()
	Expect(t, phone.State(), "you.room.name", `"Ada"`, "questions.0.voters", "1")
}
