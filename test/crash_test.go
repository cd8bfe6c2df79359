package test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"plenum/internal/client"
	. "plenum/test/harness"
)

func TestKillLosesNoAcknowledgedSeatOrVote(t *testing.T) {
	OnBothEngines(t, func(t *testing.T, s *Server) {
		room := s.NewRoom()
		poll := room.Launch("polls", abc(nil))
		var mu sync.Mutex
		voted := map[string]bool{} // By the token of each acknowledged seat.
		acknowledge := func(token string, vote bool) (seats int) {
			mu.Lock()
			defer mu.Unlock()
			voted[token] = vote
			return len(voted)
		}
		for round := 1; round <= 3; round++ {
			outcomes := rush(12, func(int) error {
				for {
					ticket, err := s.Client("").Call(t.Context(), "POST", "/join", Body{"code": room.Code})
					if err != nil {
						return err
					}
					token := ticket.Get("token").Str
					acknowledge(token, false)
					if _, err := s.Client(token).Call(t.Context(), "POST", "/polls/"+poll+"/votes", pick(1)); err != nil {
						return err
					}
					if acknowledge(token, true) >= 40*round {
						s.Kill()
					}
				}
			})
			if outcomes["network"] != 12 {
				t.Fatalf("only the kill should stop a phone: %v", outcomes)
			}
			s.Start()
		}

		for token, counted := range voted {
			// Another choice is refused only if the first is stored, and is accepted only with a seat.
			_, err := s.Client(token).Call(t.Context(), "POST", "/polls/"+poll+"/votes", pick(0))
			if client.Code(err) != "already_voted" && (counted || err != nil) {
				t.Fatalf("a seat was lost, or its vote (acknowledged: %v): %v", counted, err)
			}
		}
		result := room.Host.Do("POST /polls/"+poll+"/close", nil)
		Expect(t, result, "voters", fmt.Sprint(len(voted)), "counts.0", fmt.Sprint(int64(len(voted))-result.Get("counts.1").Int()))
	})
}

func TestAFailedJournalWriteStopsTheServer(t *testing.T) {
	t.Parallel()
	s := Start(t)
	room := s.NewRoom()
	ada, ben, poll := room.Join("Ada"), room.Join("Ben"), room.Launch("polls", abc(nil))
	ada.Do(votesOf(poll), pick(0))
	journal := openData(t, filepath.Join(s.Data, "journal.db"))
	_, err := journal.ExecContext(t.Context(), `
		CREATE TRIGGER no_log BEFORE INSERT ON log BEGIN SELECT RAISE(ABORT, 'disk is full'); END;
		CREATE TRIGGER no_keys BEFORE INSERT ON keys BEGIN SELECT RAISE(ABORT, 'disk is full'); END`)
	must(t, err)
	if _, err := ben.Try(votesOf(poll), pick(1)); client.Code(err) != "unavailable" && client.Code(err) != "network" {
		t.Fatalf("a vote that could not be stored: %v", err)
	}
	Eventually(t, "the server to stop", s.Exited)
	if code := s.Stop(); code != 1 || !strings.Contains(s.Output(), "disk is full") {
		t.Fatalf("exit code %d", code)
	}

	_, err = journal.ExecContext(t.Context(), "DROP TRIGGER no_log; DROP TRIGGER no_keys")
	must(t, err)
	s.Start()
	ben.Do(votesOf(poll), pick(1))
	Expect(t, ben.State(), "polls.0.counts", "[1,1,0]")
}

func TestWhoChoseWhatLeavesTheDiskAfterTheClose(t *testing.T) {
	t.Parallel()
	s := Start(t)
	room := s.NewRoom()
	ada, poll, question := room.Join("Ada"), room.Launch("polls", abc(nil)), room.Launch("questions", Body{"title": "Why?"})
	ada.Do(votesOf(poll), pick(2))
	ada.Do(answersOf(question), Body{"text": "my secret"})
	onDisk := func(choice string) bool {
		link := regexp.MustCompile(ada.ID + `(?s:.)0\t\d+\t` + choice)
		files, _ := filepath.Glob(filepath.Join(s.Data, "*"))
		for _, file := range files {
			if bytes, _ := os.ReadFile(file); link.Match(bytes) {
				return true
			}
		}
		return false
	}
	Eventually(t, "open ballots to be found on disk", func() bool { return onDisk("2") && onDisk("my secret") })
	room.Host.Do("POST /polls/"+poll+"/close", nil)
	room.Host.Do("POST /questions/"+question+"/close", nil)
	Eventually(t, "the next compaction", func() bool { return !onDisk("") })
}

func TestAStopSendsSocketsAwayAndASecondServerIsRefused(t *testing.T) {
	t.Parallel()
	s := Start(t)
	ada := s.NewRoom().Join("Ada")
	phone := ada.Connect()
	plenumSays(t, true, "another Plenum", "--listen", FreeAddress(t), "--data", s.Data)
	if code := s.Stop(); code != 0 {
		t.Errorf("exit code %d", code)
	}
	closedWith(t, phone, 1001)
	s.Start()
	Expect(t, ada.State(), "you.room.name", `"Ada"`, "room.online", "0")
}

func TestALectureGoesOnWithSQLAwayAndIsSavedLater(t *testing.T) {
	OnBothEngines(t, func(t *testing.T, s *Server) {
		room := s.NewRoom()
		display := room.Grant("display")
		back := hideTables(t, s, "accounts", "rooms", "grants", "agendas", "runs")
		wall, poll := display.Connect(), room.Launch("polls", abc(nil))
		room.Join("Ada").Do(votesOf(poll), pick(1))
		room.Host.Do("POST /polls/"+poll+"/close", nil)
		awaitCounts(t, wall, poll, "[0,1,0]")
		must(t, Plenum(t, "health", "--listen", s.Address()).Run())
		room.Host.Refused(503, "unavailable", "POST "+room.Path+"/end", nil)
		back()
		Expect(t, savedRecord(t, s, poll), "counts.1", "1")
	})
}
