package quiz

import (
	"context"
	"errors"
	"hash/crc32"
	"math"
	"slices"
	"strconv"

	"plenum/modules/command"
	"plenum/modules/library/quizfile"
	"plenum/redisstore"
)

// The zones fill the floor's width down to the waiting strip.
const floorWidth, zonesHeight = 1000, 850

var errNoArena = command.Conflict("no_arena", "This quiz has no arena.")

// isZoned reports whether a question is answered by standing on the floor.
func (sp *spec) isZoned(index int) bool {
	if !sp.Settings.Arena || index >= len(sp.Questions) {
		return false
	}
	return sp.Questions[index].Kind == quizfile.Single || sp.Questions[index].Kind == quizfile.TrueFalse
}

// zones tile the floor in rows, with no gap.
func zones(options int) []Zone {
	rows := int(math.Sqrt(float64(options)))
	var tiles []Zone
	for row := range rows {
		top, bottom := zonesHeight*row/rows, zonesHeight*(row+1)/rows
		columns := (options - len(tiles) + rows - row - 1) / (rows - row)
		for column := range columns {
			left, right := floorWidth*column/columns, floorWidth*(column+1)/columns
			tiles = append(tiles, Zone{X: left, Y: top, Width: right - left, Height: bottom - top})
		}
	}
	return tiles
}

func (z Zone) holds(x, y int) bool {
	return x >= z.X && x < z.X+z.Width && y >= z.Y && y < z.Y+z.Height
}

// spotFor spreads those who tap an answer over its zone, clear of the edges.
func (z Zone) spotFor(participant string) (x, y int) {
	hash := crc32.ChecksumIEEE([]byte(participant))
	return z.X + z.Width/10 + int(hash>>16)%(z.Width*8/10), z.Y + z.Height/10 + int(hash&0xffff)%(z.Height*8/10)
}

// movement is a step to a point, or a tap on an answer.
type movement struct {
	participant string
	step        *moveInput
	tap         *answerInput
}

func (m movement) resolve(q quizfile.Question, tiles []Zone) (move redisstore.Move, err error) {
	move.Participant = m.participant
	if m.tap != nil {
		if move.Choice, err = m.tap.encode(q); err == nil {
			move.IsAnswer, move.Seq = true, m.tap.Seq
			move.X, move.Y = tiles[*m.tap.Choices[0]].spotFor(m.participant)
		}
		return move, err
	}
	move.X, move.Y, move.Seq = *m.step.X, *m.step.Y, m.step.Seq
	if option := slices.IndexFunc(tiles, func(z Zone) bool { return z.holds(move.X, move.Y) }); option >= 0 {
		move.Choice = strconv.Itoa(option)
	}
	return move, nil
}

func (s *Service) move(caller command.Caller, in *moveInput, done func(Spot, error)) {
	s.moves.Add(in.batchKey(), movement{participant: caller.ID, step: in}, func(receipt Receipt, err error) {
		if err != nil {
			done(Spot{}, err)
		} else {
			done(*receipt.Spot, nil)
		}
	})
}

func (s *Service) answerByMoving(ctx context.Context, key string, jobs []command.Job[sent[answerInput], Receipt]) error {
	taps := make([]command.Job[movement, Receipt], len(jobs))
	for i, job := range jobs {
		taps[i].In = movement{participant: job.In.participant, tap: job.In.in}
	}
	err := s.makeMoves(ctx, key, taps)
	for i, tap := range taps {
		jobs[i].Out, jobs[i].Err = tap.Out, tap.Err
	}
	return err
}

func (s *Service) makeMoves(ctx context.Context, key string, jobs []command.Job[movement, Receipt]) error {
	id, index, spec, err := s.batchFor(ctx, key)
	if err != nil {
		return err
	} else if !spec.Settings.Arena {
		return errNoArena
	}
	tiles := zones(len(spec.Questions[index].Options))
	moves, senders := make([]redisstore.Move, 0, len(jobs)), make([]int, 0, len(jobs))
	for i := range jobs {
		var move redisstore.Move
		if move, jobs[i].Err = jobs[i].In.resolve(spec.Questions[index], tiles); jobs[i].Err == nil {
			moves, senders = append(moves, move), append(senders, i)
		}
	}
	if len(moves) == 0 {
		return nil
	}
	err = s.live.Move(ctx, id, index, spec.isZoned(index), moves)
	for i, move := range moves {
		if jobs[senders[i]].Out.Spot = viewSpot(move.Spot); move.Refusal != "" {
			jobs[senders[i]].Err = explainToPlayer(move.Refusal)
		}
	}
	return err
}

