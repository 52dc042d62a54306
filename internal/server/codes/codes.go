// Package codes makes and reads the short codes that people type, and limits how fast they can be guessed.
package codes

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"math/big"
	"strings"
	"unicode"

	"github.com/vivarium/vivarium/internal/fault"
)

// Kind is what a code opens. It is also the code's length, so that one field can take them all.
type Kind int

// The kinds of code.
const (
	Class    Kind = 6
	Place    Kind = 8
	Personal Kind = 12
)

// alphabet has no vowel, so that no code is a word, and no two signs that are easily mistaken.
const alphabet = "23456789CDFHJKMNPQRTVWX"

// From returns the code that follows from a secret, in groups for reading. It does not lead back to the secret.
func (k Kind) From(secret string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte{byte(k)})
	number, base, digit := new(big.Int).SetBytes(mac.Sum(nil)), big.NewInt(int64(len(alphabet))), new(big.Int)
	group := 4
	if k == Class {
		group = 3
	}
	var code []byte
	for i := range int(k) {
		if i > 0 && i%group == 0 {
			code = append(code, '-')
		}
		number.DivMod(number, base, digit)
		code = append(code, alphabet[digit.Int64()])
	}
	return string(code)
}

// Clean reads a code in any letter case and grouping. It takes a letter that no code has for the digit that it looks like.
func Clean(typed string) string {
	signs := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, typed)
	return strings.NewReplacer("Z", "2", "S", "5", "G", "6", "B", "8").Replace(signs)
}

// Hash is what is stored of a secret. A typed one must be [Clean].
func Hash(secret string) string {
	sum := sha256.Sum256([]byte("stored/" + secret))
	return hex.EncodeToString(sum[:])
}

// Limit holds a visitor to a number of wrong guesses.
type Limit interface {
	MayGuess() bool
	Missed()
}

type limitKey struct{}

// WithLimit puts a limit on a request's guesses.
func WithLimit(ctx context.Context, limit Limit) context.Context {
	return context.WithValue(ctx, limitKey{}, limit)
}

// Try passes a typed code to open, which must fail with NotFound if it is wrong. A right code costs nothing.
func Try(ctx context.Context, typed string, open func(code string) error) error {
	limit, limited := ctx.Value(limitKey{}).(Limit)
	if limited && !limit.MayGuess() {
		return fault.New(fault.Busy, "too many wrong codes have been tried; wait a minute, and try again")
	}
	err := open(Clean(typed))
	if limited && fault.Is(err, fault.NotFound) {
		limit.Missed()
	}
	return err
}
