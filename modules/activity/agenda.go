package activity

import (
	"context"
	"errors"

	"plenum/events"
	"plenum/modules/command"
	"plenum/modules/room"
	"plenum/redisstore"
	"plenum/sqlstore"
)

const maxItems = 1000

var errAgendaFull = command.Conflict("too_many_items", "A room can hold 1,000 polls and questions at a time. Delete some, or end the run.")

// Agenda is the list of a room's items, of all kinds.
type Agenda struct {
	live  *redisstore.Store
	sql   *sqlstore.Store
	bus   *events.Bus
	rooms *room.Service
	kinds map[string]func(id string, spec []byte) (redisstore.Draft, error)
}

// NewAgenda makes what the kinds share.
func NewAgenda(live *redisstore.Store, sql *sqlstore.Store, bus *events.Bus, rooms *room.Service) *Agenda {
	return &Agenda{live: live, sql: sql, bus: bus, rooms: rooms, kinds: map[string]func(string, []byte) (redisstore.Draft, error){}}
}

// AddDrafts appends drafts of any kinds to a room, all or none, and returns their new IDs.
// Only Kind and Spec are read. The caller has checked who is asking.
func (a *Agenda) AddDrafts(ctx context.Context, roomID string, stored []redisstore.Draft) (ids []string, err error) {
	if len(stored) == 0 {
		return nil, nil
	}
	drafts := make([]redisstore.Draft, len(stored))
	for i, from := range stored {
		redraft, known := a.kinds[from.Kind]
		if !known {
			return nil, command.Invalid("kind", "must be a poll or a question")
		}
		if drafts[i], err = redraft(command.NewItemID(roomID), from.Spec); err != nil {
			return nil, err
		}
		ids = append(ids, drafts[i].ID)
	}
	err = a.change(ctx, roomID, func() error { return a.live.AddDrafts(ctx, roomID, drafts, maxItems) })
	if errors.Is(err, redisstore.ErrFull) {
		return nil, errAgendaFull
	}
	return ids, room.Explain(err)
}

// Opened lists the items of the present run that are open or closed, in the presenter's order.
func (a *Agenda) Opened(ctx context.Context, roomID string) ([]redisstore.Item, error) {
	items, err := a.items(ctx, roomID, everything)
	return opened(items), err
}

// items reads the items that match, in order. Between runs they are the drafts in SQL.
func (a *Agenda) items(ctx context.Context, roomID string, match func(events.Ref) bool) ([]redisstore.Item, error) {
	all, err := a.live.Agenda(ctx, roomID)
	if errors.Is(err, redisstore.ErrNoRoom) {
		return a.storedDrafts(ctx, roomID, match)
	} else if err != nil {
		return nil, err
	}
	var refs []events.Ref
	for _, ref := range all {
		if match(ref) {
			refs = append(refs, ref)
		}
	}
	return a.live.Items(ctx, refs...)
}

func (a *Agenda) storedDrafts(ctx context.Context, roomID string, match func(events.Ref) bool) (items []redisstore.Item, err error) {
	drafts, err := a.rooms.Drafts(ctx, roomID)
	for _, draft := range drafts {
		if match(draft.Ref()) {
			items = append(items, redisstore.Item{Ref: draft.Ref(), Spec: string(draft.Spec), Status: redisstore.ItemDraft})
		}
	}
	return items, err
}

// change runs a step that changes the drafts, loading the room first if it has to.
func (a *Agenda) change(ctx context.Context, roomID string, step func() error) error {
	err := step()
	if errors.Is(err, redisstore.ErrNoRoom) {
		if err = a.rooms.Prepare(ctx, roomID); err == nil {
			err = step()
		}
	}
	if err == nil {
		a.saveSoon(roomID)
	}
	return err
}

func (a *Agenda) saveSoon(roomID string) {
	events.Unsaved(redisstore.KindAgenda).Publish(a.bus, redisstore.AgendaRef(roomID))
}

// save copies the drafts to SQL. Doing so after the reply lets a lecture go on while SQL is away.
func (a *Agenda) save(ctx context.Context, agenda events.Ref) error {
	return a.live.Save(ctx, agenda, func() (func(redisstore.Saving) error, error) {
		items, err := a.items(ctx, agenda.ID, everything)
		if err != nil {
			return nil, err
		}
		text, err := command.Encode(redisstore.DraftsAmong(items))
		return func(saving redisstore.Saving) error {
			return a.sql.SaveDrafts(ctx, agenda.ID, saving.Version, string(text))
		}, err
	})
}

func everything(events.Ref) bool { return true }

func (a *Agenda) reorder(ctx context.Context, _ command.Caller, in *reorderInput) (command.Empty, error) {
	err := a.change(ctx, in.Room, func() error { return a.live.Reorder(ctx, in.Room, in.IDs) })
	if errors.Is(err, redisstore.ErrMissing) {
		return command.Empty{}, command.Invalid("ids", "names something that is not in this room")
	}
	return command.Empty{}, room.Explain(err)
}

func (a *Agenda) ids(ctx context.Context, roomID string) (ids []string, err error) {
	_, err = a.items(ctx, roomID, func(ref events.Ref) bool {
		ids = append(ids, ref.ID)
		return false
	})
	return ids, err
}

func (a *Agenda) readOrder(ctx context.Context, query command.Query) (command.View[Order, command.Empty], error) {
	ids, err := a.ids(ctx, query.Room)
	return command.Same(Order{ids}), err
}

// readIDs is for the host alone: even the number of drafts is the presenter's business.
func (a *Agenda) readIDs(ctx context.Context, query command.Query) (command.View[[]string, command.Empty], error) {
	ids, err := a.ids(ctx, query.Room)
	return command.Shared(func(role command.Role) []string {
		if role.Is(command.Host) {
			return ids
		}
		return nil
	}), err
}

// close closes an item if it is open, and tells the other modules.
func (a *Agenda) close(ctx context.Context, item events.Ref, reason string) error {
	err := a.live.CloseItem(ctx, item, reason)
	if err == nil {
		events.Closed(item.Kind).Publish(a.bus, item)
	} else if errors.Is(err, redisstore.ErrClosed) {
		return nil
	}
	return err
}

func (a *Agenda) endRun(ctx context.Context, roomID string) error {
	items, err := a.items(ctx, roomID, everything)
	if err != nil {
		return err
	}
	for _, item := range items {
		if item.Status == redisstore.ItemOpen {
			if err := a.close(ctx, item.Ref, redisstore.ClosedByEnd); err != nil {
				return err
			}
		}
	}
	return a.save(ctx, redisstore.AgendaRef(roomID))
}
