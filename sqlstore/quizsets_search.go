package sqlstore

import (
	"context"
	"strings"
)

// QuizSetSearch narrows the sets that Account can see. Its zero fields narrow nothing.
type QuizSetSearch struct {
	Account string
	// Words must all be in the search text. The caller folds both, as the databases disagree on letter case.
	Words       []string
	CategoryKey string
	OnlyOwn     bool
	OnlyOthers  bool
}

// QuizCategory is a category and how many sets are in it.
type QuizCategory struct {
	Key  string `db:"category_key"`
	Name string `db:"name"`
	Sets int    `db:"set_count"`
}

// likeText escapes with !, since a backslash means something else in each database.
var likeText = strings.NewReplacer("!", "!!", "%", "!%", "_", "!_")

// QuizSets lists sets without their questions, the last edited first.
func (s *Store) QuizSets(ctx context.Context, search QuizSetSearch, offset, limit int) (sets []QuizSet, err error) {
	conditions, args := []string{quizSetVisible}, []any{search.Account, search.Account}
	where := func(applies bool, condition string, arg string) {
		if applies {
			conditions, args = append(conditions, condition), append(args, arg)
		}
	}
	where(search.OnlyOwn, `s.owner_id = ?`, search.Account)
	where(search.OnlyOthers, `s.owner_id <> ?`, search.Account)
	where(search.CategoryKey != "", `EXISTS (SELECT 1 FROM quiz_set_categories c WHERE c.set_id = s.id AND c.category_key = ?)`, search.CategoryKey)
	for _, word := range search.Words {
		where(true, `s.search_text LIKE ? ESCAPE '!'`, "%"+likeText.Replace(word)+"%")
	}
	err = s.list(ctx, &sets, `SELECT `+quizSetColumns+quizSetTables+` WHERE `+strings.Join(conditions, " AND ")+
		` ORDER BY s.updated_at DESC, s.id LIMIT ? OFFSET ?`, append(args, limit, offset)...)
	return sets, err
}

// QuizCategories lists the categories of the sets that an account can see.
func (s *Store) QuizCategories(ctx context.Context, account string) (categories []QuizCategory, err error) {
	err = s.list(ctx, &categories, `SELECT c.category_key, MIN(c.name) AS name, COUNT(*) AS set_count
		FROM quiz_set_categories c JOIN quiz_sets s ON s.id = c.set_id WHERE `+quizSetVisible+` GROUP BY c.category_key`, account, account)
	return categories, err
}
