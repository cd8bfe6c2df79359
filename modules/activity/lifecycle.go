package activity

import (
	"cmp"
	"context"
	"encoding/json/v2"
	"errors"
	"time"

	"plenum/events"
	"plenum/modules/command"
	"plenum/modules/room"
	"plenum/redisstore"
)

// Kind runs the life cycle for one kind of item.
type Kind[S Spec, V, T, C any] struct {
	agenda  *Agenda
	live    *redisstore.Store
	rules   Rules[S, V, T, C]
	ballots *command.Batcher[Submission[S], command.Empty]
	// specs holds opened items only, whose specs never change.
	specs *command.Cache[S]
	pacer *pacer
}

// NewKind plugs a kind's rules into the life cycle.
func NewKind[S Spec, V, T, C any](agenda *Agenda, rules Rules[S, V, T, C]) *Kind[S, V, T, C] {
	specs := command.NewCache[S](4096)
	k := &Kind[S, V, T, C]{agenda: agenda, live: agenda.live, rules: rules, specs: specs}
	k.ballots = command.NewBatcher(k.count)
	k.pacer = newPacer(func(ctx context.Context, id string) error { return k.live.Retally(ctx, k.Ref(id)) })
	agenda.kinds[rules.Name] = k.redraft
	return k
}

// Ref names an item of this kind.
func (k *Kind[S, V, T, C]) Ref(id string) events.Ref { return events.Ref{Kind: k.rules.Name, ID: id} }

// explain turns the store's refusals into errors for the caller.
func (k *Kind[S, V, T, C]) explain(err error) error {
	refusal, _ := errors.AsType[redisstore.Refusal](err)
	switch name := k.rules.Name; refusal {
	case redisstore.ErrMissing:
		return command.NotFound(name)
	case redisstore.ErrNotDraft:
		return command.Conflict(name+"_not_draft", "This "+name+" has been opened. Duplicate it to make changes.")
	case redisstore.ErrNotOpen:
		return command.Conflict(name+"_not_open", "This "+name+" has not been opened.")
	case redisstore.ErrClosed:
		return command.Conflict(name+"_closed", "This "+name+" has closed.")
	case redisstore.ErrAlreadyVoted:
		return errAlreadyVoted
	case redisstore.ErrStale:
		return errStale
	case redisstore.ErrFull:
		return errAgendaFull
	default:
		return room.Explain(err)
	}
}

func (k *Kind[S, V, T, C]) decode(ctx context.Context, stored redisstore.Item) (Item[S], error) {
	item := Item[S]{Item: stored}
	err := json.Unmarshal([]byte(stored.Spec), &item.Spec)
	if err == nil && k.rules.Load != nil {
		err = k.rules.Load(ctx, &item)
	}
	return item, err
}

// loaded reads an item from Redis, or returns redisstore.ErrMissing.
func (k *Kind[S, V, T, C]) loaded(ctx context.Context, id string) (Item[S], error) {
	items, err := k.live.Items(ctx, k.Ref(id))
	return k.first(ctx, items, err)
}

func (k *Kind[S, V, T, C]) first(ctx context.Context, items []redisstore.Item, err error) (Item[S], error) {
	if err != nil {
		return Item[S]{}, err
	}
	if len(items) == 0 {
		return Item[S]{}, redisstore.ErrMissing
	}
	return k.decode(ctx, items[0])
}

// Find reads an item that the role may know of.
func (k *Kind[S, V, T, C]) Find(ctx context.Context, id string, role command.Role) (Item[S], error) {
	item, err := k.loaded(ctx, id)
	if errors.Is(err, redisstore.ErrMissing) && role.Is(command.Host) {
		drafts, readErr := k.agenda.items(ctx, command.RoomOf(id), func(ref events.Ref) bool { return ref == k.Ref(id) })
		item, err = k.first(ctx, drafts, readErr)
	}
	if item.Status == redisstore.ItemDraft && !role.Is(command.Host) {
		err = redisstore.ErrMissing
	}
	return item, k.explain(err)
}

func (k *Kind[S, V, T, C]) get(ctx context.Context, caller command.Caller, in *command.OnItem) (V, error) {
	return k.Show(ctx, caller, in.ID, nil)
}

// Show ends a command: it gives the step's error, or else the item as it is now.
func (k *Kind[S, V, T, C]) Show(ctx context.Context, caller command.Caller, id string, stepErr error) (view V, err error) {
	if stepErr != nil {
		return view, k.explain(stepErr)
	}
	item, err := k.Find(ctx, id, caller.Role)
	if err != nil {
		return view, err
	}
	return k.rules.View(item, caller.Role), nil
}

func (k *Kind[S, V, T, C]) draft(id string, spec S) (redisstore.Draft, error) {
	text, err := command.Encode(spec)
	return redisstore.Draft{Kind: k.rules.Name, ID: id, Spec: text}, err
}

// redraft checks a stored spec as if a presenter had just sent it.
func (k *Kind[S, V, T, C]) redraft(id string, stored []byte) (redisstore.Draft, error) {
	var spec S
	if err := cmp.Or(command.Decode(stored, &spec), command.Validate(&spec)); err != nil {
		return redisstore.Draft{}, err
	}
	return k.draft(id, spec)
}

