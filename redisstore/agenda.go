package redisstore

import (
	"context"
	"encoding/json/jsontext"
	"strings"

	"plenum/events"
)

// Draft is an item that has not been opened. SQL keeps a room's drafts in this form.
type Draft struct {
	Kind string `json:"kind"`
	ID   string `json:"id"`
	// Spec is the kind's own JSON. Scripts read its timeLimit and named.
	Spec jsontext.Value `json:"spec"`
}

// Ref names the draft.
func (d Draft) Ref() events.Ref { return events.Ref{Kind: d.Kind, ID: d.ID} }

// DraftsAmong picks the items that have not been opened.
func DraftsAmong(items []Item) (drafts []Draft) {
	for _, item := range items {
		if item.Status == ItemDraft {
			drafts = append(drafts, Draft{Kind: item.Kind, ID: item.ID, Spec: []byte(item.Spec)})
		}
	}
	return drafts
}

// AgendaRef names a room's drafts and their order, which are saved as one.
func AgendaRef(room string) events.Ref { return events.Ref{Kind: KindAgenda, ID: room} }

// ErrNotDraft refuses a change to an item that has been opened.
const ErrNotDraft Refusal = "not_draft"

var (
	addScript     = script("item_add", "item_shared")
	editScript    = script("item_edit")
	deleteScript  = script("item_delete")
	reorderScript = script("agenda_reorder")
)

func agendaEntry(item events.Ref) string { return item.Kind + ":" + item.ID }

// itemKeys are all the keys that an item can have, in the order that scripts name them.
func itemKeys(item events.Ref) []string {
	return []string{itemKey(item), shadowKey(item), votersKey(item), countsKey(item), entriesKey(item)}
}

// itemStep starts the call of a script that works on one item.
func itemStep(call step, item events.Ref) step {
	room := item.Room()
	call.room, call.keys = room, append(itemKeys(item), call.keys...)
	if call.args == nil {
		call.args = named{}
	}
	call.args["kind"], call.args["id"] = item.Kind, item.ID
	call.args["itemUnsaved"], call.args["agendaUnsaved"] = unsavedEntry(item), unsavedEntry(AgendaRef(room))
	return call
}

func draftArguments(drafts []Draft) (keys []string, rows []any) {
	for _, draft := range drafts {
		keys = append(keys, itemKey(draft.Ref()))
		rows = append(rows, draft.Kind, draft.ID, string(draft.Spec))
	}
	return keys, rows
}

// AddDrafts appends to the agenda, all or nothing. It refuses with ErrNoRoom,
// ErrEnding, or ErrFull if the agenda would pass limit.
func (s *Store) AddDrafts(ctx context.Context, room string, drafts []Draft, limit int) error {
	keys, rows := draftArguments(drafts)
	return s.do(ctx, step{
		script: addScript, room: room, keys: append([]string{agendaKey(room)}, keys...), rows: rows,
		args: named{"limit": limit, "agendaUnsaved": unsavedEntry(AgendaRef(room))},
	})
}

// EditDraft replaces a spec. It refuses with ErrNoRoom, ErrEnding, ErrMissing or ErrNotDraft.
func (s *Store) EditDraft(ctx context.Context, draft Draft) error {
	return s.do(ctx, itemStep(step{script: editScript, args: named{"spec": string(draft.Spec)}}, draft.Ref()))
}

// DeleteItem removes an item in any state, if it is there. It refuses with ErrNoRoom or ErrEnding.
func (s *Store) DeleteItem(ctx context.Context, item events.Ref) error {
	return s.do(ctx, itemStep(step{
		script: deleteScript, keys: []string{agendaKey(item.Room())}, args: named{"entry": agendaEntry(item)},
	}, item))
}

// Reorder puts the named items in this order, in the places that they hold
// now. It refuses with ErrNoRoom, ErrEnding or ErrMissing.
func (s *Store) Reorder(ctx context.Context, room string, ids []string) error {
	return s.do(ctx, step{
		script: reorderScript, room: room, keys: []string{agendaKey(room)},
		args: named{"ids": ids, "agendaUnsaved": unsavedEntry(AgendaRef(room))},
	})
}

// Agenda lists a room's items in the presenter's order, or returns ErrNoRoom.
func (s *Store) Agenda(ctx context.Context, room string) ([]events.Ref, error) {
	pipe := redisOf(s).TxPipeline()
	loaded, entries := pipe.Exists(ctx, roomKey(room)), pipe.LRange(ctx, agendaKey(room), 0, -1)
	if _, err := pipe.Exec(ctx); err != nil {
		return nil, err
	}
	if loaded.Val() == 0 {
		return nil, ErrNoRoom
	}
	refs := make([]events.Ref, len(entries.Val()))
	for i, entry := range entries.Val() {
		refs[i].Kind, refs[i].ID, _ = strings.Cut(entry, ":")
	}
	return refs, nil
}
