// Package account keeps presenters' accounts: invitations, passwords and logging in.
package account

import "plenum/modules/command"

// Module lists the commands.
func (s *Service) Module() command.Module {
	return command.Module{
		Commands: []command.Command{
			command.New("session.create", "POST /sessions", command.Anyone, s.logIn,
				"Log in. The token lasts for an hour after its last use."),
			command.New("session.get", "GET /sessions/current", command.Account, s.current,
				"Say who is logged in."),
			command.New("account.create", "POST /accounts", command.Anyone, s.accept,
				"Accept an invitation, and log in."),
			command.New("account.list", "GET /accounts", command.Admin, s.list,
				"List the accounts."),
			command.New("account.password", "PUT /accounts/current/password", command.Login, s.changePassword,
				"Change your password. Every earlier login ends."),
			command.New("account.close", "POST /accounts/current/close", command.Login, s.close,
				"Delete your account with its rooms, results and quiz sets."),
			command.New("account.delete", "DELETE /accounts/:id", command.Admin, s.delete,
				"Delete someone else's account with its rooms, results and quiz sets."),
			command.New("invitation.create", "POST /invitations", command.Admin, s.invite,
				"Make a link that creates one account within seven days."),
			command.New("invitation.list", "GET /invitations", command.Admin, s.listInvitations,
				"List the unused invitations."),
			command.New("invitation.delete", "DELETE /invitations/:id", command.Admin, s.revokeInvitation,
				"Revoke an invitation."),
		},
	}
}
