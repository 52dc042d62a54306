package textfile

import (
	"encoding/json"

	"github.com/vivarium/vivarium/internal/fault"
)

// ReadVersioned decodes stored JSON that has a "version". It looks at that alone first, so that newer data is called newer and not damaged.
func ReadVersioned(data []byte, newest int, into any) error {
	var header struct{ Version int }
	if json.Unmarshal(data, &header) == nil && header.Version > newest {
		return fault.New(fault.Invalid, "it is from a newer Vivarium (format %d)", header.Version)
	}
	if err := json.Unmarshal(data, into); err != nil {
		return fault.New(fault.Invalid, "it is damaged: %w", err)
	}
	return nil
}
