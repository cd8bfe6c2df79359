package quiz

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"plenum/modules/command"
	"plenum/redisstore"
)

// How much of the leaderboard a view holds, and a page of the standings.
const topTen, hostTop, standingsPage = 10, 100, 1000

// moment is a game with the standings that go with it.
type moment struct {
	game  redisstore.Game
	spec  *spec
	table *table
}

func (s *Service) read(ctx context.Context, id string) (now moment, err error) {
	for {
		if now.game, now.spec, err = s.find(ctx, id); err != nil {
			return now, err
		}
		if now.table, err = s.table(ctx, now.game); !errors.Is(err, redisstore.ErrStale) {
			return now, err
		}
	}
}

func shownPhase(game redisstore.Game) string {
	if game.Phase == redisstore.PhaseScoring {
		return redisstore.PhaseQuestion
	}
	return game.Phase
}

// isAsked reports whether the present question has been opened.
func (m moment) isAsked() bool {
	return shownPhase(m.game) == redisstore.PhaseQuestion || m.game.Phase == redisstore.PhaseResult
}

func (m moment) prompt() *Prompt {
	if !m.isAsked() && m.game.Phase != redisstore.PhaseLead {
		return nil
	}
	q := m.spec.Questions[m.game.Index]
	prompt := &Prompt{Kind: q.Kind, Title: q.Title, TimeLimit: q.TimeLimit, Weight: q.Multiplier(), Image: q.Image, ImageAlt: q.ImageAlt}
	if m.isAsked() {
		if prompt.Options = q.Options; m.spec.isZoned(m.game.Index) {
			prompt.Zones = zones(len(q.Options))
		}
	}
	return prompt
}

// result is the one place where a key enters a view.
func (m moment) result() (*Result, error) {
	if m.game.Phase != redisstore.PhaseResult {
		return nil, nil
	}
	q := m.spec.Questions[m.game.Index]
	summary, err := summaryOf(m.game)
	return &Result{
		Correct: q.Correct, Accepted: q.Accepted, Number: q.Number, Tolerance: q.Tolerance,
		Explanation: q.Explanation, Stats: summary.Stats, Last: summary.Last,
	}, err
}

func (m moment) state() View {
	game := m.game
	view := View{
		ID: game.ID, Title: m.spec.Title, Settings: m.spec.Settings, Phase: shownPhase(game), Step: game.Step,
		Question: game.Index, Questions: len(m.spec.Questions), Since: game.Since, Deadline: game.Deadline, Duration: game.Duration,
		Paused: game.Paused, Prompt: m.prompt(), Players: len(m.table.standings), Alive: m.table.alive, Runner: game.Runner, AutoPass: game.AutoPass,
	}
	if game.Paused {
		view.Deadline, view.Remaining = 0, game.Deadline-game.PausedAt
	} else if game.Phase == redisstore.PhaseScoring {
		view.Deadline = game.ClosedAt
	}
	return view
}

// project reads all that a game's viewers are shown, in a fixed number of reads.
func (s *Service) project(ctx context.Context, id string, roles command.Role, participants []string) (view command.View[View, Own], err error) {
	now, err := s.read(ctx, id)
	if err != nil {
		return view, err
	}
	shared, err := s.describe(ctx, now, roles)
	if err != nil {
		return view, err
	}
	view.For = func(role command.Role) View {
		shown := shared
		if role.Is(command.Host) {
			return shown
		}
		shown.Leaderboard = shown.Leaderboard[:min(len(shown.Leaderboard), topTen)]
		if shown.Result != nil { // Nobody has approved what the players typed.
			shown.Result = new(*shown.Result)
			shown.Result.Stats.Common = nil
		}
		return shown
	}
	view.You, err = s.owns(ctx, now, participants)
	return view, err
}

// describe gives the view of the strongest of roles.
func (s *Service) describe(ctx context.Context, now moment, roles command.Role) (view View, err error) {
	id, roomID, top := now.game.ID, command.RoomOf(now.game.ID), topTen
	if view = now.state(); roles.Is(command.Host) {
		top = hostTop
	}
	if view.Result, err = now.result(); err != nil {
		return view, err
	}
	if now.isAsked() {
		if view.Answered, err = s.live.Answered(ctx, id, now.game.Index); err != nil {
			return view, err
		}
	}
	if now.game.Version == "" {
		found, err := s.live.Room(ctx, roomID)
		if err != nil {
			return view, err
		}
		view.Players, view.Alive = found.Seats, found.Seats
	}
	if view.Runner != "" {
		names, err := s.live.Names(ctx, roomID, []string{view.Runner})
		if err != nil {
			return view, err
		}
		view.RunnerName = names[0]
	}
	view.Leaderboard, err = s.places(ctx, roomID, now.table.standings[:min(len(now.table.standings), top)])
	return view, err
}

