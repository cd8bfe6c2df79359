package room

import (
	"context"
	"errors"
	"strings"

	"plenum/events"
	"plenum/modules/command"
	"plenum/redisstore"
	"plenum/sqlstore"
)

const maxGrants = 200

var grantedRoles = map[string]command.Role{"display": command.Display, "moderator": command.Moderator, redisstore.CoHost: command.Host}

var errTooManyGrants = command.Conflict("too_many_grants", "A room can have 200 links. Revoke one first.")

func viewGrant(grant sqlstore.Grant) Grant {
	return Grant{ID: grant.Room + "." + grant.ID, Role: grant.Role, Label: grant.Label, CreatedAt: grant.CreatedAt}
}

func (s *Service) createGrant(ctx context.Context, caller command.Caller, in *grantInput) (Grant, error) {
	var maker string // A co-host may open a projector, which lasts no longer than their own link.
	if !caller.Role.Is(command.Owner) {
		if maker = caller.Key; grantedRoles[in.Role] != command.Display {
			return Grant{}, command.ErrForbidden
		}
	}
	if grants, err := s.sql.Grants(ctx, in.Room); err != nil {
		return Grant{}, err
	} else if len(grants) >= maxGrants {
		return Grant{}, errTooManyGrants
	}
	token, credential := command.NewToken(command.GrantToken, in.Room)
	grant := sqlstore.Grant{ID: credential.Key, Room: in.Room, Role: in.Role, Label: string(in.Label), CreatedAt: s.live.Now()}
	if err := s.sql.CreateGrant(ctx, grant, maker); err != nil {
		return Grant{}, err
	}
	made := viewGrant(grant)
	made.Token = token
	return made, s.copyConfig(ctx, in.Room)
}

func (s *Service) listGrants(ctx context.Context, _ command.Caller, in *command.InRoom) (command.Page[Grant], error) {
	grants, err := s.sql.Grants(ctx, in.Room)
	return command.PageOf(grants, command.Paged{}, len(grants), viewGrant), err
}

func (s *Service) revokeGrant(ctx context.Context, _ command.Caller, in *revokeInput) (command.Empty, error) {
	room, key, _ := strings.Cut(in.ID, ".")
	revoked, err := s.sql.DeleteGrant(ctx, room, key)
	if err == nil {
		err = s.copyConfig(ctx, room)
	}
	for i := 0; err == nil && i < len(revoked); i++ {
		err = s.live.AnnounceAccess(ctx, events.Access{Room: room, Key: revoked[i]})
	}
	return command.Empty{}, err
}

// grantedRole is no role if the grant has been revoked.
func (s *Service) grantedRole(ctx context.Context, room Room, key string) (command.Role, error) {
	if room.loaded {
		// The room may have been put away since it was read, which revokes nothing.
		if role, err := s.live.GrantedRole(ctx, room.ID, key); !errors.Is(err, redisstore.ErrNoRoom) {
			return grantedRoles[role], err
		}
	}
	grants, err := s.sql.Grants(ctx, room.ID)
	for _, grant := range grants {
		if grant.ID == key {
			return grantedRoles[grant.Role], nil
		}
	}
	return 0, err
}
