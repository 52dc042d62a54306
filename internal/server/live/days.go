package live

import (
	"maps"
	"sync"
	"time"

	"github.com/vivarium/vivarium/internal/fault"
)

// Today is the date in UTC, on which everything daily turns.
func Today() string { return daysAgo(0) }

func daysAgo(days int) string { return time.Now().UTC().AddDate(0, 0, -days).Format(time.DateOnly) }

// Daily keeps what is made for each of the latest days, since making it takes a moment.
type Daily[T any] struct {
	Noun string
	Kept int // days, counting today
	Make func(day string) (*T, error)

	lock  sync.Mutex
	byDay map[string]*T
}

// Of returns a day's, if that day is open. The caller must not change it.
func (d *Daily[T]) Of(day string) (*T, error) {
	oldest := daysAgo(d.Kept - 1)
	if day < oldest || day > Today() {
		return nil, fault.New(fault.NotFound, "%s is open from its day, for %d days", d.Noun, d.Kept)
	}
	d.lock.Lock()
	defer d.lock.Unlock()
	if d.byDay[day] == nil {
		made, err := d.Make(day)
		if err != nil {
			return nil, err
		}
		if d.byDay == nil {
			d.byDay = map[string]*T{}
		}
		maps.DeleteFunc(d.byDay, func(day string, _ *T) bool { return day < oldest })
		d.byDay[day] = made
	}
	return d.byDay[day], nil
}
