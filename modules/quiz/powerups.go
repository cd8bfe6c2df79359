package quiz

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"plenum/modules/command"
	"plenum/redisstore"
)

// What a player holds is what their standing has earned, less what Redis lists as spent.

// earningOrder repeats.
var earningOrder = []PowerUp{FiftyFifty, DoublePoints, Shield}

var errUseless = command.Conflict("power_up_useless", "This power-up would do nothing for this question.")

func held(player Standing, spent []redisstore.Spending) (powerUps []PowerUp) {
	for i := 0; i < player.Earned && player.OutAt == 0; i++ {
		powerUps = append(powerUps, earningOrder[i%len(earningOrder)])
	}
	for _, spending := range spent {
		if at := slices.Index(powerUps, PowerUp(spending.Kind)); at >= 0 {
			powerUps = slices.Delete(powerUps, at, at+1)
		}
	}
	return powerUps
}

func activeOn(index int, spent []redisstore.Spending) (powerUps []PowerUp) {
	for _, spending := range spent {
		if spending.Index == index {
			powerUps = append(powerUps, PowerUp(spending.Kind))
		}
	}
	return powerUps
}

// removed is half of a question's wrong options, and never all. It is the same for everyone, so pooling gains nothing.
func (sp *spec) removed(index int) []int {
	q := sp.Questions[index]
	wrong := slices.DeleteFunc(rand.New(rand.NewPCG(sp.Secret, uint64(index))).Perm(len(q.Options)), func(option int) bool {
		return slices.Contains(q.Correct, option)
	})
	if len(wrong) < 2 {
		return nil
	}
	return slices.Sorted(slices.Values(wrong[:(len(wrong)+1)/2]))
}

func (sp *spec) isUseful(powerUp PowerUp, index int) bool {
	if powerUp == FiftyFifty {
		return sp.removed(index) != nil
	}
	return sp.Questions[index].Multiplier() > 0
}

// spentOn finds the power-ups that were spent on the present question.
func (s *Service) spentOn(ctx context.Context, game redisstore.Game, before *table) (map[string][]PowerUp, error) {
	var earners []string
	for _, player := range before.standings {
		if player.Earned > 0 {
			earners = append(earners, player.Participant)
		}
	}
	spent, err := s.live.Spent(ctx, game.ID, earners)
	active := map[string][]PowerUp{}
	for participant, list := range spent {
		if powerUps := activeOn(game.Index, list); powerUps != nil {
			active[participant] = powerUps
		}
	}
	return active, err
}

func (s *Service) powerUp(caller command.Caller, in *powerUpInput, done func(Own, error)) {
	s.powerUps.Add(in.batchKey(), sent[powerUpInput]{caller.ID, in}, done)
}

func (s *Service) spendAll(ctx context.Context, key string, jobs []command.Job[sent[powerUpInput], Own]) error {
	id, index, _, err := s.batchFor(ctx, key)
	if err != nil {
		return err
	}
	now, err := s.read(ctx, id)
	if err != nil {
		return explain(err)
	}
	spendings, participants := make([]redisstore.Spending, len(jobs)), make([]string, len(jobs))
	for i, job := range jobs {
		participants[i] = job.In.participant
		spendings[i] = redisstore.Spending{Participant: participants[i], Kind: string(job.In.in.PowerUp)}
		// A refusal says nothing of a question that is still to come.
		if index == now.game.Index && now.spec.isUseful(job.In.in.PowerUp, index) {
			spendings[i].Earned = count(held(now.table.of(participants[i]), nil), job.In.in.PowerUp)
		}
	}
	outcomes, err := s.live.Spend(ctx, id, index, spendings)
	if err != nil {
		return err
	}
	own, err := s.owns(ctx, now, participants)
	if err != nil {
		return err
	}
	for i, refusal := range outcomes {
		job := &jobs[i]
		job.Out, job.Err = *own(participants[i]), explainToPlayer(refusal)
		if errors.Is(refusal, redisstore.ErrNoneLeft) && slices.Contains(job.Out.PowerUps, job.In.in.PowerUp) {
			job.Err = errUseless
		}
	}
	return nil
}

func count(powerUps []PowerUp, kind PowerUp) int {
	return len(slices.DeleteFunc(powerUps, func(other PowerUp) bool { return other != kind }))
}
