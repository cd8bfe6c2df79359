package browser

import (
	"fmt"
	"strings"
	"testing"

	"plenum/test/harness"
)

// kindsHall is a room on its three screens, with a crowd.
type kindsHall struct {
	hall
	room                   *harness.Room
	host, projector, phone *Page
	people                 []string
}

func (k kindsHall) staged() string { return k.room.Host.State().Get("room.stage").Str }

// clickToLaunch waits for the server: the pages may already show its words for a poll that is still open.
func (k kindsHall) clickToLaunch(button string) {
	before := k.staged()
	k.host.Click(button)
	harness.Eventually(k.t, "the launch", func() bool {
		stage := k.staged()
		return stage != before && stage != ""
	})
}

func (k kindsHall) crowdVotes(field string, answer func(i int) any) {
	k.each(k.people, "/polls/"+k.staged()+"/votes", func(i int) harness.Body { return harness.Body{field: answer(i)} })
}

func (k kindsHall) launch(title string) {
	k.host.Fill("Question", title)
	k.clickToLaunch("Launch now")
	k.host.See("Close now")
	k.phone.See(title, "Send")
}

// shots waits for all to show the texts. Screenshots are slow, so the dashboard is left out.
func (k kindsHall) shots(name string, texts ...string) {
	for _, page := range []*Page{k.host, k.projector, k.phone} {
		page.See(texts...)
	}
	k.projector.Until(nothingClipped)
	k.projector.Shot("kinds-" + name + "-projector")
	k.phone.Shot("kinds-" + name + "-phone")
}

func TestPollKinds(t *testing.T) {
	k := kindsHall{hall: newHall(t)}
	k.room = k.NewRoom()
	k.host = k.presenter(k.URL)
	k.host.Click("Lecture")
	k.projector, k.phone = k.host.OpenProjector(), k.Device("phone", Phone)
	k.phone.Join(k.URL, k.room.Code, "Ana")
	k.people = k.crowd(k.room, 60)

	for _, play := range []func(){k.rating, k.number, k.ranking, k.words, k.secondRound, k.longRanking} {
		play()
		k.host.Click("Close now")
		k.phone.See("Closed")
	}
}

func (k kindsHall) rating() {
	k.host.Click("Rating")
	k.host.Fill("Low end (optional)", "Lost")
	k.host.Fill("High end (optional)", "Crystal clear")
	k.launch("How clear was today’s lecture?")
	k.crowdVotes("value", func(i int) any { return []int{4, 5, 4, 3, 4, 2, 5, 4, 3, 5}[i%10] })
	k.phone.Click("1")
	k.phone.Shot("kinds-rating-input")
	k.phone.Vote()
	k.shots("rating", "Average 3.9", "Answer People 1 1 2 6 3 12 4 24 5 18")
}

func (k kindsHall) number() {
	k.host.Click("Number")
	k.host.Fill("Unit (optional)", "kg")
	k.launch("What does a giraffe weigh? It costs $5 or $10, $5-$10, US$5 or 5$ to ask $HOME/$USER")
	k.projector.See("costs $5 or $10, $5-$10, US$5 or 5$ to ask $HOME/$USER")
	k.projector.Until(`!document.querySelector(".rich-maths")`)
	for _, typed := range [][2]string{
		{"3,5", "Read as 3.5"}, {"1 000", "Read as 1000"}, {"1.234,5", "Read as 1234.5"}, {"1,234,567.5", "Read as 1,234,567.5"},
		{"0,125", "Read as 0.125"}, {"−,5", "Read as -0.5"}, {"٣٫٥", "Read as 3.5"}, {"１２", "Read as 12"}, {"1,00,000", "Read as 100,000"},
		{"1 2", "Type a number"}, {"6.02e23", "Read as 6.02E23"}, {"10²", "Type a number"}, {"1'250", "Read as 1250"},
		{"1,2,3", "Type a number"}, {"1,200", "Which do you mean? 1200 (a whole number) 1.2 (with decimals)"},
	} {
		k.phone.Fill("Your number", typed[0])
		k.phone.See(typed[1])
	}
	k.phone.Until(`document.querySelector("[type=submit]").disabled`)
	k.phone.Shot("kinds-number-input")
	k.phone.Vote("1200 (a whole number)")
	k.phone.See("You answered: 1200 kg")
	k.crowdVotes("value", func(i int) any { return 300 + i%7*90 + i%11*60 + i/59*1_000_000 })
	k.projector.See("1 answer off the chart")
	k.clickToLaunch("Vote again")
	k.phone.Fill("Your number", "1100")
	k.phone.Vote()
	k.crowdVotes("value", func(i int) any { return 950 + i%7*30 + i%5*30 })
	k.host.Click("Show both rounds")
	k.shots("number", "First round", "Second round Median 1100 kg", "to under")

	// Only one reading is within the limits, so nothing is asked.
	k.room.Launch("polls", harness.Body{"title": "How many moons?", "kind": "number", "min": 10})
	k.phone.See("At least 10")
	k.phone.Fill("Your number", "1,200")
	k.phone.Vote()
	k.phone.See("You answered: 1200")
}

