//go:build unix

package fault

import (
	"context"
	"fmt"
	"net/http"
	"strconv"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"plenum/internal/client"
	. "plenum/test/harness"
)

const (
	changesOfMind = 4
	upvotesEach   = 3
	askersEach    = 10
	rightOption   = 1
)

// The options are named by their indexes, so that a report's texts compare with choices.
var options = []string{"0", "1", "2", "3"}

// round is three polls, a question, a quiz question and the Q&A, all open at once.
type round struct {
	*lecture
	index                             int
	poll, timed, changeable, question *item
	quizQuestion                      *item
	upvotable                         []*audienceQuestion
}

// playRound closes everything while the last tenth of the hall is still sending.
func (l *lecture) playRound(ctx context.Context, index int) error {
	r := &round{lecture: l, index: index, upvotable: l.takeNewQuestions(), quizQuestion: l.add("quiz", l.quiz, index)}
	named := index%2 == 0
	opening, during := errgroup.WithContext(ctx)
	launch := func(into **item, kind string, spec Body) {
		opening.Go(func() error {
			spec["title"] = "Which?"
			draft, err := l.post(during, "/rooms/"+l.id+"/"+kind+"s", spec)
			if err == nil {
				*into = l.add(kind, draft.Get("id").Str, 0)
				_, err = l.post(during, (*into).path()+"/open", nil)
			}
			// An outage can hide that it opened for longer than its time limit.
			if spec["timeLimit"] != nil && client.Code(err) == "poll_closed" {
				return nil
			}
			return err
		})
	}
	launch(&r.poll, "poll", Body{"options": options, "named": named})
	launch(&r.timed, "poll", Body{"options": options, "named": !named, "timeLimit": 2})
	launch(&r.changeable, "poll", Body{"options": options, "named": named, "changeable": true})
	launch(&r.question, "question", Body{"named": !named})
	opening.Go(func() error { return l.leadQuizTo(during, index, "question") })
	if err := opening.Wait(); err != nil {
		return err
	}

	var finished atomic.Int64
	return l.eachPhone(ctx, len(l.phones), func(ctx context.Context, p *phone) error {
		if err := r.takePart(ctx, p); err != nil || int(finished.Add(1)) != len(l.phones)*9/10 {
			return err
		}
		if err := r.close(ctx); err != nil {
			return err
		}
		return r.vote(ctx, p, r.changeable, changesOfMind+1) // At least one comes too late.
	})
}

func (r *round) close(ctx context.Context) error {
	closing, ctx := errgroup.WithContext(ctx)
	for _, item := range []*item{r.poll, r.changeable, r.question} {
		closing.Go(func() error {
			replies, err := r.postTwice(ctx, item.path()+"/close", nil)
			item.closes = replies[:]
			return err
		})
	}
	closing.Go(func() error { return r.leadQuizTo(ctx, r.index, "result") })
	return closing.Wait()
}

func (r *round) takePart(ctx context.Context, p *phone) error {
	var seq int
	acts := []func() error{
		func() error { return r.vote(ctx, p, r.poll, 0) },
		func() error { return r.vote(ctx, p, r.timed, 0) },
		func() error { return r.answer(ctx, p) },
		func() error { return r.play(ctx, p) },
	}
	for range changesOfMind {
		acts = append(acts, func() error { seq++; return r.vote(ctx, p, r.changeable, seq) })
	}
	for _, i := range p.random.Perm(len(r.upvotable))[:min(upvotesEach, len(r.upvotable))] {
		acts = append(acts, func() error { return r.upvote(ctx, p, r.upvotable[i]) })
	}
	if turns := max(len(r.phones)/askersEach, 4); p.number%turns == r.index%turns {
		acts = append(acts, func() error { return r.ask(ctx, p) })
	}
	for _, i := range p.random.Perm(len(acts)) {
		if err := acts[i](); err != nil {
			return err
		}
	}
	return nil
}

func (r *round) submit(ctx context.Context, p *phone, to *item, command, route, value string, body Body) error {
	_, acknowledged, err := p.submit(ctx, request{command, to.kind, to.id, http.MethodPost, to.path() + route, body})
	if acknowledged {
		r.acknowledge(to, p.id, value)
	}
	return err
}

func (r *round) vote(ctx context.Context, p *phone, poll *item, seq int) error {
	choice := p.random.IntN(len(options))
	return r.submit(ctx, p, poll, "poll.vote", "/votes", options[choice], Body{"choices": []int{choice}, "seq": seq})
}

func (r *round) answer(ctx context.Context, p *phone) error {
	text := "Answer of " + strconv.Itoa(p.number)
	return r.submit(ctx, p, r.question, "question.answer", "/answers", text, Body{"text": text})
}

func (r *round) play(ctx context.Context, p *phone) error {
	choice := p.random.IntN(len(options))
	return r.submit(ctx, p, r.quizQuestion, "quiz.answer", "/answers", options[choice], Body{"question": r.index, "choices": []int{choice}})
}

func (r *round) ask(ctx context.Context, p *phone) error {
	text := fmt.Sprintf("Question of %d in round %d", p.number, r.index)
	asked, acknowledged, err := p.submit(ctx, request{"qa.ask", "room", r.id, http.MethodPost, "/rooms/" + r.id + "/qa", Body{"text": text, "key": text}})
	if acknowledged {
		r.addQuestion(asked.Get("id").Str, text)
	}
	return err
}

func (r *round) upvote(ctx context.Context, p *phone, question *audienceQuestion) error {
	_, acknowledged, err := p.submit(ctx, request{"qa.upvote", "id", question.id, http.MethodPut, "/qa/" + question.id + "/upvote", Body{}})
	if acknowledged {
		question.upvotes.Add(1)
	}
	return err
}
