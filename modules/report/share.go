package report

import (
	"context"
	"errors"
	"net/http"

	"plenum/modules/command"
	"plenum/modules/qa"
	"plenum/sqlstore"
)

const shareToken command.TokenKind = "s"

const maxShares = 50

var (
	errTooManyShares = command.Conflict("too_many_shares", "A run can have 50 links. Revoke one first.")
	errNoShare       = command.Refuse(http.StatusNotFound, "share_not_found", "This link does not work. It may have been revoked.")
)

func viewShare(share sqlstore.Share) Share {
	return Share{ID: share.ID, Withheld: share.Withheld, CreatedAt: share.CreatedAt}
}

func (s *Service) share(ctx context.Context, caller command.Caller, in *shareInput) (Share, error) {
	if earlier, err := s.listShares(ctx, caller, &onRun{in.ID}); err != nil {
		return Share{}, err
	} else if len(earlier.Items) >= maxShares {
		return Share{}, errTooManyShares
	}
	token, credential := command.NewToken(shareToken, "")
	share := sqlstore.Share{ID: credential.Key, Run: in.ID, Withheld: in.Withheld, CreatedAt: s.live.Now()}
	made := viewShare(share)
	made.URL = caller.Site + "/host#/shared/" + token // Browsers send no fragment, so no server logs it.
	return made, s.sql.CreateShare(ctx, share)
}

func (s *Service) listShares(ctx context.Context, caller command.Caller, in *onRun) (command.Page[Share], error) {
	if _, err := s.owned(ctx, caller, in.ID); err != nil {
		return command.Page[Share]{}, err
	}
	shares, err := s.sql.Shares(ctx, in.ID)
	return command.PageOf(shares, command.Paged{}, len(shares), viewShare), err
}

func (s *Service) revoke(ctx context.Context, caller command.Caller, in *revokeInput) (command.Empty, error) {
	if _, err := s.owned(ctx, caller, in.ID); err != nil {
		return command.Empty{}, err
	}
	return command.Empty{}, s.sql.DeleteShare(ctx, in.ID, in.Share)
}

func (s *Service) getShared(ctx context.Context, _ command.Caller, in *tokenInput) (Report, error) {
	report, err := s.loadShared(ctx, in.Token)
	if err != nil {
		return Report{}, err
	}
	return report.abridged(), nil
}

func (s *Service) sharedRows(ctx context.Context, _ command.Caller, in *sharedRowsInput) (Rows, error) {
	report, err := s.loadShared(ctx, in.Token)
	if err != nil {
		return Rows{}, err
	}
	return report.rows(&rowsInput{List: in.List, Q: in.Q, After: in.After})
}

func (s *Service) loadShared(ctx context.Context, token string) (*Report, error) {
	share, err := s.sql.Share(ctx, command.Digest(token))
	if errors.Is(err, sqlstore.ErrNotFound) {
		return nil, errNoShare
	} else if err != nil {
		return nil, err
	}
	report, err := s.load(ctx, share.Run)
	if err != nil {
		return nil, err
	}
	return report.shared(share.Withheld), nil
}

// shared starts from nothing and adds what anyone may see, so that a new field is private until it is added here.
func (r *Report) shared(withheld bool) *Report {
	public := &Report{Run: r.Run, Title: r.Title}
	for _, item := range r.Items {
		if withheld {
			public.Items = append(public.Items, *item.revealed)
		} else {
			public.Items = append(public.Items, *item.public)
		}
	}
	for _, q := range r.QA {
		if q.Status != "approved" && q.Status != "answered" {
			continue
		}
		nameless := qa.RecordedQuestion{ID: q.ID, Text: q.Text, Status: q.Status, Upvotes: q.Upvotes, Replies: q.Replies}
		public.QA = append(public.QA, AudienceQuestion{nameless, q.Unanswered})
		if q.Unanswered {
			public.Unanswered++
		}
	}
	public.Questions = len(public.QA)
	return public
}
