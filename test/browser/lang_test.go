package browser

import (
	"testing"

	"plenum/test/harness"
)

func TestTheFirstKnownLanguageIsSpoken(t *testing.T) {
	h := newHall(t)
	phone := h.Device("phone", Phone)
	for _, c := range []struct{ asked, lang, text string }{
		{"fr", "en", "Room code"},
		{"en-GB,ko", "en-GB", "Room code"},
		{"fr,ko,en", "ko", "참여 코드"},
	} {
		phone.Speak(c.asked)
		phone.Go(h.URL + "/")
		phone.See(c.text)
		phone.Until("document.documentElement.lang === " + quote(c.lang))
	}
}

func TestKoreanThroughout(t *testing.T) {
	h := newHall(t)
	room := h.NewRoom(harness.Body{"title": "천문학 개론", "chat": true})
	host, wall, phone := h.presenter(h.URL), h.Device("wall", Projector), h.Device("phone", Phone)
	for _, page := range []*Page{host, wall, phone} {
		page.Speak("ko-KR")
	}
	host.Reload()
	host.Click("천문학 개론")
	wall.Go(h.URL + "/screen#" + room.Grant("display").Token)

	phone.Tolerate("status of 404")
	phone.Go(h.URL + "/")
	phone.Fill("참여 코드", "00000000")
	phone.Click("참여")
	phone.See("방을 찾을 수 없습니다.")
	phone.Fill("참여 코드", room.Code)
	phone.Click("참여")
	wall.See("1명 접속 중")
	wall.Shot("korean-lobby")

	room.Launch("polls", harness.Body{"title": "하루가 가장 짧은 행성은?", "options": []string{"수성", "지구", "목성"}})
	phone.Click("목성")
	phone.Click("보내기")
	phone.See("답변이 저장되었습니다", "1명이 답했습니다.")
	phone.Shot("korean-phone")
	host.See("지금 마감")
	host.Shot("korean-dashboard")
}

func TestRightToLeftText(t *testing.T) {
	const title, question, option, name, message = "علم الفلك 101", "ما هو أكبر كوكب (بعد الشمس)؟", "כוכב צדק!", "ليلى 2", "שלום לכולם, 3 שאלות!"
	h := newHall(t)
	room := h.NewRoom(harness.Body{"title": title, "chat": true})
	wall, phone := h.Device("wall", Projector), h.Device("phone", Phone)
	wall.Go(h.URL + "/screen#" + room.Grant("display").Token)
	phone.Join(h.URL, room.Code, name)
	room.Launch("polls", harness.Body{"title": question, "options": []string{option, "المريخ (الأحمر)", "Saturn!"}})
	phone.readsRightToLeft(title, question, option, name)
	phone.Vote(option)
	phone.Shot("rtl-phone")
	wall.readsRightToLeft(question, option)
	wall.Shot("rtl-wall")

	phone.Click("Chat")
	phone.Fill("Message", message)
	phone.Click("Send message")
	phone.readsRightToLeft(name, message)
	phone.Shot("rtl-chat")
}

// readsRightToLeft waits for each text to be on the page, and to run that way wherever it stands alone.
func (p *Page) readsRightToLeft(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.Until(`((all) => all.length && all.every((element) => element.matches(":dir(rtl)")))(
			[...document.querySelectorAll("#app *")].filter((element) => !element.children.length && element.textContent === ` + quote(text) + `))`)
	}
}

func TestNoticesCoverLibrariesAndFonts(t *testing.T) {
	h := newHall(t)
	host := h.presenter(h.URL)
	host.Tolerate("favicon.ico") // A text file names no icon.
	host.See("Create your first room")
	host.Click("Open-source notices")
	host.See("preact ", "@preact/signals-core ", "lucide ", "temml ", "uqr ", "SIL OPEN FONT LICENSE")
}