func (k kindsHall) ranking() {
	k.host.Click("Ranking")
	k.host.Fill("Option A", "Speed")
	k.host.Fill("Option B", "Safety")
	k.host.Click("Add an option")
	k.host.Fill("Option C", "Cost")
	k.host.Click("Record names")
	k.launch("What matters most?")
	for _, option := range []string{"Speed", "Cost", "Speed", "Safety"} {
		k.phone.Click(option)
	}
	k.phone.See("2 of 3 ranked")
	k.phone.Shot("kinds-ranking-input")
	k.phone.Vote("Speed")
	k.crowdVotes("choices", func(i int) any { return [][]int{{1, 0, 2}, {1, 2, 0}, {0, 1, 2}}[i%3] })
	k.shots("ranking", "B Safety 1 1.34 40 A Speed 2 2.02 20")
	k.host.Click("Show who voted")
	k.host.See("Ana Cost › Safety › Speed")
}

func (k kindsHall) words() {
	k.host.Click("Word cloud")
	k.launch("The universe in a word")
	vocabulary := strings.Split("vast,Expanding,dark matter,우주,beautiful,cold,كون,gravity,星空,infinite,lonely,Κόσμος,entropy,ब्रह्मांड,old,quiet,light,"+
		"<b>bold</b>,stars,strange,a phrase that is forty characters long!,🚀,chaos,home,plasma,redshift,empty,wonder,time,dust", ",")
	k.crowdVotes("words", func(i int) any { return []string{vocabulary[i*i/400], vocabulary[i%30], vocabulary[i*i%17]} })
	k.phone.Fill("Word 1", "VAST")
	k.phone.Fill("Word 2", "rubbish")
	k.phone.Vote()
	k.projector.See("rubbish 1")
	k.host.Click("Remove rubbish")
	k.projector.SeeNo("rubbish")
	k.shots("words", "Word People vast 24", "<b>bold</b>")
	k.host.Shot("kinds-words-host")
	k.host.Click("Restore rubbish")
	k.projector.See("rubbish 1")
}

func (k kindsHall) secondRound() {
	k.phone.Until(`!performance.getEntriesByType("resource").some((file) => file.decodedBodySize > 150_000)`)
	k.host.Click("Poll")
	k.host.Fill("Question", "How long does `f(n)` take?\n```go\nfor i := 1; i < n; i *= 2 {\n    work(\"<b>\")\n}\n```")
	k.host.Fill("Option A", `Linear $\frac{n}{2} + \sqrt{n}$`)
	k.host.Fill("Option B", `Logarithmic $\Theta(\log_2 n)$`)
	k.host.Click("Add an option")
	k.host.Fill("Option C", `Neither $\href{/host}{x}$ nor $\frac{$`)
	k.host.Click("B is right")
	k.host.Shot("kinds-editor")
	k.clickToLaunch("Launch now")
	k.host.See("Close now")
	k.crowdVotes("choices", func(i int) any { return []int{min(i%4, 1) ^ 1} })
	k.projector.See("75%")
	k.clickToLaunch("Vote again")
	k.phone.See("Second round")
	k.crowdVotes("choices", func(i int) any { return []int{min(i%5, 1)} })
	k.phone.Until(`(document.querySelectorAll(".choice input")[1].click(), true)`)
	k.phone.Vote()
	for _, page := range []*Page{k.projector, k.phone} {
		page.See("80%", `$\href{/host}{x}$ nor $\frac{$`)
		page.Until(`document.querySelector(".rich-block")?.textContent.includes('\n    work("<b>")')`)
		page.SeeNo("75%")
		page.SeeNo("Right answer")
		page.Until(`document.querySelector("math mfrac") && !document.querySelector("math [href]")`)
		// A root sign takes room beside what it covers.
		page.Until(`((root) => root.getBoundingClientRect().width > 1.5 * root.firstChild.getBoundingClientRect().width)(document.querySelector("msqrt"))`)
	}
	k.host.Click("Show both rounds")
	k.host.Click("Show the right answer")
	k.shots("again", "Right answer", "First round: 75%", "▲ 55")
}

func (k kindsHall) longRanking() {
	options := make([]string, 20)
	for i := range options {
		options[i] = fmt.Sprint(i, " ", []string{"Heat death", strings.Repeat("A rather long option. ", 5), "열역학 제2법칙", strings.Repeat("W", 40), "القانون الثاني"}[i%5])
	}
	k.projector.Theme("dark")
	k.room.Launch("polls", harness.Body{"title": strings.Repeat("Put these twenty in order. ", 6), "kind": "ranking", "options": options})
	k.crowdVotes("choices", func(i int) any {
		order := make([]int, len(options))
		for place := range order {
			order[place] = (place + i%4) % len(order)
		}
		return order
	})
	k.projector.See("60 answers")
	k.shots("long", "19 القانون")
}
