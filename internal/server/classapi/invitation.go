package classapi

import (
	"fmt"
	"net/http"
	"strings"

	"rsc.io/qr"

	"github.com/vivarium/vivarium/internal/class"
	"github.com/vivarium/vivarium/internal/server/codes"
	"github.com/vivarium/vivarium/internal/server/wire"
)

// Invitation says where pupils can join.
type Invitation struct {
	Ways []Way `json:"ways"` // one for each network that the server is on
	// Local says that no other computer can reach the server. The one way is then for trying the class out.
	Local bool `json:"local"`
}

// Way is an address to type, and a QR code of it with the class's code filled in.
type Way struct {
	Address string `json:"address"`
	QR      string `json:"qr"` // SVG
}

func (a API) invitation(w http.ResponseWriter, r *http.Request, _ class.Class) error {
	var invitation Invitation
	origins := a.Addresses(r)
	if invitation.Local = len(origins) == 0; invitation.Local {
		origins = []string{"http://" + r.Host}
	}
	for _, origin := range origins {
		address := origin + "/class"
		// What follows a # is never sent, so the code stays out of logs.
		code, err := qr.Encode(address+"#"+codes.Class.From(secretOf(r)), qr.M)
		if err != nil {
			return err
		}
		invitation.Ways = append(invitation.Ways, Way{address, draw(code)})
	}
	return wire.WriteJSON(w, invitation)
}

func draw(code *qr.Code) string {
	const margin = 4 // which the standard asks for
	var squares strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&squares, "M%d %dh1v1h-1z", x+margin, y+margin)
			}
		}
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %[1]d" shape-rendering="crispEdges">`+
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="%s"/></svg>`, code.Size+2*margin, &squares)
}
