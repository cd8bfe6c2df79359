package browser

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"plenum/test/harness"
)

const (
	cloudPlaces = `Object.fromEntries([...document.querySelectorAll(".cloud span")].map((word) => [word.textContent, word.style.transform]))`
	// Each word lies inside the cloud, and on no other.
	cloudIsTidy = `[...document.querySelectorAll(".cloud span")].map((word) => word.getBoundingClientRect()).every((a, i, all) => {
		const frame = document.querySelector(".cloud").getBoundingClientRect();
		return a.left >= frame.left && a.right <= frame.right && a.top >= frame.top && a.bottom <= frame.bottom &&
			all.slice(0, i).every((b) => a.left >= b.right || b.left >= a.right || a.top >= b.bottom || b.top >= a.bottom);
	})`
)

func TestAGrowingCloudKeepsItsWordsInPlace(t *testing.T) {
	h := newHall(t)
	room := h.NewRoom()
	crowd, wall := h.crowd(room, 901), h.wall(h.URL, room)
	poll := "/polls/" + room.Launch("polls", harness.Body{"title": "In a word?", "kind": "words"})
	ranks := rand.NewZipf(rand.New(rand.NewPCG(3, 4)), 1.1, 4, 300)
	words := make([]string, len(crowd))
	for i := range words {
		rank := ranks.Uint64()
		words[i] = fmt.Sprint([]string{"sky", "gravity", "dark matter"}[rank%3], rank)
		if i >= 600 && i%2 == 0 {
			words[i] = "latecomer"
		}
	}
	vote := func(from, to int) {
		h.each(crowd[from:to], poll+"/votes", func(i int) harness.Body { return harness.Body{"words": []string{words[from+i]}} })
		wall.See(fmt.Sprint(to, " answers"))
	}
	for _, wave := range [][2]int{{0, 100}, {100, 600}, {600, 900}} {
		vote(wave[0], wave[1])
		wall.Until(cloudIsTidy)
	}
	wall.See("latecomer 150")
	wall.Until(cloudPlaces + `.latecomer.startsWith("translate(0em, 0em)")`)
	wall.Until(`window.places = ` + cloudPlaces)
	vote(900, 901)
	wall.See("latecomer 151")
	wall.Until(`Object.entries(` + cloudPlaces + `).filter(([word, place]) => places[word] === place).length >= 95`)
	wall.Until(cloudIsTidy)
	wall.Shot("cloud-growing")

	room.Host.Do("POST "+poll+"/close", nil)
	wall.See("Closed")
	wall.Until(cloudIsTidy)
	wall.Shot("cloud-closed")
}
