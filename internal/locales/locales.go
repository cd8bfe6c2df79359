// Package locales holds one file for each language but English. The browser app is built from the
// same files; the server reads only the sample content that it makes up itself.
package locales

import (
	"cmp"
	"embed"
	"encoding/json"
	"strings"
	"sync"
)

//go:embed *.json
var files embed.FS

// samples holds each language's translations by their English text.
var samples = sync.OnceValue(func() map[Language]map[string]string {
	all := map[Language]map[string]string{}
	entries, _ := files.ReadDir(".") // The files are in the binary.
	for _, entry := range entries {
		var file struct{ Samples map[string]string }
		content, _ := files.ReadFile(entry.Name())
		if err := json.Unmarshal(content, &file); err != nil {
			panic(err)
		}
		all[Language(strings.TrimSuffix(entry.Name(), ".json"))] = file.Samples
	}
	return all
})

// Language is the name of a file, such as "ko". The zero value is English.
type Language string

// Of gives the language of a tag such as "ko-KR", or English if there is no file for it.
func Of(tag string) Language {
	name, _, _ := strings.Cut(strings.ToLower(tag), "-")
	if _, known := samples()[Language(name)]; known {
		return Language(name)
	}
	return ""
}

// Text translates a sample text.
func (l Language) Text(english string) string { return cmp.Or(samples()[l][english], english) }

// Texts translates each text into a new list.
func (l Language) Texts(english []string) (texts []string) {
	for _, text := range english {
		texts = append(texts, l.Text(text))
	}
	return texts
}
