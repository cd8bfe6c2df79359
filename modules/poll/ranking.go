package poll

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"plenum/modules/command"
)

// A ranking is stored as "<option> <place>" lines, the best first, so that the counts say how often each option took each place.
var ranking = kind{
	name: KindRanking, fields: []string{"options"}, answer: "choices",
	check: checkOptions, encode: encodeRanking, decode: decodeRanking, results: rankingResults,
	describe: func(spec Spec, ranked Choice) string { return strings.Join(optionTexts(spec, ranked), " > ") },
}

// Rank is how one option of a ranking did.
type Rank struct {
	// Option is its index.
	Option int `json:"option"`
	// Place is 1 for the best. Options that tie share a place.
	Place int `json:"place"`
	// Mean is the average of the places that voters gave it, or 0 before the first vote.
	Mean float64 `json:"mean"`
	// Firsts counts the voters who put it first.
	Firsts int `json:"firsts"`
}

func placing(option, place int) string { return strconv.Itoa(option) + " " + strconv.Itoa(place) }

func encodeRanking(spec Spec, in *voteInput) (string, error) {
	if len(in.Choices) != len(spec.Options) {
		return "", command.Invalid("choices", "must name all %d options, the best first", len(spec.Options))
	}
	if err := checkIndexes(len(spec.Options), "choices", in.Choices); err != nil {
		return "", err
	}
	lines := make([]string, len(in.Choices))
	for i, option := range in.Choices {
		lines[i] = placing(*option, i+1)
	}
	return strings.Join(lines, "\n"), nil
}

func decodeRanking(lines []string) (ranked Choice) {
	for _, line := range lines {
		option, _, _ := strings.Cut(line, " ")
		index, _ := strconv.Atoi(option)
		ranked.Choices = append(ranked.Choices, index)
	}
	return ranked
}

func rankingResults(spec Spec, counts map[string]int, _ map[string]bool) Results {
	ranks := make([]Rank, len(spec.Options))
	for option := range ranks {
		var voters, sum int
		for place := 1; place <= len(ranks); place++ {
			count := counts[placing(option, place)]
			voters, sum = voters+count, sum+place*count
		}
		ranks[option] = Rank{Option: option, Mean: float64(sum) / float64(max(voters, 1)), Firsts: counts[placing(option, 1)]}
	}
	slices.SortStableFunc(ranks, func(a, b Rank) int { return cmp.Compare(a.Mean, b.Mean) })
	for i := range ranks {
		ranks[i].Place = i + 1
		if i > 0 && ranks[i].Mean == ranks[i-1].Mean {
			ranks[i].Place = ranks[i-1].Place
		}
	}
	return Results{Ranking: ranks}
}
