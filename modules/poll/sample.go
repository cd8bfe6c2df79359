package poll

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// maxSteps is the most bin widths that a histogram's range spans. Its two ends may each add a bin.
const maxSteps = 20

// Summary describes all the numbers or ratings that were given.
type Summary struct {
	Median float64 `json:"median"`
	Mean   float64 `json:"mean"`
	Min    float64 `json:"min"`
	Max    float64 `json:"max"`
}

// Histogram shows where the numbers lie, in at most 22 bins of one round width.
type Histogram struct {
	Bins []Bin `json:"bins"`
	// Exact says that every number in a bin equals its "from".
	Exact bool `json:"exact"`
	// Below counts outliers under the first bin, which would otherwise squeeze everyone else into one.
	Below int `json:"below"`
	// Above counts outliers over the last bin.
	Above int `json:"above"`
}

// Bin counts the numbers from "from" up to, but without, "to".
type Bin struct {
	From  float64 `json:"from"`
	To    float64 `json:"to"`
	Count int     `json:"count"`
}

// sample is the distinct numbers that were given, in order.
type sample struct {
	values []repeated
	size   int
}

type repeated struct {
	value float64
	times int
}

func sampleOf(counts map[string]int) sample {
	s := sample{values: make([]repeated, 0, len(counts))}
	for line, times := range counts {
		s.values, s.size = append(s.values, repeated{parseNumber(line), times}), s.size+times
	}
	slices.SortFunc(s.values, func(a, b repeated) int { return cmp.Compare(a.value, b.value) })
	return s
}

// at is the number with this many before it.
func (s sample) at(index int) float64 {
	i := 0
	for ; index >= s.values[i].times; i++ {
		index -= s.values[i].times
	}
	return s.values[i].value
}

func (s sample) summary() *Summary {
	if s.size == 0 {
		return nil
	}
	var sum float64
	for _, r := range s.values {
		sum += r.value * float64(r.times)
	}
	return &Summary{Median: (s.at((s.size-1)/2) + s.at(s.size/2)) / 2, Mean: sum / float64(s.size), Min: s.at(0), Max: s.at(s.size - 1)}
}

// bulk is the range of the numbers that lie within three interquartile ranges of the middle half.
func (s sample) bulk() (low, high float64) {
	quarter := s.size / 4
	low, high = s.at(quarter), s.at(s.size-1-quarter)
	reach := 3 * cmp.Or(high-low, math.Abs(low), 1)
	floor, ceiling := low-reach, high+reach
	for _, r := range s.values {
		if r.value >= floor && r.value <= ceiling {
			low, high = min(low, r.value), max(high, r.value)
		}
	}
	return low, high
}

func (s sample) histogram(limits Limits) *Histogram {
	if s.size == 0 {
		return &Histogram{}
	}
	low, high := s.bulk()
	if limits.Min != nil && limits.Max != nil {
		low, high = *limits.Min, *limits.Max
	}
	// A small audience gets fewer bins, and whole numbers none narrower than 1.
	width := max((high-low)/float64(min(maxSteps, 10+s.size/10)), max(-low, high)*1e-12)
	if !slices.ContainsFunc(s.values, func(r repeated) bool { return r.value != math.Trunc(r.value) }) {
		width = max(width, 1)
	} else if low == high {
		width = cmp.Or(math.Abs(low)/100, 1)
	}
	histogram := &Histogram{Bins: binsOver(low, high, width), Exact: true}
	bins := histogram.Bins
	for _, r := range s.values {
		for len(bins) > 0 && r.value >= bins[0].To {
			bins = bins[1:]
		}
		switch {
		case len(bins) == 0:
			histogram.Above += r.times
		case r.value < bins[0].From:
			histogram.Below += r.times
		default:
			bins[0].Count += r.times
			histogram.Exact = histogram.Exact && r.value == bins[0].From
		}
	}
	return histogram
}

// binsOver covers a range with bins whose width is 1, 2 or 5 times a power of ten, and at least atLeast.
func binsOver(low, high, atLeast float64) (bins []Bin) {
	power := int(math.Floor(math.Log10(atLeast)))
	// Edges go through decimal text so that 0.3 lies on one: 3 * 0.1 is not 0.3.
	scaled := func(digits int64) float64 { return parseNumber(fmt.Sprintf("%de%d", digits, power)) }
	var step int64
	for _, step = range []int64{1, 2, 5, 10} {
		if scaled(step) >= atLeast {
			break
		}
	}
	for edge := (int64(math.Floor(low/scaled(step))) - 1) * step; scaled(edge) <= high; edge += step {
		if to := scaled(edge + step); to > low {
			bins = append(bins, Bin{From: scaled(edge), To: to})
		}
	}
	return bins
}
