package session

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"plenum/events"
	"plenum/modules/command"
	"plenum/redisstore"
)

// ReportEvery is how often a holder must call Report to keep its people online.
const ReportEvery = redisstore.PresenceLease / 3

// Report says who came to (true) or left (false) a room through a holder: a
// group of this node's connections, with an item ID of its own. last ends the
// holder. If resend is set, the next report must name all who are present.
func (s *Service) Report(ctx context.Context, holder string, changes map[command.Credential]bool, last bool) (resend bool, err error) {
	attendance := make([]redisstore.Attendance, 0, len(changes))
	for who, present := range changes {
		// Of the links only a co-host's counts. It has no session, and may have been revoked when it leaves.
		if who.Kind == command.GrantToken && present {
			if role, err := s.live.GrantedRole(ctx, who.Room, who.Key); err != nil {
				return false, err
			} else if role != redisstore.CoHost {
				continue
			}
		}
		attendance = append(attendance, redisstore.Attendance{ID: who.Key, Host: who.Kind != command.SeatToken, Present: present})
	}
	ref := events.Ref{Kind: redisstore.KindPresence, ID: holder}
	resend, err = s.live.ReportPresence(ctx, ref, s.node, attendance, last)
	if errors.Is(err, redisstore.ErrNotLive) {
		err = nil // The first report of the next run finds no lease, and asks for everyone.
	}
	return resend, errors.Join(err, s.updateLogins(ctx, ref.Room(), attendance))
}

// reap takes offline the people of a node that died.
func (s *Service) reap(ctx context.Context, holder events.Ref) error {
	gone, err := s.live.ReapPresence(ctx, holder)
	if errors.Is(err, redisstore.ErrNotDue) || errors.Is(err, redisstore.ErrNotLive) {
		return nil
	} else if err != nil {
		return err
	}
	return s.updateLogins(ctx, holder.Room(), gone)
}

// updateLogins does for accounts what the presence script does for participants,
// since an account's session is not in the room's Cluster slot.
func (s *Service) updateLogins(ctx context.Context, room string, attendance []redisstore.Attendance) (err error) {
	for _, a := range attendance {
		if !a.Host {
			continue
		}
		changes := redisstore.Session{Status: online, Node: s.node, Room: room}
		if !a.Present {
			if elsewhere, _ := s.live.IsHosting(ctx, room, a.ID); elsewhere {
				continue
			}
			changes = redisstore.Session{Status: offline}
		}
		err = errors.Join(err, s.live.TouchSession(ctx, a.ID, changes))
	}
	return err
}

func (s *Service) listOnline(ctx context.Context, _ command.Caller, in *listInput) (command.Page[View], error) {
	const pageSize = 200
	rooms, err := s.live.RoomIDs(ctx)
	var found []View
	for i := 0; err == nil && i < len(rooms) && len(found) <= in.Offset()+pageSize; i++ {
		var views []View
		views, err = s.onlineIn(ctx, rooms[i], command.Fold(string(in.Q)))
		found = append(found, views...)
	}
	return command.Cut(found, in.Paged, pageSize), err
}

func (s *Service) onlineIn(ctx context.Context, room, search string) ([]View, error) {
	hosts, err := s.live.HostSessions(ctx, room)
	if err != nil {
		return nil, err
	}
	participants, err := s.live.Online(ctx, room)
	if err != nil {
		return nil, err
	}
	seats, err := s.live.SeatSessions(ctx, room, participants)
	var views []View
	for i, session := range append(hosts, seats...) {
		role := command.Participant
		if i < len(hosts) {
			role = command.Account
		}
		if search == "" || strings.Contains(command.Fold(session.Name+" "+session.Email), search) {
			views = append(views, View{
				ID: session.Who, Name: cmp.Or(session.Name, session.Email), Role: role.String(), Status: online,
				Node: session.Node, Room: room, LoginAt: session.LoginAt,
			})
		}
	}
	return views, err
}
