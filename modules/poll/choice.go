package poll

import (
	"slices"
	"strconv"
	"strings"

	"plenum/modules/command"
)

// A choice is stored as its indexes in order, one to a line.
var choice = kind{
	name: KindChoice, fields: []string{"options", "multiple", "correct"}, answer: "choices",
	check: checkChoice, encode: encodeChoice, decode: decodeChoice, results: choiceResults,
	describe: func(spec Spec, chosen Choice) string { return strings.Join(optionTexts(spec, chosen), "; ") },
}

func checkChoice(spec Spec) error {
	if err := checkOptions(spec); err != nil {
		return err
	}
	return checkIndexes(len(spec.Options), "correct", spec.Correct)
}

func checkOptions(spec Spec) error {
	if len(spec.Options) < 2 {
		return command.Invalid("options", "must have at least 2 entries")
	}
	return nil
}

func checkIndexes(options int, field string, indexes []*int) error {
	var named uint32 // One bit for each of at most 20 options.
	for _, index := range indexes {
		if index == nil || *index < 0 || *index >= options {
			return command.Invalid(field, "must be numbers from 0 to %d", options-1)
		}
		if named&(1<<*index) != 0 {
			return command.Invalid(field, "must not name an option twice")
		}
		named |= 1 << *index
	}
	return nil
}

func encodeChoice(spec Spec, in *voteInput) (string, error) {
	return EncodeChoices(in.Choices, len(spec.Options), spec.Multiple)
}

// EncodeChoices checks a pick among so many options, and gives the form that is stored.
func EncodeChoices(choices []*int, options int, multiple bool) (string, error) {
	if len(choices) == 0 {
		return "", command.Invalid("choices", "must name an option")
	}
	if len(choices) > 1 && !multiple {
		return "", command.Invalid("choices", "must name exactly one option")
	}
	if err := checkIndexes(options, "choices", choices); err != nil {
		return "", err
	}
	lines := make([]string, len(choices))
	for i, index := range choices {
		lines[i] = strconv.Itoa(*index)
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n"), nil
}

func decodeChoice(lines []string) (chosen Choice) {
	for _, line := range lines {
		index, _ := strconv.Atoi(line)
		chosen.Choices = append(chosen.Choices, index)
	}
	slices.Sort(chosen.Choices)
	return chosen
}

func optionTexts(spec Spec, chosen Choice) (texts []string) {
	for _, index := range chosen.Choices {
		texts = append(texts, string(spec.Options[index]))
	}
	return texts
}

func choiceResults(spec Spec, counts map[string]int, _ map[string]bool) Results {
	return Results{Counts: countsFrom(0, len(spec.Options), counts)}
}

// countsFrom reads the counts of size whole numbers in a row.
func countsFrom(first, size int, counts map[string]int) []int {
	row := make([]int, size)
	for i := range row {
		row[i] = counts[strconv.Itoa(first+i)]
	}
	return row
}
