package report

import (
	"bufio"
	"context"
	"encoding/json/v2"
	"fmt"
	"io"
	"time"

	"plenum/modules/command"
)

var formats = map[string]struct {
	contentType string
	write       func(io.Writer, *Report) error
}{
	"csv":  {"text/csv; charset=utf-8", writeCSV},
	"xlsx": {mediaType + ".sheet", writeXLSX},
	"json": {"application/json", func(w io.Writer, r *Report) error { return json.MarshalWrite(w, r) }},
}

func (s *Service) export(ctx context.Context, caller command.Caller, in *exportInput) (command.File, error) {
	run, err := s.owned(ctx, caller, in.ID)
	format := formats[in.Format]
	return command.File{
		Name:        fmt.Sprintf("plenum-%s-%s.%s", time.UnixMilli(run.StartedAt).UTC().Format(time.DateOnly), run.ID, in.Format),
		ContentType: format.contentType,
		Write: func(w io.Writer) error {
			// The turn comes before the reading, so that those who wait hold no report.
			if err := s.exporters.Acquire(ctx, 1); err != nil {
				return err
			}
			defer s.exporters.Release(1)
			report, err := s.load(ctx, run.ID)
			if err != nil {
				return err
			}
			buffered := bufio.NewWriterSize(w, 64<<10)
			if err := format.write(buffered, report); err != nil {
				return err
			}
			return buffered.Flush()
		},
	}, err
}
