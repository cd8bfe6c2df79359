package command

import (
	"errors"
	"fmt"
	"net/http"
)

// Error is a refusal that the caller is shown. It means that nothing changed,
// unless its status is 5xx. api shows any other error as ErrUnavailable.
type Error struct {
	Status int `json:"-"`
	// Code is stable, for programs.
	Code string `json:"code"`
	// Message is for people.
	Message string `json:"message"`
	// Field is the input at fault, if there is one.
	Field string `json:"field,omitzero"`
}

func (e *Error) Error() string { return e.Message }

// Refuse makes an Error.
func Refuse(status int, code, message string) *Error {
	return &Error{Status: status, Code: code, Message: message}
}

// Invalid refuses one field of the input. problem continues a sentence that starts with its name.
func Invalid(field, problem string, args ...any) *Error {
	return &Error{Status: http.StatusBadRequest, Code: "invalid_input", Field: field, Message: field + " " + fmt.Sprintf(problem, args...)}
}

// NotFound says that there is no such thing, with the code "<thing>_not_found".
func NotFound(thing string) *Error {
	return Refuse(http.StatusNotFound, thing+"_not_found", "There is no such "+thing+".")
}

// Conflict refuses what does not fit the present state.
func Conflict(code, message string) *Error { return Refuse(http.StatusConflict, code, message) }

// The refusals that any command may give.
var (
	ErrUnauthorized = Refuse(http.StatusUnauthorized, "unauthorized", "The token is missing or no longer valid. Log in or join again.")
	ErrForbidden    = Refuse(http.StatusForbidden, "forbidden", "Your role does not allow this.")
	ErrRateLimited  = Refuse(http.StatusTooManyRequests, "rate_limited", "Too many attempts. Wait a moment and try again.")
	ErrUnavailable  = Refuse(http.StatusServiceUnavailable, "unavailable", "The server could not finish this. Send it again.")
)

// Within puts a prefix, such as "items[3].", before the field that an Invalid error names.
func Within(prefix string, err error) error {
	refusal, ok := errors.AsType[*Error](err)
	if !ok || refusal.Field == "" {
		return err
	}
	return &Error{Status: refusal.Status, Code: refusal.Code, Field: prefix + refusal.Field, Message: prefix + refusal.Message}
}
