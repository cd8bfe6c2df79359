// Package app is the command line, the wiring, and the order in which things start and stop.
package app

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"
)

// Spec is the text of openapi.yaml.
type Spec []byte

// version is set by the release script. Otherwise the go command may know one.
var version string

func versionName() string {
	if built, ok := debug.ReadBuildInfo(); ok && version == "" {
		return built.Main.Version
	}
	return version
}

type cli struct {
	Version kong.VersionFlag `env:"-" help:"Print the version."`

	Serve         Config        `cmd:"" default:"withargs" help:"Start the server. This is the default."`
	ResetPassword resetPassword `cmd:""                    help:"Give an account a new random password, and print it."`
	Backup        backup        `cmd:""                    help:"Copy the default stores to one file, also while the server runs."`
	Restore       restore       `cmd:""                    help:"Bring a backup back into the data folder."`
	Rehearse      rehearse      `cmd:""                    help:"Fill a room on your server with simulated phones, and say whether it is ready."`
	Health        health        `cmd:""                    help:"Exit with 0 if the server on this machine is ready."`
	Convert       convert       `cmd:""                    help:"Print a quiz file as Plenum JSON, and list what cannot be played."`
}

// Main runs the command line and returns the exit code.
func Main(args []string, spec Spec) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // A second Ctrl-C ends the process at once.

	parser := kong.Must(new(cli),
		kong.Name("plenum"), kong.Description("Live polls, Q&A and quizzes, from one command."),
		kong.Vars{"version": "plenum " + versionName()}, kong.Help(printHelp),
		kong.DefaultEnvars("PLENUM"), kong.BindTo(ctx, (*context.Context)(nil)), kong.Bind(spec))
	if len(args) > 0 && args[0] == "help" {
		args = slices.Concat(args[1:], []string{"--help"})
	}
	chosen, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "plenum: %v (see plenum --help)\n", err)
		return 2
	}
	if err := chosen.Run(); err != nil {
		// Drivers give a line for each address that they tried.
		fmt.Fprintln(os.Stderr, "plenum:", strings.NewReplacer(":\n\t", ": ", "\n\t", "; ", "\n", "; ").Replace(err.Error()))
		return 1
	}
	return 0
}

// printHelp follows the list of commands with the server's flags, since plenum alone takes them.
func printHelp(options kong.HelpOptions, asked *kong.Context) error {
	options.Compact = true
	if err := kong.DefaultHelpPrinter(options, asked); err != nil || asked.Selected() != nil {
		return err
	}
	serve, err := kong.Trace(asked.Kong, []string{"serve"})
	if err != nil {
		return err
	}
	fmt.Println()
	return kong.DefaultHelpPrinter(options, serve)
}
