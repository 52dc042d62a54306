package config

import (
	"errors"
	"strconv"
	"strings"

	"github.com/vivarium/vivarium/internal/survival"
)

// survivalKeys reads the survival section. The game itself judges the numbers,
// so each key's place is kept, to give the game's complaint a line.
type survivalKeys struct {
	places map[string]value // by plain key
}

func readSurvival(tuning *survival.Tuning) reader {
	return func(section value) error {
		k := survivalKeys{places: map[string]value{}}
		err := mapping(
			field{"easy", k.preset(&tuning.Easy)},
			field{"normal", k.preset(&tuning.Normal)},
			field{"hard", k.preset(&tuning.Hard)},
			field{"cooldowns", k.cooldowns(tuning.Cooldowns)},
			field{"cells", mapping(k.count("store", &tuning.Cells.Store), k.count("refill", &tuning.Cells.Refill))},
			field{"board", mapping(k.count("area", &tuning.Board.Area), k.count("min_side", &tuning.Board.MinSide))},
		)(section)
		if err != nil {
			return err
		}
		if wrong, ok := errors.AsType[*survival.TuningError](tuning.Validate()); ok {
			if place, set := k.places[plainKey("survival."+wrong.Key)]; set {
				return place.errorf("%s", wrong.Problem)
			}
			return section.errorf("%v", wrong)
		}
		return nil
	}
}

func (k survivalKeys) preset(preset *survival.Preset) reader {
	return mapping(
		k.count("threats_per_minute", &preset.ThreatsPerMinute),
		k.count("max_threats", &preset.MaxThreats),
		k.count("growth_percent", &preset.GrowthPercent),
		k.count("walls_close_at", &preset.WallsCloseAt),
	)
}

func (k survivalKeys) cooldowns(cooldowns map[string]int) reader {
	var fields []field
	for pattern := range survival.Patterns {
		id := pattern.ID()
		fields = append(fields, field{id, func(v value) error {
			generations := cooldowns[id]
			err := k.count(id, &generations).read(v)
			cooldowns[id] = generations
			return err
		}})
	}
	return mapping(fields...)
}

func (k survivalKeys) count(key string, target *int) field {
	return field{key, func(v value) error {
		k.places[plainKey(v.key)] = v
		return scalar(target, "a whole number", func(text string) (int, bool) {
			n, err := strconv.Atoi(strings.TrimSuffix(strings.ReplaceAll(text, "_", ""), ".0"))
			return n, err == nil
		})(v)
	}}
}
