package activity

import (
	"context"

	"plenum/modules/command"
	"plenum/redisstore"
)

var (
	errAlreadyVoted = command.Conflict("already_voted", "Your answer has already been saved.")
	errStale        = command.Conflict("stale_vote", "You have voted again since this vote was sent.")
	errStillSecret  = command.Conflict("not_closed", "Who answered an anonymous item is shown after the close.")
)

// Answer is a kind's own input, as a participant sent it.
type Answer[S Spec] interface {
	// Encode checks the answer against the spec and gives the form that is
	// stored: the same for the same answer. Each line of a choice is counted.
	Encode(spec S) (string, error)
}

// Submission is an answer on its way to be counted.
type Submission[S Spec] struct {
	Participant string
	Seq         int64
	Answer      Answer[S]
}

// Submit counts an answer with the others that are waiting, and then calls done.
func (k *Kind[S, V, T, C]) Submit(id string, submission Submission[S], done func(command.Empty, error)) {
	k.ballots.Add(id, submission, done)
}

func (k *Kind[S, V, T, C]) count(ctx context.Context, id string, jobs []command.Job[Submission[S], command.Empty]) error {
	spec, err := k.openedSpec(ctx, id)
	if err != nil {
		return k.explain(err)
	}
	ballots, senders := make([]redisstore.Ballot, 0, len(jobs)), make([]int, 0, len(jobs))
	for i := range jobs {
		job := &jobs[i]
		ballot := redisstore.Ballot{Participant: job.In.Participant, Seq: job.In.Seq}
		if ballot.Choice, job.Err = job.In.Answer.Encode(spec); job.Err == nil {
			ballots, senders = append(ballots, ballot), append(senders, i)
		}
	}
	if len(ballots) == 0 {
		return nil
	}
	rules := spec.Ballots()
	rules.Named = spec.basics().Named
	refusals, err := k.live.Submit(ctx, k.Ref(id), rules, ballots)
	for i, refusal := range refusals {
		if refusal != nil {
			jobs[senders[i]].Err = k.explain(refusal)
		}
	}
	return err
}

func (k *Kind[S, V, T, C]) openedSpec(ctx context.Context, id string) (S, error) {
	if spec, known := k.specs.Get(id); known {
		return spec, nil
	}
	item, err := k.loaded(ctx, id)
	if err == nil && item.Status == redisstore.ItemDraft {
		err = redisstore.ErrNotOpen
	}
	if err == nil {
		k.specs.Add(id, item.Spec)
	}
	return item.Spec, err
}

// choice is nil for a ballot whose link to its choice has been dropped.
func (k *Kind[S, V, T, C]) choice(spec S, ballot redisstore.Ballot) *C {
	if ballot.Choice == "" {
		return nil
	}
	choice := k.rules.Choice(spec, ballot.Choice)
	return &choice
}

func (k *Kind[S, V, T, C]) voters(ctx context.Context, caller command.Caller, in *PagedItem) (page command.Page[Voter[C]], err error) {
	const pageSize = 1000
	item, err := k.Find(ctx, in.ID, caller.Role)
	if err != nil {
		return page, err
	}
	if !item.showsVoters() {
		return page, errStillSecret
	}
	ballots, err := k.live.AllBallots(ctx, item.Ref)
	if err != nil {
		return page, err
	}
	page = command.PageOf(command.From(ballots, in.Paged), in.Paged, pageSize, func(ballot redisstore.Ballot) Voter[C] {
		return Voter[C]{Participant: ballot.Participant, Choice: k.choice(item.Spec, ballot)}
	})
	participants := make([]string, len(page.Items))
	for i, voter := range page.Items {
		participants[i] = voter.Participant
	}
	names, err := k.live.Names(ctx, in.RoomID(), participants)
	for i, name := range names {
		page.Items[i].Name = name
	}
	return page, err
}
