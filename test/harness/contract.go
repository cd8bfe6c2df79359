package harness

import (
	"bytes"
	"io"
	"net/http"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/gorillamux"
	"github.com/tidwall/gjson"
)

// contract is openapi.yaml, ready for looking things up.
type contract struct {
	*openapi3.T
	router  routers.Router
	replies map[string]*openapi3.Schema // By socket request.
}

var loadContract = sync.OnceValue(func() contract {
	spec, err := openapi3.NewLoader().LoadFromFile(filepath.Join(Root(), "openapi.yaml"))
	if err != nil {
		panic(err)
	}
	c := contract{T: spec, replies: map[string]*openapi3.Schema{}}
	if c.router, err = gorillamux.NewRouter(spec); err != nil {
		panic(err)
	}
	for _, item := range spec.Paths.Map() {
		for _, operation := range item.Operations() {
			c.replies[operation.OperationID] = replySchema(operation)
		}
	}
	for name, request := range spec.Extensions["x-socket-requests"].(map[string]any) {
		c.replies[name] = c.follow(request.(map[string]any)["reply"])
	}
	return c
})

func (c contract) follow(reference any) *openapi3.Schema {
	object, _ := reference.(map[string]any)
	ref, _ := object["$ref"].(string)
	if component := c.Components.Schemas[path.Base(ref)]; component != nil {
		return component.Value
	}
	return nil
}

func jsonSchema(content openapi3.Content) *openapi3.Schema {
	if media := content["application/json"]; media != nil {
		return media.Schema.Value
	}
	return nil
}

func replySchema(operation *openapi3.Operation) *openapi3.Schema {
	if done := operation.Responses.Status(http.StatusOK); done != nil {
		return jsonSchema(done.Value.Content)
	}
	return nil
}

func (a *Actor) conform(what string, schema *openapi3.Schema, value gjson.Result) {
	if schema == nil {
		a.server.t.Errorf("openapi.yaml does not describe %s", what)
	} else if err := schema.VisitJSON(value.Value()); err != nil {
		a.server.t.Errorf("%s does not match openapi.yaml: %.500v", what, err)
	}
}

func (a *Actor) checkFrame(request string, text []byte) {
	a.see(text)
	c, frame := loadContract(), gjson.ParseBytes(text)
	switch event := frame.Get("type").Str; {
	case frame.Get("error").Exists():
		a.conform("a refusal", c.Components.Schemas["Error"].Value, frame.Get("error"))
	case request != "":
		a.conform("the reply to "+request, c.replies[request], frame.Get("data"))
	case event != "":
		described, _ := c.Extensions["x-events"].(map[string]any)[event].(map[string]any)
		a.conform("the event "+event, c.follow(described), frame.Get("data"))
		if you := frame.Get("you"); you.Exists() {
			a.conform("the own share of "+event, c.follow(described["x-you"]), you)
		}
	}
}

// checkedTransport checks each reply, and each request that the server accepted.
type checkedTransport struct{ actor *Actor }

func (t checkedTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	a, c := t.actor, loadContract()
	response, err := a.server.transport.RoundTrip(request)
	if err != nil || response.StatusCode == http.StatusSwitchingProtocols {
		return response, err
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, err
	}
	a.see(reply)
	checked := *response
	checked.Body = io.NopCloser(bytes.NewReader(reply))

	what := request.Method + " " + request.URL.Path
	route, _, err := c.router.FindRoute(request)
	switch {
	case response.StatusCode >= 400:
		a.conform("the refusal of "+what, c.Components.Schemas["ErrorBody"].Value, gjson.ParseBytes(reply))
	case err != nil:
		a.conform(what, nil, gjson.Result{})
	default:
		if schema := replySchema(route.Operation); schema != nil {
			a.conform("the reply to "+what, schema, gjson.ParseBytes(reply))
		}
		if body := route.Operation.RequestBody; body != nil && strings.HasSuffix(request.Header.Get("Content-Type"), "json") {
			sent, _ := request.GetBody()
			text, _ := io.ReadAll(sent)
			a.conform("the body of "+what, jsonSchema(body.Value.Content), gjson.ParseBytes(text))
		}
	}
	return &checked, nil
}
