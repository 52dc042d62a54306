package cli

import (
	"strings"
	"time"

	"github.com/vivarium/vivarium/internal/expedition"
)

type wildsCmd struct {
	List  wildsListCmd  `cmd:"" help:"List the expeditions."`
	Solve wildsSolveCmd `cmd:"" help:"Replay an expedition's known solution."`
	Try   wildsTryCmd   `cmd:"" help:"Let a pilot take a creature through a challenge or an expedition."`
}

func (wildsCmd) Help() string { return wildsTryCmd{}.Help() }

const dailyName = "daily"

// dateFlag chooses among the daily expeditions.
type dateFlag struct {
	Date string `placeholder:"DAY" help:"The day of the daily expedition, such as 2026-12-25. It is today, in UTC, unless given."`
}

func (f dateFlag) findExpedition(name string) (*expedition.Expedition, error) {
	daily := strings.EqualFold(strings.TrimSpace(name), dailyName)
	switch {
	case daily && f.Date == "":
		return expedition.Daily(time.Now().UTC().Format(time.DateOnly))
	case daily:
		return expedition.Daily(f.Date)
	case f.Date != "":
		return nil, errDateWithoutDaily()
	}
	return expedition.Find(name)
}

func errDateWithoutDaily() error { return usagef("--date is only for the expedition called daily") }

func expeditionNames() []string {
	var names []string
	for _, e := range expedition.All() {
		names = append(names, e.Name)
	}
	return append(names, dailyName)
}
