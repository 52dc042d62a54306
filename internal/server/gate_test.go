package server

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/server/wire"
	"github.com/vivarium/vivarium/internal/store/storetest"
)

const (
	fromSchool = "X-Forwarded-For: 192.0.2.1"
	fromHome   = "X-Forwarded-For: 192.0.2.2"
)

func limited(t *testing.T, limits Limits) site {
	options := trusting("127.0.0.0/8")
	options.Limits = limits
	return start(t, options)
}

func TestPrivateServerHasOnePlayerAndNoLimits(t *testing.T) {
	visitor := start(t, Options{Limits: Limits{Upload: 1}}).visitor()
	want(t, "the cookie", visitor.get("/").header.Get("Set-Cookie"), "")
	want(t, "the player", visitor.get("/api/player").body, wire.LocalPlayer)
	want(t, "an upload", visitor.post("/api/upload", "large").status, http.StatusOK)
}

func TestEachVisitorIsAPlayerOnEveryProcess(t *testing.T) {
	site := start(t, Options{Public: true})
	ada, bob := site.visitor(), site.visitor()
	cookie := ada.get("/lab").header.Get("Set-Cookie")
	wantWithin(t, cookie, "HttpOnly; SameSite=Lax")
	want(t, "an asset's cookie", bob.get("/assets/lab-A1.js").header.Get("Set-Cookie"), "")

	id := ada.get("/api/player").body
	want(t, "the renewed cookie", ada.get("/").header.Get("Set-Cookie"), cookie)
	token, _, _ := strings.Cut(cookie, ";")
	want(t, "the player on another process", start(t, Options{Public: true}).visitor().get("/api/player", "Cookie: "+token).body, id)

	for _, other := range []answer{
		bob.get("/api/player"),
		site.visitor().get("/api/player", "Cookie: "+"vivarium_player="+id),
		site.visitor().get("/api/player", "Cookie: "+"vivarium_player="+wire.LocalPlayer),
	} {
		if other.body == id || other.body == wire.LocalPlayer {
			t.Errorf("another visitor became %q", other.body)
		}
	}
}

func TestSocketLimits(t *testing.T) {
	site := limited(t, Limits{Sockets: 3, SocketsPerAddress: 2, SocketsPerPlayer: 1})
	ada := site.visitor()
	first := ada.connect(fromSchool)
	want(t, "the first", first.say("hello"), "hello")
	wantWithin(t, ada.connect(fromHome).hear(), "too many of your tabs")
	want(t, "the second", site.visitor().connect(fromSchool).say("hello"), "hello")
	wantWithin(t, site.visitor().connect(fromSchool).hear(), "from your network")
	want(t, "the third", site.visitor().connect(fromHome).say("hello"), "hello")
	wantWithin(t, site.visitor().connect(fromHome).hear(), "server is full")

	check(t, first.conn.CloseNow())
	storetest.Eventually(t, "its place is free", func() bool { return ada.connect(fromSchool).say("hello") == "hello" })
}

func TestSizeLimits(t *testing.T) {
	visitor := limited(t, Limits{Upload: 10, Socket: wire.SocketLimits{MessageSize: 10}}).visitor()
	want(t, "a small upload", visitor.post("/api/upload", "0123456789").status, http.StatusOK)
	want(t, "a large upload", visitor.post("/api/upload", "0123456789!").status, http.StatusRequestEntityTooLarge)
	want(t, "a small message", visitor.connect().say("short"), "short")
	wantWithin(t, visitor.connect().say("rather too long"), "closed: read limited")
}

func TestLargeUploadsWaitTheirTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const largest = 1 << 20
		gate := newGate(Limits{Upload: largest}, nil)
		upload := func(size int64) (func(), error) {
			request := httptest.NewRequest(http.MethodPost, "/", nil)
			request.ContentLength = size
			return gate.limitUpload(httptest.NewRecorder(), request)
		}
		var finishOne func()
		for range uploadsAtOnce {
			finishOne, _ = upload(-1)
		}
		_, err := upload(smallUpload)
		check(t, err)
		_, err = upload(largest)
		want(t, "the fault with no room", fault.CodeOf(err), fault.Busy)
		time.AfterFunc(time.Second, finishOne)
		_, err = upload(largest)
		check(t, err)
	})
}

func TestSilentSocketIsClosed(t *testing.T) {
	visitor := limited(t, Limits{Socket: wire.SocketLimits{Idle: time.Millisecond}}).visitor()
	wantWithin(t, visitor.connect().hear(), "without use")
}

func untilRefused(t *testing.T, request func() answer) {
	storetest.Eventually(t, "a request is refused", func() bool { return request().status == http.StatusTooManyRequests })
}

func TestOnePupilCannotUseUpTheClassesRequests(t *testing.T) {
	site := limited(t, Limits{RequestsPerPlayer: 1, RequestsPerAddress: 2})
	greedy := site.visitor()
	for range 20 {
		untilRefused(t, func() answer { return greedy.get("/api/player", fromSchool) })
	}
	want(t, "a classmate's request", site.visitor().get("/api/player", fromSchool).status, http.StatusOK)
}

func TestDroppingTheCookieDoesNotLiftTheRates(t *testing.T) {
	site := limited(t, Limits{RequestsPerAddress: 1})
	for _, from := range []string{fromSchool, "X-Forwarded-For: 2001:db8::1"} {
		untilRefused(t, func() answer { return site.visitor().get("/api/player", from) })
	}
	want(t, "another address", site.visitor().get("/api/player", fromHome).status, http.StatusOK)
	want(t, "the page", site.visitor().get("/", fromSchool).status, http.StatusOK)
	want(t, "an IPv6 subscriber", subscriber(parseAddress("2001:db8::1")), subscriber(parseAddress("2001:db8::2:3")))

	site = limited(t, Limits{ScoresPerAddress: 1})
	untilRefused(t, func() answer { return site.visitor().post("/api/high-scores", "{}") })
	want(t, "reading scores", site.visitor().get("/api/high-scores").status, http.StatusOK)
}

func TestOneAddressCannotHoldEveryConnection(t *testing.T) {
	site := start(t, Options{Public: true, Limits: Limits{SocketsPerAddress: 1}})
	var last visitor
	for range connectionsPerSocket {
		last = site.visitor()
		last.get("/")
	}
	if _, err := site.visitor().dial(); err == nil {
		t.Error("one connection too many was served")
	}
	last.client.CloseIdleConnections()
	storetest.Eventually(t, "its place is free", func() bool {
		_, err := site.visitor().dial()
		return err == nil
	})
}

func TestARateLimitRefillsAndIsThenForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := newRateLimit[string](2, time.Second, 3*time.Second)
		spendAll := func() (spent int) {
			for a.spend("ada") {
				spent++
			}
			return spent
		}
		want(t, "the burst", spendAll(), 6)
		time.Sleep(time.Second)
		a.forgetUnspent()
		want(t, "a second's worth", spendAll(), 2)
		time.Sleep(3 * time.Second)
		a.forgetUnspent()
		want(t, "the buckets kept", len(a.buckets), 0)
	})
}
