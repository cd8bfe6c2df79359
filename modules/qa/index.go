package qa

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"plenum/modules/command"
)

// likeEnough is the share of a search, by weight, that a question must have to be offered.
const likeEnough = 0.4

// gram is up to three characters. Comparing these needs no dictionary, and forgives endings and typing errors.
type gram [3]rune

type document struct{ id, text string }

// index finds texts that are like another. It only grows, and holds only what the audience has been shown,
// so not even its weights depend on unapproved text.
type index struct {
	mu        sync.RWMutex
	known     map[document]bool
	documents []document
	sizes     []int // Of the documents that are in postings.
	postings  map[gram][]int
}

func newIndex() *index { return &index{known: map[document]bool{}, postings: map[gram][]int{}} }

func (x *index) add(id, text string) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if doc := (document{id, text}); !x.known[doc] {
		x.known[doc], x.documents = true, append(x.documents, doc)
	}
}

// catchUp does the costly part of adding, which a snapshot then need not wait for.
func (x *index) catchUp() {
	x.mu.Lock()
	defer x.mu.Unlock()
	for at := len(x.sizes); at < len(x.documents); at++ {
		grams := gramsOf(x.documents[at].text)
		for _, g := range grams {
			x.postings[g] = append(x.postings[g], at)
		}
		x.sizes = append(x.sizes, len(grams))
	}
}

// search gives the closest first. Rare grams weigh more, so "what is the" counts for little.
func (x *index) search(text string) []document {
	type match struct {
		at     int
		weight float64
		grams  int
	}
	grams := gramsOf(text)
	x.catchUp()
	x.mu.RLock()
	defer x.mu.RUnlock()
	matches := make([]match, len(x.sizes))
	var whole float64
	for _, g := range grams {
		holders := x.postings[g]
		weight := math.Log1p(float64(len(x.sizes)) / float64(max(len(holders), 1)))
		whole += weight
		for _, at := range holders {
			matches[at] = match{at, matches[at].weight + weight, matches[at].grams + 1}
		}
	}
	matches = slices.DeleteFunc(matches, func(m match) bool { return m.grams == 0 || m.weight < likeEnough*whole })
	// Of two that have the search in them, the one with less besides is closer.
	closeness := func(m match) float64 { return m.weight * (3 + float64(m.grams)/float64(x.sizes[m.at])) }
	slices.SortFunc(matches, func(a, b match) int { return cmp.Or(cmp.Compare(closeness(b), closeness(a)), a.at-b.at) })
	found := make([]document, len(matches))
	for i, m := range matches {
		found[i] = x.documents[m.at]
	}
	return found
}

// gramsOf gives a text's distinct grams, whatever its case and accents. Decomposing also
// splits Hangul into its letters. A Han character says as much as three letters, so it is a gram too.
func gramsOf(text string) (grams []gram) {
	plain := strings.Map(func(r rune) rune {
		switch {
		case r >= 0x300 && r <= 0x36f: // The accents of Latin, Greek and Cyrillic. Other scripts' marks are vowels.
			return -1
		case unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark):
			return r
		}
		return ' '
	}, norm.NFD.String(command.Fold(text)))
	for word := range strings.FieldsSeq(plain) {
		runes := []rune(" " + word + " ")
		for i := 1; i < len(runes)-1; i++ {
			if unicode.Is(unicode.Han, runes[i]) {
				grams = append(grams, gram{runes[i]}, gram{runes[i], runes[i+1]})
			} else {
				grams = append(grams, gram(runes[i-1:i+2]))
			}
		}
	}
	slices.SortFunc(grams, func(a, b gram) int { return slices.Compare(a[:], b[:]) })
	return slices.Compact(grams)
}
