package command

import (
	"bytes"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"net/http"
	"reflect"
	"strconv"
	"strings"
)

var strict = json.RejectUnknownMembers(true)

// Encode gives compact JSON, with [] and {} for nil lists and maps.
func Encode(value any) ([]byte, error) { return json.Marshal(value) }

// Decode reads a caller's JSON object, and gives an Error that names the bad field. No text is {}.
func Decode(text []byte, into any) error {
	if len(bytes.TrimSpace(text)) == 0 {
		return nil
	}
	err := json.Unmarshal(text, into, strict)
	if err == nil {
		return nil
	}
	fault, semantic := errors.AsType[*json.SemanticError](err)
	switch {
	case semantic && errors.Is(err, json.ErrUnknownName):
		return Invalid(fieldAt(fault.JSONPointer), "is not a known field")
	case semantic && fault.JSONPointer != "":
		return Invalid(fieldAt(fault.JSONPointer), "must be %s", describeType(fault.GoType))
	case semantic:
		return Refuse(http.StatusBadRequest, "invalid_json", "The request must be a JSON object.")
	}
	return Refuse(http.StatusBadRequest, "invalid_json", "The request is not valid JSON: "+strings.TrimPrefix(err.Error(), "jsontext: "))
}

// fieldAt turns "/items/0/title" into "items[0].title".
func fieldAt(pointer jsontext.Pointer) string {
	var field strings.Builder
	for token := range pointer.Tokens() {
		if _, err := strconv.Atoi(token); err == nil {
			field.WriteString("[" + token + "]")
		} else {
			field.WriteString("." + token)
		}
	}
	return strings.TrimPrefix(field.String(), ".")
}

func describeType(t reflect.Type) string {
	if t == nil {
		return "of another type"
	}
	switch t.Kind() {
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "true or false"
	case reflect.Int, reflect.Int64:
		return "a whole number"
	case reflect.Float64:
		return "a number"
	case reflect.Slice:
		return "a list"
	default:
		return "an object"
	}
}
