package poll

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"plenum/modules/command"
)

// Within these sizes no sum overflows and no bin's width vanishes.
const smallestNumber, largestNumber = 1e-100, 1e100

// A number is stored as one line, in its shortest exact form.
var number = kind{
	name: KindNumber, fields: []string{"min", "max", "unit"}, answer: "value",
	check: checkRange, encode: encodeNumber, decode: decodeNumber, describe: describeNumber, results: numberResults,
}

func checkSize(field string, value *float64) error {
	if value != nil && *value != 0 && (math.Abs(*value) < smallestNumber || math.Abs(*value) > largestNumber) {
		return command.Invalid(field, "must be 0, or between 1e-100 and 1e100 in size")
	}
	return nil
}

func checkRange(spec Spec) error {
	if spec.Min != nil && spec.Max != nil && *spec.Min >= *spec.Max {
		return command.Invalid("max", "must be more than min")
	}
	return cmp.Or(checkSize("min", spec.Min), checkSize("max", spec.Max))
}

func encodeNumber(spec Spec, in *voteInput) (string, error) {
	switch {
	case in.Value == nil:
		return "", command.Invalid("value", "is required")
	case spec.Min != nil && *in.Value < *spec.Min:
		return "", command.Invalid("value", "must be at least %s", formatNumber(*spec.Min))
	case spec.Max != nil && *in.Value > *spec.Max:
		return "", command.Invalid("value", "must be at most %s", formatNumber(*spec.Max))
	}
	return formatNumber(*in.Value), checkSize("value", in.Value)
}

func formatNumber(value float64) string {
	switch size := math.Abs(value); {
	case size == 0: // Minus zero too.
		return "0"
	case size < 1e-6 || size >= 1e21:
		return strconv.FormatFloat(value, 'e', -1, 64)
	default:
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
}

func parseNumber(stored string) float64 {
	value, _ := strconv.ParseFloat(stored, 64)
	return value
}

func decodeNumber(lines []string) Choice { return Choice{Value: new(parseNumber(lines[0]))} }

func describeNumber(spec Spec, given Choice) string {
	return strings.TrimSpace(formatNumber(*given.Value) + " " + string(spec.Unit))
}

func numberResults(spec Spec, counts map[string]int, _ map[string]bool) Results {
	numbers := sampleOf(counts)
	return Results{Summary: numbers.summary(), Histogram: numbers.histogram(spec.Limits)}
}
