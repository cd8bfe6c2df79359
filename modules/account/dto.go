package account

import (
	"strings"

	"plenum/modules/command"
	"plenum/sqlstore"
)

// email is an address as it is stored: trimmed and in lower case.
type email string

func (e *email) UnmarshalText(text []byte) error {
	*e = foldEmail(string(text))
	return nil
}

func foldEmail(text string) email { return email(strings.ToLower(strings.TrimSpace(text))) }

type loginInput struct {
	Email    email  `json:"email"    validate:"required,max=254,line"`
	Password string `json:"password" validate:"required,max=1024"`
}

type acceptInput struct {
	// Invitation is the token at the end of the link.
	Invitation string       `json:"invitation"    validate:"required,max=200"`
	Email      email        `json:"email"         validate:"required,max=254,email"`
	Name       command.Text `json:"name,omitzero" validate:"max=100,line"`
	Password   string       `json:"password"      validate:"min=8,max=1024"`
}

type passwordInput struct {
	Current  string `json:"current"  validate:"required,max=1024"`
	Password string `json:"password" validate:"min=8,max=1024"`
}

type closeInput struct {
	Password string `json:"password" validate:"required,max=1024"`
}

type deleteInput struct {
	ID string `json:"id" param:"id" validate:"id"`
}

type inviteInput struct {
	// Admin makes the new account an administrator.
	Admin bool `json:"admin,omitzero"`
}

type invitationInput struct {
	ID string `json:"id" param:"id" validate:"key"`
}

// View is an account.
type View struct {
	ID    string `json:"id"`
	Email string `json:"email"`
	Name  string `json:"name"`
	Admin bool   `json:"admin"`
}

func view(account sqlstore.Account) View {
	return View{ID: account.ID, Email: account.Email, Name: account.Name, Admin: account.Admin}
}

// Login is a new session.
type Login struct {
	Token   string `json:"token"`
	Account View   `json:"account"`
}

// Current is who is logged in.
type Current struct {
	Account View `json:"account"`
}

// Invitation is an unused invitation.
type Invitation struct {
	ID string `json:"id"`
	// URL is given only when the invitation is made.
	URL       string `json:"url,omitzero"`
	Admin     bool   `json:"admin"`
	ExpiresAt int64  `json:"expiresAt"`
}

func viewInvitation(invitation sqlstore.Invitation) Invitation {
	return Invitation{ID: invitation.ID, Admin: invitation.Admin, ExpiresAt: invitation.ExpiresAt}
}
