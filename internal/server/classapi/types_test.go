package classapi

import (
	"testing"

	"github.com/vivarium/vivarium/internal/class"
	"github.com/vivarium/vivarium/internal/server/wire/wiretest"
)

func TestThePageHasTheServersTypes(t *testing.T) {
	wiretest.CheckTypes(t, "../../../web/src/class/messages.gen.ts",
		class.Forms(), class.States(), class.Statuses(),
		Board{}, Made{}, Naming{}, Settings{}, Code{}, Invitation{}, Menu{}, class.Terms{}, class.Amendment{}, class.Findings{}, class.Report{},
		Place{}, Joining{}, class.Desk{}, Hand{}, Answers{}, Watched{})
}
