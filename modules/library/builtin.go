package library

import (
	"plenum/internal/locales"
	"plenum/modules/library/quizfile"
)

// BuiltInID is the set that every account can play at once. A language after it, as in starterko, names a translation.
const BuiltInID = "starter"

// builtIn makes the set afresh each time, as a game may shuffle what it is given.
func builtIn(language locales.Language) Set {
	const single, multiple, trueFalse, typed, number = quizfile.Single, quizfile.Multiple, quizfile.TrueFalse, quizfile.Typed, quizfile.Number
	questions := []quizfile.Question{
		{
			Kind: single, Title: "Warm-up: which planet is known as the Red Planet?", Weight: new(0.0), TimeLimit: 15,
			Options: []string{"Venus", "Mars", "Jupiter", "Neptune"}, Correct: []int{1},
			Explanation: "Its dust is rich in iron oxide, which is rust.",
		},
		{
			Kind: trueFalse, Title: "An octopus has three hearts.", TimeLimit: 15,
			Options: []string{"True", "False"}, Correct: []int{0},
			Explanation: "Two pump blood through the gills, and one through the rest of the body.",
		},
		{
			Kind: single, Title: "What is the capital of Australia?",
			Options: []string{"Sydney", "Melbourne", "Canberra", "Perth"}, Correct: []int{2},
			Explanation: "It was built as a compromise between Sydney and Melbourne.",
		},
		{
			Kind: multiple, Title: "Which of these are mammals? Pick all that are.", TimeLimit: 25,
			Options: []string{"Dolphin", "Penguin", "Shark", "Bat"}, Correct: []int{0, 3},
			Explanation: "Dolphins and bats feed their young on milk. A penguin is a bird and a shark is a fish.",
		},
		{
			Kind: typed, Title: "Which metal has the chemical symbol Au?", TimeLimit: 25,
			Accepted: []string{"Gold"}, Explanation: "The symbol comes from its Latin name, aurum.",
		},
		{
			Kind: number, Title: "How many keys does a standard piano have? Within 3 counts.", TimeLimit: 25,
			Number: new(88.0), Tolerance: 3, Explanation: "It has 52 white keys and 36 black ones.",
		},
		{
			Kind: trueFalse, Title: "Sound travels faster in air than in water.", TimeLimit: 15,
			Options: []string{"True", "False"}, Correct: []int{1},
			Explanation: "In water it is more than four times as fast.",
		},
		{
			Kind: single, Title: "Who painted The Starry Night?",
			Options: []string{"Vincent van Gogh", "Claude Monet", "Frida Kahlo", "Pablo Picasso"}, Correct: []int{0},
			Explanation: "He painted it in 1889, in the south of France.",
		},
		{
			Kind: multiple, Title: "Which of these numbers are prime? Pick all that are.", TimeLimit: 30,
			Options: []string{"2", "21", "29", "51"}, Correct: []int{0, 2},
			Explanation: "21 is 3 × 7, and 51 is 3 × 17.",
		},
		{
			Kind: single, Title: "Double points: which is the largest ocean?", Weight: new(2.0),
			Options: []string{"Atlantic", "Indian", "Arctic", "Pacific"}, Correct: []int{3},
			Explanation: "It covers more of the Earth than all the land put together.",
		},
	}
	for i := range questions {
		q := &questions[i]
		q.Title, q.Explanation = language.Text(q.Title), language.Text(q.Explanation)
		q.Options, q.Accepted = language.Texts(q.Options), language.Texts(q.Accepted)
	}
	fillTimeLimits(questions, quizfile.DefaultTimeLimit)
	return Set{
		Version: 1, Questions: questions,
		ID: BuiltInID + string(language), Title: language.Text("A bit of everything"), Description: language.Text("Ten quick questions that show every kind."),
		Categories: []string{language.Text("General knowledge")}, QuestionCount: len(questions), Owner: "Plenum", BuiltIn: true,
	}
}
