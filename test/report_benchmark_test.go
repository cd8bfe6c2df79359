package test

import (
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"plenum/modules/activity"
	"plenum/modules/command"
	"plenum/modules/library/quizfile"
	"plenum/modules/poll"
	"plenum/modules/question"
	"plenum/modules/quiz"
	"plenum/modules/room"
	"plenum/sqlstore"
	. "plenum/test/harness"
)

// storeLargeRun fills an ended run with 50 named items that everyone answered: 25 polls, 10 open questions and a quiz of 15.
func storeLargeRun(t testing.TB, s *Server, roomID, run string, people int) {
	store, err := sqlstore.Open(t.Context(), "sqlite:"+databaseOf(s))
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	save := func(kind, id string, record any) {
		data, err := command.Encode(record)
		if err == nil {
			err = store.SaveRecord(t.Context(), sqlstore.Record{Run: run, Kind: kind, ID: id, Version: 1 << 62, Data: string(data)})
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	random, names := rand.New(rand.NewPCG(1, 2)), map[string]string{}
	for i := range people {
		names[command.Digest(strconv.Itoa(i))] = fmt.Sprintf("Student %d", i)
	}
	ids := slices.Sorted(maps.Keys(names))
	save("room", roomID, room.Record{Title: "Large", People: names})
	for item := range 35 {
		basics := activity.Basics{Title: command.Text(fmt.Sprintf("What do you make of point %d?", item)), Named: true}
		votes := activity.Record[poll.Spec]{
			Spec: poll.Spec{Basics: basics, Options: []command.Text{"Agree", "Disagree", "It depends", "No idea"}}, ClosedAt: 1, Voters: people, Counts: map[string]int{},
		}
		texts := activity.Record[question.Spec]{Spec: question.Spec{Basics: basics}, ClosedAt: 1, Voters: people}
		for _, id := range ids {
			choice, text := strconv.Itoa(random.IntN(4)), fmt.Sprintf("I think that it comes to about %d", random.Int32())
			votes.Counts[choice]++
			votes.Ballots = append(votes.Ballots, activity.RecordedBallot{Participant: id, Name: names[id], Choice: choice})
			texts.Ballots = append(texts.Ballots, activity.RecordedBallot{Participant: id, Name: names[id], Choice: text})
			texts.Entries = append(texts.Entries, activity.RecordedEntry{Participant: id, Text: text})
		}
		if item < 25 {
			save("poll", command.NewItemID(roomID), votes)
		} else {
			save("question", command.NewItemID(roomID), texts)
		}
	}
	game := quiz.Record{Title: "Quiz", Settings: quiz.Settings{Mode: quiz.Ranking, Scoring: quiz.BySpeed}, FinishedAt: 1, Names: names}
	for index := range 15 {
		round := quiz.Round{Index: index, Limit: 20_000, Answers: map[string]quiz.Answer{}, Question: quizfile.Question{
			Kind: quizfile.Single, Title: "Which one?", Options: []string{"North", "East", "South", "West"}, Correct: []int{0},
		}}
		for _, id := range ids {
			round.Answers[id] = quiz.Answer{Choices: []int{random.IntN(4)}, Elapsed: random.Int64N(round.Limit)}
		}
		game.Rounds = append(game.Rounds, round)
	}
	game.Rounds[0].Joined = ids
	save("quiz", command.NewItemID(roomID), game)
}

func TestLargeReportIsPagedAndExportedWhole(t *testing.T) {
	t.Parallel()
	s := Start(t)
	large := s.NewRoom()
	run := large.Host.Do("POST "+large.Path+"/end", nil).Get("report").Str
	storeLargeRun(t, s, large.ID, run, 60)
	Expect(t, large.Host.Do("GET /reports/"+run, nil), "joined", "60", "people.#", "50", "people.10.name", `"Student 10"`,
		`items.#(kind=="quiz").quiz.standings.#`, "50", `items.#(kind=="question").answers.#`, "50")
	Expect(t, large.Host.Do("GET /reports/"+run+"/rows?list=people&after=50", nil), "people.#", "10", "people.0.name", `"Student 50"`, "next", "")
	tables := csvTables(t, exportOf(t, large, "/reports/"+run, "csv"))
	if people, answers := len(tables["Participation"]), len(tables["Answers"]); people != 60 || answers != 600 {
		t.Fatalf("%d people and %d answers", people, answers)
	}
}

// BenchmarkExport exports from a freshly started server while votes are cast in another room. peak-MB and cpu-s are the whole process's.
func BenchmarkExport(b *testing.B) {
	for _, people := range []int{1000, 5000, 10_000} {
		b.Run(fmt.Sprintf("people=%d", people), func(b *testing.B) {
			s := Start(b)
			large, other := s.NewRoom(), s.NewRoom()
			run := large.Host.Do("POST "+large.Path+"/end", nil).Get("report").Str
			storeLargeRun(b, s, large.ID, run, people)
			live := other.Launch("polls", Body{"title": "Live", "options": []string{"A", "B"}, "changeable": true})
			voter := &steadyVoter{t: b, via: s.Client(""), token: other.Join("Ada").Token, poll: live}
			for _, format := range []string{"csv", "xlsx", "json"} {
				b.Run(format, func(b *testing.B) {
					var waits []time.Duration
					for b.Loop() {
						b.StopTimer()
						s.Stop()
						s.Start()
						b.StartTimer()
						done := make(chan error)
						go func() { done <- download(b, s.URL+"/api/v1/reports/"+run+"/export?format="+format, large.Host.Token) }()
						waits = append(waits, voter.until(b, done)...)
					}
					slices.Sort(waits)
					b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "vote-p50-ms")
					b.ReportMetric(waits[len(waits)-1].Seconds()*1000, "vote-max-ms")
					b.ReportMetric(peakMegabytes(b, s.PID()), "peak-MB")
					b.ReportMetric(cpuSeconds(s.PID()), "cpu-s")
				})
			}
		})
	}
}

type steadyVoter struct {
	script
	token, poll string
	seq         int
}

// until votes 40 times a second, and says how long each vote took.
func (v *steadyVoter) until(b *testing.B, done <-chan error) (waits []time.Duration) {
	for {
		v.seq++
		began := time.Now()
		v.post(v.token, "/polls/"+v.poll+"/votes", Body{"choices": []int{v.seq % 2}, "seq": v.seq})
		waits = append(waits, time.Since(began))
		select {
		case err := <-done:
			if err != nil || v.err != nil {
				b.Fatal(err, v.err)
			}
			return waits
		case <-time.After(25 * time.Millisecond):
		}
	}
}

func download(b *testing.B, url, token string) error {
	request, err := http.NewRequestWithContext(b.Context(), http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("export: %s", response.Status)
	}
	_, err = io.Copy(io.Discard, response.Body)
	return err
}

func peakMegabytes(b *testing.B, pid int) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	found := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)
	if found == nil {
		b.Skip("peak memory is read from Linux's /proc")
	}
	kilobytes, _ := strconv.ParseFloat(string(found[1]), 64)
	return kilobytes * 1024 / 1e6
}

func cpuSeconds(pid int) (seconds float64) {
	const ticksPerSecond = 100
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	for _, field := range strings.Fields(string(stat))[13:15] { // User and system time.
		ticks, _ := strconv.ParseFloat(field, 64)
		seconds += ticks / ticksPerSecond
	}
	return seconds
}
