package poll

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"plenum/modules/activity"
	"plenum/modules/command"
)

// recordOf counts votes as the store does: each line of each stored choice.
func recordOf(t rapid.TB, spec Spec, votes ...voteInput) activity.Record[Spec] {
	record := activity.Record[Spec]{Spec: spec, Voters: len(votes), Counts: map[string]int{}}
	for _, vote := range votes {
		stored, err := vote.Encode(spec)
		if err != nil {
			t.Fatalf("%+v: %v", vote, err)
		}
		for line := range strings.SplitSeq(stored, "\n") {
			record.Counts[line]++
		}
	}
	return record
}

func numbersResult(t rapid.TB, values ...float64) Results {
	var votes []voteInput
	for _, value := range values {
		votes = append(votes, voteInput{Value: &value})
	}
	return ViewOf("", recordOf(t, Spec{Kind: KindNumber}, votes...), command.Host).Results
}

func TestEveryNumberLiesInItsBin(t *testing.T) {
	anyNumber := rapid.OneOf(
		rapid.Float64Range(-largestNumber, largestNumber).Filter(func(v float64) bool { return checkSize("", &v) == nil }),
		rapid.Map(rapid.IntRange(-30, 30), func(n int) float64 { return float64(n) / 10 }),
		rapid.Map(rapid.IntRange(0, 3), func(n int) float64 { return 1e15 + float64(n) }),
	)
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.SliceOfN(anyNumber, 1, 200).Draw(t, "values")
		got := numbersResult(t, values...)
		slices.Sort(values)
		if median := (values[(len(values)-1)/2] + values[len(values)/2]) / 2; got.Summary.Median != median {
			t.Fatalf("median %v, want %v", got.Summary.Median, median)
		}
		between := func(from, to float64) int {
			first, _ := slices.BinarySearch(values, from)
			last, _ := slices.BinarySearch(values, to)
			return last - first
		}
		bins := got.Histogram.Bins
		for i, bin := range bins {
			if bin.From >= bin.To || i > 0 && bin.From != bins[i-1].To || bin.Count != between(bin.From, bin.To) {
				t.Fatalf("bin %d of %+v", i, bins)
			}
		}
		below, above := between(math.Inf(-1), bins[0].From), between(bins[len(bins)-1].To, math.Inf(1))
		if len(bins) > maxSteps+2 || got.Histogram.Below != below || got.Histogram.Above != above || 2*(below+above) > len(values) {
			t.Fatalf("%+v, want %d below and %d above", got.Histogram, below, above)
		}
	})
}

func TestHistogramsAreRoundAndLeaveOutliersAside(t *testing.T) {
	for _, c := range []struct {
		values []float64
		want   Histogram
	}{
		{[]float64{0.1, 0.3, 0.3, 0.7}, Histogram{Exact: true, Bins: []Bin{{0.1, 0.2, 1}, {0.2, 0.3, 0}, {0.3, 0.4, 2}, {0.4, 0.5, 0}, {0.5, 0.6, 0}, {0.6, 0.7, 0}, {0.7, 0.8, 1}}}},
		{[]float64{4, 5, 5, 6, 1e12}, Histogram{Exact: true, Above: 1, Bins: []Bin{{4, 5, 1}, {5, 6, 2}, {6, 7, 1}}}},
		{[]float64{0, math.Copysign(0, -1)}, Histogram{Exact: true, Bins: []Bin{{0, 1, 2}}}},
	} {
		if diff := cmp.Diff(&c.want, numbersResult(t, c.values...).Histogram); diff != "" {
			t.Errorf("%v: %s", c.values, diff)
		}
	}
}

