package activity

import (
	"fmt"

	"plenum/modules/command"
)

// check runs a spec's own rules, if it has any, and names the field within the request.
func check[S Spec](spec S, within string) error {
	checker, ok := any(spec).(command.Checker)
	if !ok {
		return nil
	}
	return command.Within(within, checker.Check())
}

type createInput[S Spec] struct {
	command.InRoom
	Spec S `json:",embed"`
	// Open opens the item at once.
	Open bool `json:"open,omitzero"`
}

func (in *createInput[S]) Check() error { return check(in.Spec, "") }

type batchInput[S Spec] struct {
	command.InRoom
	Items []S `json:"items" validate:"min=1,max=200,dive"`
}

func (in *batchInput[S]) Check() error {
	for i, spec := range in.Items {
		if err := check(spec, fmt.Sprintf("items[%d].", i)); err != nil {
			return err
		}
	}
	return nil
}

type editInput[S Spec] struct {
	command.OnItem
	Spec S `json:",embed"`
}

func (in *editInput[S]) Check() error { return check(in.Spec, "") }

type extendInput struct {
	command.OnItem
	Seconds int `json:"seconds" validate:"min=1,max=7200"`
	// Key, any text of your choice, makes the request safe to send again.
	Key string `json:"key,omitzero" validate:"max=64,line"`
}

// PagedItem is the input of a command that lists something of an item.
type PagedItem struct {
	command.OnItem
	command.Paged
}

type reorderInput struct {
	command.InRoom
	// IDs take the places that they hold now, in this order.
	IDs []string `json:"ids" validate:"min=1,max=1000,unique,dive,item"`
}

// Order is the presenter's order of a room's items.
type Order struct {
	IDs []string `json:"ids"`
}

// Deleted names an item that is gone.
type Deleted struct {
	ID string `json:"id"`
}

// Voter is someone who answered. What they sent is there only if the item is named.
type Voter[C any] struct {
	Participant string `json:"participant"`
	Name        string `json:"name"`
	Choice      *C     `json:",embed"`
}

// Own is what a participant sent. After an anonymous item's close only Seq is left.
type Own[C any] struct {
	Choice *C    `json:",embed"`
	Seq    int64 `json:"seq"`
}
