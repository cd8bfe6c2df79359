package library

import (
	"encoding/json/v2"
	"errors"

	"plenum/modules/library/quizfile"
	"plenum/sqlstore"
)

func viewSummary(row sqlstore.QuizSet, account string) (Summary, error) {
	summary := Summary{
		ID: row.ID, Title: row.Title, Description: row.Description, QuestionCount: row.QuestionCount,
		Owner: row.OwnerName, Mine: row.Owner == account, UpdatedAt: row.UpdatedAt,
	}
	err := json.Unmarshal([]byte(row.Categories), &summary.Categories)
	return summary, err
}

func viewSet(row sqlstore.QuizSet, account string) (Set, error) {
	summary, err := viewSummary(row, account)
	set := Set{Summary: summary, Version: row.Version}
	if set.Mine {
		set.Sharing = &Sharing{Everyone: row.Everyone}
	}
	err = errors.Join(err, json.Unmarshal([]byte(row.Questions), &set.Questions))
	return set, err
}

func (s Set) content() quizfile.Content {
	return quizfile.Content{Title: s.Title, Description: s.Description, Categories: s.Categories, Questions: s.Questions}
}
