// Package playerapi lets a player on a public server leave one browser, and carry on in another with a personal code.
//
// The code follows from the token in the player's cookie, so it can be shown again without being stored.
// The store holds the token encrypted with the code, under the code's hash, and so opens nothing by itself.
package playerapi

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"crypto/sha256"
	"net/http"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/server/codes"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/store/documents"
)

const (
	// A code's document belongs to no player, since players' ids are hexadecimal. Its name has the format's version.
	ownerPrefix, documentName = "code ", "token-1"
	requestLimit              = 1 << 10
)

// API is the routes for personal codes.
type API struct{ Documents *documents.Store }

// Routes adds them to a server. They are private to the bundled page.
func (a API) Routes(mux *http.ServeMux) {
	mux.Handle("GET /api/me", wire.Handler(func(w http.ResponseWriter, r *http.Request) error {
		return wire.WriteJSON(w, map[string]bool{"public": wire.Token(r.Context()) != ""})
	}))
	for path, handler := range map[string]wire.Handler{"code": a.showCode, "return": a.comeBack, "leave": leave} {
		mux.Handle("POST /api/me/"+path, wire.Handler(func(w http.ResponseWriter, r *http.Request) error {
			if wire.Token(r.Context()) == "" {
				return fault.New(fault.Forbidden, "this server is private, so every browser is the same player and needs no personal code")
			}
			return handler(w, r)
		}))
	}
}

type message struct {
	Code string `json:"code"`
}

func (a API) showCode(w http.ResponseWriter, r *http.Request) error {
	token := wire.Token(r.Context())
	shown := codes.Personal.From(token)
	code := codes.Clean(shown)
	sealed := cipherOf(code).Seal(nil, nil, []byte(token), nil)
	// A conflict means that it has been shown before.
	if _, err := a.Documents.Save(r.Context(), ownerOf(code), documentName, sealed, 0); err != nil && !fault.Is(err, fault.Conflict) {
		return err
	}
	return wire.WriteJSON(w, message{shown})
}

func (a API) comeBack(w http.ResponseWriter, r *http.Request) error {
	var typed message
	if err := wire.ReadJSON(w, r, requestLimit, &typed); err != nil {
		return err
	}
	return codes.Try(r.Context(), typed.Code, func(code string) error {
		document, err := a.Documents.Load(r.Context(), ownerOf(code), documentName)
		if err != nil {
			return err
		}
		token, err := cipherOf(code).Open(nil, nil, document.Data, nil)
		if err != nil {
			return fault.New(fault.NotFound, "nobody has that personal code; check it, and try again")
		}
		wire.SetToken(w, r, string(token))
		return wire.WriteJSON(w, struct{}{})
	})
}

func leave(w http.ResponseWriter, r *http.Request) error {
	wire.SetToken(w, r, rand.Text())
	return wire.WriteJSON(w, struct{}{})
}

func ownerOf(code string) string { return ownerPrefix + codes.Hash(code) }

func cipherOf(code string) cipher.AEAD {
	key := sha256.Sum256([]byte("key/" + code))
	block, _ := aes.NewCipher(key[:])             // the key has a length that AES takes
	gcm, _ := cipher.NewGCMWithRandomNonce(block) // and the block is AES's
	return gcm
}
