package rehearsal

import (
	"fmt"
	"strings"

	"plenum/internal/locales"
)

// script is all that a rehearsal says, in one language. The first of each list is said most.
type script struct {
	title, mark                        string
	pollTitle, cloudTitle              string
	names, pollOptions                 []string
	words, questions, remarks, guesses []string
}

func scriptIn(language locales.Language) script {
	list := func(text string) []string { return strings.Split(language.Text(text), ", ") }
	return script{
		title: language.Text("Rehearsal"),
		mark:  language.Text("(simulated)"),
		names: list("Ada, Minjun, Sofia, Kwame, Yuki, Omar, Priya, Lars, Chloe, Mateo, Seoyeon, Ivan, Amara, Noah, Leila, Wei, Elena, Tariq, Hana, Diego, " +
			"Freya, Ravi, Zoe, Jonas, Imani, Luca, Mei, Sam, Nadia, Theo, Aiko, Femi, Ines, Arjun, Maya, Emre, Lena, Kai, Rosa, Jiho"),
		pollTitle:   language.Text("Where will you use Plenum first?"),
		pollOptions: list("A lecture, A conference talk, A team meeting, A quiz night"),
		cloudTitle:  language.Text("In a word, what makes a talk good?"),
		words: list("stories, clarity, humour, examples, energy, brevity, questions, demos, honesty, pace, " +
			"pictures, curiosity, surprise, structure, warmth, focus, eye contact, pauses"),
		questions: language.Texts([]string{
			"Will the slides be shared afterwards?", "Could you show a real example of this?", "What would you do differently if you started again?",
			"How does this work with a very large audience?", "Where should a beginner start?", "Is this going to be in the exam?",
			"What is the most common mistake?", "Could you go back to the second point?",
		}),
		remarks: language.Texts([]string{
			"More examples, please.", "The demo made it click for me.", "A little slower on the hard part.",
			"I would like to try this myself.", "How does it compare with what we did last week?", "Clear so far!",
		}),
		guesses: list("Gold, Silver, No idea"), // They know the built-in quiz a little.
	}
}

// name marks a person as simulated.
func (s script) name(number int) string {
	name := s.names[number%len(s.names)]
	if round := number / len(s.names); round > 0 {
		name = fmt.Sprint(name, " ", round+1)
	}
	return name + " " + s.mark
}
