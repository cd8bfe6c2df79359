package sqlstore

import "context"

// QuizSet is a set of questions. Categories and Questions are JSON; a listing leaves Questions empty.
type QuizSet struct {
	ID    string `db:"id"`
	Owner string `db:"owner_id"`
	// OwnerName is read only: the owner's name, or else their email.
	OwnerName string `db:"owner_name"`
	Everyone  bool   `db:"everyone"`
	// Version rises with each edit.
	Version       int64  `db:"version"`
	UpdatedAt     int64  `db:"updated_at"`
	QuestionCount int    `db:"question_count"`
	Title         string `db:"title"`
	Description   string `db:"description"`
	Categories    string `db:"categories"`
	Questions     string `db:"questions"`
}

// QuizSetIndex is what a set is found by, and the images that it holds on to.
type QuizSetIndex struct {
	SearchText string
	// Categories maps each category's key to its name.
	Categories map[string]string
	Images     []string
}

const (
	quizSetColumns = `s.id, s.owner_id, COALESCE(NULLIF(a.name, ''), a.email) AS owner_name, s.everyone, s.version,
		s.updated_at, s.question_count, s.title, s.description, s.categories`
	quizSetTables = ` FROM quiz_sets s JOIN accounts a ON a.id = s.owner_id`
	// quizSetVisible takes the reader's account twice.
	quizSetVisible = `(s.owner_id = ? OR s.everyone OR EXISTS (SELECT 1 FROM quiz_set_shares h WHERE h.set_id = s.id AND h.account_id = ?))`
)

// CreateQuizSet stores a private set.
func (s *Store) CreateQuizSet(ctx context.Context, set QuizSet, index QuizSetIndex) error {
	return s.inTx(ctx, func(tx queries) error {
		err := tx.exec(ctx, `INSERT INTO quiz_sets (id, owner_id, everyone, version, updated_at, question_count, title, description, categories, search_text, questions)
			VALUES (?, ?, ?, 1, ?, ?, ?, ?, ?, ?, ?)`,
			set.ID, set.Owner, false, set.UpdatedAt, set.QuestionCount, set.Title, set.Description, set.Categories, index.SearchText, set.Questions)
		if err != nil {
			return err
		}
		return tx.indexQuizSet(ctx, set.ID, index)
	})
}

// QuizSet reads a set that the account owns or that is shared with it.
func (s *Store) QuizSet(ctx context.Context, account, id string) (set QuizSet, err error) {
	err = s.get(ctx, &set, `SELECT `+quizSetColumns+`, s.questions`+quizSetTables+` WHERE s.id = ? AND `+quizSetVisible, id, account, account)
	return set, err
}

// EditQuizSet replaces a set's content. It returns ErrNotFound unless set.Version is the stored one, or 0.
func (s *Store) EditQuizSet(ctx context.Context, set QuizSet, index QuizSetIndex) error {
	return s.inTx(ctx, func(tx queries) error {
		err := tx.execOne(ctx, `UPDATE quiz_sets SET version = version + 1, updated_at = ?, question_count = ?, title = ?, description = ?,
			categories = ?, search_text = ?, questions = ? WHERE id = ? AND version = COALESCE(NULLIF(?, 0), version)`,
			set.UpdatedAt, set.QuestionCount, set.Title, set.Description, set.Categories, index.SearchText, set.Questions, set.ID, set.Version)
		if err != nil {
			return err
		}
		if err := tx.releaseImages(ctx, set.ID, index.Images, set.UpdatedAt); err != nil {
			return err
		}
		if err := tx.exec(ctx, `DELETE FROM quiz_set_categories WHERE set_id = ?`, set.ID); err != nil {
			return err
		}
		return tx.indexQuizSet(ctx, set.ID, index)
	})
}

func (q queries) indexQuizSet(ctx context.Context, set string, index QuizSetIndex) error {
	for key, name := range index.Categories {
		if err := q.exec(ctx, `INSERT INTO quiz_set_categories (set_id, category_key, name) VALUES (?, ?, ?)`, set, key, name); err != nil {
			return err
		}
	}
	for _, image := range index.Images {
		if err := q.exec(ctx, `INSERT INTO quiz_set_images (set_id, image_id) VALUES (?, ?)`, set, image); err != nil {
			return err
		}
	}
	return nil
}

// DeleteQuizSet deletes a set. Its images stay until DeleteUnusedImages.
func (s *Store) DeleteQuizSet(ctx context.Context, id string, now int64) error {
	return s.inTx(ctx, func(tx queries) error {
		if err := tx.releaseImages(ctx, id, nil, now); err != nil {
			return err
		}
		return tx.exec(ctx, `DELETE FROM quiz_sets WHERE id = ?`, id)
	})
}

// ShareQuizSet replaces who else may read a set.
func (s *Store) ShareQuizSet(ctx context.Context, id string, everyone bool, accounts []string) error {
	return s.inTx(ctx, func(tx queries) error {
		if err := tx.execOne(ctx, `UPDATE quiz_sets SET everyone = ? WHERE id = ?`, everyone, id); err != nil {
			return err
		}
		if err := tx.exec(ctx, `DELETE FROM quiz_set_shares WHERE set_id = ?`, id); err != nil {
			return err
		}
		for _, account := range accounts {
			if err := tx.exec(ctx, `INSERT INTO quiz_set_shares (set_id, account_id) VALUES (?, ?)`, id, account); err != nil {
				return err
			}
		}
		return nil
	})
}

// QuizSetShares lists the emails of the accounts that a set is shared with.
func (s *Store) QuizSetShares(ctx context.Context, id string) (emails []string, err error) {
	err = s.list(ctx, &emails, `SELECT a.email FROM quiz_set_shares h JOIN accounts a ON a.id = h.account_id WHERE h.set_id = ? ORDER BY a.email`, id)
	return emails, err
}
