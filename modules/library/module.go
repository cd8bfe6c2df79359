// Package library keeps quiz sets and their images, and imports and exports them.
package library

import (
	"plenum/modules/command"
	"plenum/modules/library/quizfile"
)

// Module lists the commands.
func (s *Service) Module() command.Module {
	const account, setBytes = command.Account, 2 * quizfile.MaxSetTextBytes // A request may be spaced out or escaped.
	return command.Module{
		Commands: []command.Command{
			command.New("quizSet.create", "POST /quiz-sets", account, s.create, "Create a private quiz set.").Allowing(setBytes),
			command.New("quizSet.list", "GET /quiz-sets", account, s.list, "Search the sets that you can play, the last edited first."),
			command.New("quizSet.categories", "GET /quiz-sets/categories", account, s.categories, "List the categories of the sets that you can play."),
			command.New("quizSet.get", "GET /quiz-sets/:id", account, s.get, "Read a set with its answer keys."),
			command.New("quizSet.edit", "PUT /quiz-sets/:id", account, s.edit, "Replace a set's content. A running game is not changed.").Allowing(setBytes),
			command.New("quizSet.delete", "DELETE /quiz-sets/:id", account, s.delete, "Delete a set of your own."),
			command.New("quizSet.duplicate", "POST /quiz-sets/:id/duplicate", account, s.duplicate, "Make a private copy that you can edit."),
			command.New("quizSet.share", "PUT /quiz-sets/:id/sharing", account, s.share, "Say who else may read and play a set."),
			command.New("quizSet.import", "POST /quiz-sets/import", account, s.importFile, "Make a set from a file, or preview it.").Allowing(quizfile.MaxFileBytes),
			command.New("quizSet.export", "GET /quiz-sets/:id/export", account, s.export, "Download a set and its images as JSON that imports again."),
			command.New("quizSet.template", "GET /quiz-sets/template", command.Anyone, template, "Download the spreadsheet template."),
			command.New("image.upload", "POST /images", account, s.upload, "Store a PNG, JPEG, GIF or WebP image for a question. A heavy one is scaled down.").Allowing(quizfile.MaxImageBytes),
			command.New("image.get", "GET /images/:id", command.Anyone, s.image, "Fetch an image. Its ID cannot be guessed."),
		},
	}
}
