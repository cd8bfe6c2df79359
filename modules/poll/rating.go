package poll

import (
	"cmp"
	"math"

	"plenum/modules/command"
)

// A rating is stored like a number.
var rating = kind{
	name: KindRating, fields: []string{"min", "max", "minLabel", "maxLabel"}, answer: "value",
	check: checkRating, defaults: ratingDefaults, encode: encodeRating, decode: decodeNumber, describe: describeNumber, results: ratingResults,
}

func ratingDefaults(limits Limits) Limits {
	limits.Min, limits.Max = cmp.Or(limits.Min, new(1.0)), cmp.Or(limits.Max, new(5.0))
	return limits
}

func scaleOf(spec Spec) (low, high float64) {
	limits := ratingDefaults(spec.Limits)
	return *limits.Min, *limits.Max
}

func checkWhole(field string, value *float64, low, high float64) error {
	if value == nil || *value != math.Trunc(*value) || *value < low || *value > high {
		return command.Invalid(field, "must be a whole number from %v to %v", low, high)
	}
	return nil
}

func checkRating(spec Spec) error {
	low, high := scaleOf(spec)
	return cmp.Or(checkWhole("min", &low, 0, 1), checkWhole("max", &high, 2, 10))
}

func encodeRating(spec Spec, in *voteInput) (string, error) {
	low, high := scaleOf(spec)
	if err := checkWhole("value", in.Value, low, high); err != nil {
		return "", err
	}
	return formatNumber(*in.Value), nil
}

func ratingResults(spec Spec, counts map[string]int, _ map[string]bool) Results {
	low, high := scaleOf(spec)
	return Results{Counts: countsFrom(int(low), int(high-low)+1, counts), Summary: sampleOf(counts).summary()}
}
