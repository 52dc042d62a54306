package server

import (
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

// identify returns the id of the visitor's player, and gives a newcomer one.
//
// The id is a hash of the cookie's random token. So any process can derive it
// with no shared secret, and the ids in a database, backup or export open nothing.
func identify(w http.ResponseWriter, r *http.Request) string {
	var token string
	if cookie, err := r.Cookie(playerCookie); err == nil && len(cookie.Value) >= tokenLength {
		token = cookie.Value
	}
	// Each visit to a room renews the cookie, so that a regular never loses their lab.
	_, isRoom := roomAt(r.URL.Path)
	if token == "" || isRoom {
		if token == "" {
			token = rand.Text()
		}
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
	hash := sha256.Sum256([]byte(token))
	return hex.EncodeToString(hash[:playerIDSize])
}
