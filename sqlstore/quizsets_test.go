package sqlstore

import (
	"errors"
	"path/filepath"
	"slices"
	"testing"
)

// TestImagesOutliveTheirSetsForAWhile counts time in steps, where the server counts days.
func TestImagesOutliveTheirSetsForAWhile(t *testing.T) {
	ctx := t.Context()
	s, err := Open(ctx, "sqlite:"+filepath.Join(t.TempDir(), "test.db"))
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	must(err)
	defer s.Close()
	must(s.exec(ctx, `INSERT INTO accounts (id, email, name, password_hash, admin, created_at) VALUES ('ada', 'a@example.org', '', '', FALSE, 0)`))
	for _, id := range []string{"dropped", "kept", "never"} {
		_, err := s.SaveImage(ctx, Image{ID: id, Owner: "ada", Digest: id, NeededAt: 1, Data: []byte{1}})
		must(err)
	}
	expectAfterSweep := func(before int64, want ...string) {
		t.Helper()
		must(s.DeleteUnusedImages(ctx, before))
		var got []string
		if must(s.list(ctx, &got, `SELECT id FROM images ORDER BY id`)); !slices.Equal(got, want) {
			t.Fatalf("before %d: got %v, want %v", before, got, want)
		}
	}

	must(s.CreateQuizSet(ctx, QuizSet{ID: "set", Owner: "ada", UpdatedAt: 2}, QuizSetIndex{Images: []string{"dropped", "kept"}}))
	expectAfterSweep(1, "dropped", "kept", "never")
	expectAfterSweep(5, "dropped", "kept")
	must(s.EditQuizSet(ctx, QuizSet{ID: "set", UpdatedAt: 10}, QuizSetIndex{Images: []string{"kept"}}))
	expectAfterSweep(10, "dropped", "kept")
	expectAfterSweep(11, "kept")
	must(s.DeleteQuizSet(ctx, "set", 20))
	expectAfterSweep(20, "kept")

	must(s.CreateQuizSet(ctx, QuizSet{ID: "last", Owner: "ada"}, QuizSetIndex{Images: []string{"kept"}, Categories: map[string]string{"k": "K"}}))
	must(s.ShareQuizSet(ctx, "last", true, nil))
	must(s.exec(ctx, `DELETE FROM accounts`))
	expectAfterSweep(0)
	if err := s.get(ctx, new(string), `SELECT id FROM quiz_sets`); !errors.Is(err, ErrNotFound) {
		t.Errorf("a set outlived its owner: %v", err)
	}
}
