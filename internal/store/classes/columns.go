package classes

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/vivarium/vivarium/internal/store/db"
)

// moment scans a column into a [time.Time].
type moment time.Time

func (m *moment) Scan(value any) error {
	var t db.Time
	err := t.Scan(value)
	*m = moment(t.Time)
	return err
}

// fromJSON scans a column of JSON. An empty one leaves the value as it is. The schema's version is that of the JSON too.
type fromJSON struct{ into any }

func (j fromJSON) Scan(value any) error {
	data, ok := value.([]byte)
	if !ok {
		return fmt.Errorf("%T is not JSON", value)
	}
	if len(data) == 0 {
		return nil
	}
	return json.Unmarshal(data, j.into)
}
