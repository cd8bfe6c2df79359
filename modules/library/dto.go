package library

import (
	"plenum/modules/command"
	"plenum/modules/library/quizfile"
)

type byID struct {
	ID string `json:"id" param:"id"`
}

type editInput struct {
	ID string `json:"id" param:"id"`
	quizfile.Content
	// Version is the one that was read. If the set has been edited since, the edit is refused with set_changed.
	Version int64 `json:"version,omitzero" validate:"min=0,max=2000000000"`
}

// ListInput is exported because the query of an unexported embedded struct is not bound.
type ListInput struct {
	command.Paged
	// Language is a tag such as ko, for the built-in set: English unless the server has that language.
	Language string `json:"language,omitzero" query:"language" validate:"max=35,line"`
}

type searchInput struct {
	ListInput
	// Query holds words that must all be in the title, description, categories or questions.
	Query    string `json:"q,omitzero"        query:"q"        validate:"max=200,prose"`
	Category string `json:"category,omitzero" query:"category" validate:"max=200,prose"`
	// Scope keeps only your own sets, or only the rest.
	Scope string `json:"scope,omitzero" query:"scope" validate:"omitempty,oneof=mine shared"`
}

type shareInput struct {
	ID string `json:"id" param:"id"`
	Sharing
}

type importInput struct {
	command.Upload
	// Name is the file's name, which gives the set's title.
	Name string `json:"name,omitzero" query:"name" validate:"max=1000"`
	// Encoding, such as windows-1252, is needed for text that is not Unicode.
	Encoding string `json:"encoding,omitzero" query:"encoding" validate:"max=40,line"`
	// Preview reads the file and stores nothing.
	Preview bool `json:"preview,omitzero" query:"preview"`
}

type templateInput struct {
	// Format is csv unless given.
	Format string `json:"format,omitzero" query:"format" validate:"omitempty,oneof=csv xlsx"`
}

type uploadInput struct{ command.Upload }

// Sharing says who else may read, play and duplicate a set.
type Sharing struct {
	// Everyone is every account on this server.
	Everyone bool     `json:"everyone,omitzero"`
	Emails   []string `json:"emails,omitzero"   validate:"max=500,dive,max=254,line"`
}

// Summary is a quiz set without its questions.
type Summary struct {
	ID            string   `json:"id"`
	Title         string   `json:"title"`
	Description   string   `json:"description"`
	Categories    []string `json:"categories"`
	QuestionCount int      `json:"questionCount"`
	// Owner is a name to show.
	Owner string `json:"owner"`
	// Mine says that the caller may edit, share and delete the set.
	Mine      bool  `json:"mine"`
	BuiltIn   bool  `json:"builtIn"`
	UpdatedAt int64 `json:"updatedAt"`
}

// Set is a quiz set with its answer keys.
type Set struct {
	Summary
	Version   int64               `json:"version"`
	Questions []quizfile.Question `json:"questions"`
	// Sharing is shown to the owner.
	Sharing *Sharing `json:"sharing,omitzero"`
}

// Category is a category and the number of sets in it.
type Category struct {
	Name string `json:"name"`
	Sets int    `json:"sets"`
}

// Import is what was read from a file.
type Import struct {
	// ID is the new set. There is none after a preview, or if no question can be played.
	ID     string `json:"id,omitzero"`
	Format string `json:"format" validate:"oneof=gift aiken moodle_xml kahoot quizizz blooket opentdb spreadsheet plenum"`
	quizfile.Content
	// Images counts the images in the file. A preview's questions do not name them, as they are not stored.
	Images int `json:"images"`
	// Skipped lists what cannot be played.
	Skipped []quizfile.Note `json:"skipped"`
	// Warnings lists questions that were imported but lost something.
	Warnings []quizfile.Note `json:"warnings"`
}

// Image is a stored image, served at /api/v1/images/{id}.
type Image struct {
	ID string `json:"id"`
}
