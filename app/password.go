package app

import (
	"context"
	"fmt"
	"os"

	"plenum/modules/account"
)

type resetPassword struct {
	Storage
	Email string `arg:"" help:"The account's email."`
}

func (r *resetPassword) Run(ctx context.Context) error {
	if _, err := os.Stat(r.databaseFile()); err != nil && r.Database == "" {
		return fmt.Errorf("there is no database in %s (name the server's with --data or --database)", r.Data)
	}
	sql, err := r.openDatabase(ctx)
	if err != nil {
		return err
	}
	defer sql.Close()
	password, err := account.ResetPassword(ctx, sql, r.Email)
	if err == nil {
		fmt.Println(password)
	}
	return err
}
