package room

import (
	"context"
	"errors"
	"strconv"

	"plenum/modules/command"
	"plenum/sqlstore"
)

const pageSize = 100

func (s *Service) list(ctx context.Context, caller command.Caller, in *command.Paged) (command.Page[View], error) {
	own := func(ctx context.Context, offset, limit int) ([]sqlstore.Room, error) {
		return s.sql.Rooms(ctx, caller.ID, offset, limit)
	}
	rooms, err := s.page(ctx, *in, own, func(Room) bool { return true })
	page := command.Page[View]{Next: rooms.Next}
	for _, room := range rooms.Items {
		page.Items = append(page.Items, room.view(command.Host))
	}
	return page, err
}

// Public lists the live rooms that anyone may find, newest first.
func (s *Service) Public(ctx context.Context, at command.Paged) (command.Page[Room], error) {
	return s.page(ctx, at, s.sql.PublicRooms, func(room Room) bool { return room.Public && room.Live })
}

// page reads on until it is full, since a room that SQL lists may have been changed, ended or deleted since.
func (s *Service) page(ctx context.Context, at command.Paged, stored func(ctx context.Context, offset, limit int) ([]sqlstore.Room, error),
	keep func(Room) bool,
) (page command.Page[Room], err error) {
	for offset := at.Offset(); ; offset += pageSize + 1 {
		records, err := stored(ctx, offset, pageSize+1)
		if err != nil {
			return page, err
		}
		for i, record := range records {
			switch room, err := s.withLiveState(ctx, record); {
			case errors.Is(err, ErrNotFound):
			case err != nil:
				return page, err
			case !keep(room):
			case len(page.Items) == pageSize:
				page.Next = strconv.Itoa(offset + i)
				return page, nil
			default:
				page.Items = append(page.Items, room)
			}
		}
		if len(records) <= pageSize {
			return page, nil
		}
	}
}

func (s *Service) withLiveState(ctx context.Context, record sqlstore.Room) (Room, error) {
	if record.Status != sqlstore.RoomLive {
		return fromSQL(record)
	}
	return s.Find(ctx, record.ID)
}
