package browser

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"plenum/test/harness"
)

const (
	burstVotes  = 10_000
	burstLength = 3 * time.Second
)

// slowDown makes the page's processor so many times as slow.
func (p *Page) slowDown(times float64) {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: times})
	p.must(err)
}

// BenchmarkBurst times a slowed page's frames while 10,000 votes arrive over 3 seconds. Live, the browser shares
// the machine with the server and the voters. Replayed, it gets the same messages at the same pace once they are idle,
// as a presenter's own computer does.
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
	for _, poll := range polls {
		votes := make([]harness.Body, burstVotes)
		for i := range votes {
			votes[i] = poll.vote()
		}
		for _, view := range []string{"dashboard", "projector"} {
			for _, timing := range []string{"live", "replayed"} {
				b.Run(timing+"/"+view+"/"+poll.name, func(b *testing.B) { burst(b, view, timing == "replayed", poll.spec, votes) })
			}
		}
	}
}

// holdMessages keeps a page's socket messages back while window.held is a list, with the times at which they came.
const holdMessages = `window.WebSocket = class extends WebSocket {
	set onmessage(handle) {
		super.onmessage = (event) => window.held ? held.push([event, handle]) : handle?.(event);
	}
}`

const replayMessages = `(held.forEach(([event, handle]) => setTimeout(handle, event.timeStamp - held[0][0].timeStamp, event)), held = null, true)`

func burst(b *testing.B, view string, replayed bool, spec harness.Body, votes []harness.Body) {
	h := newHall(b)
	room := h.NewRoom()
	crowd := h.crowd(room, len(votes))
	var page *Page
	if view == "projector" {
		page = h.wall(h.URL, room)
	} else {
		page = h.teamMember(h.URL, room, "cohost")
	}
	page.See("Plenum", room.Code[4:])
	page.BeforeLoad(holdMessages)
	page.Reload()
	page.AllowMotion()

	var frames []float64
	for b.Loop() {
		poll := room.Launch("polls", spec)
		vote := func() {
			start := time.Now()
			h.each(crowd, "/polls/"+poll+"/votes", func(i int) harness.Body {
				time.Sleep(time.Until(start.Add(burstLength * time.Duration(i) / burstVotes)))
				return votes[i]
			})
		}
		page.See("0 answers")
		if replayed {
			page.Until(`window.held = []`)
			vote()
			page.Until(`held.some(([{data}]) => data.includes('"voters":10000'))`)
			vote = func() { page.Until(replayMessages) }
		}
		frames = append(frames, page.framesDuring(vote)...)
		room.Host.Do("DELETE /polls/"+poll, nil)
	}

	var total float64
	for _, frame := range frames {
		total += frame
	}
	slices.Sort(frames)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*float64(len(frames))/total, "frames/s")
	b.ReportMetric(frames[len(frames)*95/100], "p95-ms/frame")
	b.ReportMetric(frames[len(frames)-1], "max-ms/frame")
}

// framesDuring gives the milliseconds between a slowed page's frames, until it shows the last vote.
func (p *Page) framesDuring(vote func()) []float64 {
	p.slowDown(4)
	defer p.slowDown(1)
	p.Until(`window.frameTimes = new Promise((resolve) => {
		const gaps = [], count = document.querySelector(".panel-facts, .stage-count");
		requestAnimationFrame(function next(last) {
			if (count.textContent.includes("10,000")) resolve(gaps);
			else requestAnimationFrame((now) => { gaps.push(now - last); next(now) });
		});
	}).then((gaps) => { window.frameTimes = gaps })`)
	vote()
	return *await[*[]float64](p, "the last vote", "Array.isArray(frameTimes) ? frameTimes : null")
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
				phone.AllowMotion()
				phone.slowDown(4)
				// The frame after the one that holds the first control is when that has been painted.
				phone.BeforeLoad(`(function look() {
					requestAnimationFrame(document.querySelector(".activity input") ? () => { window.usable = performance.now() } : look)
				})()`)
				phone.Go(mobileLink(b, h.URL) + "/?code=" + room.Code + "&room=" + room.ID)
				times = append(times, await[float64](phone, "the poll", "usable"))
				phone.slowDown(1) // Slowing a page keeps a core busy, even when it is idle.
				phone.Go("about:blank")
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2], "p50-ms")
			b.ReportMetric(times[len(times)-1], "max-ms")
		})
	}
}