func TestSpellingsOfOneWord(t *testing.T) {
	groups := [][]string{
		{"Straße", "STRASSE", "strasse!", "ｓｔｒａｓｓｅ", "stra\u200bsse", "«Straße»"},
		{"café", "CAFE\u0301"}, {"cafe"}, {"ΟΔΟΣ", "οδος"}, {"한글", "\u1112\u1161\u11ab\u1100\u1173\u11af"}, {"楽しい", "楽しい。"},
		{"big  bang", "Big\tBang"}, {"don't", "don’t"}, {"❤", "❤\ufe0f"}, {"C"}, {"C++"}, {"C#"}, {".NET"}, {"net"}, {"?"},
	}
	distinct := map[string]bool{}
	for _, group := range groups {
		distinct[foldWord(group[0])] = true
		for _, spelling := range group {
			if foldWord(spelling) != foldWord(group[0]) {
				t.Errorf("%q is not %q", spelling, group[0])
			}
		}
	}
	if len(distinct) != len(groups) {
		t.Errorf("different words were joined: %v", distinct)
	}
}

func TestAShownWordCanBeRemovedByItsText(t *testing.T) {
	letters := rapid.OneOf(rapid.RuneFrom([]rune(" .!«\t\u200b\u202e\u0301ßİﬁa")), rapid.Rune())
	rapid.Check(t, func(t *rapid.T) {
		var typed, shown command.Text
		_ = typed.UnmarshalText([]byte(rapid.StringOfN(letters, 1, 8, -1).Draw(t, "word")))
		vote := voteInput{Poll: "a.b", Words: []command.Text{typed}}
		if command.Validate(&vote) != nil || foldWord(spellingOf(string(typed))) == "" {
			return
		}
		record := recordOf(t, Spec{Kind: KindWords}, vote)
		_ = shown.UnmarshalText([]byte(WordsOf(record).Words[0].Text))
		record.Hidden = []string{foldWord(string(shown))}
		if cloud := WordsOf(record); len(cloud.Words) != 0 || len(cloud.Removed) != 1 {
			t.Fatalf("%+v", cloud)
		}
	})
}

func TestTalliesStaySmall(t *testing.T) {
	var numbers, words []voteInput
	for i := range 10_000 {
		numbers = append(numbers, voteInput{Value: new(float64(i) / 7)})
		words = append(words, voteInput{Words: []command.Text{command.Text("word " + strconv.Itoa(i)), "All"}})
	}
	cloud := recordOf(t, Spec{Kind: KindWords}, words...)
	for _, record := range []activity.Record[Spec]{recordOf(t, Spec{Kind: KindNumber}, numbers...), cloud} {
		for role, limit := range map[command.Role]int{command.Display: 4000, command.Participant: 1500} {
			if text, err := command.Encode(ViewOf("", record, role)); err != nil || len(text) > limit {
				t.Errorf("%s for %s: %d bytes, %v", record.Spec.Kind, role, len(text), err)
			}
		}
	}
	all, shown := WordsOf(cloud), ViewOf("", cloud, command.Display).Cloud
	if len(all.Words) != 10_001 || shown.Distinct != 10_001 || shown.Words[0] != (Word{"All", 10_000}) || !slices.Equal(shown.Words, all.Words[:wordsOnWall]) {
		t.Errorf("%d words, of which are shown %+v", len(all.Words), shown)
	}
}

func TestDescribe(t *testing.T) {
	options := []command.Text{"Tea", "Coffee", "Milk"}
	for want, c := range map[string]struct {
		spec Spec
		vote voteInput
	}{
		"Tea; Milk":           {Spec{Options: options, Multiple: true}, voteInput{Choices: []*int{new(2), new(0)}}},
		"Milk > Tea > Coffee": {Spec{Kind: KindRanking, Options: options}, voteInput{Choices: []*int{new(2), new(0), new(1)}}},
		"4":                   {Spec{Kind: KindRating}, voteInput{Value: new(4.0)}},
		"1000000.5 kg":        {Spec{Kind: KindNumber, Unit: "kg"}, voteInput{Value: new(1000000.5)}},
		"NASA; stars":         {Spec{Kind: KindWords}, voteInput{Words: []command.Text{"stars!", "NASA", "nasa"}}},
	} {
		if stored, err := c.vote.Encode(c.spec); err != nil || Describe(c.spec, stored) != want {
			t.Errorf("%q, %v; want %q", Describe(c.spec, stored), err, want)
		}
	}
}
