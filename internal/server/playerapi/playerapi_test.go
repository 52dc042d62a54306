package playerapi

import (
	"encoding/hex"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/server/codes"
	"github.com/vivarium/vivarium/internal/store/storetest"
)

// People keep codes on paper, and the store keeps only what follows from them. So these values never change.
func TestVersion1CodesStillOpen(t *testing.T) {
	const (
		secret, personal, class = "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "TPDH-P5Q4-7T9X", "875-V5Q"
		owner                   = "code a9633c069b22dab829497f1f9e8957f5ca5f328034bd3e246de79d50f8c093b3"
		sealed                  = "98f5a35d914ca25751a25d8399fe455052e0ae8871c3aa7bcc79a1125399174b33900adac3721314f41c6c0422f901f0a469230af7d9"
	)
	if p, c := codes.Personal.From(secret), codes.Class.From(secret); p != personal || c != class {
		t.Errorf("the codes are %s and %s, want %s and %s", p, c, personal, class)
	}
	api := API{storetest.New(t).Documents}
	data, _ := hex.DecodeString(sealed)
	if _, err := api.Documents.Save(t.Context(), owner, "token-1", data, 0); err != nil {
		t.Fatal(err)
	}
	response := httptest.NewRecorder()
	err := api.comeBack(response, httptest.NewRequest(http.MethodPost, "/", strings.NewReader(`{"code":"`+personal+`"}`)))
	if cookie := response.Header().Get("Set-Cookie"); err != nil || !strings.Contains(cookie, "="+secret+";") {
		t.Errorf("the cookie is %q (%v)", cookie, err)
	}
}