// add appends drafts to the agenda and returns them.
func (k *Kind[S, V, T, C]) add(ctx context.Context, roomID string, specs ...S) (items []Item[S], err error) {
	drafts := make([]redisstore.Draft, len(specs))
	for i, spec := range specs {
		if drafts[i], err = k.draft(command.NewItemID(roomID), spec); err != nil {
			return nil, err
		}
		items = append(items, Item[S]{Ref: drafts[i].Ref(), Status: redisstore.ItemDraft, Spec: spec})
	}
	return items, k.explain(k.agenda.change(ctx, roomID, func() error { return k.live.AddDrafts(ctx, roomID, drafts, maxItems) }))
}

func (k *Kind[S, V, T, C]) create(ctx context.Context, caller command.Caller, in *createInput[S]) (view V, err error) {
	if in.Open { // Checked first, so that a refusal leaves no draft behind.
		if found, err := k.agenda.rooms.Find(ctx, in.Room); err != nil {
			return view, err
		} else if !found.Live {
			return view, room.ErrEnded
		}
	}
	items, err := k.add(ctx, in.Room, in.Spec)
	if err != nil {
		return view, err
	}
	if in.Open {
		return k.open(ctx, caller, &command.OnItem{ID: items[0].ID})
	}
	return k.rules.View(items[0], caller.Role), nil
}

func (k *Kind[S, V, T, C]) createMany(ctx context.Context, caller command.Caller, in *batchInput[S]) (command.Page[V], error) {
	items, err := k.add(ctx, in.Room, in.Items...)
	return command.PageOf(items, command.Paged{}, len(items), func(item Item[S]) V { return k.rules.View(item, caller.Role) }), err
}

func (k *Kind[S, V, T, C]) duplicate(ctx context.Context, caller command.Caller, in *command.OnItem) (view V, err error) {
	original, err := k.Find(ctx, in.ID, caller.Role)
	if err != nil {
		return view, err
	}
	return k.create(ctx, caller, &createInput[S]{Room: in.RoomID(), Spec: original.Spec})
}

func (k *Kind[S, V, T, C]) edit(ctx context.Context, caller command.Caller, in *editInput[S]) (V, error) {
	draft, err := k.draft(in.ID, in.Spec)
	if err == nil {
		err = k.agenda.change(ctx, in.RoomID(), func() error { return k.live.EditDraft(ctx, draft) })
	}
	return k.Show(ctx, caller, in.ID, err)
}

func (k *Kind[S, V, T, C]) delete(ctx context.Context, _ command.Caller, in *command.OnItem) (command.Empty, error) {
	return command.Empty{}, k.explain(k.agenda.change(ctx, in.RoomID(), func() error { return k.live.DeleteItem(ctx, k.Ref(in.ID)) }))
}

func (k *Kind[S, V, T, C]) open(ctx context.Context, caller command.Caller, in *command.OnItem) (V, error) {
	err := k.live.OpenItem(ctx, k.Ref(in.ID))
	k.agenda.saveSoon(in.RoomID())
	return k.Show(ctx, caller, in.ID, err)
}

func (k *Kind[S, V, T, C]) extend(ctx context.Context, caller command.Caller, in *extendInput) (V, error) {
	return k.Show(ctx, caller, in.ID, k.live.ExtendItem(ctx, k.Ref(in.ID), time.Duration(in.Seconds)*time.Second, cmp.Or(in.Key, command.NewID())))
}

func (k *Kind[S, V, T, C]) close(ctx context.Context, caller command.Caller, in *command.OnItem) (V, error) {
	return k.Show(ctx, caller, in.ID, k.agenda.close(ctx, k.Ref(in.ID), redisstore.ClosedByHost))
}

func (k *Kind[S, V, T, C]) reveal(ctx context.Context, caller command.Caller, in *command.OnItem) (V, error) {
	return k.Show(ctx, caller, in.ID, k.live.RevealItem(ctx, k.Ref(in.ID)))
}

// Solve shows everyone the right answer.
func (k *Kind[S, V, T, C]) Solve(ctx context.Context, caller command.Caller, id string) (V, error) {
	return k.Show(ctx, caller, id, k.live.SolveItem(ctx, k.Ref(id)))
}

// Hide adds a line to Item.Hidden, or takes it out.
func (k *Kind[S, V, T, C]) Hide(ctx context.Context, caller command.Caller, id, what string, hidden bool) (V, error) {
	return k.Show(ctx, caller, id, k.live.HideInItem(ctx, k.Ref(id), what, hidden))
}

// expire hears a timer. The script acts only if the stored deadline has passed.
func (k *Kind[S, V, T, C]) expire(ctx context.Context, item events.Ref) error {
	err := k.agenda.close(ctx, item, redisstore.ClosedByTimeout)
	if _, refused := errors.AsType[redisstore.Refusal](err); refused {
		return nil
	}
	return err
}
