package quizfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const maxColumns = 200

// column is what a spreadsheet column holds.
type column int

const (
	otherColumn column = iota
	questionColumn
	titleColumn // the question, unless another column claims that
	kindColumn
	optionColumn
	wrongColumn
	correctColumn
	timeColumn
	weightColumn
	toleranceColumn
	explanationColumn
	mediaColumn
)

// The words of headers, in the languages that spreadsheets most often come in.
var (
	questionWords = wordSet("question questions prompt stem frage fragetext pregunta pergunta questão domanda vraag pytanie вопрос soru pertanyaan soal spørsmål spørgsmål fråga kysymys otázka hỏi 問題 问题 题目 질문 문제")
	optionWords   = wordSet("answer answers option choice alternative antwort respuesta opción opcion réponse reponse choix resposta opção alternativa risposta opzione antwoord optie odpowiedź ответ вариант cevap jawaban svar vastaus odpověď án 回答 答え 答案 选项 選択肢 답변 보기")
	correctWords  = wordSet("correct right key solution richtig richtige korrekte lösung correcta correctas correcte correctes bonne bonnes correta corretas corretta corrette juiste goede poprawna prawidłowa правильный правильные doğru benar riktig riktige rigtigt rätt oikea správná đúng 正解 正确答案 정답")
	labelWords    = wordSet("no nr num number id name category topic level difficulty points")
	markerWords   = []struct {
		column column
		words  map[string]bool
	}{
		{explanationColumn, wordSet("explanation feedback rationale erklärung explicación explication explicação spiegazione uitleg")},
		{mediaColumn, wordSet("image picture audio video media bild imagen imagem")},
		{wrongColumn, wordSet("incorrect wrong distractor falsche incorrecta")},
		{correctColumn, correctWords},
		{kindColumn, wordSet("type kind typ tipo fragetyp")},
		{timeColumn, wordSet("time timelimit timer seconds duration zeit zeitlimit tiempo temps durée tempo tijd tijdslimiet czas czasu время времени süre waktu tid tidsgrense tidsgräns gian 制限時間 时间")},
		{weightColumn, wordSet("weight")},
		{toleranceColumn, wordSet("tolerance")},
	}
)

var (
	headerAside = regexp.MustCompile(`(?s)\([^)]*\)|\s[-–]\s.{3,}|\bmax\b.*`)
	camelJoint  = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	wordPattern = regexp.MustCompile(`[\p{L}\p{M}]+|\d+`)
	kahootTimes = regexp.MustCompile(`5\D+10\D+20\D+30\D+60`)
)

func words(text string) []string {
	return wordPattern.FindAllString(strings.ToLower(norm.NFKC.String(text)), -1)
}

// classify names a header cell's column and, for an option, its number from 1.
func classify(cell string) (kind column, number int) {
	if len(cell) > 300 {
		return otherColumn, 0
	}
	name := words(headerAside.ReplaceAllString(strings.ToLower(camelJoint.ReplaceAllString(cell, "$1 $2")), " "))
	if len(name) == 0 || len(name) > 5 {
		return otherColumn, 0
	}
	has := func(set map[string]bool) bool {
		return slices.ContainsFunc(name, func(word string) bool { return set[word] })
	}
	for _, marker := range markerWords {
		if has(marker.words) {
			return marker.column, 0
		}
	}
	last := name[len(name)-1]
	switch number := position(last); {
	case number > 0 && (has(optionWords) || len(name) == 1 && unicode.IsLetter(rune(last[0]))):
		return optionColumn, number
	case len(name) <= 2 && (last == "answer" || last == "answers" || last == "án") || len(name) == 1 && optionWords[last] && last != "option":
		return correctColumn, 0
	case has(questionWords) && !has(labelWords) && !strings.Contains(cell, "#") && len(name) <= 4:
		return questionColumn, 0
	case len(name) == 1 && (last == "title" || last == "text"):
		return titleColumn, 0
	}
	return otherColumn, 0
}

// position reads 2 or b as 2, and anything else as 0.
func position(word string) int {
	if len(word) == 1 && word[0] >= 'a' && word[0] <= 'z' {
		return int(word[0]-'a') + 1
	}
	if number, err := strconv.Atoi(word); err == nil && number <= 99 {
		return number
	}
	return 0
}

// header says where a table keeps each part of a question.
type header struct {
	cells   []string
	columns map[column][]int
	options map[int]int // an option's number to its column
	format  string
}

func parseHeader(cells []string) (header, bool) {
	if len(cells) < 2 {
		return header{}, false
	}
	h := header{cells: cells, columns: map[column][]int{}, options: map[int]int{}}
	for i, cell := range cells[:min(len(cells), maxColumns)] {
		switch kind, number := classify(cell); kind {
		case optionColumn:
			if _, taken := h.options[number]; !taken {
				h.options[number] = i
			}
		case otherColumn:
		default:
			h.columns[kind] = append(h.columns[kind], i)
		}
	}
	h.columns[questionColumn] = append(h.columns[questionColumn], h.columns[titleColumn]...)
	h.format = h.recognise()
	h.placeKahootColumns()
	return h, h.has(questionColumn) && (h.has(correctColumn) || len(h.options) >= MinOptions)
}

// placeKahootColumns reads Kahoot's template in any language: its list of time limits is the same in all.
func (h *header) placeKahootColumns() {
	at := slices.IndexFunc(h.cells, kahootTimes.MatchString)
	if at < 5 || at+1 == len(h.cells) || slices.Contains(h.cells[at-5:at+2], "") {
		return
	}
	if !h.has(questionColumn) || !h.has(correctColumn) || !h.has(timeColumn) || len(h.options) < MinOptions {
		h.columns = map[column][]int{questionColumn: {at - 5}, timeColumn: {at}, correctColumn: {at + 1}}
		h.options = map[int]int{1: at - 4, 2: at - 3, 3: at - 2, 4: at - 1}
		h.format = "kahoot"
	}
}

func (h header) recognise() string {
	text := strings.ToLower(oneLine(strings.ReplaceAll(strings.Join(h.cells, " | "), "_", " ")))
	switch {
	case strings.Contains(text, "question type") && strings.Contains(text, "option 1"):
		return "quizizz"
	case h.has(kindColumn):
		return "spreadsheet"
	case strings.Contains(text, "question #") && strings.Contains(text, "answer 1") || strings.Contains(text, "answer #"):
		return "blooket"
	case kahootTimes.MatchString(text) || strings.Contains(text, "choose at least one") || h.has(timeColumn) && strings.Contains(text, "answer 1"):
		return "kahoot"
	}
	return "spreadsheet"
}

func (h header) has(kind column) bool { return len(h.columns[kind]) > 0 }

func (h header) size() int { return len(h.columns) + len(h.options) }

// cell returns the row's text in the first column of a kind.
func (h header) cell(r row, kind column) string {
	if !h.has(kind) {
		return ""
	}
	return r.cell(h.columns[kind][0])
}

// filled returns the row's text in every column of a kind, without the blanks.
func (h header) filled(r row, kind column) (texts []string) {
	for _, i := range h.columns[kind] {
		if text := r.cell(i); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}
