package report

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"plenum/modules/command"
	"plenum/redisstore"
	"plenum/sqlstore"
)

var errNoOwnReport = command.Refuse(http.StatusNotFound, "report_not_found", "There are no results for you. They may have been deleted.")

// Own is what one participant took part in.
type Own struct {
	Title     string    `json:"title"`
	StartedAt int64     `json:"startedAt"`
	Name      string    `json:"name"`
	Points    int       `json:"points,omitzero"`
	Items     []OwnItem `json:"items"`
	// Questions are those that you asked under your name.
	Questions []string `json:"questions"`
}

// OwnItem is an item with your part in it. An anonymous one is listed once it has closed.
type OwnItem struct {
	Title    string `json:"title"`
	Named    bool   `json:"named"`
	Answered bool   `json:"answered"`
	// Text is your answer, if the item is named.
	Text string `json:"text,omitzero"`
	// Standing, Players and Rounds are for a quiz.
	Standing *Standing  `json:"standing,omitzero"`
	Players  int        `json:"players,omitzero"`
	Rounds   []OwnRound `json:"rounds,omitempty"`
}

// OwnRound is your answer to a question of a quiz.
type OwnRound struct {
	Title string `json:"title"`
	Text  string `json:"text"`
	Right bool   `json:"right"`
	Void  bool   `json:"void,omitzero"`
}

// own needs no seat: a participant's ID is the hash of their token, which so proves it.
func (s *Service) own(ctx context.Context, _ command.Caller, in *tokenInput) (Own, error) {
	seat := command.ParseToken(in.Token)
	if seat.Kind != command.SeatToken || seat.Room == "" {
		return Own{}, errNoOwnReport
	}
	run, err := s.runOf(ctx, seat)
	if errors.Is(err, sqlstore.ErrNotFound) {
		return Own{}, errNoOwnReport
	} else if err != nil {
		return Own{}, err
	}
	report, err := s.load(ctx, run)
	if err != nil {
		return Own{}, err
	}
	return report.own(seat.Key), nil
}

// runOf asks Redis first, since SQL learns of a seat before Redis forgets it.
func (s *Service) runOf(ctx context.Context, seat command.Credential) (string, error) {
	room, err := s.live.Room(ctx, seat.Room)
	if err != nil && !errors.Is(err, redisstore.ErrNoRoom) {
		return "", err
	}
	seats, err := s.live.Seats(ctx, seat.Room, []string{seat.Key})
	if err != nil || seats[0].Taken {
		return room.Run, err
	}
	return s.sql.RunOf(ctx, seat.Key)
}

func (r *Report) own(participant string) Own {
	var person Person
	if place, joined := r.personAt[participant]; joined {
		person = r.People[place]
	}
	own := Own{Title: r.Title, StartedAt: r.StartedAt, Name: person.Name, Points: person.Points}
	for place, item := range r.Items {
		if item.Named || !item.Open {
			own.Items = append(own.Items, item.own(participant, person.responsesTo(place)))
		}
	}
	for _, question := range r.QA {
		if question.Participant == participant {
			own.Questions = append(own.Questions, question.Text)
		}
	}
	return own
}

func (item Item) own(participant string, responses []Response) OwnItem {
	own := OwnItem{Title: item.Title, Named: item.Named, Answered: len(responses) > 0}
	if item.Quiz == nil {
		if own.Answered {
			own.Text = responses[0].Text
		}
		return own
	}
	if place := slices.IndexFunc(item.Quiz.Standings, func(s Standing) bool { return s.Participant == participant }); place >= 0 {
		own.Standing, own.Players = &item.Quiz.Standings[place], item.Answered
	}
	for _, response := range responses {
		round := item.Quiz.Rounds[response.Round]
		own.Rounds = append(own.Rounds, OwnRound{Title: round.Question.Title, Text: response.Text, Right: response.Right, Void: round.Void})
	}
	return own
}

func (p Person) responsesTo(item int) []Response {
	byItem := func(response Response, item int) int { return int(response.Item) - item }
	from, _ := slices.BinarySearchFunc(p.Responses, item, byItem)
	to, _ := slices.BinarySearchFunc(p.Responses, item+1, byItem)
	return p.Responses[from:to]
}
