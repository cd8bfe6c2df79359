package command

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-playground/validator/v10"
)

// Checker is an input with rules that tags cannot state. Check runs after the tags' rules.
type Checker interface{ Check() error }

// Validate checks an input, and gives an Error that names the first bad field.
func Validate(input any) error {
	if faults, ok := errors.AsType[validator.ValidationErrors](validate.Struct(input)); ok {
		return describe(faults[0])
	}
	if checker, ok := input.(Checker); ok {
		return checker.Check()
	}
	return nil
}

// embedded stands for a struct whose fields are in its parent's JSON.
const embedded = "~"

var validate = newValidator()

// textRules are the tags that Plenum adds.
var textRules = map[string]struct {
	holds   func(string) bool
	problem string
}{
	"id":    {IsID, "is not a valid id"},
	"item":  {isItemID, "is not a valid id"},
	"key":   {IsKey, "is not a valid id"},
	"line":  {func(s string) bool { return isPrintable(s, "\t") }, "must be one line of text, with no control characters"},
	"prose": {func(s string) bool { return isPrintable(s, "\t\n") }, "must be text with no control characters"},
}

// sizeProblems are whole sentences, since the pages translate a problem by its format.
var sizeProblems = map[string]map[reflect.Kind]string{
	"min": {reflect.String: "must have at least %s characters", reflect.Slice: "must have at least %s entries"},
	"max": {reflect.String: "must have at most %s characters", reflect.Slice: "must have at most %s entries"},
}

func newValidator() *validator.Validate {
	v := validator.New()
	v.RegisterTagNameFunc(func(field reflect.StructField) string {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			return name
		}
		return embedded
	})
	for tag, rule := range textRules {
		if err := v.RegisterValidation(tag, func(f validator.FieldLevel) bool { return rule.holds(f.Field().String()) }); err != nil {
			panic(err)
		}
	}
	return v
}

func isItemID(text string) bool {
	room, rest, _ := strings.Cut(text, ".")
	return IsID(room) && IsID(rest)
}

// IsKey reports whether text could be a Digest.
func IsKey(text string) bool {
	return len(text) == 20 && IsID(strings.NewReplacer("-", "0", "_", "0").Replace(strings.ToLower(text))) && utf8.RuneCountInString(text) == 20
}

func isPrintable(text, allowedControls string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool {
		return unicode.IsControl(r) && !strings.ContainsRune(allowedControls, r)
	})
}

func describe(fault validator.FieldError) *Error {
	// The namespace starts with the input's type, whose own name has dots if it is generic.
	namespace := fault.Namespace()
	if open, dot := strings.Index(namespace, "["), strings.Index(namespace, "."); open >= 0 && open < dot {
		_, fields, _ := strings.Cut(namespace, "].")
		namespace = "." + fields
	}
	path := slices.DeleteFunc(strings.Split(namespace, ".")[1:], func(name string) bool { return name == embedded })
	field := strings.Join(path, ".")

	if problem, sized := sizeProblems[fault.Tag()][fault.Kind()]; sized {
		return Invalid(field, problem, fault.Param())
	}
	switch tag := fault.Tag(); tag {
	case "required":
		return Invalid(field, "is required")
	case "min":
		return Invalid(field, "must be at least %s", fault.Param())
	case "max":
		return Invalid(field, "must be at most %s", fault.Param())
	case "oneof":
		return Invalid(field, "must be one of: %s", strings.ReplaceAll(fault.Param(), " ", ", "))
	case "unique":
		return Invalid(field, "must not have the same entry twice")
	default:
		if rule, ours := textRules[tag]; ours {
			return Invalid(field, "%s", rule.problem)
		}
		return Invalid(field, "is not a valid %s", tag)
	}
}
