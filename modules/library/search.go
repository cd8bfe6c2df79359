package library

import (
	"context"
	"slices"
	"strings"

	"plenum/internal/locales"
	"plenum/modules/command"
	"plenum/modules/library/quizfile"
	"plenum/sqlstore"
)

const (
	setsInPage       = 50
	categoriesInPage = 500
)

func categoryKey(name string) string { return command.Digest(command.Fold(name)) }

func indexOf(content quizfile.Content) sqlstore.QuizSetIndex {
	index := sqlstore.QuizSetIndex{Categories: map[string]string{}, Images: content.ImageIDs()}
	texts := append([]string{content.Title, content.Description}, content.Categories...)
	for _, q := range content.Questions {
		texts = append(texts, q.Title)
	}
	index.SearchText = command.Fold(strings.Join(texts, " "))
	for _, name := range content.Categories {
		index.Categories[categoryKey(name)] = name
	}
	return index
}

func (s *Service) list(ctx context.Context, caller command.Caller, in *searchInput) (page command.Page[Summary], err error) {
	search := sqlstore.QuizSetSearch{
		Account: caller.ID, Words: strings.Fields(command.Fold(in.Query)), OnlyOwn: in.Scope == "mine", OnlyOthers: in.Scope == "shared",
	}
	if in.Category != "" {
		search.CategoryKey = categoryKey(in.Category)
	}
	rows, err := s.sql.QuizSets(ctx, search, in.Offset(), setsInPage+1)
	if err != nil {
		return page, err
	}
	summaries := make([]Summary, len(rows))
	for i, row := range rows {
		if summaries[i], err = viewSummary(row, caller.ID); err != nil {
			return page, err
		}
	}
	// The built-in set comes after every stored one, so a full page cuts it off.
	if set := builtIn(locales.Of(in.Language)); !search.OnlyOwn && matches(indexOf(set.content()), search) {
		summaries = append(summaries, set.Summary)
	}
	return command.PageOf(summaries, in.Paged, setsInPage, func(s Summary) Summary { return s }), nil
}

func matches(index sqlstore.QuizSetIndex, search sqlstore.QuizSetSearch) bool {
	missing := slices.ContainsFunc(search.Words, func(word string) bool { return !strings.Contains(index.SearchText, word) })
	return !missing && (search.CategoryKey == "" || index.Categories[search.CategoryKey] != "")
}

func (s *Service) categories(ctx context.Context, caller command.Caller, in *ListInput) (command.Page[Category], error) {
	all, err := s.sql.QuizCategories(ctx, caller.ID)
	for _, name := range builtIn(locales.Of(in.Language)).Categories {
		key := categoryKey(name)
		if i := slices.IndexFunc(all, func(c sqlstore.QuizCategory) bool { return c.Key == key }); i >= 0 {
			all[i].Sets++
		} else {
			all = append(all, sqlstore.QuizCategory{Name: name, Sets: 1})
		}
	}
	slices.SortFunc(all, func(a, b sqlstore.QuizCategory) int {
		return strings.Compare(command.Fold(a.Name), command.Fold(b.Name))
	})
	view := func(c sqlstore.QuizCategory) Category { return Category{Name: c.Name, Sets: c.Sets} }
	return command.PageOf(command.From(all, in.Paged), in.Paged, categoriesInPage, view), err
}
