package quizfile

import (
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"
)

var xmlEncoding = regexp.MustCompile(`^<\?xml[^>]*\sencoding=["']([\w-]+)`)

// decode turns bytes into text with LF line ends. It never guesses: the encoding is the one that a
// byte-order mark, the caller or an XML declaration names, and otherwise UTF-8.
func decode(data []byte, label string) (string, error) {
	if declared := xmlEncoding.FindSubmatch(data); label == "" && declared != nil && !utf8.Valid(data) {
		label = string(declared[1])
	}
	var decoder transform.Transformer = transform.Nop
	if label != "" {
		named, err := htmlindex.Get(label)
		if err != nil {
			return "", fmt.Errorf("%w: %q is not known; use a name such as windows-1252, shift_jis or gbk", ErrEncoding, clip(label, 40))
		}
		decoder = named.NewDecoder()
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(decoder), data)
	text := string(decoded)
	switch {
	case err == nil && utf8.ValidString(text) && !strings.Contains(text, "\x00") && (label == "" || !strings.Contains(text, "\uFFFD")):
		return strings.Map(withoutControls, lineEnds.Replace(text)), nil
	case isOtherMedia(data):
		return "", fmt.Errorf("this is not a quiz file: it looks like %s", http.DetectContentType(data))
	case label != "":
		return "", fmt.Errorf("%w: the text is not valid %s, so name another encoding", ErrEncoding, label)
	}
	return "", fmt.Errorf("%w: the text is not Unicode (UTF-8), and a guess could garble it; "+
		"name its encoding, such as windows-1252, or save it as UTF-8", ErrEncoding)
}

func isOtherMedia(data []byte) bool {
	kind := http.DetectContentType(data)
	return kind == "application/pdf" || kind == "application/x-gzip" || kind == "image/png" || kind == "image/jpeg"
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// clip shortens a user's text for a message or a title.
func clip(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return fmt.Sprintf("%.*s…", limit-1, text)
}

func quote(text string) string { return "“" + clip(oneLine(text), 60) + "”" }

var (
	plainNumber     = regexp.MustCompile(`^[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?$`)
	ambiguousNumber = regexp.MustCompile(`^[+-]?[1-9]\d{0,2},\d{3}$`)
	commaGroups     = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$`)
	otherGroups     = regexp.MustCompile(`^[+-]?\d{1,3}(([ ']\d{3})+([.,]\d+)?|(\.\d{3})+,\d+|(\.\d{3}){2,})$`)
	numberSigns     = strings.NewReplacer("−", "-", "’", "'")
)

// parseNumber reads a number with a decimal point or comma, and refuses one that could be read two ways.
func parseNumber(written string) (float64, error) {
	text := numberSigns.Replace(oneLine(width.Fold.String(written)))
	switch {
	case ambiguousNumber.MatchString(text):
		return 0, fmt.Errorf("%s is ambiguous: write it as %s or as %s", quote(written),
			strings.Replace(text, ",", "", 1), strings.Replace(text, ",", ".", 1))
	case commaGroups.MatchString(text):
		text = strings.ReplaceAll(text, ",", "")
	case otherGroups.MatchString(text):
		text = strings.ReplaceAll(text, text[strings.IndexAny(text, " '."):][:1], "")
		text = strings.NewReplacer(" ", "", "'", "").Replace(text)
	}
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || !plainNumber.MatchString(text) {
		return 0, fmt.Errorf("%s is not a number", quote(written))
	}
	return number, nil
}
