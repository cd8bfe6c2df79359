package poll

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"plenum/modules/command"
)

// How many of the commonest words a cloud carries.
const (
	wordsOnWall   = 100
	wordsOnPhones = 30
)

// Words are stored one to a line, as "<folded>" or, if it was typed otherwise, "<folded> TAB <spelling>".
var words = kind{
	name: KindWords, fields: []string{"maxWords"}, answer: "words",
	defaults: wordDefaults, encode: encodeWords, decode: decodeWords, results: wordResults,
	describe: func(_ Spec, given Choice) string { return strings.Join(given.Words, "; ") },
}

// Cloud is the result of a word cloud.
type Cloud struct {
	// Words are the commonest, in that order: 100 at most, and 30 on a phone.
	Words []Word `json:"words"`
	// Distinct counts all the different words that have not been removed.
	Distinct int `json:"distinct"`
	// Removed words reach only the host.
	Removed []Word `json:"removed,omitempty"`
}

// Word is a word or phrase in its commonest spelling.
type Word struct {
	Text  string `json:"text"`
	Count int    `json:"count"`
}

func wordDefaults(limits Limits) Limits {
	limits.MaxWords = cmp.Or(limits.MaxWords, 3)
	return limits
}

// spellingOf drops what surrounds a word in a sentence. The signs in "C++", "C#" and ".NET" stay.
func spellingOf(typed string) string {
	const quotes = ` "“”„«»「」`
	spaced := strings.Join(strings.Fields(without(typed, unicode.Bidi_Control)), " ")
	return cmp.Or(strings.TrimRight(strings.TrimLeft(spaced, quotes+"¿¡"), quotes+".,;!?…。、，！？؟،।"), spaced)
}

// foldWord also ignores invisible characters, with which a removed word could come back.
func foldWord(typed string) string {
	visible := without(typed, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
	return command.Fold(strings.ReplaceAll(spellingOf(visible), "’", "'"))
}

func without(text string, classes ...*unicode.RangeTable) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, classes...) {
			return -1
		}
		return r
	}, text)
}

func parseWord(line string) (folded, spelling string) {
	folded, spelling, _ = strings.Cut(line, "\t")
	return folded, cmp.Or(spelling, folded)
}

func encodeWords(spec Spec, in *voteInput) (string, error) {
	if limit := wordDefaults(spec.Limits).MaxWords; len(in.Words) == 0 || len(in.Words) > limit {
		return "", command.Invalid("words", "must have 1 to %d entries", limit)
	}
	var lines, seen []string
	for i, typed := range in.Words {
		spelling := spellingOf(string(typed))
		folded := foldWord(spelling)
		switch {
		case folded == "":
			return "", command.Invalid(fmt.Sprintf("words[%d]", i), "is required")
		case slices.Contains(seen, folded): // One person counts once for a word.
		case spelling == folded:
			lines = append(lines, folded)
		default:
			lines = append(lines, folded+"\t"+spelling)
		}
		seen = append(seen, folded)
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n"), nil
}

func decodeWords(lines []string) (given Choice) {
	for _, line := range lines {
		_, spelling := parseWord(line)
		given.Words = append(given.Words, spelling)
	}
	return given
}

func commonestFirst(a, b Word) int {
	if a.Count != b.Count {
		return b.Count - a.Count
	}
	return strings.Compare(a.Text, b.Text)
}

// cloudOf joins the spellings of each word, and keeps the limit commonest words.
func cloudOf(counts map[string]int, hidden map[string]bool, limit int) *Cloud {
	type spellings struct {
		commonest Word
		total     int
	}
	byFolded := make(map[string]spellings, len(counts))
	for line, count := range counts {
		folded, spelling := parseWord(line)
		word := byFolded[folded]
		if typed := (Word{spelling, count}); commonestFirst(typed, word.commonest) < 0 {
			word.commonest = typed
		}
		word.total += count
		byFolded[folded] = word
	}
	cloud := &Cloud{}
	for folded, spelled := range byFolded {
		word := Word{spelled.commonest.Text, spelled.total}
		if hidden[folded] {
			cloud.Removed = append(cloud.Removed, word)
			continue
		}
		cloud.Distinct++
		if cloud.Words = append(cloud.Words, word); len(cloud.Words) >= 4*limit {
			cloud.Words = commonest(cloud.Words, limit)
		}
	}
	cloud.Words = commonest(cloud.Words, limit)
	slices.SortFunc(cloud.Removed, commonestFirst)
	return cloud
}

func commonest(words []Word, limit int) []Word {
	slices.SortFunc(words, commonestFirst)
	return words[:min(len(words), limit)]
}

func wordResults(_ Spec, counts map[string]int, hidden map[string]bool) Results {
	return Results{Cloud: cloudOf(counts, hidden, wordsOnWall)}
}

func (c *Cloud) shownTo(role command.Role) {
	if !role.Is(command.Host) {
		c.Removed = nil
	}
	if !role.Is(command.Staff) {
		c.Words = c.Words[:min(len(c.Words), wordsOnPhones)]
	}
}
