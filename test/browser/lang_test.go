package browser

import (
	"strings"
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

func TestTheServersWordsAreKoreanToo(t *testing.T) {
	h := newHall(t)
	host := h.presenter(h.URL)
	host.Tolerate("status of 400")
	host.Speak("ko-KR")
	host.Reload()
	host.Click("가상 청중으로 체험해 보기")
	host.See("리허설", "Plenum을 어디에서 먼저 써 보실 건가요?", "콘퍼런스 발표")

	host.Click("투표")
	host.Fill("질문", "어느 쪽?")
	host.Fill("선택지 A", "이쪽")
	host.Fill("선택지 B", strings.Repeat("저", 501))
	host.Click("저장")
	host.See("선택지 B: 500자 이하여야 합니다")

	host.Go(h.URL + "/host#/library")
	host.See("이것저것 상식 퀴즈", "일반 상식")
	host.Click("파일 가져오기")
	host.pickFile("empty.gift", []byte(" "))
	host.See("파일이 비어 있습니다")
	host.pickFile("week.gift", []byte("Essay?{}\n\nAnother?{}\n\nAlone?{~%100%yes}\n"))
	host.See("1, 3행 서술형 문제는 퀴즈에서 쓸 수 없습니다", "5행 선택지: 2개 이상이어야 하는데 1개입니다")
	host.pickFile("week.csv", []byte("Question,Option 1,Option 2,Correct,Weight\nWhich?,a,b,1,heavy\n"))
	host.See("2행 가중치 “heavy” 값은 숫자가 아닙니다")
	host.Shot("korean-import")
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
