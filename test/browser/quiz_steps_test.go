package browser

import (
	"maps"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"plenum/test/harness"
)

// drawn holds when someone stands in the arena's top left corner.
const drawn = `(canvas => canvas.getContext("2d").getImageData(0, 0, canvas.width / 2, canvas.height / 3).data.some(Boolean))(document.querySelector("canvas"))`

// show is a room with a projector, for playing a quiz in.
type show struct {
	hall
	room *harness.Room
	wall *Page
	// game is the path of the room's quiz, once there is one.
	game string
}

func newShow(t *testing.T) *show {
	t.Helper()
	h := newHall(t)
	s := &show{hall: h, room: h.NewRoom(harness.Body{"title": "Quiz night"}), wall: h.Device("wall", Projector)}
	s.wall.Go(h.URL + "/screen#" + s.room.Grant("display").Token)
	return s
}

// set stores questions that no test runs out of time on.
func (s *show) set(questions ...harness.Body) string {
	s.t.Helper()
	for _, question := range questions {
		question["timeLimit"] = 600
	}
	return s.room.Host.Do("POST /quiz-sets", harness.Body{"title": "Around the world", "questions": questions}).Get("id").Str
}

// open makes a game that moves on only when it is told to.
func (s *show) open(set string, settings harness.Body) {
	s.t.Helper()
	body := harness.Body{"quizSet": set, "leadSeconds": 0, "manual": true, "scoring": "accuracy"}
	maps.Copy(body, settings)
	s.game = "/quizzes/" + s.room.Host.Do("POST "+s.room.Path+"/quizzes", body).Get("id").Str
}

func (s *show) control(verb string) {
	s.t.Helper()
	s.room.Host.Do("POST "+s.game+"/"+verb, nil)
}

func (s *show) players(names ...string) (tokens []string) {
	s.t.Helper()
	for _, name := range names {
		tokens = append(tokens, s.room.Join(name).Token)
	}
	return tokens
}

// answer has each player choose one option.
func (s *show) answer(players []string, question int, choice func(i int) int) {
	s.t.Helper()
	s.each(players, s.game+"/answers", func(i int) harness.Body {
		return harness.Body{"question": question, "choices": []int{choice(i)}}
	})
}

func (s *show) shots(name string, phone *Page) {
	s.t.Helper()
	s.wall.Shot("quiz-wall-" + name)
	phone.Shot("quiz-phone-" + name)
}

func choiceOf(title string, correct int, options ...string) harness.Body {
	return harness.Body{"title": title, "options": options, "correct": []int{correct}}
}

// walk drags across the arena, through points given as shares of the floor's width and height.
func (p *Page) walk(path ...[2]float64) {
	p.t.Helper()
	floor := await[*struct{ X, Y, Width, Height float64 }](p, "the floor",
		`(({x, y, width, height}) => ({X: x, Y: y, Width: width, Height: height}))(document.querySelector(".floor").getBoundingClientRect())`)
	mouse := func(step input.DispatchMouseEventType, at [2]float64) {
		_, err := chromedp.Call(p.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: step, X: floor.X + at[0]*floor.Width, Y: floor.Y + at[1]*floor.Height, Button: "left", Buttons: 1, ClickCount: 1,
		})
		p.must(err)
	}
	mouse("mousePressed", path[0])
	for _, at := range path[1:] {
		mouse("mouseMoved", at)
	}
	mouse("mouseReleased", path[len(path)-1])
}