func viewSpot(spot redisstore.Spot) *Spot {
	return &Spot{Slot: spot.Slot, X: spot.X, Y: spot.Y, Seq: spot.Seq}
}

// crowd is the floor as it changed after some revision.
type crowd struct {
	Floor
	spots []redisstore.Spot
	table *table
}

// readCrowd returns redisstore.ErrMissing unless the game has a floor.
func (s *Service) readCrowd(ctx context.Context, id string, since int64) (c crowd, err error) {
	if spec, err := s.spec(ctx, id); err != nil {
		return c, err
	} else if !spec.Settings.Arena {
		return c, redisstore.ErrMissing
	}
	var game redisstore.Game
	for c.table == nil {
		if game, c.spots, err = s.live.Floor(ctx, id, since); err != nil {
			return c, err
		}
		if c.table, err = s.table(ctx, game); err != nil && !errors.Is(err, redisstore.ErrStale) {
			return c, err
		}
	}
	c.Quiz, c.Full = id, game.FloorReset > since || since == 0
	var unchecked []string
	for _, spot := range c.spots {
		if c.Full || spot.Entered > since {
			unchecked = append(unchecked, spot.Participant)
		}
	}
	seats, err := s.live.Seats(ctx, command.RoomOf(id), unchecked)
	if err != nil {
		return c, err
	}
	for _, spot := range c.spots {
		seat := redisstore.Seat{Taken: true}
		if c.Full || spot.Entered > since {
			seat, seats = seats[0], seats[1:]
		}
		if seat.Taken {
			c.add(spot, seat.Name, spot.Entered > since)
		}
	}
	return c, nil
}

func (c *crowd) add(spot redisstore.Spot, name string, isNew bool) {
	if isNew {
		c.Names = append(c.Names, SlotName{Slot: spot.Slot, Name: name})
	}
	if c.table.isOut(spot.Participant) {
		c.Ghosts = append(c.Ghosts, spot.Slot, spot.X, spot.Y)
	} else {
		c.Dots = append(c.Dots, spot.Slot, spot.X, spot.Y)
	}
}

func (c *crowd) floorFor(role command.Role) Floor {
	floor := c.Floor
	if !role.Is(command.Host) {
		floor.Ghosts = nil
	}
	return floor
}

func (c *crowd) ghostsFor(participant string) *OwnFloor {
	if c.Ghosts == nil || !c.table.isOut(participant) {
		return nil
	}
	return &OwnFloor{Ghosts: c.Ghosts}
}

func (s *Service) readMoves(ctx context.Context, query command.Query) (view command.View[Floor, OwnFloor], err error) {
	c, err := s.readCrowd(ctx, query.ID, query.Since)
	if err != nil {
		return view, unlessRefused(err)
	}
	view.For = c.floorFor
	if c.Ghosts != nil {
		view.You, view.Alike = c.ghostsFor, c.table.isOut
	}
	return view, nil
}

func (s *Service) readFloor(ctx context.Context, query command.Query) (view command.View[*Floor, OwnFloor], err error) {
	id, err := s.shownID(ctx, query.Room)
	if err != nil {
		return view, unlessRefused(err)
	}
	c, err := s.readCrowd(ctx, id, 0)
	if err != nil {
		return view, unlessRefused(err)
	}
	spots := make(map[string]*Spot, len(c.spots))
	for _, spot := range c.spots {
		spots[spot.Participant] = viewSpot(spot)
	}
	view.For = func(role command.Role) *Floor { return new(c.floorFor(role)) }
	view.You = func(participant string) *OwnFloor {
		own := OwnFloor{Spot: spots[participant]}
		if ghosts := c.ghostsFor(participant); ghosts != nil {
			own.Ghosts = ghosts.Ghosts
		}
		return &own
	}
	return view, nil
}
