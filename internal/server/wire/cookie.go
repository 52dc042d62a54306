package wire

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strings"
	"time"
)

const (
	playerCookie = "vivarium_player"
	cookieLife   = 400 * 24 * time.Hour // the longest that browsers allow
	tokenLength  = 26                   // of rand.Text
	playerIDSize = 16
)

type tokenKey struct{}

// Identify marks a request's context with the visitor's player, and gives a newcomer one.
// With renew, a visitor who has one keeps it for longer.
//
// A player's id is a hash of the cookie's random token. So any process can derive it
// with no shared secret, and the ids in a database, backup or export open nothing.
func Identify(w http.ResponseWriter, r *http.Request, renew bool) context.Context {
	var token string
	if cookie, err := r.Cookie(playerCookie); err == nil && len(cookie.Value) >= tokenLength {
		token = cookie.Value
	} else {
		token, renew = rand.Text(), true
	}
	if renew {
		SetToken(w, r, token)
	}
	hash := sha256.Sum256([]byte(token))
	return WithPlayer(context.WithValue(r.Context(), tokenKey{}, token), hex.EncodeToString(hash[:playerIDSize]))
}

// Token returns the secret that makes a browser its player. It is empty on a private server.
func Token(ctx context.Context) string {
	token, _ := ctx.Value(tokenKey{}).(string)
	return token
}

// SetToken makes the browser the player with a token, from its next request on.
func SetToken(w http.ResponseWriter, r *http.Request, token string) {
	http.SetCookie(w, &http.Cookie{
		Name:     playerCookie,
		Value:    token,
		Path:     "/",
		MaxAge:   int(cookieLife.Seconds()),
		HttpOnly: true,
		Secure:   strings.EqualFold(r.URL.Scheme, "https"),
		SameSite: http.SameSiteLaxMode,
	})
}
