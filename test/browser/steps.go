package browser

// SignIn opens the dashboard of the server at base.
func (p *Page) SignIn(base, email, password string) {
	p.t.Helper()
	p.Go(base + "/host")
	p.Fill("Email", email)
	p.Fill("Password", password)
	p.Click("Sign in")
	p.See("Rooms")
}

// CreateRoom makes a room from the dashboard's list, stays on its page and returns its code.
func (p *Page) CreateRoom(title string) string {
	p.t.Helper()
	p.Click("New room")
	p.Fill("Title", title)
	p.Click("Create room")
	return await[string](p, "the room's code", find("text")+`.match(/Code (\d{4} \d{4})/)[1].replace(" ", "")`)
}

// OpenProjector returns the window that the room's page opens.
func (p *Page) OpenProjector() *Page {
	p.t.Helper()
	return p.Popup("projector", Projector, "Open projector")
}

// Join types a code and a name into the phone page of the server at base.
func (p *Page) Join(base, code, name string) {
	p.t.Helper()
	p.Go(base + "/")
	p.Fill("Room code", code)
	p.Fill("Your name (optional)", name)
	p.Click("Join")
	p.See(" here")
}

// Vote sends these options of the open poll, and waits for the acknowledgement.
func (p *Page) Vote(options ...string) {
	p.t.Helper()
	for _, option := range options {
		p.Click(option)
	}
	p.Click("Send")
	p.See("Your answer is saved")
}

// Answer sends a text to the open question, and waits for the acknowledgement.
func (p *Page) Answer(text string) {
	p.t.Helper()
	p.Fill("Your answer", text)
	p.Click("Send")
	p.See("Your answer is saved")
}
