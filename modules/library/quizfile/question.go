// Package quizfile holds the quiz question and reads the files that other quiz tools write.
package quizfile

// Kind says how a question is answered and marked.
type Kind string

// The kinds of question.
const (
	Single    Kind = "single"     // one pick; any index in Correct scores
	Multiple  Kind = "multiple"   // the picks must be exactly Correct
	TrueFalse Kind = "true_false" // a single choice of two, never shuffled
	Typed     Kind = "typed"      // text that matches one of Accepted
	Number    Kind = "number"     // a number within Tolerance of Number
)

// Limits on a question and a set. Text is counted in characters, time in seconds.
const (
	MaxQuestions     = 5000
	MinOptions       = 2
	MaxOptions       = 20
	MaxAccepted      = 50
	MaxTitle         = 4000
	MaxOption        = 1000
	MaxExplanation   = 8000
	MaxImageAlt      = 1000
	MaxWeight        = 100
	DefaultTimeLimit = 20
	MaxTimeLimit     = 7200
)

// Question is one quiz question with its answer key.
type Question struct {
	// Kind may be left out: one right option makes it single, and several multiple.
	Kind  Kind   `json:"kind,omitempty" validate:"omitempty,oneof=single multiple true_false typed number"`
	Title string `json:"title"`
	// Options are 2 to 20 texts, and none for typed and number. Those of true_false default to True and False.
	Options []string `json:"options,omitzero"`
	// Correct holds indexes of options. With single any one of them scores; multiple needs exactly these.
	Correct []int `json:"correct,omitzero"`
	// Accepted holds the right spellings of a typed answer.
	Accepted []string `json:"accepted,omitempty"`
	// Number is the right answer of a number question, give or take Tolerance.
	Number    *float64 `json:"number,omitzero"`
	Tolerance float64  `json:"tolerance,omitzero"`
	// TimeLimit is in seconds, at most 7200. Without one there is no limit, which means 7200; in an imported file, 20.
	TimeLimit int `json:"timeLimit,omitzero"`
	// Weight multiplies the points: 1 unless given, 0 for a warm-up, at most 100.
	Weight      *float64 `json:"weight,omitzero"`
	Explanation string   `json:"explanation,omitempty"`
	// Image is the ID of an uploaded image.
	Image    string `json:"image,omitempty"`
	ImageAlt string `json:"imageAlt,omitempty"`
}

// Multiplier is the question's weight, with the default applied; 0 makes a warm-up.
func (q Question) Multiplier() float64 {
	if q.Weight == nil {
		return 1
	}
	return *q.Weight
}

// HasOptions reports whether the kind is answered by picking.
func (k Kind) HasOptions() bool { return k == Single || k == Multiple || k == TrueFalse }
