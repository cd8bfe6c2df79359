package browser

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"plenum/test/harness"
)

const burstVotes = 10_000

// slowDown makes the page's processor four times as slow, and turns its animations on.
func (p *Page) slowDown() {
	p.t.Helper()
	p.AllowMotion()
	_, err := chromedp.Call(p.ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
	p.must(err)
}

// BenchmarkBurst times a slowed page's frames while 10,000 votes arrive as fast as the server takes them.
func BenchmarkBurst(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	words := rand.NewZipf(random, 1.1, 4, 2000)
	polls := []struct {
		name string
		spec harness.Body
		vote func() harness.Body
	}{
		{"choice", harness.Body{"title": "Which?", "options": []string{"Mercury", "Venus", "Earth", "Mars", "Jupiter"}},
			func() harness.Body { return harness.Body{"choices": []int{random.IntN(5)}} }},
		{"cloud", harness.Body{"title": "In a word?", "kind": "words"},
			func() harness.Body { return harness.Body{"words": []string{fmt.Sprint("word", words.Uint64())}} }},
	}
	for _, view := range []string{"dashboard", "projector"} {
		for _, poll := range polls {
			b.Run(view+"/"+poll.name, func(b *testing.B) {
				votes := make([]harness.Body, burstVotes)
				for i := range votes {
					votes[i] = poll.vote()
				}
				burst(b, view, poll.spec, votes)
			})
		}
	}
}

func burst(b *testing.B, view string, spec harness.Body, votes []harness.Body) {
	h := newHall(b)
	room := h.NewRoom()
	crowd := h.crowd(room, len(votes))
	var page *Page
	if view == "projector" {
		page = h.wall(h.URL, room)
	} else {
		page = h.teamMember(h.URL, room, "cohost")
	}
	page.slowDown()

	var frames []float64
	for b.Loop() {
		poll := room.Launch("polls", spec)
		page.See("0 answers")
		page.Until(`(window.gaps = [], requestAnimationFrame(function next(last) {
			window.frame = requestAnimationFrame((now) => { gaps.push(now - last); next(now) })
		}))`)
		h.each(crowd, "/polls/"+poll+"/votes", func(i int) harness.Body { return votes[i] })
		page.Until(`document.querySelector(".panel-facts, .stage-count").textContent.includes("10,000")`)
		frames = append(frames, *await[*[]float64](page, "the frames", "cancelAnimationFrame(frame), gaps")...)
		room.Host.Do("DELETE /polls/"+poll, nil)
	}
	slices.Sort(frames)
	b.ReportMetric(float64(len(frames))/b.Elapsed().Seconds(), "frames/s")
	b.ReportMetric(frames[len(frames)/2], "p50-ms/frame")
	b.ReportMetric(frames[len(frames)*95/100], "p95-ms/frame")
	b.ReportMetric(frames[len(frames)-1], "max-ms/frame")
}

// BenchmarkColdJoin times a slowed phone with an empty cache, from opening the join link until it can vote,
// at 1.6 Mbit/s with round trips of 150 ms.
func BenchmarkColdJoin(b *testing.B) {
	for _, c := range []struct{ language, kind string }{{"en", "choice"}, {"ko", "choice"}, {"en", "words"}} {
		b.Run(c.language+"/"+c.kind, func(b *testing.B) {
			h := newHall(b)
			room := h.NewRoom()
			spec := harness.Body{"title": "Which?", "kind": c.kind}
			if c.kind == "choice" {
				spec["options"] = []string{"Yes", "No"}
			}
			room.Launch("polls", spec)

			var times []float64
			for b.Loop() {
				phone := h.Device("phone", Phone)
				phone.Speak(c.language)
				phone.slowDown()
				// The frame after the one that holds the first control is when that has been painted.
				phone.BeforeLoad(`(function look() {
					requestAnimationFrame(document.querySelector(".activity input") ? () => { window.usable = performance.now() } : look)
				})()`)
				phone.Go(mobileLink(b, h.URL) + "/?code=" + room.Code + "&room=" + room.ID)
				times = append(times, await[float64](phone, "the poll", "usable"))
				phone.Go("about:blank")
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2], "p50-ms")
			b.ReportMetric(times[len(times)-1], "max-ms")
		})
	}
}
