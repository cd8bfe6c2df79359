// Command genapi writes openapi.yaml from the modules' declarations, so that
// each command is described once. Run it with "go generate".
package main

import (
	"log"
	"os"
)

func main() {
	text, err := generate(".")
	if err == nil {
		err = os.WriteFile("openapi.yaml", text, 0o600)
	}
	if err != nil {
		log.Fatal(err)
	}
}
