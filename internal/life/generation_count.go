package life

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/vivarium/vivarium/internal/fault"
)

// MaxDigits is the length of the longest generation or coordinate that we read.
const MaxDigits = 1000

// ParseGenerations reads a number of generations as people write one: 1000,
// 1,000,000, 1e30, 2.5e6 or 2^40.
func ParseGenerations(text string) (*big.Int, error) {
	plain := strings.ToLower(strings.NewReplacer(" ", "", "_", "", "**", "^").Replace(text))
	factor, base, exponent, ok := splitPower(withoutThousands(strings.TrimPrefix(plain, "+")))
	if !ok {
		return nil, fault.New(fault.Invalid,
			"%.40q is not a number of generations: write a whole number from 0 up, such as 1000, 1e30 or 2^40", text)
	}
	// A digit takes under four bits, so this test refuses only what the next one would.
	if exponent*(base.BitLen()-1) <= 4*MaxDigits {
		count := new(big.Int).Exp(base, big.NewInt(int64(exponent)), nil)
		if count.Mul(count, factor); len(count.String()) <= MaxDigits {
			return count, nil
		}
	}
	return nil, fault.New(fault.TooLarge, "%.40q generations is past the limit of %d digits", text, MaxDigits)
}

// ParseGeneration is [ParseGenerations] for the generation that a file is at, which may be before 0.
func ParseGeneration(text string) (*big.Int, error) {
	count, negative := strings.CutPrefix(strings.TrimSpace(text), "-")
	generation, err := ParseGenerations(count)
	if err == nil && negative {
		generation.Neg(generation)
	}
	return generation, err
}

// splitPower reads a whole number as factor * base^exponent.
func splitPower(text string) (factor, base *big.Int, exponent int, ok bool) {
	if baseText, exponentText, isPower := strings.Cut(text, "^"); isPower {
		base, ok = parseNatural(baseText)
		power, err := strconv.ParseUint(exponentText, 10, 31)
		return big.NewInt(1), base, int(power), ok && err == nil
	}
	mantissa, exponentText, scientific := strings.Cut(text, "e")
	if !scientific {
		factor, ok = parseNatural(text)
		return factor, big.NewInt(1), 0, ok
	}
	whole, fraction, _ := strings.Cut(mantissa, ".")
	fraction = strings.TrimRight(fraction, "0")
	factor, ok = parseNatural(whole + fraction)
	power, err := strconv.ParseUint(strings.TrimPrefix(exponentText, "+"), 10, 31)
	exponent = int(power) - len(fraction)
	return factor, big.NewInt(10), exponent, ok && err == nil && exponent >= 0
}

func parseNatural(text string) (*big.Int, bool) {
	if !isDigits(text) || len(text) > 2*MaxDigits {
		return nil, false
	}
	return new(big.Int).SetString(text, 10)
}

// withoutThousands drops commas only where they part groups of three digits,
// since 1,5 is a fraction in much of the world.
func withoutThousands(text string) string {
	groups := strings.Split(text, ",")
	for _, group := range groups[1:] {
		if len(group) != 3 || !isDigits(group) {
			return text
		}
	}
	return strings.Join(groups, "")
}

func isDigits(text string) bool {
	return text != "" && strings.Trim(text, "0123456789") == ""
}
