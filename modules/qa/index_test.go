package qa

import (
	"slices"
	"testing"
)

func TestASearchFindsWhatWasAddedSinceTheLast(t *testing.T) {
	x := newIndex()
	slides, exam := document{"a", "Will the slides be online?"}, document{"b", "When is the exam?"}
	x.add(slides.id, slides.text)
	if found := x.search("slides online"); !slices.Equal(found, []document{slides}) {
		t.Errorf("found %v", found)
	}
	x.add(slides.id, slides.text)
	x.add(exam.id, exam.text)
	for search, want := range map[string]document{"slides online": slides, "exam when": exam} {
		if found := x.search(search); !slices.Equal(found, []document{want}) {
			t.Errorf("%q found %v", search, found)
		}
	}
}
