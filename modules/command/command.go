// Package command is the vocabulary that modules share with each other and with api.
package command

import (
	"context"
	"io"
	"reflect"
	"strings"
)

// MaxBody is the default limit on a request's size in bytes.
const MaxBody = 64 << 10

// Command is one thing that a caller can ask for, over HTTP or the socket.
//
// Its input is a struct. The tag json names a field, param or query fills it
// from the URL, and validate states its rules. An input that is InRoom, OnItem
// or otherwise Scoped is checked against the caller's role in that room.
type Command struct {
	Name    string
	Method  string
	Path    string
	Summary string
	Access  Role
	Input   reflect.Type
	Output  reflect.Type
	MaxBody int64
	// Queued says that Run returns at once, and that its script checks the seat.
	Queued bool
	// Run calls done exactly once.
	Run func(ctx context.Context, caller Caller, input any, done func(output any, err error))

	takesFile bool
}

// New declares a command. route is like "POST /polls/:id/open".
func New[In, Out any](name, route string, access Role, handler func(context.Context, Caller, *In) (Out, error), summary string) Command {
	c := declare[In, Out](name, route, access, summary)
	c.Run = func(ctx context.Context, caller Caller, input any, done func(any, error)) {
		done(handler(ctx, caller, input.(*In)))
	}
	return c
}

// Queued declares a command that a whole hall sends at once. Its handler puts
// the request in a Batcher and returns, so no goroutine waits for the answer.
func Queued[In, Out any](name, route string, access Role, handler func(Caller, *In, func(Out, error)), summary string) Command {
	c := declare[In, Out](name, route, access, summary)
	c.Queued = true
	c.Run = func(_ context.Context, caller Caller, input any, done func(any, error)) {
		handler(caller, input.(*In), func(output Out, err error) { done(output, err) })
	}
	return c
}

func declare[In, Out any](name, route string, access Role, summary string) Command {
	method, path, _ := strings.Cut(route, " ")
	return Command{
		Name: name, Method: method, Path: path, Summary: summary, Access: access,
		Input: reflect.TypeFor[In](), Output: reflect.TypeFor[Out](), MaxBody: MaxBody,
		takesFile: reflect.TypeFor[*In]().Implements(reflect.TypeFor[Uploader]()),
	}
}

// Allowing raises the limit on the size of an HTTP request.
func (c Command) Allowing(bytes int64) Command {
	c.MaxBody = bytes
	return c
}

// HTTPOnly reports whether the command takes or gives a file.
func (c *Command) HTTPOnly() bool { return c.TakesFile() || c.Output == reflect.TypeFor[File]() }

// TakesFile reports whether the input embeds Upload.
func (c *Command) TakesFile() bool { return c.takesFile }

// Empty is an input or output with no fields.
type Empty struct{}

// Upload is embedded in an input to receive the request's body as it is.
type Upload struct {
	Body []byte `json:"-"`
}

// Uploader is an input that embeds Upload.
type Uploader interface{ Receive(body []byte) }

// Receive stores the body.
func (u *Upload) Receive(body []byte) { u.Body = body }

// File is an output that is sent as it is.
type File struct {
	// Name makes the browser save the file. Without one it is shown in place.
	Name        string
	ContentType string
	// Immutable lets any cache keep it for ever.
	Immutable bool
	Write     func(io.Writer) error
}
