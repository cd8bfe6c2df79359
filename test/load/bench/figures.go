package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"text/tabwriter"

	"plenum/test/load/rig"
)

// figures holds each row's measurements for each column.
type figures struct {
	rows   []string
	values map[[2]string][]float64
}

type recorder func(row string, value float64)

func (f *figures) recorder(column string) recorder {
	if f.values == nil {
		f.values = map[[2]string][]float64{}
	}
	return func(row string, value float64) {
		if !slices.Contains(f.rows, row) {
			f.rows = append(f.rows, row)
		}
		f.values[[2]string{row, column}] = append(f.values[[2]string{row, column}], value)
	}
}

// print gives the medians and, with ratios, how many times less than the first column's each is.
func (f *figures) print(columns []string, ratios bool) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	for _, row := range append([]string{""}, f.rows...) {
		line := row
		for i, column := range columns {
			values, first := f.values[[2]string{row, column}], f.values[[2]string{row, columns[0]}]
			switch line += "\t"; {
			case row == "":
				line += column
			case values != nil && first != nil && i > 0 && ratios:
				line += fmt.Sprintf("%.1f (%.2fx)", percentile(values, 50), percentile(first, 50)/percentile(values, 50))
			case values != nil:
				line += fmt.Sprintf("%.1f", percentile(values, 50))
			}
		}
		_, _ = fmt.Fprintln(table, line)
	}
	return table.Flush()
}

// compare measures the systems in turns, each time on a fresh server, and prints a column for each.
func (b *bench) compare(ctx context.Context, systems []string, ratios bool, measure func(server *rig.Server, system string, record recorder) error) error {
	var f figures
	for _, system := range slices.Repeat(systems, b.Passes) {
		if err := b.with(ctx, system, func(server *rig.Server) error { return measure(server, system, f.recorder(system)) }); err != nil {
			return err
		}
	}
	return f.print(systems, ratios)
}
