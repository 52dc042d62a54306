package sandboxapi

import (
	"strconv"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/life/pattern"
	"github.com/vivarium/vivarium/internal/sandbox"
	"github.com/vivarium/vivarium/internal/store/storetest"
)

const (
	gliderCells = "bo$2bo$3o!"
	glider      = "#CXRLE Pos=-1,-1\nx = 3, y = 3\n" + gliderCells
	explosion   = "x = 4, y = 3, rule = B2/S\n2o$o2bo$3bo!"
)

func TestFramesShowOnlyWhatIsInView(t *testing.T) {
	s := serve(t, Options{})
	s.upload("ada", glider)
	for want, view := range map[string]viewport{
		"010 001 111": around(0, 100),
		"01 00":       around(0, 2),
		"08 8d":       around(1, 100),
		"01 11":       around(90, 100),
	} {
		if got := s.visit("ada", want[:2], view).picture(); got != want {
			t.Errorf("%+v shows %s, want %s", view, got, want)
		}
	}

	away := around(0, 100)
	away.Centre.X = "1" + strings.Repeat("0", 30)
	if p := s.visit("ada", "away", away); p.Picture != nil {
		t.Errorf("a distant view has the picture %+v", p.Picture)
	}
	away.Follow = true
	if got := s.visit("ada", "following", away).picture(); got != "010 001 111" {
		t.Errorf("a view that follows shows %s", got)
	}
}

func TestPackedDensitiesLoseNoLivePixel(t *testing.T) {
	shades := make([]byte, 256)
	for i := range shades {
		shades[i] = byte(i)
	}
	packed := packDensities(shades)
	for i := range 256 {
		if got, want := packed[i/2]>>(i%2*4)&15, byte(max(i>>4, min(i, 1))); got != want {
			t.Errorf("shade %d packs to %d, want %d", i, got, want)
		}
	}
}

func TestASlowPageGetsTheNewestFrameAndNoQueue(t *testing.T) {
	s := serve(t, Options{})
	s.upload("ada", glider)
	slow, quick := s.visit("ada", "slow", around(0, 10)), s.visit("ada", "quick", around(0, 10))
	const steps = 4 * framesInFlight
	for range steps {
		quick.do(sandbox.Command{Op: sandbox.Step})
	}
	for range framesInFlight {
		slow.read()
	}
	slow.acknowledge()
	if slow.read(); slow.Status.Generation != strconv.Itoa(steps) {
		t.Errorf("the frame after the window shows generation %s, want %d", slow.Status.Generation, steps)
	}
}

func TestACommandSentAgainAfterReconnectingAppliesOnce(t *testing.T) {
	s := serve(t, Options{})
	s.upload("ada", glider)
	step := sandbox.Command{Op: sandbox.Step}
	first := s.visit("ada", "tab", around(0, 10))
	first.do(step)
	_ = first.conn.CloseNow()

	again := s.visit("ada", "tab", around(0, 10))
	again.do(step)
	again.do(step)
	again.until(func() bool { return again.Status.Job == nil })
	if again.Status.Generation != "2" {
		t.Errorf("the generation is %s, want 2", again.Status.Generation)
	}
}

func TestRefusalsNameTheirCommand(t *testing.T) {
	p := serve(t, Options{}).visit("ada", "tab", around(0, 10))
	p.do(sandbox.Command{Op: sandbox.Rule, Text: "Quagmire"})
	if !strings.Contains(p.Refusals[p.seq], "Quagmire") {
		t.Errorf("the refusals are %v", p.Refusals)
	}
}

func TestABadFileLeavesTheWorld(t *testing.T) {
	s := serve(t, Options{})
	s.upload("ada", glider)
	p := s.visit("ada", "tab", around(0, 10))
	if r, _ := p.ask(request{Kind: openFile, Name: "page.rle"}, "<!doctype html><p>Not found"); !strings.Contains(r.Error, "page.rle") {
		t.Errorf("the reply is %+v", r)
	}
	if cells := p.cells(); cells != gliderCells {
		t.Errorf("the world is now %s", cells)
	}
}

func TestAFileWithNoNameInItIsTitledByItsOwn(t *testing.T) {
	p := serve(t, Options{}).visit("ada", "tab", around(0, 10))
	for name, want := range map[string]string{
		"p46.v2.final.rle": "p46.v2.final", "p46.v2.mc.GZ": "p46.v2", "p46.gz": "p46", "the link": "",
	} {
		p.ask(request{Kind: openFile, Name: name}, glider)
		if p.do(sandbox.Command{Op: sandbox.Nothing}); p.Status.Name != want {
			t.Errorf("%s is titled %q, want %q", name, p.Status.Name, want)
		}
	}
}

func TestABadNumberOfFramesStopsOnlyAGIF(t *testing.T) {
	p := serve(t, Options{}).visit("ada", "tab", around(0, 10))
	p.open(glider)
	for _, frames := range []string{"0", "-3", "2.5", "1001", "many"} {
		for format, refused := range map[string]bool{"png": false, "svg": false, "gif": true} {
			r, file := p.ask(request{Kind: exportFile, Part: sandbox.World, Format: format, Frames: frames}, "")
			if strings.Contains(r.Error, frames) != refused || (file == "") != refused {
				t.Errorf("with %s frames a %s has %d bytes, and the error %q", frames, format, len(file), r.Error)
			}
		}
	}
}

func TestEachPlayersWorldIsTheirOwnAndOutlastsTheServer(t *testing.T) {
	first, err := pattern.Parse(t.Context(), []byte("7o!"), pattern.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	options := Options{Store: storetest.New(t), Public: true, Open: &first}
	s := serve(t, options)
	s.upload("ada", glider)
	s.upload("bo", "3o!")
	s.Stop()

	s = serve(t, options)
	for player, want := range map[string]string{"ada": "5", "bo": "3", "newcomer": "7"} {
		if got := s.visit(player, "tab", around(0, 10)).Status.Population; got != want {
			t.Errorf("%s has %s cells, want %s", player, got, want)
		}
	}
}

func TestAWorldThatOutgrowsItsMemoryIsPausedAndOthersGoOn(t *testing.T) {
	if testing.Short() {
		t.Skip("grows a large world")
	}
	for words, limits := range map[string]Limits{
		"memory":          {CPU: 1, TotalCPU: 1, Memory: 2 << 20},
		"short of memory": {CPU: 1, TotalCPU: 1, TotalMemory: 2 << 20},
	} {
		s := serve(t, Options{Limits: limits, Public: true})
		s.upload("bo", glider)
		s.upload("ada", explosion)
		greedy, modest := s.visit("ada", "tab", around(0, 10)), s.visit("bo", "tab", around(0, 10))
		greedy.do(sandbox.Command{Op: sandbox.Speed, Number: sandbox.FullSpeed})
		greedy.do(sandbox.Command{Op: sandbox.Play})
		modest.do(sandbox.Command{Op: sandbox.Play})
		greedy.until(func() bool { return greedy.warned(words) })
		modest.do(sandbox.Command{Op: sandbox.Nothing})
		if greedy.Status.Running || !modest.Status.Running {
			t.Errorf("with %+v, running is %t for the large world and %t for the small", limits, greedy.Status.Running, modest.Status.Running)
		}
	}
}
