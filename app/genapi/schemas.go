package main

import (
	"encoding/json/jsontext"
	"go/token"
	"path"
	"reflect"
	"strconv"
	"strings"

	"plenum/api/hub"
)

type schema struct {
	Ref         string             `yaml:"$ref,omitempty"`
	Type        string             `yaml:"type,omitempty"`
	Format      string             `yaml:"format,omitempty"`
	Description string             `yaml:"description,omitempty"`
	Enum        []string           `yaml:"enum,omitempty,flow"`
	Limits      map[string]int64   `yaml:",inline"`
	Items       *schema            `yaml:"items,omitempty"`
	Required    []string           `yaml:"required,omitempty,flow"`
	Properties  map[string]*schema `yaml:"properties,omitempty"`
	Additional  any                `yaml:"additionalProperties,omitempty"`
}

func refTo(name string) *schema { return &schema{Ref: "#/components/schemas/" + name} }

// field is one member of a JSON object.
type field struct {
	name     string
	tag      reflect.StructTag
	optional bool
	schema   *schema
}

// schemas turns Go types into schemas. Each exported struct becomes a component.
type schemas struct {
	comments   comments
	components map[string]*schema
}

func (s schemas) of(t reflect.Type) *schema {
	switch t {
	case reflect.TypeFor[hub.Snapshot]():
		return refTo("Snapshot")
	case reflect.TypeFor[jsontext.Value]():
		return &schema{}
	}
	switch t.Kind() {
	case reflect.Pointer:
		return s.of(t.Elem())
	case reflect.String:
		return &schema{Type: "string"}
	case reflect.Bool:
		return &schema{Type: "boolean"}
	case reflect.Float32, reflect.Float64:
		return &schema{Type: "number"}
	case reflect.Slice, reflect.Array:
		if t.Elem().Kind() == reflect.Uint8 {
			return &schema{Type: "string", Format: "byte"}
		}
		return &schema{Type: "array", Items: s.of(t.Elem())}
	case reflect.Map:
		return &schema{Type: "object", Additional: s.of(t.Elem())}
	case reflect.Struct:
		return s.ofStruct(t)
	case reflect.Interface:
		return &schema{}
	default:
		return &schema{Type: "integer"}
	}
}

func (s schemas) ofStruct(t reflect.Type) *schema {
	if !token.IsExported(t.Name()) || strings.Contains(t.Name(), "[") {
		return object(s.fields(t, false))
	}
	name := componentName(t)
	if s.components[name] == nil {
		s.components[name] = new(schema) // Reserved first, for types that hold themselves.
		*s.components[name] = *object(s.fields(t, false))
		s.components[name].Description = s.comments[commentKey(t)]
	}
	return refTo(name)
}

// componentName gives "PollView" for poll.View.
func componentName(t reflect.Type) string {
	pkg := path.Base(t.PkgPath())
	if pkg == "command" || pkg == "api" || pkg == "hub" || strings.HasPrefix(strings.ToLower(t.Name()), pkg) {
		return t.Name()
	}
	return strings.ToUpper(pkg[:1]) + pkg[1:] + t.Name()
}

func object(fields []field) *schema {
	object := &schema{Type: "object", Properties: map[string]*schema{}}
	for _, f := range fields {
		object.Properties[f.name] = f.schema
		if !f.optional {
			object.Required = append(object.Required, f.name)
		}
	}
	return object
}

func (s schemas) fields(t reflect.Type, optional bool) (fields []field) {
	if t.Kind() == reflect.Pointer {
		return s.fields(t.Elem(), true)
	}
	if patch, ok := reflect.Zero(t).Interface().(interface{ Patched() reflect.Type }); ok {
		return s.fields(patch.Patched(), true)
	}
	for member := range t.Fields() {
		name, options, _ := strings.Cut(member.Tag.Get("json"), ",")
		switch {
		case name == "" && (member.Anonymous || options == "embed"):
			fields = append(fields, s.fields(member.Type, optional)...)
		case name != "-" && member.IsExported():
			f := field{name, member.Tag, optional || strings.Contains(options, "omit"), s.of(member.Type)}
			if f.schema.Ref == "" {
				f.schema.Description = s.comments[commentKey(t)+"."+member.Name]
			}
			constrain(f.schema, member.Tag.Get("validate"))
			fields = append(fields, f)
		}
	}
	return fields
}

// constrain states in the schema what a validate tag enforces.
func constrain(target *schema, rules string) {
	for rule := range strings.SplitSeq(rules, ",") {
		name, value, _ := strings.Cut(rule, "=")
		if name == "required" && target.Type == "string" {
			name, value = "min", "1"
		}
		switch name {
		case "dive":
			if target = target.Items; target == nil {
				return
			}
		case "oneof":
			if target.Type == "string" {
				target.Enum = strings.Fields(value)
			}
		case "min", "max":
			if target.Limits == nil {
				target.Limits = map[string]int64{}
			}
			suffix := map[string]string{"string": "Length", "array": "Items", "integer": "imum", "number": "imum", "object": "Properties"}[target.Type]
			target.Limits[name+suffix], _ = strconv.ParseInt(value, 10, 64)
		}
	}
}
