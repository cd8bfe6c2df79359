package command

import (
	"context"
	"reflect"

	"plenum/events"
)

// Module is all that a feature adds to the server. app collects them.
type Module struct {
	Commands []Command
	// Hears lists the bus events that the module reacts to.
	Hears []events.Subscription
	// Broadcasts turn the notices of the module's scripts into socket events.
	Broadcasts []Broadcast
	// Parts are the module's keys in a room's snapshot.
	Parts []Projection
	// Recorders say what of the module goes into a run's report.
	Recorders []Recorder
	// EndRun closes and saves what is going on in an ending room. The modules'
	// hooks run in wiring order, and again after a failure. One can be slow enough
	// to meet the next run, so its scripts must check that the room is still ending.
	EndRun func(ctx context.Context, room string) error
}

// Recorder gives the lasting form of one kind of thing.
type Recorder struct {
	Kind string
	// Read returns something to store as JSON, or nil if the thing was deleted.
	Read func(ctx context.Context, id string) (any, error)
}

// Query asks a Projection about a room.
type Query struct {
	Room string
	// ID is the item that a notice named.
	ID string
	// Since is, for an event, a revision that its audience has been told of. A
	// stream sends what was stamped later, and its clients drop repeats.
	Since int64
	// Roles are those that the view will be asked for, so that what others would see need not be read.
	Roles Role
	// Hall says that a paced event goes to so many that one which no screen shows is better left out.
	Hall bool
	// Participants lists those who will be shown the view.
	Participants func() []string
}

// View is something read once, as each kind of viewer may see it.
type View[Shared, Personal any] struct {
	// For is encoded once for all who have the role. If it is nil nothing is sent.
	For func(Role) Shared
	// You is optional. It gives one participant's own share, or nil, with no I/O.
	You func(participant string) *Personal
	// Alike is optional. It marks a group whose share is one and the same, and so is encoded once.
	Alike func(participant string) bool
	// Private keeps an event from the participants who have no share in it.
	Private bool
	// Withheld, with no For, says that the change is nothing to a hall, so not even its long polls are woken.
	Withheld bool
}

// Shared is a view with no personal share.
func Shared[V any](view func(Role) V) View[V, Empty] { return View[V, Empty]{For: view} }

// Same is a view that is the same for everyone.
func Same[V any](view V) View[V, Empty] { return Shared(func(Role) V { return view }) }

// Projection reads a View. Snapshots and events both go through one, so what is hidden is decided there.
type Projection struct {
	Name     string
	Shared   reflect.Type
	Personal reflect.Type
	Read     func(context.Context, Query) (Reading, error)
	// Optional says that a snapshot may lack the part.
	Optional bool
}

// WhenUsed marks a part whose view has no For while its feature is unused.
func (p Projection) WhenUsed() Projection {
	p.Optional = true
	return p
}

// Reading is a View with its types forgotten.
type Reading struct {
	For      func(Role) any
	You      func(participant string) any
	Alike    func(participant string) bool
	Private  bool
	Withheld bool
}

// Part declares one key of the snapshot, and of its "you". A nil pointer leaves the key out.
func Part[V, P any](name string, read func(context.Context, Query) (View[V, P], error)) Projection {
	erased := func(ctx context.Context, query Query) (reading Reading, err error) {
		view, err := read(ctx, query)
		reading.Alike, reading.Private, reading.Withheld = view.Alike, view.Private, view.Withheld
		if view.For != nil {
			reading.For = func(role Role) any { return view.For(role) }
		}
		if view.You != nil {
			reading.You = func(participant string) any {
				if own := view.You(participant); own != nil {
					return own
				}
				return nil
			}
		}
		return reading, err
	}
	return Projection{Name: name, Shared: reflect.TypeFor[V](), Personal: reflect.TypeFor[P](), Read: erased}
}

// Broadcast is a socket event, sent when a script gives a notice of the same name.
type Broadcast struct {
	Projection
	Summary string
	To      Role
	Timing  Timing
	// Replaces names a paced event that has nothing to add to this one, if it is waiting with the same ID.
	Replaces string
}

// Replacing sets Replaces.
func (b Broadcast) Replacing(paced string) Broadcast {
	b.Replaces = paced
	return b
}

// Timing says when a broadcast goes out.
type Timing int

const (
	// AtOnce is for something that happened, such as a poll opening.
	AtOnce Timing = iota
	// Paced is for state that changes fast, such as a tally: the newest replaces the rest.
	Paced
	// Leisurely is Paced, but five times slower in a hall: for what never stops changing and matters little.
	Leisurely
	// Rapid is Paced at 40 times a second, for movement in a room of bounded size.
	Rapid
	// Afresh is AtOnce followed by a new snapshot for everyone who may stay.
	Afresh
)

// Event declares a broadcast.
func Event[V, P any](name string, to Role, timing Timing, read func(context.Context, Query) (View[V, P], error), summary string) Broadcast {
	return Broadcast{Projection: Part(name, read), Summary: summary, To: to, Timing: timing}
}
