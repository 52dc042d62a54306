package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math"
	"net/netip"
	"net/url"
	"regexp"
	"runtime"
	"strings"
	"time"

	"github.com/vivarium/vivarium/internal/server"
	"github.com/vivarium/vivarium/internal/server/live"
	"github.com/vivarium/vivarium/internal/server/sandboxapi"
	"github.com/vivarium/vivarium/internal/server/wire"
)

// limitFlags are sized for a small server, and for a class of 35 behind one address.
type limitFlags struct {
	MaxConnections        uint          `default:"2000" env:"VIVARIUM_MAX_CONNECTIONS" help:"Live connections (open Sandbox, Survival and Wilds tabs) in all."`
	MaxAddressConnections uint          `default:"200" env:"VIVARIUM_MAX_ADDRESS_CONNECTIONS" help:"Live connections from one address."`
	MaxPlayerConnections  uint          `default:"8" env:"VIVARIUM_MAX_PLAYER_CONNECTIONS" help:"Live connections of one player."`
	MaxAddressRequests    uint          `default:"300" env:"VIVARIUM_MAX_ADDRESS_REQUESTS" help:"API requests a second from one address."`
	MaxPlayerRequests     uint          `default:"30" env:"VIVARIUM_MAX_PLAYER_REQUESTS" help:"API requests a second from one player."`
	MaxAddressScores      uint          `default:"120" env:"VIVARIUM_MAX_ADDRESS_SCORES" help:"Scores posted a minute from one address."`
	MaxAddressGuesses     uint          `default:"30" env:"VIVARIUM_MAX_ADDRESS_GUESSES" help:"Wrong class or personal codes a minute from one address."`
	MaxMessages           uint          `default:"250" env:"VIVARIUM_MAX_MESSAGES" help:"Messages a second on one live connection."`
	MaxMessageSize        byteSize      `default:"64KiB" env:"VIVARIUM_MAX_MESSAGE_SIZE" help:"The size of one such message."`
	MaxUpload             byteSize      `default:"16MiB" env:"VIVARIUM_MAX_UPLOAD" help:"The size of one upload."`
	MaxPlayerStorage      byteSize      `default:"16MiB" env:"VIVARIUM_MAX_PLAYER_STORAGE" help:"Stored bytes of one player's lab and world, and again of their replays."`
	MaxTotalStorage       byteSize      `default:"4GiB" env:"VIVARIUM_MAX_TOTAL_STORAGE" help:"Stored bytes in all."`
	IdleTimeout           time.Duration `default:"30m" env:"VIVARIUM_IDLE_TIMEOUT" help:"How long a silent live connection stays open."`

	MaxSandboxCPU    float64  `default:"0.25" env:"VIVARIUM_MAX_SANDBOX_CPU" help:"Cores for one Sandbox."`
	MaxTotalCPU      *float64 `placeholder:"CORES" env:"VIVARIUM_MAX_TOTAL_CPU" help:"Cores for all Sandboxes, and again for heavy jobs (by default half of the machine's)."`
	MaxSandboxMemory byteSize `default:"128MiB" env:"VIVARIUM_MAX_SANDBOX_MEMORY" help:"Memory for one Sandbox."`
	MaxTotalMemory   byteSize `default:"1GiB" env:"VIVARIUM_MAX_TOTAL_MEMORY" help:"Memory for all Sandboxes."`

	MaxPatternTime time.Duration `default:"10s" env:"VIVARIUM_MAX_PATTERN_TIME" help:"Time on a core for one heavy job, such as reading, exporting or identifying a pattern, or a tally."`
	MaxPlayerJobs  uint          `default:"8" env:"VIVARIUM_MAX_PLAYER_JOBS" help:"Heavy jobs of one player, running or waiting."`
	MaxJobMemory   byteSize      `default:"768MiB" env:"VIVARIUM_MAX_JOB_MEMORY" help:"Memory for all heavy jobs."`
}

