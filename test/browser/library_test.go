package browser

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"plenum/test/harness"
)

func (p *Page) fileOf(name string, content []byte) string {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), name)
	p.must(os.WriteFile(path, content, 0o600))
	return path
}

// pickFile answers the page's file picker.
func (p *Page) pickFile(name string, content []byte) {
	p.t.Helper()
	p.do(chromedp.SetUploadFiles("input[type=file]", []string{p.fileOf(name, content)}))
}

// dropFile drags a file in from outside the window.
func (p *Page) dropFile(name string, content []byte) {
	p.t.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{p.fileOf(name, content)}, DragOperationsMask: 1}
	for _, step := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		_, err := chromedp.Call(p.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: step, X: 600, Y: 300, Data: data})
		p.must(err)
	}
}

// flagPicture is a PNG of three upright stripes.
func flagPicture(t *testing.T) []byte {
	t.Helper()
	stripes := color.Palette{color.RGBA{0, 146, 70, 255}, color.White, color.RGBA{206, 43, 55, 255}}
	flag := image.NewPaletted(image.Rect(0, 0, 600, 400), stripes)
	for i := range flag.Pix {
		flag.Pix[i] = uint8(i % 600 / 200)
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, flag); err != nil {
		t.Fatal(err)
	}
	return encoded.Bytes()
}

func TestImportAndEditASet(t *testing.T) {
	h := newHall(t)
	host := h.presenter(h.URL)
	host.Tolerate("/quiz-sets/import", "status of 409")
	host.Click("Quiz library")
	host.Click("Import a file")
	host.See("Drop a file here", "Excel template")
	host.Shot("library-import")
	host.Click("Close")

	host.dropFile("Europe.gift", []byte("Capital of Switzerland? {~Z\xfcrich =Bern ~Gen\xe8ve}\n\nDescribe the Alps. {}\n\nRome is in Italy. {T}\n"))
	host.See("This text is not Unicode")
	host.Choose("Encoding", "Western European (windows-1252)")
	host.See("GIFT", "2 questions can be played", "1 is skipped", "Line 3", "Zürich", "Right answer: Bern")
	host.Shot("library-preview")
	harness.Expect(t, h.Admin().Do("GET /quiz-sets?scope=mine", nil), "items.#", "0")
	host.Click("Import 2 questions")

	host.Choose("Kind", "Typed answer")
	host.Click("Save set")
	host.See("Not saved. Question 1: Write at least one accepted answer.")
	host.Fill("Accepted answers", "Bern\nBerne\n")
	host.Click("Add a question")
	host.Fill("Question", "Which colours are on this flag?")
	host.Choose("Kind", "Multiple choice")
	host.Fill("Option A", "Green")
	host.Fill("Option B", "Blue")
	host.Fill("Option D", "Red")
	host.Click("A is right")
	host.Click("D is right")
	host.Fill("Weight", "1.5")
	host.pickFile("flag.png", flagPicture(t))
	host.Fill("Describe the image", "Three stripes")
	host.Shot("library-editor")
	host.Click("Add a question")
	host.Choose("Kind", "Number")
	host.Fill("Question", "Absolute zero in °C?")
	host.Fill("Right number", "-273.15")
	host.Fill("Tolerance", "0.5")
	host.Click("Move up")
	host.Fill("Categories", "Geography\nYear 7")

	// Edits outlast a look at another page.
	host.Click("Rooms")
	host.Click("Quiz library")
	host.Click("Europe")
	host.See("Unsaved changes", "4 questions")
	host.Click("Save set")
	host.See("Set saved")
	path := "/quiz-sets/" + h.Admin().Do("GET /quiz-sets?scope=mine", nil).Get("items.0.id").Str
	harness.Expect(t, h.Admin().Do("GET "+path, nil),
		"questions.#.kind", `["typed","true_false","number","multiple"]`, "categories", `["Geography","Year 7"]`,
		"questions.0.accepted", `["Bern","Berne"]`, "questions.0.options", "[]",
		"questions.2.number", "-273.15", "questions.2.tolerance", "0.5",
		"questions.3.options", `["Green","Blue","Red"]`, "questions.3.correct", "[0,2]",
		"questions.3.weight", "1.5", "questions.3.imageAlt", `"Three stripes"`)

	host.Click("Share")
	host.Click("Share with every account on this server")
	host.Click("Save")
	host.See("Sharing saved")
	harness.Expect(t, h.Admin().Do("GET "+path, nil), "sharing.everyone", "true")

	// An edit made elsewhere is not overwritten, and this one is not lost.
	h.Admin().Do("PUT "+path, harness.Body{"title": "Elsewhere", "questions": []harness.Body{{"title": "Why?", "accepted": []string{"So"}}}})
	host.Fill("Title", "Europe again")
	host.Click("Save set")
	host.Click("Save as a new set")
	host.See("Set saved")
	host.Click("Quiz library")
	host.See("Europe again 4 questions", "Elsewhere 1 question", "Built in")
	host.Shot("library")
	host.Choose("Category", "Year 7 (1)")
	host.SeeNo("Elsewhere")
	host.Click("Delete")
	host.Click("Delete")
	host.See("No set matches")
}

