// Plenum is a self-hosted server for live polls, Q&A and quizzes.
package main

import (
	_ "embed"
	"os"

	"plenum/app"
)

//go:generate go run ./app/genapi

//go:embed openapi.yaml
var spec []byte

func main() { os.Exit(app.Main(os.Args[1:], spec)) }