func (s *Service) places(ctx context.Context, roomID string, standings []Standing) ([]Place, error) {
	participants := make([]string, len(standings))
	for i, player := range standings {
		participants[i] = player.Participant
	}
	names, err := s.live.Names(ctx, roomID, participants)
	places := make([]Place, len(names))
	for i, name := range names {
		player := standings[i]
		places[i] = Place{
			Participant: player.Participant, Name: name, Rank: player.Rank, Score: player.Score, Gained: player.Gained,
			Right: player.Right, Streak: player.Streak, Lives: player.Lives, Out: player.OutAt != 0,
		}
	}
	return places, err
}

// owns reads the participants' own shares.
func (s *Service) owns(ctx context.Context, now moment, participants []string) (you func(participant string) *Own, err error) {
	game, settings := now.game, now.spec.Settings
	var ballots map[string]redisstore.Ballot
	var spent map[string][]redisstore.Spending
	hasPowerUps := settings.PowerUps && game.Phase != redisstore.PhaseFinished
	if now.isAsked() {
		ballots, err = s.live.Answers(ctx, game, participants)
	}
	if err == nil && hasPowerUps {
		spent, err = s.live.Spent(ctx, game.ID, participants)
	}
	lives := sync.OnceValue(func() int { return newcomerLives(settings, now.table.standings) })
	return func(participant string) *Own {
		player := now.table.of(participant)
		own := &Own{Rank: player.Rank, Score: player.Score, Right: player.Right, Streak: player.Streak, Lives: player.Lives, Out: player.OutAt != 0}
		if player.Rank == 0 {
			own.Lives = lives()
		}
		if ballot, sent := ballots[participant]; sent {
			own.Answer = new(decodeResponse(now.spec.Questions[game.Index], ballot.Choice))
		}
		if game.Phase == redisstore.PhaseResult {
			own.WasRight, own.Gained = player.WasRight, player.Gained
		}
		if hasPowerUps {
			own.PowerUps, own.Active = held(player, spent[participant]), activeOn(game.Index, spent[participant])
		}
		if slices.Contains(own.Active, FiftyFifty) {
			own.Removed = now.spec.removed(game.Index)
		}
		return own
	}, err
}

func (s *Service) get(ctx context.Context, caller command.Caller, in *command.OnItem) (Shown, error) {
	return s.show(ctx, caller, in.ID, nil)
}

// show ends a command: it gives the step's error, or else the game as it is now.
func (s *Service) show(ctx context.Context, caller command.Caller, id string, stepErr error) (shown Shown, err error) {
	if stepErr != nil {
		return shown, explain(stepErr)
	}
	var participants []string
	if caller.Role.Is(command.Participant) {
		participants = []string{caller.ID}
	}
	view, err := s.project(ctx, id, caller.Role, participants)
	if err != nil {
		return shown, explain(err)
	}
	if shown.View = view.For(caller.Role); participants != nil {
		shown.You = view.You(caller.ID)
	}
	return shown, nil
}

func (s *Service) standings(ctx context.Context, _ command.Caller, in *standingsInput) (command.Page[Place], error) {
	now, err := s.read(ctx, in.ID)
	if err != nil {
		return command.Page[Place]{}, explain(err)
	}
	players := now.table.standings
	if now.game.Version == "" {
		seated, err := s.live.Seated(ctx, in.RoomID())
		if err != nil {
			return command.Page[Place]{}, err
		}
		players = admit(now.spec.Settings, nil, slices.Sorted(maps.Keys(seated)))
		rank(players)
	}
	page := command.Cut(players, in.Paged, standingsPage)
	places, err := s.places(ctx, in.RoomID(), page.Items)
	return command.Page[Place]{Items: places, Next: page.Next}, err
}

// readGame is for the game on the room's screens. Of any other, nothing is sent.
func (s *Service) readGame(ctx context.Context, query command.Query) (view command.View[View, Own], err error) {
	id, err := s.shownID(ctx, query.Room)
	if err == nil && (query.ID == "" || query.ID == id) {
		view, err = s.project(ctx, id, query.Roles, query.Participants())
	}
	if err != nil {
		return command.View[View, Own]{}, unlessRefused(err)
	}
	return view, nil
}

func (s *Service) readCurrent(ctx context.Context, query command.Query) (view command.View[*View, Own], err error) {
	game, err := s.readGame(ctx, query)
	if game.For != nil {
		view.For, view.You = func(role command.Role) *View { return new(game.For(role)) }, game.You
	}
	return view, err
}

func (s *Service) readTally(ctx context.Context, query command.Query) (view command.View[Tally, command.Empty], err error) {
	game, err := s.live.Game(ctx, query.ID)
	if err != nil {
		return view, unlessRefused(err)
	}
	answered, err := s.live.Answered(ctx, game.ID, game.Index)
	return command.Same(Tally{Quiz: game.ID, Question: game.Index, Answered: answered}), err
}

func readDismissed(_ context.Context, query command.Query) (command.View[Dismissed, command.Empty], error) {
	return command.Same(Dismissed{query.ID}), nil
}
