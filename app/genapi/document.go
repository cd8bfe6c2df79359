package main

import (
	_ "embed"
	"reflect"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"

	"plenum/api"
	"plenum/api/hub"
	"plenum/app"
	"plenum/events"
	"plenum/modules/command"
)

// head is the hand-written start of the document. It ends inside "paths".
//
//go:embed head.yaml
var head string

type tree = map[string]any

type operation struct {
	ID          string   `yaml:"operationId"`
	Summary     string   `yaml:"summary"`
	Tags        []string `yaml:"tags,flow"`
	Roles       []string `yaml:"x-roles,omitempty,flow"`
	Security    *[]tree  `yaml:"security,omitempty"`
	Parameters  []tree   `yaml:"parameters,omitempty"`
	RequestBody tree     `yaml:"requestBody,omitempty"`
	Responses   tree     `yaml:"responses"`
}

var pathParameter = regexp.MustCompile(`:(\w+)`)

func generate(root string) ([]byte, error) {
	comments, err := readComments(root)
	if err != nil {
		return nil, err
	}
	s := schemas{comments, map[string]*schema{}}
	modules := app.Wire(nil, nil, events.NewBus(), "").Modules

	paths := map[string]map[string]operation{}
	for _, module := range modules {
		for _, c := range module.Commands {
			path := api.Prefix + pathParameter.ReplaceAllString(c.Path, "{$1}")
			if paths[path] == nil {
				paths[path] = map[string]operation{}
			}
			paths[path][strings.ToLower(c.Method)] = s.operation(c)
		}
	}
	s.addSnapshot(modules)
	rest := struct {
		Paths      any  `yaml:"paths"`
		Requests   tree `yaml:"x-socket-requests"`
		Events     tree `yaml:"x-events"`
		Components tree `yaml:"components"`
	}{paths, s.socketRequests(), s.events(modules), tree{
		"securitySchemes": tree{"token": tree{"type": "http", "scheme": "bearer"}},
		"responses":       tree{"Error": tree{"description": "A 4xx changed nothing. After a 5xx the outcome is unknown.", "content": asJSON(s.of(reflect.TypeFor[api.ErrorBody]()))}},
		"schemas":         s.components,
	}}

	text, err := yaml.Dump(rest, yaml.WithV3Defaults(), yaml.WithIndent(2), yaml.WithLineWidth(-1))
	return []byte(head + strings.TrimPrefix(string(text), "paths:\n")), err
}

func asJSON(s *schema) tree { return tree{"application/json": tree{"schema": s}} }

var asFile = tree{"*/*": tree{"schema": &schema{Type: "string", Format: "binary"}}}

func roleNames(roles command.Role) (names []string) {
	for _, named := range command.RoleNames {
		if roles.Is(named.Role) {
			names = append(names, named.Name)
		}
	}
	return names
}

func (s schemas) operation(c command.Command) operation {
	group, _, _ := strings.Cut(c.Name, ".")
	op := operation{ID: c.Name, Summary: c.Summary, Tags: []string{group}, Roles: roleNames(c.Access)}
	if c.Access == command.Anyone {
		op.Security = &[]tree{}
	}
	var body []field
	for _, f := range s.fields(c.Input, false) {
		if name := f.tag.Get("param"); name != "" {
			op.Parameters = append(op.Parameters, tree{"name": name, "in": "path", "required": true, "schema": &schema{Type: f.schema.Type}, "x-socket-field": f.name})
		} else if name := f.tag.Get("query"); name != "" {
			op.Parameters = append(op.Parameters, tree{"name": name, "in": "query", "required": !f.optional, "schema": f.schema})
		} else {
			body = append(body, f)
		}
	}
	if c.TakesFile() {
		op.RequestBody = tree{"required": true, "content": asFile}
	} else if len(body) > 0 {
		input := object(body)
		input.Additional = false
		op.RequestBody = tree{"required": len(input.Required) > 0, "content": asJSON(input)}
	}
	reply := asFile
	if c.Output != reflect.TypeFor[command.File]() {
		reply = asJSON(s.of(c.Output))
	}
	op.Responses = tree{"200": tree{"description": "Done.", "content": reply}, "default": tree{"$ref": "#/components/responses/Error"}}
	return op
}

func hasPersonal(p command.Projection) bool { return p.Personal != reflect.TypeFor[command.Empty]() }

func (s schemas) addSnapshot(modules []command.Module) {
	shared := s.fields(reflect.TypeFor[hub.SnapshotHead](), false)
	you := []field{{name: "role", schema: &schema{Type: "string", Enum: roleNames(command.Everyone)}}}
	for _, module := range modules {
		for _, part := range module.Parts {
			shared = append(shared, field{name: part.Name, optional: part.Optional || part.Shared.Kind() == reflect.Pointer, schema: s.of(part.Shared)})
			if hasPersonal(part) {
				you = append(you, field{name: part.Name, optional: true, schema: s.of(part.Personal)})
			}
		}
	}
	s.components["Snapshot"] = object(append(shared, field{name: "you", schema: object(you)}))
	s.components["Snapshot"].Description = "All that a caller may know of a room. A participant's own share of each part is under you."
}

func (s schemas) socketRequests() tree {
	s.of(reflect.TypeFor[api.Request]())
	return tree{
		"hello": tree{"data": s.of(reflect.TypeFor[api.Hello]()), "reply": refTo("Snapshot")},
		"ping":  tree{"reply": s.of(reflect.TypeFor[hub.Heartbeat]())},
	}
}

// events describes each event's data and, as x-you, the personal share beside it.
func (s schemas) events(modules []command.Module) tree {
	all := tree{}
	add := func(name, summary string, to command.Role, data *schema) tree {
		event := tree{"$ref": data.Ref, "description": summary, "x-roles": strings.Join(roleNames(to), ", ")}
		all[name] = event
		return event
	}
	add(hub.SnapshotEvent, "Replace all that you know of the room.", command.Everyone, refTo("Snapshot"))
	add(hub.HeartbeatEvent, "Sent every 25 seconds.", command.Everyone, s.of(reflect.TypeFor[hub.Heartbeat]()))
	for _, module := range modules {
		for _, b := range module.Broadcasts {
			if event := add(b.Name, b.Summary, b.To, s.of(b.Shared)); hasPersonal(b.Projection) {
				event["x-you"] = s.of(b.Personal)
			}
		}
	}
	return all
}