func TestEditorDrawsOnlyAPageOfALargeSet(t *testing.T) {
	h := newHall(t)
	var sheet strings.Builder
	sheet.WriteString("Question,Answer\n")
	for i := 1; i <= 2000; i++ {
		fmt.Fprintf(&sheet, "What comes after word %d?,word %d\n", i, i+1)
	}
	host := h.presenter(h.URL)
	host.Tolerate("status of 400")
	host.Click("Quiz library")
	host.Click("Import a file")
	host.pickFile("Words.csv", []byte(sheet.String()))
	host.Click("Import 2,000 questions")
	host.See("1–50 of 2,000")
	host.Until(`document.querySelectorAll("*").length < 1000`)
	host.Fill("Find a question", "word 1777?")
	host.Click("What comes after word 1777?")
	host.Fill("Find a question", "word")
	host.Fill("Seconds to answer", "9000")
	host.Click("Previous page")
	host.See("1,701–1,750 of 2,000")

	host.Click("Save set")
	host.See("Not saved. Question 1,777: Time limit must be from 0 to 7200 seconds", "1,751–1,800 of 2,000")
	host.Shot("library-large")
}

func TestExportCopyAndPlayTheBuiltInSet(t *testing.T) {
	h := newHall(t)
	host := h.Device("presenter", Laptop)
	host.BeforeLoad(`HTMLAnchorElement.prototype.click = function () { window.savedAs = this.download };
		URL.createObjectURL = (file) => { file.text().then((text) => { window.saved = text }); return "blob:" }`)
	host.SignIn(h.URL, harness.AdminEmail, harness.AdminPassword)
	host.Click("Quiz library")
	host.Click("A bit of everything")
	host.See("To change this set, duplicate it.", "Right answer: 88 ± 3")
	host.Shot("library-reader")
	host.Click("Export")
	exported := await[string](host, "the export", `savedAs === "A bit of everything.json" ? saved : ""`)
	harness.Expect(t, h.Admin().Do("POST /quiz-sets/import?preview=true", []byte(exported)), "format", `"plenum"`, "questions.#", "10")

	host.Click("Duplicate")
	host.See("A bit of everything (copy)", "Save set")
	host.Click("Play")
	host.Click("In a new room")
	host.Fill("Questions at random", "3")
	host.Click("Survival")
	host.Fill("Lives", "2")
	host.Click("Arena")
	host.Click("Open the lobby")
	host.See("A bit of everything (copy)", "3 questions · Survival with 2 lives · Stand on your answer")
	host.Click("Cancel the game")
	host.See("Open the lobby")
}

func TestTemplatesImportAsTheyAre(t *testing.T) {
	h := newHall(t)
	host := h.presenter(NewNetwork(t, h.URL, SocketsPass).URL)
	host.Click("Quiz library")
	for link, extension := range map[string]string{"Excel template": ".xlsx", "CSV template": ".csv"} {
		host.Click("Import a file")
		host.See(link)
		host.Until(`(window.fetched = undefined, fetch([...document.links].find((link) => link.innerText === ` + quote(link) + `).href).then(async (reply) => {
			fetched = {Disposition: reply.headers.get("Content-Disposition"), Content: btoa(String.fromCharCode(...new Uint8Array(await reply.arrayBuffer())))}
		}))`)
		file := await[*struct {
			Disposition string
			Content     []byte
		}](host, link, "fetched")
		if !strings.HasPrefix(file.Disposition, "attachment") || !strings.Contains(file.Disposition, extension) {
			t.Errorf("%s comes as %q", link, file.Disposition)
		}
		host.pickFile("template"+extension, file.Content)
		host.See("questions can be played")
		host.SeeNo("skipped")
		host.Click("Close")
	}
}
