package command

import (
	"encoding/json/jsontext"
	"reflect"
)

// Patch holds those fields of a T that a request gave. Put it in an input with the tag `json:",embed"`.
type Patch[T any] map[string]jsontext.Value

// Patched is the type whose fields the patch may hold.
func (Patch[T]) Patched() reflect.Type { return reflect.TypeFor[T]() }

// Apply sets the given fields of target, and validates the whole.
func (p Patch[T]) Apply(target *T) error {
	fields, err := Encode(map[string]jsontext.Value(p))
	if err != nil {
		return err
	}
	if err := Decode(fields, target); err != nil {
		return err
	}
	return Validate(target)
}
