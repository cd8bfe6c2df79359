package locales

import "testing"

func TestTextFallsBackToEnglish(t *testing.T) {
	for tag, want := range map[string]string{"ko": "화성", "KO-kr": "화성", "": "Mars", "en-GB": "Mars", "kok": "Mars", "../ko": "Mars"} {
		if got := Of(tag).Text("Mars"); got != want {
			t.Errorf("%q gives %q, want %q", tag, got, want)
		}
	}
	if got := Of("ko").Text("21"); got != "21" {
		t.Errorf("a text with no translation became %q", got)
	}
}
