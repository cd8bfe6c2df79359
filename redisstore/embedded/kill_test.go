package embedded

import (
	"bufio"
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"
)

const victimJournal = "VICTIM_JOURNAL"

func TestMain(m *testing.M) {
	if file := os.Getenv(victimJournal); file != "" {
		voteUntilKilled(file)
	}
	m.Run()
}

// voteUntilKilled prints the number of each acknowledged vote, while a compaction is always due.
func voteUntilKilled(file string) {
	const vote = `local n = redis.call('INCR', 'count') redis.call('HSET', 'voters', n, 1) redis.call('RPUSH', 'order', n) return n`
	engine, err := open(file, time.Microsecond)
	must(log.Default(), err)
	client := engine.Client()
	for range 4 {
		go func() {
			for {
				n, err := client.Eval(context.Background(), vote, nil).Int()
				must(log.Default(), err)
				fmt.Println(n)
			}
		}()
	}
	time.Sleep(time.Minute)
	log.Fatal("nobody killed this process")
}

func TestKillDuringCompactionLosesNoAcknowledgedWriteAndSplitsNoScript(t *testing.T) {
	file := filepath.Join(t.TempDir(), "journal.db")
	self, err := os.Executable()
	must(t, err)
	for round := range 10 {
		t.Run(strconv.Itoa(round), func(t *testing.T) {
			victim := exec.CommandContext(t.Context(), self)
			victim.Env, victim.Stderr = append(os.Environ(), victimJournal+"="+file), os.Stderr
			output, err := victim.StdoutPipe()
			must(t, err)
			must(t, victim.Start())
			acknowledged, votes := 0, 0
			for lines := bufio.NewScanner(output); lines.Scan(); votes++ {
				n, _ := strconv.Atoi(lines.Text())
				if acknowledged = max(acknowledged, n); votes == 20 {
					// Each round's kill lands at another point of the cycle.
					time.AfterFunc(time.Duration(round)*700*time.Microsecond, func() { _ = victim.Process.Kill() })
				}
			}
			if err := victim.Wait(); votes <= 20 {
				t.Fatalf("the process ended by itself: %v", err)
			}
			client := start(t, file)
			count, _ := client.Get(t.Context(), "count").Int64()
			if voters, order := client.HLen(t.Context(), "voters").Val(), client.LLen(t.Context(), "order").Val(); count < int64(acknowledged) || voters != count || order != count {
				t.Fatalf("%d acknowledged, but the count is %d with %d voters and %d in order", acknowledged, count, voters, order)
			}
		})
	}
}