func (f limitFlags) check() error {
	sandbox := f.limits().Sandbox
	if min(sandbox.CPU, sandbox.TotalCPU) < 0 || min(f.IdleTimeout, f.MaxPatternTime) < 0 {
		return errors.New("a limit cannot be negative; 0 lifts it")
	}
	return nil
}

func (f limitFlags) limits() server.Limits {
	halfTheCores := float64(runtime.GOMAXPROCS(0)) / 2
	totalCPU := *cmp.Or(f.MaxTotalCPU, &halfTheCores)
	return server.Limits{
		Sockets:            int(f.MaxConnections),
		SocketsPerAddress:  int(f.MaxAddressConnections),
		SocketsPerPlayer:   int(f.MaxPlayerConnections),
		RequestsPerAddress: int(f.MaxAddressRequests),
		RequestsPerPlayer:  int(f.MaxPlayerRequests),
		ScoresPerAddress:   int(f.MaxAddressScores),
		GuessesPerAddress:  int(f.MaxAddressGuesses),
		Upload:             int64(f.MaxUpload),
		Socket: wire.SocketLimits{
			MessageSize: int64(f.MaxMessageSize),
			MessageRate: int(f.MaxMessages),
			Idle:        f.IdleTimeout,
		},
		Jobs: live.JobLimits{
			Cores:     int(math.Ceil(totalCPU)),
			PerPlayer: int(f.MaxPlayerJobs),
			Time:      f.MaxPatternTime,
			Memory:    int64(f.MaxJobMemory),
		},
		Sandbox: sandboxapi.Limits{
			CPU:         f.MaxSandboxCPU,
			TotalCPU:    totalCPU,
			Memory:      int64(f.MaxSandboxMemory),
			TotalMemory: int64(f.MaxTotalMemory),
			Upload:      int64(f.MaxUpload),
		},
	}
}

type logFlags struct {
	LogFormat string     `default:"text" enum:"text,json" env:"VIVARIUM_LOG_FORMAT" help:"text or json."`
	LogLevel  slog.Level `default:"info" env:"VIVARIUM_LOG_LEVEL" help:"debug (which logs every request), info, warn or error."`
}

func (f logFlags) logger(w io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: f.LogLevel}
	if f.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}

// parseBaseURL returns the origin of a public address as a browser spells it, or nil for none.
func parseBaseURL(text string) (*url.URL, error) {
	if text == "" {
		return nil, nil
	}
	base, err := url.Parse(text)
	if err != nil || base.Hostname() == "" || base.Scheme != "http" && base.Scheme != "https" {
		return nil, fmt.Errorf("--base-url: %q is not an address such as https://life.example.org", text)
	}
	if cmp.Or(strings.Trim(base.Path, "/"), base.RawQuery, base.Fragment) != "" {
		return nil, errors.New("--base-url: Vivarium must be at the root of its site, so give it a host name of its own and no path")
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[base.Scheme]
	return &url.URL{Scheme: base.Scheme, Host: strings.TrimSuffix(base.Host, usualPort)}, nil
}

// parseProxies reads networks and single addresses.
func parseProxies(list []string) ([]netip.Prefix, error) {
	var networks []netip.Prefix
	for text := range strings.FieldsSeq(strings.Join(list, " ")) {
		if address, err := netip.ParseAddr(text); err == nil {
			text = netip.PrefixFrom(address, address.BitLen()).String()
		}
		network, err := netip.ParsePrefix(text)
		if err != nil {
			return nil, fmt.Errorf("--trusted-proxy: %q is not an address or a network such as 10.0.0.0/8", text)
		}
		networks = append(networks, network)
	}
	return networks, nil
}

func checkAnalyticsID(id string) error {
	if id != "" && !regexp.MustCompile(`^[A-Z]+-[A-Za-z0-9-]+$`).MatchString(id) {
		return fmt.Errorf("--analytics-id: %q is not a measurement id such as G-ABC123XYZ", id)
	}
	return nil
}
