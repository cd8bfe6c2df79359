package quizfile

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// rendered is marked-up text as a phone will show it, and the media that plain text cannot hold.
type rendered struct {
	text       string
	images     []picture
	otherMedia bool
}

type picture struct{ source, alt string }

func (r rendered) hasMedia() bool { return r.otherMedia || len(r.images) > 0 }

var (
	htmlSign      = regexp.MustCompile(`(?i)</(p|b|i|u|a|em|strong|span|div|su[bp]|code|pre|li|td|font|audio|video)>|[^\s>]\s*<br ?/?>\s*[^\sa-z]|\S<br ?/?>|<br ?/?>\S|<img\s[^>]*src=|&(lt|gt|amp|quot|nbsp|#\d+|\w+(acute|grave|uml|tilde));`)
	markdownImage = regexp.MustCompile(`!\[[^\]\n]*\]\([^)\n]+\)`)
	blankLines    = regexp.MustCompile(`[ \t]*\n([ \t]*\n)*`)
)

// render reads text in one of Moodle's formats. Its default format allows HTML without asking for it,
// so there a lone <tag>, as in a question about HTML, stays text.
func render(text, format string) rendered {
	switch format {
	case "html":
		return renderHTML(text, false)
	case "plain", "plain_text":
		return rendered{text: strings.TrimSpace(text)}
	case "markdown":
		without := markdownImage.ReplaceAllString(text, "")
		return rendered{text: strings.TrimSpace(without), otherMedia: without != text}
	}
	if htmlSign.MatchString(text) {
		if shown := renderHTML(text, true); shown.text != "" || shown.hasMedia() {
			return shown
		}
	}
	return rendered{text: strings.TrimSpace(text)}
}

// flattener turns HTML into text, keeping what changes the meaning: lines, list items, powers and indexes.
type flattener struct {
	rendered
	out       []byte
	keepLines bool
	inPre     bool
	hidden    bool
	script    int // where in out the open <sup> or <sub> began, or -1
}

func renderHTML(text string, keepLines bool) rendered {
	f := flattener{keepLines: keepLines, script: -1}
	tokens := html.NewTokenizer(strings.NewReader(text))
	for {
		kind := tokens.Next()
		raw := string(tokens.Raw())
		switch token := tokens.Token(); kind {
		case html.ErrorToken:
			f.write(html.UnescapeString(raw)) // an unfinished tag, as in "a<b"
			f.text = strings.TrimSpace(blankLines.ReplaceAllString(string(f.out), "\n"))
			return f.rendered
		case html.TextToken:
			f.write(token.Data)
		case html.StartTagToken, html.SelfClosingTagToken, html.EndTagToken:
			f.tag(token, raw)
		case html.CommentToken, html.DoctypeToken:
		}
	}
}

func (f *flattener) write(text string) {
	if f.hidden {
		return
	}
	for _, r := range text {
		switch {
		case f.inPre || !unicode.IsSpace(r) || r == '\n' && f.keepLines:
			f.out = append(f.out, string(r)...)
		case r == '\u00a0' || len(f.out) > 0 && f.out[len(f.out)-1] != ' ' && f.out[len(f.out)-1] != '\n':
			f.out = append(f.out, ' ')
		}
	}
}

func (f *flattener) tag(token html.Token, raw string) {
	opens := token.Type != html.EndTagToken
	switch token.DataAtom {
	case atom.Br, atom.P, atom.Div, atom.Tr, atom.Ul, atom.Ol, atom.Hr, atom.Blockquote, atom.Dt, atom.Dd,
		atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		f.out = append(f.out, '\n')
	case atom.Pre:
		f.out, f.inPre = append(f.out, '\n'), opens
	case atom.Li:
		if opens {
			f.out = append(f.out, "\n• "...)
		}
	case atom.Td, atom.Th:
		f.write(" ")
	case atom.Script, atom.Style:
		f.hidden = opens
	case atom.Sup, atom.Sub:
		f.shift(token.DataAtom, opens)
	case atom.Img:
		f.images = append(f.images, picture{attribute(token, "src"), attribute(token, "alt")})
	case atom.Audio, atom.Video, atom.Iframe, atom.Object, atom.Embed, atom.Svg, atom.Math:
		f.otherMedia = true
	case atom.A:
		f.otherMedia = f.otherMedia || strings.Contains(attribute(token, "href"), pluginFile)
	default:
		if !isMarkup(token) {
			f.write(raw) // as in List<String>
		}
	}
}

var inlineTags = wordSet(`b i u s em strong span font code tt kbd samp var small big mark del ins strike abbr cite q
	center table tbody thead tfoot caption col colgroup dl figure figcaption section article label source track wbr nobr
	html head body meta path g mi mn mo mrow msup msub mfrac msqrt mtext semantics annotation`)

// isMarkup also accepts the namespaced tags that Word leaves in pasted text.
func isMarkup(token html.Token) bool {
	return inlineTags[token.Data] || strings.Contains(token.Data, ":")
}

func attribute(token html.Token, name string) string {
	for _, a := range token.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

const shiftable = "0123456789+-"

// shift keeps 10<sup>3</sup> from becoming 103.
func (f *flattener) shift(tag atom.Atom, opens bool) {
	if opens {
		f.script = len(f.out)
		return
	}
	if f.script < 0 {
		return
	}
	text := strings.ReplaceAll(string(f.out[f.script:]), "−", "-")
	glyphs, sign := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"), "^"
	if tag == atom.Sub {
		glyphs, sign = []rune("₀₁₂₃₄₅₆₇₈₉₊₋"), "_"
	}
	switch inner := strings.TrimSpace(text); {
	case strings.Trim(inner, shiftable) == "":
		text = strings.Map(func(r rune) rune {
			if i := strings.IndexRune(shiftable, r); i >= 0 {
				return glyphs[i]
			}
			return r
		}, text)
	case tag == atom.Sup && ordinals[inner]:
	case len([]rune(inner)) == 1:
		text = sign + text
	default:
		text = sign + "(" + text + ")"
	}
	f.out, f.script = append(f.out[:f.script], text...), -1
}

var ordinals = wordSet("st nd rd th er re ème o ® ™")

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}
